package contests_test

import (
	"net/http"
	"net/url"
	"strconv"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const cupRejudge, practiceRejudge = "/admin/contests/cup/rejudge", "/admin/contests/practice/rejudge"

func TestRejudgeTurnsTheFirstTryIntoASolve(t *testing.T) {
	c := sitetest.NewCup(t)
	c.TryThrice()
	before := c.Ada.Get("/submissions/1").Body
	choice := url.Values{"verdict": {"TLE"}, "language": {"c"}, "problem": {"word-game"}, "entrant": {strconv.FormatInt(c.PublicRows()[1].ID, 10)}}
	c.Ada.Post(cupRejudge, choice).Want(http.StatusForbidden)
	c.Admin.Post(cupRejudge, url.Values{"entrant": {"ada"}}).Want(http.StatusBadRequest)
	preview := c.Admin.Post(cupRejudge, choice).Redirect()
	c.Admin.Post(cupRejudge, choice).Want(http.StatusConflict, "in an open rejudge", `value="TLE" selected`)
	c.Finish(c.Claim(), judge.Accepted)
	c.Admin.Get(preview).Want(http.StatusOK, "1 of 2 judged").Lacks("/apply")
	c.Admin.Post(preview+"/apply", nil).Want(http.StatusConflict, "still to be judged")
	c.Finish(c.Claim(), judge.JudgeError)
	c.Admin.Get(preview).Want(http.StatusOK, "2 → 1", "1 → 2", "70 → 10", "1 has a different verdict", "keeps the verdict that it had")
	c.Ada.Get(preview + "/events").Want(http.StatusForbidden)
	if c.Ada.Get("/submissions/1").Body != before || c.PublicRows()[0].Name != "bob" {
		t.Fatal("a preview shows to contestants")
	}

	c.Admin.Post(preview+"/apply", nil).Redirect()
	if row := c.PublicRows()[0]; row.Name != "ada" || row.Penalty != 10 || row.Cell(0).Tries != 1 || !row.Cell(0).First {
		t.Errorf("the first row is %+v", row)
	}
	c.Ada.Get("/submissions/1").Want(http.StatusOK, `data-verdict="AC"`, "Time limit exceeded", "Replaced by a rejudge")
	c.Ada.Get("/submissions/2").Want(http.StatusOK, `data-verdict="TLE"`).Lacks("Judge error")
	c.Admin.Get("/submissions/2").Want(http.StatusOK, "Judge error", "Not applied")
}

func TestSlowSolveJudgedLaterIsFirst(t *testing.T) {
	c := sitetest.NewCup(t)
	c.Judged(c.Record, "bob", "word-game", 10*time.Minute, "")
	c.Judged(c.Record, "ada", "word-game", 10*time.Minute+time.Second, "")
	slow, fast := c.Claim(), c.Claim()
	c.Finish(fast, judge.Accepted)
	if cell := c.PublicRows()[0].Cell(0); !cell.Solved || cell.First {
		t.Errorf("while the earlier one is pending, the later one's cell is %+v", cell)
	}
	c.Finish(slow, judge.Accepted)
	for _, row := range c.PublicRows() {
		if row.Cell(0).First != (row.Name == "bob") {
			t.Errorf("%s's cell is %+v", row.Name, row.Cell(0))
		}
	}
}

func TestFinalizedContestRefusesTheJury(t *testing.T) {
	c := sitetest.NewCup(t)
	c.TryThrice()
	preview := c.Admin.Post(cupRejudge, url.Values{"submission": {"1"}}).Redirect()
	c.Finish(c.Claim(), judge.Accepted)
	c.Finalize()
	c.Admin.Post(preview+"/apply", nil).Want(http.StatusConflict, "finalized")
	c.Admin.Post(cupRejudge, nil).Want(http.StatusConflict, "finalized")
	c.Admin.Post(preview+"/discard", nil).Redirect()
	c.Ada.Post(sitetest.CupQuestions, url.Values{"text": {"Too late?"}}).Want(http.StatusConflict, "no more questions", "Too late?")
}

func TestRejudgeKeepsUnchangedResultsOnlyIfAsked(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer, ada := site.Organizer(), site.Contestant("ada")
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	submission := sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n < 0 ? 0 : n")).Redirect()
	ada.AwaitVerdict(submission, "AC")
	sitetest.MustImport(t, site, sitetest.EchoPackage().With(sitetest.Files{"data/secret/small/2.in": "-5\n", "data/secret/small/2.ans": "-5\n"}), false)
	for _, form := range []string{practiceRejudge, submission, sitetest.AdminEcho} {
		organizer.Get(form).Want(http.StatusOK, `name="keep" value="true">`)
	}
	rejudge := func(keep, end string, want ...string) *sitetest.Response {
		preview := organizer.Post(practiceRejudge, url.Values{"keep": {keep}}).Redirect()
		page := organizer.Get(preview+"/events").Want(http.StatusOK, want...)
		organizer.Post(preview+end, nil).Redirect()
		return page
	}
	rejudge("", "/discard", "70 pts").Lacks("kept")
	rejudge("true", "/apply", "70 pts", "kept from before: 4 of 5.")
	rejudge("true", "/apply", "0 have a different verdict", "kept from before: 5 of 5.")
	ada.Get(submission).Want(http.StatusOK, "70 / 100")
}

func TestRejudgeAfterPublishingBetterTests(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	organizer, ada := site.Organizer(), site.Contestant("ada")
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	submission := sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("n < 0 ? 0 : n")).Redirect()
	ada.AwaitVerdict(submission, "AC")
	organizer.Get(sitetest.AdminEcho).Lacks("/rejudge")
	sitetest.MustImport(t, site, sitetest.EchoPackage().With(sitetest.Files{"data/secret/small/2.in": "-5\n", "data/secret/small/2.ans": "-5\n"}), false)
	organizer.Get(sitetest.AdminEcho).Want(http.StatusOK, "/admin/contests/practice/rejudge?problem=echo")

	preview := organizer.Post(practiceRejudge, url.Values{"problem": {"echo"}}).Redirect()
	organizer.Get(preview+"/events").Want(http.StatusOK, `"final":true`, "1 of 1 judged", "1 → 0", "70 pts")
	ada.Get(submission).Want(http.StatusOK, "100 / 100").Lacks("Version 2")
	organizer.Post(preview+"/apply", nil).Redirect()
	ada.Get(submission).Want(http.StatusOK, "70 / 100", "Version 1", "Version 2")
	organizer.Get(sitetest.AdminEcho).Lacks("/rejudge")
}
