package accounts_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestProfileShowsWhatTheLeaderboardsDo(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, bob, visitor := site.Contestant("ada"), site.Contestant("bob"), site.Visitor()
	ada.Get("/users/ADA").Want(http.StatusOK, "No problem is solved yet", `href="/password"`)
	visitor.Get("/users/ada").Want(http.StatusNotFound)
	visitor.Get("/users/nobody").Want(http.StatusNotFound)

	site.Judged(sitetest.PracticeOf(), "ada", "word-game", time.Minute, judge.Accepted)
	site.Judged(sitetest.PracticeOf(), "ada", sitetest.StoneGame(), time.Minute, judge.WrongAnswer)
	visitor.Get("/users/ada").Want(http.StatusOK, "1 of 9 solved", "Rank 1", "/word-game", `id="tried"`).Lacks(`href="/password"`)

	cup := site.Contest("cup", sitetest.Times{Start: -time.Hour, Freeze: -30 * time.Minute, End: time.Hour}, "word-game")
	site.Judged(cup, "ada", "word-game", 40*time.Minute, judge.WrongAnswer)
	before := ada.Get("/users/ada").Want(http.StatusOK, "0 of 8 solved", "Contest cup", "Frozen").Lacks("word-game").Body
	site.Judged(cup, "ada", "word-game", 41*time.Minute, judge.Accepted)
	if ada.Get("/users/ada").Body != before {
		t.Error("a verdict in the freeze changes the profile")
	}
	bob.Get("/users/ada").Want(http.StatusOK, "0 of 8 solved").Lacks("word-game", "Contest cup")
	site.Organizer().Get("/users/ada").Want(http.StatusOK, `<span class="letter">A</span>`, "/submissions?user=ada")
}

func TestALongProfileIsPaged(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada := site.Contestant("ada")
	site.Judged(sitetest.PracticeOf(), "ada", "word-game", time.Minute, judge.Accepted)
	sitetest.OpenDatabase(t, site).Run(`WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 160)
		INSERT INTO problems (id, version_id, created_at) SELECT 'p' || i, 1, datetime() FROM n;
		INSERT INTO contest_problems (contest_id, problem_id, position, label) SELECT 'practice', id, 100 + rowid, '' FROM problems WHERE id GLOB 'p[0-9]*'`)
	for i := range 160 {
		verdict := judge.WrongAnswer
		if i < 54 {
			verdict = judge.Accepted
		}
		site.Judged(sitetest.PracticeOf(), "ada", fmt.Sprint("p", i+1), time.Minute, verdict)
	}
	for i, want := range [][3]int{{50, 50, 1}, {5, 50, 1}, {0, 6, 0}} {
		body := ada.Get(fmt.Sprint("/users/ada?page=", i+1)).Want(http.StatusOK, "55 of 169 solved").Lacks("No problem is solved").Body
		if got := [3]int{strings.Count(body, "signed good"), strings.Count(body, "signed bad"), strings.Count(body, `rel="next"`)}; got != want {
			t.Errorf("page %d has the solved, tried and next links %v, want %v", i+1, got, want)
		}
	}
}

func passwordChange(old, fresh, again string) url.Values {
	return url.Values{"old": {old}, "password": {fresh}, "again": {again}}
}

func TestPasswordChangeEndsTheOtherSessions(t *testing.T) {
	t.Parallel()
	const fresh = "battery staple"
	site := sitetest.Start(t, sitetest.Config(t, 0))
	ada, elsewhere, bob := site.Contestant("ada"), site.Visitor(), site.Contestant("bob")
	elsewhere.Post("/login", sitetest.Account("ada", sitetest.Password)).Redirect()

	ada.Post("/password", passwordChange("a wrong one", fresh, fresh)).Want(http.StatusForbidden, "current password is wrong").Lacks(fresh)
	ada.Post("/password", passwordChange(sitetest.Password, fresh, "a typing slip")).Want(http.StatusBadRequest, "differ")
	ada.Post("/password", passwordChange(sitetest.Password, "short", "short")).Want(http.StatusBadRequest, "8 to 256")
	elsewhere.Get("/submissions").Want(http.StatusOK)

	ada.Get(ada.Post("/password", passwordChange(sitetest.Password, fresh, fresh)).Redirect()).Want(http.StatusOK, "Password changed")
	bob.Get("/submissions").Want(http.StatusOK)
	elsewhere.Get("/submissions").Redirect()
	elsewhere.Post("/login", sitetest.Account("ada", sitetest.Password)).Want(http.StatusUnauthorized)
	elsewhere.Post("/login", sitetest.Account("ada", fresh)).Redirect()

	for range 10 {
		bob.Post("/password", passwordChange("a wrong one", fresh, fresh)).Want(http.StatusForbidden)
	}
	bob.Post("/password", passwordChange(sitetest.Password, fresh, fresh)).Want(http.StatusTooManyRequests)
	bob.Post("/login", sitetest.Account("bob", sitetest.Password)).Want(http.StatusTooManyRequests)
}
