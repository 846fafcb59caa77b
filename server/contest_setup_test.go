package server_test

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

const (
	cupHome  = "/contests/cup"
	cupAdmin = "/admin" + cupHome
)

// formOf takes pairs of name and value. A later one replaces an earlier.
func formOf(pairs ...string) url.Values {
	fields := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	return fields
}

func cupSettings(changes ...string) url.Values {
	return formOf(append([]string{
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
	return client.Post(cupHome+"/problems/word-game/submit", formOf("language", "c", "source", sitetest.RightProgram))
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
	site.Visitor().Get(cupHome).Want(http.StatusOK, "2130-07-01T12:00:00Z", "2130-07-01T16:00:00Z", "2130-07-01T17:00:00Z")
	site.Visitor().Get("/").Want(http.StatusOK, cupHome)
	admin.Post(cupAdmin+"/settings", cupSettings("rule", "ioi", "freeze", "0")).Redirect()
	site.Visitor().Get(cupHome).Want(http.StatusOK, "IOI").Lacks("freezes")

	mustImport(t, site, echoPackage(), true)
	site.Contest("other", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "echo")
	admin.Post(cupAdmin+"/problems", formOf("problem", "none")).Want(http.StatusBadRequest, "has been published")
	admin.Post(cupAdmin+"/problems", formOf("problem", "echo")).Redirect()
	admin.Get(cupAdmin+"/problems").Want(http.StatusOK, "also in Contest other").Lacks("public in practice")
	admin.Post(cupAdmin+"/problems", formOf("problem", "word-game")).Redirect()
	order := formOf("position.echo", "2", "position.word-game", "1", "label.echo", "x", "label.word-game", "X")
	admin.Post(cupAdmin+"/problems/arrange", order).Want(http.StatusBadRequest, "differ from the others", "public in practice")
	order.Set("reletter", "true")
	admin.Post(cupAdmin+"/problems/arrange", order).Redirect()
	admin.Get(cupHome+"/problems/echo").Want(http.StatusOK, "B. Echo")
	admin.Post(cupAdmin+"/problems/remove", formOf("problem", "echo")).Redirect()
	admin.Get(cupHome + "/problems/echo").Want(http.StatusNotFound)

	admin.Get(submitToCup(admin).Redirect()).Want(http.StatusOK, `data-standing="organizer"`)
	admin.Post(cupAdmin+"/delete", nil).Want(http.StatusConflict, "has submissions")
	site.Contestant("ada").Post("/contests/other/join", nil).Redirect()
	admin.Post("/admin/contests/other/delete", nil).Redirect()
	admin.Get("/contests").Want(http.StatusOK, cupHome).Lacks("Contest other")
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
	admin.Post(cupAdmin+"/problems", formOf("problem", "word-game")).Redirect()
	const entrants = cupAdmin + "/entrants"
	admin.Post(entrants, formOf("usernames", "ada\r\nnobody, admin")).Want(http.StatusBadRequest, "organizers: nobody, admin").Lacks("1 entrant")
	admin.Post(entrants, formOf("usernames", "ADA")).Redirect()
	admin.Post(entrants, formOf("team", "Owls")).Redirect()
	admin.Post(entrants, formOf("organization", "South")).Redirect()
	admin.Get(entrants+"?q=BOB").Want(http.StatusOK, "2 entrants", "ada, bob").Lacks("<bdi>cy")
	outsider.Post(cupHome+"/join", nil).Want(http.StatusForbidden, "invited")
	submitToCup(outsider).Want(http.StatusForbidden, "invited")

	submission := submitToCup(clients["ada"]).Redirect()
	clients["bob"].Get("/submissions?contest=cup").Want(http.StatusOK, submission, "<bdi>ada")
	clients["cy"].Get(submission).Want(http.StatusNotFound)
	owls, _ := site.Store().EntrantOf(t.Context(), "cup", eve.ID+1)
	change := func(id int64, action string) *sitetest.Response {
		return admin.Post(fmt.Sprint(entrants, "/", id), formOf("action", action))
	}
	change(owls.ID, "remove").Want(http.StatusConflict, "Disqualify the entrant instead")
	change(owls.ID, "disqualify").Redirect()
	clients["bob"].Get(submission).Want(http.StatusOK, `data-standing="disqualified"`)
	submitToCup(clients["bob"]).Want(http.StatusForbidden)
	outsider.Get(cupHome + "/scoreboard").Lacks("Owls")
	change(owls.ID, "reinstate").Redirect()
	change(owls.ID, "unofficial").Redirect()
	clients["bob"].Get(cupHome).Want(http.StatusOK, "Owls", "Unofficial").Lacks("Disqualified")
	change(owls.ID+1, "remove").Redirect()
	submitToCup(clients["cy"]).Want(http.StatusForbidden)
	admin.Post(entrants, formOf("all", "true")).Redirect()
	admin.Get(entrants).Want(http.StatusOK, "3 entrants")
}

func TestAuditLog(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ada := site.Organizer(), site.Contestant("ada")
	site.Contest("cup", sitetest.Times{End: time.Hour})
	ada.Post(cupHome+"/join", nil).Redirect()
	admin.Post(cupAdmin+"/thaw", nil).Want(http.StatusConflict)
	admin.Post(adminGame+"/practice?token=hidden", formOf("included", "true", "password", "hidden")).Redirect()
	admin.Get("/admin/audit").Want(http.StatusOK, adminGame+"/practice", "<bdi>admin").Lacks("/join", "/thaw", "token", "password")
	for range 50 {
		admin.Post(cupAdmin+"/extend", formOf("minutes", "7")).Redirect()
	}
	admin.Get("/admin/audit").Want(http.StatusOK, "Extended the contest", "minutes: 7", `rel="next"`).Lacks(adminGame)
	admin.Get("/admin/audit?page=2").Want(http.StatusOK, adminGame)
	admin.Get("/admin/audit?contest=cup").Lacks(`rel="next"`)
	ada.Get("/admin/audit").Want(http.StatusForbidden)
}
