package work

import (
	"errors"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func (f *fixture) finishAs(verdicts ...judge.Verdict) {
	for _, verdict := range verdicts {
		f.Finish(f.t.Context(), f.next(), Reply{Result: &judge.Result{Verdict: verdict}})
	}
}

func (f *fixture) rejudge(choice store.Rejudge) (id, busy int64, err error) {
	choice.ContestID = store.PracticeID
	busy, err = f.Rejudge(f.t.Context(), &choice)
	return choice.ID, busy, err
}

func (f *fixture) apply(id int64) error {
	return f.store.ApplyRejudge(f.t.Context(), store.PracticeID, id)
}

func (f *fixture) wantError(err, want error) {
	f.t.Helper()
	if !errors.Is(err, want) {
		f.t.Fatalf("the error is %v, want %v", err, want)
	}
}

// wantCurrent takes the verdicts of the submissions 1, 2 and so on.
func (f *fixture) wantCurrent(verdicts ...judge.Verdict) {
	f.t.Helper()
	for i, want := range verdicts {
		if got := f.judgement(int64(i + 1)).Verdict; got != want {
			f.t.Fatalf("submission %d is %s, want %s", i+1, got, want)
		}
	}
}

func TestRejudgeYieldsToSubmissionsAndSurvivesAKill(t *testing.T) {
	f := newFixture(t)
	f.add(1, 1)
	f.finishAs(judge.Accepted, judge.Accepted)
	id, _, err := f.rejudge(store.Rejudge{})
	f.must(err)
	f.must(f.store.AddSubmission(t.Context(), submissionBy(1), []byte("within a limit of one job"), 1))
	if job := f.next(); job.SubmissionID != 3 {
		t.Fatalf("submission %d ran before the new one", job.SubmissionID)
	}
	killed := f.next()
	if _, watched := f.Progress(killed.SubmissionID); watched {
		t.Error("the author can watch a rejudge")
	}
	f.restart()
	f.Finish(t.Context(), killed, Reply{Result: &judge.Result{Verdict: judge.RunTimeError}})
	f.finishAs(judge.Accepted, judge.WrongAnswer)
	f.wantError(f.apply(id), store.ErrRejudgeUnfinished)
	f.finishAs(judge.TimeLimitExceeded)
	f.wantCurrent(judge.Accepted, judge.Accepted, judge.Accepted)
	f.must(f.apply(id))
	f.wantCurrent(judge.WrongAnswer, judge.TimeLimitExceeded, judge.Accepted)
	f.wantError(f.apply(id), store.ErrRejudgeClosed)
}

func TestSubmissionIsInOneOpenRejudge(t *testing.T) {
	f := newFixture(t)
	f.add(1, 1)
	f.finishAs(judge.Accepted, judge.WrongAnswer)
	first, _, err := f.rejudge(store.Rejudge{Verdict: judge.Accepted})
	f.must(err)
	_, _, err = f.rejudge(store.Rejudge{SubmissionID: 1})
	f.wantError(err, store.ErrAlreadyRejudging)
	for _, choice := range []store.Rejudge{{ProblemID: "q"}, {EntrantID: 9}, {Language: "go"}, {Verdict: judge.JudgeError}, {SubmissionID: 9}} {
		_, _, err = f.rejudge(choice)
		f.wantError(err, store.ErrNothingToRejudge)
	}
	second, busy, err := f.rejudge(store.Rejudge{ProblemID: "p"})
	if err != nil || busy != 1 {
		t.Fatalf("%d were left out, with the error %v", busy, err)
	}
	running := f.next()
	f.must(f.store.DiscardRejudge(t.Context(), store.PracticeID, first))
	f.must(f.store.DiscardRejudge(t.Context(), store.PracticeID, second))
	f.Finish(t.Context(), running, Reply{Result: &judge.Result{Verdict: judge.RunTimeError}})
	f.wantError(f.apply(first), store.ErrRejudgeClosed)
	f.wantCurrent(judge.Accepted, judge.WrongAnswer)
	if left, err := f.store.CountJobs(t.Context()); err != nil || left != 0 {
		t.Errorf("%d jobs are left, with the error %v", left, err)
	}
	if _, busy, err = f.rejudge(store.Rejudge{}); err != nil || busy != 0 {
		t.Errorf("after the discards, %d were left out, with the error %v", busy, err)
	}
}

func TestJudgeErrorReplacesNoVerdict(t *testing.T) {
	f := newFixture(t)
	f.add(1, 1)
	f.finishAs(judge.Accepted, judge.JudgeError)
	id, _, err := f.rejudge(store.Rejudge{})
	f.must(err)
	for range MaxAttempts {
		f.Fail(t.Context(), f.next(), errors.New("the checker crashed"))
	}
	f.finishAs(judge.WrongAnswer)
	f.must(f.apply(id))
	f.wantCurrent(judge.Accepted, judge.WrongAnswer)
}
