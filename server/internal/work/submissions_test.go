package work

import (
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// fixture is a queue over a real database with one problem and the users 1 and 2.
type fixture struct {
	*Submissions
	t     *testing.T
	store *store.Store
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t}
	var err error
	f.store, err = store.Open(t.Context(), filepath.Join(t.TempDir(), "odd ?#% name.db"))
	f.must(err)
	t.Cleanup(func() { f.must(f.store.Close()) })
	f.must(f.store.AddVersion(t.Context(), &store.Version{ProblemID: "p"}, store.VersionContent{Definition: []byte("{}")}, store.InPractice))
	f.must(f.store.CreateUser(t.Context(), &store.User{Username: "ada"}))
	f.must(f.store.CreateUser(t.Context(), &store.User{Username: "bob"}))
	f.restart()
	return f
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// restart drops the queue with its claims open, as a killed server does.
func (f *fixture) restart() {
	scheduler, err := Open(f.t.Context(), Config{Store: f.store, Hub: &changes.Hub{}, Log: slog.New(slog.DiscardHandler)})
	f.must(err)
	f.t.Cleanup(scheduler.Close)
	f.Submissions = scheduler.Submissions
}

func submissionBy(userID int64) *store.Submission {
	return &store.Submission{ContestID: store.PracticeID, ProblemID: "p", UserID: userID}
}

func (f *fixture) add(userIDs ...int64) {
	for _, userID := range userIDs {
		f.must(f.Add(f.t.Context(), submissionBy(userID), []byte("source")))
	}
}

func (f *fixture) next() *Job {
	job, err := f.s.next(f.t.Context(), Judging)
	f.must(err)
	return job
}

func (f *fixture) judgement(submissionID int64) *store.Judgement {
	submission, err := f.store.Submission(f.t.Context(), store.SubmissionFilter{}, submissionID)
	f.must(err)
	judgement, err := f.store.Judgement(f.t.Context(), submission.JudgementID)
	f.must(err)
	return judgement
}

func TestUsersTakeTurns(t *testing.T) {
	f := newFixture(t)
	f.add(1, 1, 1, 1, 1, 2, 2)
	var order []int64
	for range 7 {
		job := f.next()
		order = append(order, job.SubmissionID)
		f.Finish(t.Context(), job, Reply{Result: &judge.Result{Verdict: judge.Accepted}})
	}
	if want := []int64{1, 2, 6, 3, 7, 4, 5}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

func TestSubmissionThatKeepsKillingTheServerEndsAsJudgeError(t *testing.T) {
	if testing.Short() {
		t.Skip("this test waits between attempts")
	}
	f := newFixture(t)
	f.add(1)
	for range MaxAttempts {
		f.next()
		f.restart()
	}
	f.add(2)
	if job := f.next(); job.SubmissionID != 2 {
		t.Fatalf("submission %d was handed out, want 2", job.SubmissionID)
	}
	if got := f.judgement(1); got.Verdict != judge.JudgeError || !strings.Contains(got.Fault, "stopped abruptly") {
		t.Errorf("the judgement is %+v", got)
	}
}

func TestReleaseUsesNoAttempt(t *testing.T) {
	f := newFixture(t)
	f.add(1)
	for range 2 * MaxAttempts {
		job := f.next()
		if job.Attempts != 1 {
			t.Fatalf("this is attempt %d, want 1", job.Attempts)
		}
		f.Release(t.Context(), job)
	}
}

func TestLateAndDuplicateResultsChangeNothing(t *testing.T) {
	f := newFixture(t)
	f.add(1)
	lost := f.next()
	f.restart()
	current := f.next()
	f.Report(current, Progress{Tests: []judge.TestResult{{Name: "current"}}})
	f.Report(lost, Progress{Tests: []judge.TestResult{{Name: "lost"}}})
	f.Finish(t.Context(), lost, Reply{Result: &judge.Result{Verdict: judge.WrongAnswer}})
	if progress, _ := f.Progress(1); len(progress.Tests) != 1 || progress.Tests[0].Name != "current" {
		t.Errorf("the progress is %+v", progress)
	}
	f.Finish(t.Context(), current, Reply{Result: &judge.Result{Verdict: judge.Accepted}})
	f.Finish(t.Context(), current, Reply{Result: &judge.Result{Verdict: judge.WrongAnswer}})
	if got := f.judgement(1); got.Verdict != judge.Accepted || got.ID != 1 {
		t.Errorf("the judgement is %+v", got)
	}
}

func TestFullQueueStoresNothing(t *testing.T) {
	f := newFixture(t)
	f.add(1)
	if err := f.store.AddSubmission(t.Context(), submissionBy(2), []byte("source"), 1); !errors.Is(err, store.ErrQueueFull) {
		t.Errorf("got %v, want a full queue", err)
	}
	if _, err := f.store.Submission(t.Context(), store.SubmissionFilter{}, 2); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("looking for the refused submission gave %v", err)
	}
}
