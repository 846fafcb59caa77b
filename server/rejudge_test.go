package server_test

import (
	"net/http"
	"net/url"
	"strconv"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const cupRejudge = "/admin/contests/cup/rejudge"

// juryCup is a contest in its second hour, on a site that judges nothing.
type juryCup struct {
	*sitetest.Site
	t                   *testing.T
	contest             *store.Contest
	organizer, ada, bob *sitetest.Client
}

func newJuryCup(t *testing.T) *juryCup {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	contest := site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "word-game")
	return &juryCup{site, t, contest, site.Organizer(), site.Contestant("ada"), site.Contestant("bob")}
}

func (c *juryCup) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *juryCup) claim() *store.ClaimedJob {
	job, err := c.Store().ClaimJob(c.t.Context(), store.Claimant{})
	c.must(err)
	return job
}

func (c *juryCup) finish(job *store.ClaimedJob, verdict judge.Verdict) {
	c.must(c.Store().FinishJob(c.t.Context(), job, *store.NewJudgement(judge.Result{Verdict: verdict})))
}

func (c *juryCup) publicRows() []standings.Row {
	results, err := visibility.For(c.Store(), nil).Standings(c.t.Context(), c.contest)
	c.must(err)
	return results.Rows
}

func (c *juryCup) finalize() {
	c.must(c.Store().ChangeContest(c.t.Context(), "cup", func(contest *store.Contest) error {
		contest.FinalizedAt = new(time.Now())
		return nil
	}))
}

// tryThrice has ada solve in her third try, at minute 30, and bob in his first, at minute 25.
func (c *juryCup) tryThrice() {
	c.Judged(c.contest, "ada", "word-game", 10*time.Minute, judge.TimeLimitExceeded)
	c.Judged(c.contest, "ada", "word-game", 20*time.Minute, judge.TimeLimitExceeded)
	c.Judged(c.contest, "ada", "word-game", 30*time.Minute, judge.Accepted)
	c.Judged(c.contest, "bob", "word-game", 25*time.Minute, judge.Accepted)
}

func TestRejudgeTurnsTheFirstTryIntoASolve(t *testing.T) {
	c := newJuryCup(t)
	c.tryThrice()
	before := c.ada.Get("/submissions/1").Body
	choice := url.Values{"verdict": {"TLE"}, "language": {"c"}, "problem": {"word-game"}, "entrant": {strconv.FormatInt(c.publicRows()[1].ID, 10)}}
	c.ada.Post(cupRejudge, choice).Want(http.StatusForbidden)
	c.organizer.Post(cupRejudge, url.Values{"entrant": {"ada"}}).Want(http.StatusBadRequest)
	preview := c.organizer.Post(cupRejudge, choice).Redirect()
	c.organizer.Post(cupRejudge, choice).Want(http.StatusConflict, "in an open rejudge", `value="TLE" selected`)
	c.finish(c.claim(), judge.Accepted)
	c.organizer.Get(preview).Want(http.StatusOK, "1 of 2 judged").Lacks("/apply")
	c.organizer.Post(preview+"/apply", nil).Want(http.StatusConflict, "still to be judged")
	c.finish(c.claim(), judge.JudgeError)
	c.organizer.Get(preview).Want(http.StatusOK, "2 → 1", "1 → 2", "70 → 10", "1 has a different verdict", "keeps the verdict that it had")
	c.ada.Get(preview + "/events").Want(http.StatusForbidden)
	if c.ada.Get("/submissions/1").Body != before || c.publicRows()[0].Name != "bob" {
		t.Fatal("a preview shows to contestants")
	}

	c.organizer.Post(preview+"/apply", nil).Redirect()
	if row := c.publicRows()[0]; row.Name != "ada" || row.Penalty != 10 || row.Cells[0].Tries != 1 || !row.Cells[0].First {
		t.Errorf("the first row is %+v", row)
	}
	c.ada.Get("/submissions/1").Want(http.StatusOK, `data-verdict="AC"`, "Time limit exceeded", "Replaced by a rejudge")
	c.ada.Get("/submissions/2").Want(http.StatusOK, `data-verdict="TLE"`).Lacks("Judge error")
	c.organizer.Get("/submissions/2").Want(http.StatusOK, "Judge error", "Not applied")
}

func TestSlowSolveJudgedLaterIsFirst(t *testing.T) {
	c := newJuryCup(t)
	c.Judged(c.contest, "bob", "word-game", 10*time.Minute, "")
	c.Judged(c.contest, "ada", "word-game", 10*time.Minute+time.Second, "")
	slow, fast := c.claim(), c.claim()
	c.finish(fast, judge.Accepted)
	if cell := c.publicRows()[0].Cells[0]; !cell.Solved || cell.First {
		t.Errorf("while the earlier one is pending, the later one's cell is %+v", cell)
	}
	c.finish(slow, judge.Accepted)
	for _, row := range c.publicRows() {
		if row.Cells[0].First != (row.Name == "bob") {
			t.Errorf("%s's cell is %+v", row.Name, row.Cells[0])
		}
	}
}

func TestFinalizedContestRefusesTheJury(t *testing.T) {
	c := newJuryCup(t)
	c.tryThrice()
	preview := c.organizer.Post(cupRejudge, url.Values{"submission": {"1"}}).Redirect()
	c.finish(c.claim(), judge.Accepted)
	c.finalize()
	c.organizer.Post(preview+"/apply", nil).Want(http.StatusConflict, "finalized")
	c.organizer.Post(cupRejudge, nil).Want(http.StatusConflict, "finalized")
	c.organizer.Post(preview+"/discard", nil).Redirect()
	c.ada.Post(cupQuestions, url.Values{"text": {"Too late?"}}).Want(http.StatusConflict, "no more questions", "Too late?")
}

func TestRejudgeAfterPublishingBetterTests(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer, ada := site.Organizer(), site.Contestant("ada")
	mustImport(t, site, echoPackage(), false)
	submission := submitEcho(ada, "c", echoProgram("n < 0 ? 0 : n")).Redirect()
	ada.AwaitVerdict(submission, "AC")
	organizer.Get(adminEcho).Lacks("/rejudge")
	mustImport(t, site, echoPackage().With(sitetest.Files{"data/secret/small/2.in": "-5\n", "data/secret/small/2.ans": "-5\n"}), false)
	organizer.Get(adminEcho).Want(http.StatusOK, "/admin/contests/practice/rejudge?problem=echo")

	preview := organizer.Post("/admin/contests/practice/rejudge", url.Values{"problem": {"echo"}}).Redirect()
	organizer.Get(preview+"/events").Want(http.StatusOK, `"final":true`, "1 of 1 judged", "1 → 0", "70 pts")
	ada.Get(submission).Want(http.StatusOK, "100 / 100").Lacks("Version 2")
	organizer.Post(preview+"/apply", nil).Redirect()
	ada.Get(submission).Want(http.StatusOK, "70 / 100", "Version 1", "Version 2")
	organizer.Get(adminEcho).Lacks("/rejudge")
}
