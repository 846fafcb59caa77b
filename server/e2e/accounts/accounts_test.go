package accounts_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const accountImport = "/admin/accounts/import"

func slipPassword(t *testing.T, page *sitetest.Response) string {
	t.Helper()
	return regexp.MustCompile(`slip-password">([^<]+)`).FindStringSubmatch(page.Want(http.StatusOK, "slip-password").Body)[1]
}

func tryLogin(site *sitetest.Site, username, password string, status int) *sitetest.Client {
	client := site.Visitor()
	client.Post("/login", sitetest.Account(username, password)).Want(status)
	return client
}

func TestAccountImport(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, squatter := site.Organizer(), site.Contestant("cy")
	start, end := time.Now(), time.Now().Add(time.Hour)
	cup := &store.Contest{ID: "cup", Name: "Cup", Ranking: standings.ICPC, StartsAt: &start, EndsAt: &end}
	if err := site.Store().CreateContest(t.Context(), cup); err != nil {
		t.Fatal(err)
	}
	const list = "Team,Username,Password,Name\nOwls,ann,,<b>Ann\nOwls,bo,short,\n,CY,from the file,\n,admin,stolen,\n"
	confirmed := url.Values{"text": {list}, "confirm": {"true"}, "contest": {"cup"}}
	squatter.Post(accountImport, confirmed).Want(http.StatusForbidden)
	admin.Upload(accountImport, url.Values{"confirm": {"true"}}, "a.csv", list+",no good,,\n,ANN,,\n").Want(http.StatusBadRequest, "Row 6", "Row 7")
	admin.Upload(accountImport, nil, "a.csv", list).
		Want(http.StatusOK, "New accounts: 2. Existing accounts: 2.", "shorter than 8", "Someone registered", "row is skipped").Lacks("<b>Ann")
	tryLogin(site, "bo", "short", http.StatusUnauthorized)

	generated := slipPassword(t, admin.Post(accountImport, confirmed).Lacks("stolen", "<b>Ann"))
	bo := tryLogin(site, "bo", "short", http.StatusSeeOther)
	squatter.Get("/submissions").Redirect()
	tryLogin(site, "admin", "stolen", http.StatusUnauthorized)

	admin.Post(accountImport, confirmed).Want(http.StatusOK, "New accounts: 0.").Lacks(generated)
	tryLogin(site, "ann", generated, http.StatusSeeOther)
	bo.Get("/submissions").Want(http.StatusOK)
	if record, err := site.Store().Record(t.Context(), cup); err != nil || len(record.Entrants) != 2 {
		t.Errorf("the entrants are %v, %v; want Owls and cy", record.Entrants, err)
	}
	admin.Get("/admin/audit").Want(http.StatusOK, "Imported accounts").Lacks(generated)
}

func TestAccountManagement(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ann := site.Organizer(), site.Contestant("ann")
	do := func(id int, action string) *sitetest.Response {
		return admin.Post(fmt.Sprint("/admin/accounts/", id), url.Values{"do": {action}, "organization": {"École"}})
	}
	do(1, "demote").Want(http.StatusConflict, "last organizer")
	do(1, "disable").Want(http.StatusConflict, "last organizer")
	admin.Get(do(2, "edit").Redirect()).Want(http.StatusOK, "École")
	admin.Get("/admin/accounts?search=%C3%A9cole").Want(http.StatusOK, "1 account.", "/admin/accounts/2")
	do(2, "promote").Redirect()
	ann.Get("/admin/accounts").Want(http.StatusOK)
	do(2, "disable").Redirect()
	do(1, "demote").Want(http.StatusConflict)
	tryLogin(site, "ann", sitetest.Password, http.StatusForbidden)
	do(2, "enable").Redirect()
	do(2, "demote").Redirect()
	ann.Get("/submissions").Redirect()

	admin.Post("/admin/accounts/reset", url.Values{"all": {"true"}}).Want(http.StatusOK, `name="account" value="2"`).Lacks(`name="account" value="1"`)
	ann = tryLogin(site, "ann", sitetest.Password, http.StatusSeeOther)
	reset := url.Values{"account": {"2"}}
	reset["confirm"] = regexp.MustCompile(`"confirm" value="(\w+)`).FindStringSubmatch(admin.Post("/admin/accounts/reset", reset).Body)[1:]
	password := slipPassword(t, admin.Post("/admin/accounts/reset", reset).Lacks("127.0.0.1"))
	admin.Post("/admin/accounts/reset", reset).Want(http.StatusOK).Lacks("slip-password") // A reload.
	ann.Get("/submissions").Redirect()
	tryLogin(site, "ann", password, http.StatusSeeOther)

	admin.Post("/admin/accounts/registration", url.Values{"open": {"false"}}).Redirect()
	site.Visitor().Get("/register").Want(http.StatusForbidden, "Registration is closed").Lacks(">Register<")
	site.Visitor().Post("/register", sitetest.Account("bo", sitetest.Password)).Want(http.StatusForbidden).Lacks(`"/register`)
	for _, path := range []string{"/", "/login", sitetest.WordGame} {
		site.Visitor().Get(path).Want(http.StatusOK).Lacks(`"/register`)
	}
	admin.Post("/admin/accounts/registration", url.Values{"open": {"true"}}).Redirect()
	site.Visitor().Get("/login").Want(http.StatusOK, ">Register<", "Create an account")
	site.Contestant("bo")
}

func TestDisablingEndsLiveUpdates(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	site.Contestant("ann")
	start, end := time.Now(), time.Now().Add(time.Hour)
	if err := site.Store().CreateContest(t.Context(), &store.Contest{ID: "cup", Ranking: standings.ICPC, StartsAt: &start, EndsAt: &end}); err != nil {
		t.Fatal(err)
	}
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+"/contests/cup/scoreboard/events", nil)
	request.Header.Set("Cookie", site.Visitor().Post("/login", sitetest.Account("ann", sitetest.Password)).Header.Get("Set-Cookie"))
	reply, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	site.Organizer().Post("/admin/accounts/2", url.Values{"do": {"disable"}}).Redirect()
	site.Organizer().Post(accountImport, url.Values{"text": {"username\nnewcomer"}, "confirm": {"true"}, "contest": {"cup"}}).Want(http.StatusOK)
	if events, err := io.ReadAll(reply.Body); err != nil || reply.StatusCode != http.StatusOK || strings.Contains(string(events), "newcomer") {
		t.Errorf("got %q, %v; want only what came before", events, err)
	}
}

func TestAccountCommandsBesideAServer(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	path := filepath.Join(t.TempDir(), "list.csv")
	if err := os.WriteFile(path, []byte("username\nann\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	imported, _, err := server.ImportAccounts(t.Context(), path, server.ImportOptions{DataDir: site.Config.DataDir})
	if err != nil {
		t.Fatal(err)
	}
	tryLogin(site, "ann", imported[0].GeneratedPassword, http.StatusSeeOther).Get("/admin").Want(http.StatusForbidden)
	site.Organizer().Post("/admin/accounts/2", url.Values{"do": {"disable"}}).Redirect()
	password, err := server.ResetPassword(t.Context(), site.Config.DataDir, "Ann", true)
	if err != nil {
		t.Fatal(err)
	}
	tryLogin(site, "ann", password, http.StatusSeeOther).Get("/admin").Want(http.StatusOK)
}

func TestAccountPagesInABrowser(t *testing.T) {
	t.Parallel()
	browser := sitetest.Start(t, sitetest.Config(t, 0)).Browser()
	browser.Open("/login?next=" + accountImport)
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	browser.Fill("text", "username,name,team,school,password\nann,Ann Müller,Owls,North College,\n2023001,李雷,,北京大学,abc\nbo,,,,")
	browser.Follow("#list button")
	browser.CheckLayout("accounts-dry-run")
	browser.Follow("#confirm button")
	browser.CheckLayout("accounts-slips")
	if !browser.Holds(`document.querySelectorAll(".slip").length == 3 && atob(document.querySelector("[download]").href.split(",")[1]).includes(",abc,")`) {
		t.Error("the slips or their CSV are missing")
	}
	browser.Open("/admin/accounts")
	browser.CheckLayout("accounts")
	browser.Follow("tbody a")
	browser.CheckLayout("account")
}
