package contests_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func cupSettings(changes ...string) url.Values {
	return sitetest.Form(append([]string{
		"name", "Cup", "start", "2130-07-01T14:00", "zone", "Europe/Berlin", "hours", "5", "freeze", "60",
		"rule", "icpc", "penalty", "20", "entry", "invited",
	}, changes...)...)
}

func storedCup(t *testing.T, site *sitetest.Site) *store.Contest {
	t.Helper()
	contest, err := site.Store().Contest(t.Context(), "cup")
	if err != nil {
		t.Fatal(err)
	}
	return contest
}

func submitToCup(client *sitetest.Client) *sitetest.Response {
	return client.Post(sitetest.CupHome+"/problems/word-game/submit", sitetest.Form("language", "c", "source", sitetest.RightProgram))
}

func TestContestSetUp(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin := site.Organizer()
	for cause, change := range map[string][]string{
		"name of 1 to": {"name", " "}, "zone is unknown": {"zone", "Mars"}, "already be over": {"start", "2001-01-01T10:00"},
		"length must": {"hours", "0"}, "no longer than": {"freeze", "301"}, "penalty must": {"penalty", "-1"}, "id takes": {"id", "a/b"},
	} {
		admin.Post("/admin/contests/new", cupSettings(change...)).Want(http.StatusBadRequest, cause, `value="`+change[1]+`"`)
	}
	admin.Post("/admin/contests/new", cupSettings("id", "practice")).Want(http.StatusConflict, "id is taken")
	admin.Post("/admin/contests/new", cupSettings()).Redirect()
	site.Visitor().Get(sitetest.CupHome).Want(http.StatusOK, "2130-07-01T12:00:00Z", "2130-07-01T16:00:00Z", "2130-07-01T17:00:00Z")
	site.Visitor().Get("/").Want(http.StatusOK, sitetest.CupHome)
	admin.Post(sitetest.CupAdmin+"/settings", cupSettings("rule", "ioi", "freeze", "0")).Redirect()
	site.Visitor().Get(sitetest.CupHome).Want(http.StatusOK, "IOI").Lacks("freezes")

	sitetest.MustImport(t, site, sitetest.EchoPackage(), true)
	site.Contest("other", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "echo")
	admin.Post(sitetest.CupAdmin+"/problems", sitetest.Form("problem", "none")).Want(http.StatusBadRequest, "has been published")
	admin.Post(sitetest.CupAdmin+"/problems", sitetest.Form("problem", "echo")).Redirect()
	admin.Get(sitetest.CupAdmin+"/problems").Want(http.StatusOK, "also in Contest other").Lacks("public in practice")
	admin.Post(sitetest.CupAdmin+"/problems", sitetest.Form("problem", "word-game")).Redirect()
	order := sitetest.Form("position.echo", "2", "position.word-game", "1", "label.echo", "x", "label.word-game", "X")
	admin.Post(sitetest.CupAdmin+"/problems/arrange", order).Want(http.StatusBadRequest, "differ from the others", "public in practice")
	order.Set("reletter", "true")
	admin.Post(sitetest.CupAdmin+"/problems/arrange", order).Redirect()
	admin.Get(sitetest.CupHome+"/problems/echo").Want(http.StatusOK, "B. Echo")
	admin.Post(sitetest.CupAdmin+"/problems/remove", sitetest.Form("problem", "echo")).Redirect()
	admin.Get(sitetest.CupHome + "/problems/echo").Want(http.StatusNotFound)

	admin.Get(submitToCup(admin).Redirect()).Want(http.StatusOK, `data-standing="organizer"`)
	admin.Post(sitetest.CupAdmin+"/delete", nil).Want(http.StatusConflict, "has submissions")
	site.Contestant("ada").Post("/contests/other/join", nil).Redirect()
	admin.Post("/admin/contests/other/delete", nil).Redirect()
	admin.Get("/contests").Want(http.StatusOK, sitetest.CupHome).Lacks("Contest other")
	admin.Post("/admin/contests/practice/delete", nil).Want(http.StatusNotFound)
}

func TestContestEntrants(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, outsider := site.Organizer(), site.Contestant("eve")
	eve, err := site.Store().UserByName(t.Context(), "eve")
	if err != nil {
		t.Fatal(err)
	}
	clients := map[string]*sitetest.Client{}
	for _, account := range [][3]string{{"ada", "Owls", "North"}, {"bob", "Owls", "North"}, {"cy", "", "South"}} {
		user := &store.User{Username: account[0], Team: account[1], Organization: account[2], Role: access.Contestant, PasswordHash: eve.PasswordHash}
		if err := site.Store().CreateUser(t.Context(), user); err != nil {
			t.Fatal(err)
		}
		clients[user.Username] = site.Visitor()
		clients[user.Username].Post("/login", sitetest.Account(user.Username, sitetest.Password)).Redirect()
	}
	admin.Post("/admin/contests/new", cupSettings("start_now", "true")).Redirect()
	admin.Post(sitetest.CupAdmin+"/problems", sitetest.Form("problem", "word-game")).Redirect()
	const entrants = sitetest.CupAdmin + "/entrants"
	admin.Post(entrants, sitetest.Form("usernames", "ada\r\nnobody, admin")).Want(http.StatusBadRequest, "students: nobody, admin").Lacks("1 entrant")
	admin.Post(entrants, sitetest.Form("usernames", "ADA")).Redirect()
	admin.Post(entrants, sitetest.Form("team", "Owls")).Redirect()
	admin.Post(entrants, sitetest.Form("organization", "South")).Redirect()
	admin.Get(entrants+"?q=BOB").Want(http.StatusOK, "2 entrants", "ada, bob").Lacks("<bdi>cy")
	outsider.Post(sitetest.CupHome+"/join", nil).Want(http.StatusForbidden, "invited")
	submitToCup(outsider).Want(http.StatusForbidden, "invited")

	submission := submitToCup(clients["ada"]).Redirect()
	clients["bob"].Get("/submissions?contest=cup").Want(http.StatusOK, submission, "<bdi>ada")
	clients["cy"].Get(submission).Want(http.StatusNotFound)
	owls, _ := site.Store().EntrantOf(t.Context(), "cup", eve.ID+1)
	change := func(id int64, action string) *sitetest.Response {
		return admin.Post(fmt.Sprint(entrants, "/", id), sitetest.Form("action", action))
	}
	change(owls.ID, "remove").Want(http.StatusConflict, "Disqualify the entrant instead")
	change(owls.ID, "disqualify").Redirect()
	clients["bob"].Get(submission).Want(http.StatusOK, `data-standing="disqualified"`)
	submitToCup(clients["bob"]).Want(http.StatusForbidden)
	outsider.Get(sitetest.CupHome + "/scoreboard").Lacks("Owls")
	change(owls.ID, "reinstate").Redirect()
	change(owls.ID, "unofficial").Redirect()
	clients["bob"].Get(sitetest.CupHome).Want(http.StatusOK, "Owls", "Unofficial").Lacks("Disqualified")
	change(owls.ID+1, "remove").Redirect()
	submitToCup(clients["cy"]).Want(http.StatusForbidden)
	admin.Post(entrants, sitetest.Form("all", "true")).Redirect()
	admin.Get(entrants).Want(http.StatusOK, "3 entrants")
}

func TestAuditLog(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ada := site.Organizer(), site.Contestant("ada")
	site.Contest("cup", sitetest.Times{End: time.Hour})
	ada.Post(sitetest.CupHome+"/join", nil).Redirect()
	admin.Post(sitetest.CupAdmin+"/thaw", nil).Want(http.StatusConflict)
	admin.Post(sitetest.AdminWordGame+"/practice?token=hidden", sitetest.Form("included", "true", "password", "hidden")).Redirect()
	admin.Get("/admin/audit").Want(http.StatusOK, sitetest.AdminWordGame+"/practice", "<bdi>admin").Lacks("/join", "/thaw", "token", "password")
	admin.Post(sitetest.AdminWordGame+"/draft", sitetest.Form("from", "1", "tests", "none")).Redirect()
	admin.Get("/admin/audit").Want(http.StatusOK, "<strong>Put a problem into practice</strong> <bdi>problem: word-game", "<strong>Started a draft")
	for range 50 {
		admin.Post(sitetest.CupAdmin+"/extend", sitetest.Form("minutes", "7")).Redirect()
	}
	admin.Get("/admin/audit").Want(http.StatusOK, "Extended the contest", "minutes: 7", `rel="next"`).Lacks(sitetest.AdminWordGame)
	admin.Get("/admin/audit?page=2").Want(http.StatusOK, sitetest.AdminWordGame)
	admin.Get("/admin/audit?contest=cup").Lacks(`rel="next"`)
	ada.Get("/admin/audit").Want(http.StatusForbidden)
}
