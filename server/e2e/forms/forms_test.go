// Package forms_test checks that a form counts once, for the person who opened it, and overwrites nothing newer.
package forms_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const (
	accountImport = "/admin/accounts/import"
	newContest    = "/admin/contests/new"
	problem       = sitetest.CupHome + "/problems/word-game"
)

var hiddenField = regexp.MustCompile(`<input type="hidden" name="([^"]*)" value="([^"]*)">`)

// filled returns the hidden fields of a page's form, with more as pairs of name and value.
func filled(t *testing.T, page *sitetest.Response, action string, pairs ...string) url.Values {
	t.Helper()
	forms := sitetest.Captures(`(?s)<form [^>]*action="`+regexp.QuoteMeta(action)+`[?"](.*?)</form>`, page.Body)
	if len(forms) == 0 {
		t.Fatalf("no form goes to %s:\n%s", action, page.Body)
	}
	fields := sitetest.Form(pairs...)
	for _, field := range hiddenField.FindAllStringSubmatch(forms[0], -1) {
		if !sitetest.Form(pairs...).Has(field[1]) {
			fields.Add(field[1], html.UnescapeString(field[2]))
		}
	}
	return fields
}

func wantRows(t *testing.T, site *sitetest.Site, from string, want int) {
	t.Helper()
	if got := sitetest.AskDatabase[int](t, site, "SELECT COUNT(*) FROM "+from); got != want {
		t.Fatalf("%s has %d rows, want %d", from, got, want)
	}
}

func wantLength(t *testing.T, site *sitetest.Site, id string, want time.Duration) {
	t.Helper()
	contest, err := site.Store().Contest(t.Context(), id)
	sitetest.Must(t, err)
	if got := contest.EndsAt.Sub(*contest.StartsAt); got != want {
		t.Fatalf("the contest lasts %v, want %v", got, want)
	}
}

func TestResentFormGetsItsFirstReply(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	twice := func(client *sitetest.Client, page *sitetest.Response, action string, pairs ...string) *sitetest.Response {
		t.Helper()
		form := filled(t, page, action, pairs...)
		first, second := client.Post(action, form), client.Post(action, form)
		if first.Status >= http.StatusBadRequest || second.Status != first.Status || second.Body != first.Body ||
			second.Header.Get("Location") != first.Header.Get("Location") {
			t.Fatalf("%s answers %d and then %d:\n%s", action, first.Status, second.Status, second.Body)
		}
		return second
	}
	admin, jury := cup.Admin, sitetest.CupAdmin+"/questions"
	twice(admin, admin.Get(sitetest.CupAdmin), sitetest.CupAdmin+"/extend", "minutes", "10")
	wantLength(t, cup.Site, "cup", 130*time.Minute)
	wantRows(t, cup.Site, "audit_entries WHERE action = 'contest.extend'", 1)
	twice(cup.Ada, cup.Ada.Get(sitetest.CupQuestions), sitetest.CupQuestions, "text", "Why?")
	twice(admin, admin.Get(jury), jury+"/1/answer", "text", "Because.")
	twice(admin, admin.Get(jury), jury, "text", "Lunch")
	wantRows(t, cup.Site, "clarifications", 3)
	twice(cup.Ada, cup.Ada.Get("/tokens"), "/tokens", "name", "laptop")
	wantRows(t, cup.Site, "tokens", 1)
	twice(admin, admin.Get(newContest), newContest, "name", "Other", "start", "2130-07-01T14:00", "zone", "UTC", "hours", "1", "rule", "icpc").Redirect()
	dryRun := admin.Post(accountImport, sitetest.Form("text", "username\ncyd\n"))
	twice(admin, dryRun, accountImport, "text", "username\r\ncyd\r\n", "confirm", "true").Want(http.StatusOK, `class="slip`)

	dan := cup.Visitor()
	twice(dan, dan.Get("/register"), "/register", "username", "dan", "password", sitetest.Password)
	twice(dan, dan.Get("/password"), "/password", "old", sitetest.Password, "password", "another one", "again", "another one")
	dan.Get("/tokens").Want(http.StatusOK)

	for range 2 {
		admin.Post(sitetest.CupAdmin+"/extend", sitetest.Form("minutes", "10")).Redirect()
	}
	wantLength(t, cup.Site, "cup", 150*time.Minute)
}

func TestReplyGoesOnlyToItsSender(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	// This browser never receives the cookie of the first reply.
	deaf := func(cookie string) *sitetest.Client {
		client := cup.Visitor()
		client.Header.Set("Cookie", cookie)
		return client
	}
	cookie := sitetest.CookieOf(cup.Site, "/login", "ada")
	change := filled(t, deaf(cookie).Get("/password"), "/password", "old", sitetest.Password, "password", "another one", "again", "another one")
	deaf(cookie).Post("/password", change).Redirect()
	again := deaf(cookie).Post("/password", change)
	if again.Redirect() != "/password?changed=1" {
		t.Fatalf("the second click leads to %s", again.Redirect())
	}
	session, _, _ := strings.Cut(again.Header.Get("Set-Cookie"), ";")
	deaf(session).Get("/tokens").Want(http.StatusOK)
	if reply := cup.Visitor().Post("/password", change); !strings.HasPrefix(reply.Redirect(), "/login") || reply.Header.Get("Set-Cookie") != "" {
		t.Errorf("a visitor gets %v", reply.Header)
	}

	create := filled(t, deaf(session).Get("/tokens"), "/tokens", "name", "laptop")
	deaf(session).Post("/tokens", create).Want(http.StatusOK)
	cup.Bob.Post("/tokens", create).Want(http.StatusForbidden, "another account").Lacks("laptop")
	deaf(session).Post("/logout", nil).Redirect()
	deaf(session).Post("/tokens", create).Want(http.StatusSeeOther)

	visitor := cup.Visitor()
	login := filled(t, visitor.Get("/login"), "/login", "username", "bob", "password", sitetest.Password)
	for range 2 {
		visitor.Post("/login", login).Redirect()
		visitor.Get("/tokens").Want(http.StatusOK)
		visitor.Post("/logout", nil).Redirect()
	}
}

func TestFormStaysItsAccountsPastTheLogin(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	code := []string{"language", "c", "source", "// AdasSecret"}
	form := filled(t, cup.Ada.Get(problem), problem+"/submit", code...)
	expired := cup.Visitor().Post(problem+"/submit", form).Want(http.StatusUnauthorized, "AdasSecret")
	returned := filled(t, expired, problem+"/submit", code...)
	for _, sent := range []url.Values{form, returned} {
		for _, action := range []string{problem + "/submit", problem + "/run"} {
			cup.Bob.Upload(action, sent, "a.c", "// AdasSecret").Want(http.StatusForbidden, "another account").Lacks("AdasSecret", `id="source"`)
		}
	}
	wantRows(t, cup.Site, "submissions", 0)
	cup.Ada.Post(problem+"/submit", returned).Redirect()
}

func TestStaleFormOverwritesNothingNewer(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	admin, settings := cup.Admin, sitetest.CupAdmin+"/settings"
	opened := admin.Get(settings)
	save := func(page *sitetest.Response, changes ...string) *sitetest.Response {
		return admin.Post(settings, filled(t, page, settings, append([]string{
			"name", "Renamed", "start", cup.Record.StartsAt.UTC().Format("2006-01-02T15:04"), "zone", "UTC", "hours", "2",
			"rule", "icpc", "penalty", "20", "entry", "open",
		}, changes...)...))
	}
	admin.Post(sitetest.CupAdmin+"/extend", sitetest.Form("minutes", "10")).Redirect()
	save(save(opened, "penalty", "-1").Want(http.StatusBadRequest)).Redirect()
	wantRows(t, cup.Site, "contests WHERE name = 'Renamed'", 1)
	refused := save(opened, "hours", "3").Want(http.StatusConflict, "Nothing was saved", `min="0" value="10"`)
	wantLength(t, cup.Site, "cup", 130*time.Minute)
	save(refused, "hours", "3").Redirect()
	wantLength(t, cup.Site, "cup", 3*time.Hour)

	const account = "/admin/accounts/2"
	opened = admin.Get(account)
	admin.Post(account, sitetest.Form("do", "edit", "team", "Owls")).Redirect()
	admin.Post(account, filled(t, opened, account, "do", "edit", "name", "Ada L.")).Redirect()
	admin.Post(account, filled(t, opened, account, "do", "edit", "team", "Bats")).Want(http.StatusConflict, `value="Owls"`, `value="Ada L."`)

	const arrange = sitetest.CupAdmin + "/problems/arrange"
	opened = admin.Get(sitetest.CupAdmin + "/problems")
	admin.Post(arrange, filled(t, opened, arrange, "label.word-game", "W")).Redirect()
	admin.Post(arrange, filled(t, opened, arrange, "label.word-game", "A")).Want(http.StatusConflict, `value="W"`)

	dryRun := admin.Post(accountImport, sitetest.Form("text", "username\ncyd\n"))
	edited := []string{"text", "username\ndan\n", "contest", "cup", "confirm", "true"}
	dryRun = admin.Post(accountImport, filled(t, dryRun, accountImport, edited...)).Want(http.StatusOK, `id="changed"`)
	wantRows(t, cup.Site, "users WHERE username IN ('cyd', 'dan')", 0)
	admin.Post(accountImport, filled(t, dryRun, accountImport, edited...)).Want(http.StatusOK, `class="slip`)
	wantRows(t, cup.Site, "entrants WHERE name = 'dan' AND contest_id = 'cup'", 1)
}

func TestGraveStepsAskFirst(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	admin := cup.Admin
	// ask sends a form, and returns what agrees to the question.
	ask := func(page, action, question string, pairs ...string) func() {
		t.Helper()
		admin.Header.Set("Referer", cup.URL+page)
		asked := admin.Post(action, filled(t, admin.Get(page), action, pairs...)).Want(http.StatusOK, question, `href="`+page+`">Cancel`)
		return func() { admin.Post(action, filled(t, asked, action)).Redirect() }
	}
	fields := []string{"name", "Soon", "zone", "UTC", "hours", "2", "rule", "icpc", "penalty", "20", "entry", "open"}
	for id, send := range map[string]func(path string) func(){
		"button": func(path string) func() { return ask(path, path+"/start", "lasts 2 h 0 min") },
		"tick": func(path string) func() {
			return ask(path+"/settings", path+"/settings", "lasts 2 h 0 min", append(fields, "start_now", "true")...)
		},
		"past": func(path string) func() {
			start := cup.Clock.Now().Add(-time.Minute).UTC().Format("2006-01-02T15:04")
			return ask(path+"/settings", path+"/settings", "has passed", append(fields, "start", start)...)
		},
	} {
		cup.Contest(id, sitetest.Times{Start: time.Hour, End: 3 * time.Hour}, "word-game")
		agree := send("/admin/contests/" + id)
		cup.Ada.Get("/contests/" + id + "/problems/word-game").Want(http.StatusNotFound)
		wantRows(t, cup.Site, "audit_entries WHERE contest_id = '"+id+"'", 0)
		agree()
		cup.Ada.Get("/contests/" + id + "/problems/word-game").Want(http.StatusOK)
	}

	for id, step := range map[string][3]string{
		"new-now":  {"lasts 2 h 0 min", "start_now", "true"},
		"new-past": {"has passed", "start", cup.Clock.Now().Add(-time.Minute).UTC().Format("2006-01-02T15:04")},
	} {
		agree := ask(newContest, newContest, step[0], append(fields, "id", id, step[1], step[2])...)
		cup.Ada.Get("/contests/" + id).Want(http.StatusNotFound)
		agree()
		cup.Ada.Get("/contests/" + id).Want(http.StatusOK)
	}

	cup.Ada.Post(sitetest.CupQuestions, sitetest.Form("text", "AdasQuestion")).Redirect()
	admin.Post(sitetest.CupAdmin+"/questions/1/answer", sitetest.Form("text", "AdasAnswer")).Redirect()
	sitetest.OpenDatabase(t, cup.Site).Run("UPDATE entrants SET organization = 'North'")
	agree := ask(sitetest.CupAdmin+"/entrants", sitetest.CupAdmin+"/entrants/1", "Remove “ada” (North)", "action", "remove")
	wantRows(t, cup.Site, "entrants", 1)
	agree()
	wantRows(t, cup.Site, "entrants", 0)
	admin.Get(sitetest.CupAdmin+"/questions").Want(http.StatusOK, "<bdi>ada</bdi>", "AdasQuestion", "AdasAnswer")
	cup.Bob.Post(sitetest.CupHome+"/join", nil).Redirect()
	cup.Bob.Get(sitetest.CupQuestions).Want(http.StatusOK).Lacks("AdasQuestion", "AdasAnswer")

	sitetest.MustImport(t, cup.Site, sitetest.EchoPackage(), false)
	admin.Post(sitetest.AdminEcho+"/draft", sitetest.Form("from", "1")).Redirect()
	agree = ask(sitetest.EchoTests, sitetest.EchoTests+"/change", "loses 4 of its 4 tests", "all", "on", "action", "delete")
	admin.Get(sitetest.EchoTests).Want(http.StatusOK, "424242")
	agree()
	admin.Get(sitetest.EchoTests).Want(http.StatusOK).Lacks("424242")
}

func TestErrorPageLeadsBack(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	const back, extend = `id="back" href="` + sitetest.CupAdmin + `"`, sitetest.CupAdmin + "/extend"
	cup.Admin.Header.Set("Referer", "https://elsewhere.example/page")
	cup.Admin.Get("/missing").Want(http.StatusNotFound).Lacks(`id="back"`)
	cup.Admin.Header.Set("Referer", cup.URL+sitetest.CupAdmin)
	cup.Admin.Get("/missing").Want(http.StatusNotFound, back)

	// The page that shows a refused form has an address that takes no GET.
	refused := cup.Admin.Post(extend, sitetest.Form("minutes", "0")).Want(http.StatusBadRequest)
	cup.Admin.Post(sitetest.CupAdmin+"/delete", nil).Redirect()
	cup.Admin.Header.Set("Referer", cup.URL+extend)
	cup.Admin.Post(extend, filled(t, refused, extend, "minutes", "5")).Want(http.StatusNotFound, back)
}
