package access_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

var form = sitetest.Form

// boardPaths are those below a contest that are nothing but its leaderboard.
var boardPaths = strings.Fields("/scoreboard /scoreboard?view=public /scoreboard.csv /scoreboard.html /scoreboard/events /scoreboard/projector /scoreboard/projector/events")

var otherPaths = append([]string{""}, strings.Fields("/clock /questions /notices /problems/word-game /problems/word-game/submit")...)

func apiPaths() []string {
	paths := []string{"", "/access", "/state", "/event-feed?stream=false"}
	for _, name := range sitetest.APICollections {
		paths = append(paths, "/"+name)
	}
	return paths
}

// once has streams end after their first event.
func once(client *sitetest.Client) *sitetest.Client {
	client.Header.Set("Umpire-Once", "1")
	return client
}

// examCup has two entrants with results, and an outsider.
func examCup(t *testing.T) (cup *sitetest.Cup, secret, outsider *sitetest.Client) {
	cup = sitetest.NewCup(t)
	secret = cup.Contestant("secret-pupil")
	cup.Judged(cup.Record, "ada", "word-game", 10*time.Minute, judge.WrongAnswer)
	cup.Judged(cup.Record, "secret-pupil", "word-game", 20*time.Minute, judge.Accepted)
	once(cup.Ada)
	once(cup.Admin)
	return cup, secret, once(cup.Bob)
}

func TestAPrivateContestDoesNotExistForOutsiders(t *testing.T) {
	t.Parallel()
	cup, _, outsider := examCup(t)
	visitor := once(cup.Visitor())
	unknownTo := func(page, api *sitetest.Client) {
		t.Helper()
		for _, path := range append(otherPaths, boardPaths...) {
			page.Get("/contests/cup"+path).Want(http.StatusNotFound).Lacks("Contest cup", "secret-pupil")
		}
		for _, path := range append(apiPaths(), "/scoreboard") {
			api.Get("/api/contests/cup" + path).Want(http.StatusNotFound)
		}
		for _, path := range []string{"/", "/contests", "/submissions", "/users/ada", "/users/secret-pupil"} {
			page.Get(path).Lacks("Contest cup", "/contests/cup", `value="cup"`)
		}
		api.Get("/api/contests").Want(http.StatusOK).Lacks(`"cup"`)
	}

	cup.Admin.Post("/admin/contests/cup/access", form("audience", "entrants")).Redirect()
	// What is rendered for those inside must not be kept for those outside.
	for _, path := range boardPaths {
		cup.Ada.Get("/contests/cup"+path).Want(http.StatusOK, "secret-pupil")
	}
	cup.Ada.Get("/contests").Want(http.StatusOK, "Contest cup")
	cup.Ada.Get("/submissions/1").Want(http.StatusOK)
	unknownTo(visitor, cup.Visitor())
	unknownTo(outsider, sitetest.CallerOf(cup.Site, "bob"))
	outsider.Post("/contests/cup/join", nil).Want(http.StatusNotFound)
	outsider.Post("/contests/cup/problems/word-game/submit", form("language", "c", "source", "int main;")).Want(http.StatusNotFound, "int main;")

	cup.Admin.Post("/admin/contests/cup/access", form("audience", "staff")).Redirect()
	unknownTo(cup.Ada, sitetest.CallerOf(cup.Site, "ada"))
	cup.Ada.Get("/submissions/1").Want(http.StatusNotFound)
	cup.Admin.Get("/contests/cup/scoreboard").Want(http.StatusOK, "secret-pupil")
	cup.Admin.Post("/admin/contests/cup/access", form("audience", "friends")).Want(http.StatusBadRequest)
	cup.Admin.Post("/admin/contests/cup/access", form("audience", "entrants", "seen", "audience=")).Want(http.StatusConflict)
}

func TestAHiddenBoardTellsNobodyElsesNameOrResult(t *testing.T) {
	t.Parallel()
	cup, _, outsider := examCup(t)
	hiddenFrom := func(page, api *sitetest.Client) {
		t.Helper()
		for _, path := range boardPaths {
			page.Get("/contests/cup" + path).Want(http.StatusForbidden).Lacks("secret-pupil")
		}
		for _, path := range otherPaths {
			page.Get("/contests/cup"+path).Want(http.StatusOK).Lacks("secret-pupil", "/contests/cup/scoreboard", "Solved by")
		}
		api.Get("/api/contests/cup/scoreboard").Want(http.StatusForbidden)
		for _, path := range apiPaths() {
			api.Get("/api/contests/cup"+path).Want(http.StatusOK).Lacks("secret-pupil", `"judgement_type_id":"AC"`, "first-to-solve")
		}
	}
	cup.Admin.Post("/admin/contests/cup/access", form("board_audience", "entrants")).Redirect()
	for _, path := range boardPaths {
		cup.Ada.Get("/contests/cup"+path).Want(http.StatusOK, "secret-pupil")
	}
	hiddenFrom(once(cup.Visitor()), cup.Visitor())
	hiddenFrom(outsider, sitetest.CallerOf(cup.Site, "bob"))

	cup.Admin.Post("/admin/contests/cup/access", form("board_audience", "staff")).Redirect()
	ada := sitetest.CallerOf(cup.Site, "ada")
	hiddenFrom(cup.Ada, ada)
	ada.Get("/api/contests/cup/judgements").Want(http.StatusOK, `"judgement_type_id":"WA"`)
	cup.Ada.Get("/users/ada").Want(http.StatusOK, "Contest cup").Lacks("/contests/cup/scoreboard")
	cup.Admin.Get("/contests/cup/scoreboard/projector").Want(http.StatusOK, "secret-pupil")
	cup.Visitor().Get("/contests/cup/scoreboard/projector").Want(http.StatusForbidden)
}

func TestASiteCanRequireALogin(t *testing.T) {
	t.Parallel()
	cup, _, _ := examCup(t)
	visitor := cup.Visitor()
	watching := visitor.Updates("/contests/cup/scoreboard/events")
	watching.Next().Want(http.StatusOK, "secret-pupil")
	cup.Admin.Post("/admin/accounts/login", form("required", "true")).Redirect()
	cup.Judged(cup.Record, "bob", "word-game", 30*time.Minute, judge.Accepted)
	if rest := watching.Rest(); strings.Contains(rest, "bob") {
		t.Errorf("a visitor's stream went on: %s", rest)
	}
	for _, path := range append(otherPaths, boardPaths...) {
		cup.Ada.Get("/contests/cup" + path).Want(http.StatusOK)
		if to := visitor.Get("/contests/cup" + path).Redirect(); !strings.HasPrefix(to, "/login?") {
			t.Errorf("%s leads to %s", path, to)
		}
	}
	for _, path := range []string{"/api", "/api/contests", "/api/contests/cup/scoreboard", "/api/contests/practice/teams"} {
		visitor.Get(path).Want(http.StatusUnauthorized)
		sitetest.CallerOf(cup.Site, "ada").Get(path).Want(http.StatusOK)
	}
	// A login that expired loses no source, and gains no statement.
	visitor.Post("/contests/cup/problems/word-game/submit", form("language", "c", "source", "int main;")).
		Want(http.StatusForbidden, "int main;").Lacks("Contest cup")
	visitor.Get("/login").Want(http.StatusOK)
	cup.Admin.Post("/admin/accounts/login", form("required", "false")).Redirect()
	visitor.Get("/contests/cup/scoreboard").Want(http.StatusOK)
}
