package work

import (
	"context"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

func (f *fixture) wantNoJob(why string) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), 50*time.Millisecond)
	defer cancel()
	if job, err := f.s.next(ctx, Judging); err == nil {
		f.t.Fatalf("submission %d was handed out %s", job.SubmissionID, why)
	}
}

func TestJobThatWasInterruptedTwiceRunsAlone(t *testing.T) {
	f := newFixture(t)
	f.add(1, 2)
	for range 2 {
		f.next()
		f.next()
		f.restart()
	}
	suspect := f.next()
	f.add(1)
	f.wantNoJob("beside a suspect")
	f.Finish(t.Context(), suspect, Reply{Result: &judge.Result{Verdict: judge.Accepted}})
	if job := f.next(); job.SubmissionID != 2 || job.Attempts != 3 {
		t.Errorf("the next job is %+v", job)
	}
}

func TestSuspectWaitsForRunningJobsAndUsesNoAttemptMeanwhile(t *testing.T) {
	f := newFixture(t)
	f.add(1, 2)
	for range 2 {
		innocent := f.next()
		f.next()
		f.Release(t.Context(), innocent)
		f.restart()
	}
	innocent := f.next()
	f.wantNoJob("beside another job")
	f.Finish(t.Context(), innocent, Reply{Result: &judge.Result{Verdict: judge.Accepted}})
	if job := f.next(); job.SubmissionID != 2 || job.Attempts != 3 {
		t.Errorf("the next job is %+v", job)
	}
}

func TestLastAttemptsWaitUntilTheServerHasStayedUp(t *testing.T) {
	f := newFixture(t)
	f.add(1)
	var started time.Time
	var job *Job
	for range 4 {
		started = time.Now()
		f.restart()
		job = f.next()
	}
	if waited := time.Since(started); job.Attempts != 4 || waited < 2*time.Second {
		t.Errorf("attempt %d began %v after the start", job.Attempts, waited)
	}
}
