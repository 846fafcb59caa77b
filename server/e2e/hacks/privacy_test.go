package hacks_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var (
	opening  = sitetest.Form("open", "true")
	agreeing = sitetest.Form("consent", "agreed")
)

func TestOnlySharedSourcesAreShown(t *testing.T) {
	site, organizer := startSite(t, 0)
	ada, bob := site.Contestant("ada"), site.Contestant("bob")
	solve := func(username string, verdict judge.Verdict) string {
		return fmt.Sprint(sitetest.EchoPage, "/hack/", site.Judged(sitetest.PracticeOf(), username, "echo", time.Minute, verdict).ID)
	}
	before := solve("ada", judge.Accepted)
	solve("bob", judge.Accepted)
	ada.Post(adminHacks, opening).Want(http.StatusForbidden)
	organizer.Post(adminHacks, opening).Redirect()
	untold := solve("ada", judge.Accepted) // As through the API, or a page from before the opening.
	sitetest.Must(t, site.Store().SetConsent(t.Context(), store.OpeningOf(store.PracticeID, "echo"), site.AccountID("ada"), store.Told))
	told, wrong := solve("ada", judge.Accepted), solve("ada", judge.WrongAnswer)
	bob.Get(targets).Want(http.StatusOK, told).Lacks(before, untold, wrong)
	for _, hidden := range []string{before, untold, wrong, sitetest.EchoPage + "/hack/0"} {
		bob.Get(hidden).Want(http.StatusNotFound)
		bob.Post(hidden, sitetest.Form("input", "1")).Want(http.StatusNotFound)
	}
	ada.Post(targets, agreeing).Redirect()
	bob.Get(before).Want(http.StatusOK)

	for range 10 {
		bob.Post(before, sitetest.Form("input", "1")).Redirect()
	}
	bob.Post(told, sitetest.Form("input", "typed")).Want(http.StatusTooManyRequests, "10 hacks in 10 minutes", "typed")
	site.Clock.Set(site.Clock.Now().Add(11 * time.Minute))
	bob.Post(told, sitetest.Form("input", "1")).Redirect()

	// A contest that has ended gives the problem back to practice, but its frozen verdicts are still secret.
	site.Contest("cup", sitetest.Times{Start: -3 * time.Hour, Freeze: -2 * time.Hour, End: -time.Hour}, "echo")
	bob.Get(told).Want(http.StatusForbidden, "still frozen")
	bob.Get(targets).Want(http.StatusOK, "still frozen").Lacks(told)
	organizer.Post("/admin/contests/cup/thaw", nil).Redirect()
	bob.Get(told).Want(http.StatusOK)

	ada.Post(targets, sitetest.Form("consent", "none")).Redirect()
	bob.Get(told).Want(http.StatusNotFound)
	ada.Post(targets, agreeing).Redirect()
	organizer.Post(adminHacks, sitetest.Form("open", "false")).Redirect()
	bob.Get(told).Want(http.StatusNotFound)

	files := echoPackage()
	delete(files, "input_validators/number.c")
	sitetest.MustImport(t, site, files, false)
	organizer.Post(adminHacks, opening).Want(http.StatusConflict, "no input validator")
	organizer.Post("/admin/contests/cup/hacks", opening).Want(http.StatusConflict, "can be hacked")
	organizer.Get("/admin/contests/cup/hacks").Want(http.StatusOK, "no input validator")
}

func TestAContestIsHackedOnlyWhenItIsOver(t *testing.T) {
	site, organizer := startSite(t, 0)
	const problem = "/contests/cup/problems/echo"
	ada, mate, bob := site.Contestant("ada"), site.Contestant("mate"), site.Contestant("bob")
	cup := site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "echo")
	solve := site.Judged(cup, "ada", "echo", time.Minute, judge.Accepted)
	sitetest.OpenDatabase(t, site).Run("INSERT INTO members (contest_id, user_id, entrant_id) VALUES ('cup', ?, ?)", site.AccountID("mate"), *solve.EntrantID)
	site.Judged(sitetest.PracticeOf(), "bob", "echo", time.Minute, judge.Accepted)
	target := fmt.Sprint(problem, "/hack/", solve.ID)
	organizer.Post("/admin/contests/cup/hacks", opening).Redirect()
	ada.Get(problem).Want(http.StatusOK, "open to hacks once it is over")
	ada.Post(problem+"/hacks", agreeing).Redirect()
	mate.Get(target).Want(http.StatusForbidden, "paused")

	site.Clock.Set(site.Clock.Now().Add(2 * time.Hour))
	bob.Get(target).Want(http.StatusNotFound)
	mate.Post(problem+"/hacks", agreeing).Redirect()
	bob.Get(target).Want(http.StatusOK)
	bob.Get(fmt.Sprint(sitetest.EchoPage, "/hack/", solve.ID)).Want(http.StatusNotFound)

	organizer.Post("/admin/contests/cup/finalize", nil).Redirect()
	board := site.Visitor().Get("/contests/cup/scoreboard.csv").Body
	for id, hacker := range []*sitetest.Client{mate, bob} {
		hacker.Post(target, sitetest.Form("input", "1")).Redirect()
		sitetest.Must(t, site.Store().FinishHack(t.Context(), int64(id+1), store.HackSuccessful, store.HackReport{Verdict: judge.WrongAnswer}))
	}
	mate.Get("/users/mate").Want(http.StatusOK).Lacks("successful hack")
	site.Visitor().Get("/users/bob").Want(http.StatusOK, "1 successful hack")
	afterwards := site.Visitor().Get("/contests/cup/scoreboard.csv").Body
	if organizer.Post("/admin/contests/cup/rejudge", nil).Want(http.StatusConflict); afterwards != board {
		t.Errorf("the final result has changed from\n%s\nto\n%s", board, afterwards)
	}

	organizer.Post("/admin/contests/cup/access", sitetest.Form("board_audience", "entrants")).Redirect()
	bob.Get(target).Want(http.StatusForbidden)
	bob.Get(problem + "/hacks").Want(http.StatusOK).Lacks(target)
	site.Visitor().Get("/users/bob").Want(http.StatusOK).Lacks("successful hack")
	mate.Get(target).Want(http.StatusOK)
	organizer.Post("/admin/contests/cup/access", sitetest.Form("audience", "entrants")).Redirect()
	for _, page := range []string{target, problem + "/hacks", "/hacks/2"} {
		bob.Get(page).Want(http.StatusNotFound)
	}
	organizer.Post(fmt.Sprint("/admin/accounts/", site.AccountID("ada"), "/erase"), sitetest.Form("do", "anonymise", "username", "ada")).Redirect()
	mate.Get(target).Want(http.StatusNotFound)
}
