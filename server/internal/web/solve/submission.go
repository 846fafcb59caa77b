package solve

import (
	"bytes"
	"fmt"
	"html/template"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

type submissionPage struct {
	*Judging
	Source     template.HTML
	Guessed    text.Encoding
	Viewer     visibility.Viewer
	Receipt    receipt
	History    []store.JudgementSummary
	Comparable []store.SubmissionSummary
	Hacks      []store.Hack
}

// Judging is the part of the page that changes while the submission is judged.
type Judging struct {
	Submission *store.SubmissionSummary
	// Judgement is nil until there is one, and Version while the submission waits.
	Judgement *store.Judgement
	Version   *store.Version
	Tests     []judge.TestResult
	// Untold is set while the contest's rule keeps the verdict from the viewer.
	Untold bool
	// IsExamTry is set for a compile error or a judge error in an exam. Elsewhere neither counts as a try.
	IsExamTry bool
	// Place is the one in the queue, or 0.
	Place          int
	CompilerOutput template.HTML
	Why            *whyWrong
	problem        *problems.Problem
}

// IsSettled reports whether judging has nothing more to tell the viewer.
func (s *Judging) IsSettled() bool { return s.Judgement != nil || s.Untold && s.Submission.Compiled }

// Failure returns the test that decided against the submission, if any. A sample may fail and not count.
func (s *Judging) Failure() *judge.TestResult {
	for _, test := range s.Tests {
		if test.Verdict != judge.Accepted && (s.Judgement == nil || s.Submission.Partial || test.Verdict == s.Judgement.Verdict) {
			return &test
		}
	}
	return nil
}

// Passed counts the accepted tests.
func (s *Judging) Passed() (count int) {
	for _, test := range s.Tests {
		if test.Verdict == judge.Accepted {
			count++
		}
	}
	return count
}

// Marks has an entry for each of the problem's tests. One that was skipped, or is yet to run, has no verdict.
func (s *Judging) Marks() []judge.TestResult {
	verdicts := map[string]judge.Verdict{}
	for _, test := range s.Tests {
		verdicts[test.Name] = test.Verdict
	}
	marks := make([]judge.TestResult, len(s.problem.Tests))
	for i, test := range s.problem.Tests {
		marks[i] = judge.TestResult{Name: test.Name, Verdict: verdicts[test.Name]}
	}
	return marks
}

func loadJudging(r *kit.Request, id int64) (*Judging, error) {
	// Progress is read first: it goes only after the judgement is stored, so one of the two is always seen.
	progress, running := r.Work.Submissions.Progress(id)
	submission, err := r.Viewer.Submission(r.Ctx, id)
	if err != nil {
		return nil, err
	}
	state := &Judging{Submission: submission}
	if submission.JudgementID == 0 {
		// Even the place in the queue would tell how long the submission before this one runs.
		if sees, err := r.Viewer.SeesProgress(r.Ctx, submission); err != nil || !sees {
			state.Untold = true
			return state, err
		}
	}
	if submission.Verdict == judge.CompileError || submission.Verdict == judge.JudgeError {
		contest, err := r.Store.Contest(r.Ctx, submission.ContestID)
		if err != nil {
			return nil, err
		}
		state.IsExamTry = contest.Ranking.IsExam()
	}
	versionID, tests := progress.VersionID, progress.Tests
	if submission.JudgementID != 0 {
		if state.Judgement, err = r.Viewer.Judgement(r.Ctx, submission); err != nil {
			return nil, err
		}
		versionID, tests = state.Judgement.VersionID, state.Judgement.Tests
	} else if !running {
		state.Place, err = r.Store.PlaceInQueue(r.Ctx, id)
		return state, err
	}
	if state.Version, err = r.Store.Version(r.Ctx, versionID); err != nil {
		return nil, err
	}
	state.Tests = r.Viewer.TestResults(state.Version, tests)
	// A judge error must be shown even if the problem's files are what is broken.
	if len(tests) == 0 && submission.Verdict == judge.JudgeError {
		return state, nil
	}
	if state.problem, err = r.Catalog.Load(r.Ctx, versionID); err != nil {
		return nil, err
	}
	if state.CompilerOutput, err = linkedCompilerOutput(r, state); err != nil {
		return nil, err
	}
	state.Why, err = loadWhyWrong(r, state)
	return state, err
}

func ShowSubmission(r *kit.Request, submission *store.SubmissionSummary) error {
	source, err := r.Store.Source(r.Ctx, submission.ID)
	if err != nil {
		return err
	}
	code, guessed, err := r.CodeOf(source)
	if err != nil {
		return err
	}
	page := submissionPage{Guessed: guessed, Viewer: r.Viewer}
	if page.Source, err = markup.Source(r.Ctx, code, r.LanguageFamily(submission.Language)); err != nil {
		return err
	}
	if page.Judging, err = loadJudging(r, submission.ID); err != nil {
		return err
	}
	if page.History, err = r.Viewer.Judgements(r.Ctx, submission); err != nil {
		return err
	}
	if page.Comparable, err = comparableWith(r, submission); err != nil {
		return err
	}
	if page.Hacks, err = r.Viewer.HacksOf(r.Ctx, submission); err != nil {
		return err
	}
	if page.Receipt, err = receiptFor(r, &submission.Submission); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "submission", page)
}

// placeInterval is how often a waiting submission's place in the queue is read. The place is not published, because the
// moments at which it changes would tell how long other people's programs run.
const placeInterval = time.Second

func StreamSubmission(r *kit.Request) error {
	id := r.Number("id")
	return r.StreamEvery(placeInterval, changes.Submission(id), func() (kit.Update, error) {
		state, err := loadJudging(r, id)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("submission", "outcome", state)
		return kit.Update{HTML: string(html), Final: state.IsSettled()}, err
	})
}

func DownloadSource(r *kit.Request, submission *store.SubmissionSummary) error {
	source, err := r.Store.Source(r.Ctx, submission.ID)
	if err != nil {
		return err
	}
	return r.Download(submission.FileName, int64(len(source)), bytes.NewReader(source))
}

// FollowSubmitLink serves the address that DOMjudge's submit client prints.
func FollowSubmitLink(r *kit.Request) error {
	return r.Redirect(fmt.Sprintf("/submissions/%d", r.Number("id")))
}

// Expectations are what an organizer can expect of the submission as a solution.
func (submissionPage) Expectations() []problems.Expectation { return workshop.Expectations }

// LikelyExpectation follows from the verdict.
func (p submissionPage) LikelyExpectation() problems.Expectation {
	if p.Submission.Partial {
		return problems.PartiallyAccepted
	}
	return workshop.ExpectationOf(p.Submission.Verdict)
}
