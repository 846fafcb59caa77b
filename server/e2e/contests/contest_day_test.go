package contests_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func cupSolvers(t *testing.T, site *sitetest.Site) int {
	t.Helper()
	results, err := visibility.For(site.Store(), nil).Standings(t.Context(), storedCup(t, site))
	if err != nil {
		t.Fatal(err)
	}
	return results.Solvers[0]
}

func TestReceiptAroundTheEnd(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ada := site.Organizer(), site.Contestant("ada")
	cup := site.Contest("cup", sitetest.Times{Start: -2 * time.Hour, End: -time.Hour}, "word-game")
	receipt := func(after time.Duration) string {
		return fmt.Sprint("/submissions/", site.Judged(cup, "ada", "word-game", after, judge.Accepted).ID)
	}
	for _, after := range []time.Duration{time.Hour, time.Hour + time.Second} {
		ada.Get(receipt(after)).Want(http.StatusOK, "Does not count", "after the end")
	}
	if cupSolvers(t, site) != 0 {
		t.Error("a late submission counts")
	}
	inTime := receipt(time.Hour - time.Second)
	for _, step := range []struct {
		ignored, says string
		solvers       int
	}{{"true", "to be ignored", 0}, {"false", "minute 59", 1}} {
		admin.Post("/admin"+inTime+"/ignore", sitetest.Form("ignored", step.ignored)).Redirect()
		ada.Get(inTime).Want(http.StatusOK, step.says)
		if got := cupSolvers(t, site); got != step.solvers {
			t.Errorf("with ignored=%s there are %d solvers", step.ignored, got)
		}
	}

	board := site.Visitor().Get(sitetest.CupHome + "/scoreboard").Body
	bob := site.Contestant("bob")
	bob.Post(sitetest.CupHome+"/join", nil).Want(http.StatusConflict, "is over")
	for _, client := range []*sitetest.Client{ada, bob} {
		client.Get(submitToCup(client).Redirect()).Want(http.StatusOK, `data-standing="late"`)
	}
	if site.Visitor().Get(sitetest.CupHome+"/scoreboard").Body != board {
		t.Error("upsolving changed the leaderboard")
	}
	admin.Post(sitetest.CupAdmin+"/extend", sitetest.Form("minutes", "120")).Want(http.StatusConflict, "would count")
	admin.Post(sitetest.CupAdmin+"/finalize", nil).Redirect()
}

func TestExtendThawAndFinalize(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ada := site.Organizer(), site.Contestant("ada")
	cup := site.Contest("cup", sitetest.Times{Start: -time.Hour, Freeze: -50 * time.Minute, End: time.Hour}, "word-game")
	site.Judged(cup, "ada", "word-game", 20*time.Minute, judge.Accepted)
	failed := site.Judged(cup, "ada", "word-game", 21*time.Minute, judge.JudgeError)
	waiting := site.Judged(cup, "ada", "word-game", 22*time.Minute, "")
	ada.Post(sitetest.CupHome+"/questions", sitetest.Form("text", "Why?")).Redirect()
	admin.Get(sitetest.CupAdmin).Want(http.StatusOK, `id="queued">1<`, ">38m", `verdict=JE">1<`, `/questions">1<`)

	admin.Post(sitetest.CupAdmin+"/extend", sitetest.Form("minutes", "15")).Redirect()
	if now := storedCup(t, site); !now.FreezesAt.Equal(*cup.FreezesAt) || now.EndsAt.Sub(*cup.EndsAt) != 15*time.Minute {
		t.Errorf("after the extension the contest freezes at %v and ends at %v", now.FreezesAt, now.EndsAt)
	}
	admin.Post(sitetest.CupAdmin+"/thaw", nil).Want(http.StatusConflict, "only after the end")
	admin.Post(sitetest.CupAdmin+"/finalize", nil).Want(http.StatusConflict, "has not ended")
	site.Reschedule(cup, sitetest.Times{Start: -time.Hour, Freeze: -50 * time.Minute, End: -time.Minute})
	admin.Post(sitetest.CupAdmin+"/finalize", nil).Want(http.StatusConflict, "still in the queue", "has a judge error", "question is open").Lacks("has not ended")
	for _, submission := range []*store.Submission{failed, waiting} {
		admin.Post(fmt.Sprintf("/admin/submissions/%d/ignore", submission.ID), nil).Redirect()
	}
	admin.Post(sitetest.CupAdmin+"/questions/1/close", nil).Redirect()
	admin.Post(sitetest.CupAdmin+"/rejudge", sitetest.Form("verdict", "AC")).Redirect()
	admin.Post(sitetest.CupAdmin+"/finalize", nil).Want(http.StatusConflict, "rejudge is open").Lacks("in the queue", "judge error", "question is open")
	admin.Post(sitetest.CupAdmin+"/rejudge/1/discard", nil).Redirect()
	admin.Post(sitetest.CupAdmin+"/finalize", nil).Redirect()

	fields := cupSettings("minutes", "5", "action", "disqualify", "problem", "word-game", "all", "true", "ignored", "false")
	for _, path := range []string{
		sitetest.CupAdmin + "/settings", sitetest.CupAdmin + "/extend", sitetest.CupAdmin + "/problems/remove", sitetest.CupAdmin + "/entrants", sitetest.CupAdmin + "/rejudge",
		fmt.Sprint(sitetest.CupAdmin, "/entrants/", *failed.EntrantID), fmt.Sprintf("/admin/submissions/%d/ignore", failed.ID),
	} {
		admin.Post(path, fields).Want(http.StatusConflict, "final")
	}
	frozen := cupSolvers(t, site)
	admin.Post(sitetest.CupAdmin+"/thaw", nil).Redirect()
	if thawed := cupSolvers(t, site); frozen != 0 || thawed != 1 {
		t.Errorf("the public sees %d solvers in the freeze and %d after it, want 0 and 1", frozen, thawed)
	}
}
