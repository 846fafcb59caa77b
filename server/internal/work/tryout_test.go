package work

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// withIdleScheduler leaves it to the test to take the jobs, as a machine would.
func withIdleScheduler(t *testing.T, test func(*testing.T, *Scheduler, Queue)) {
	synctest.Test(t, func(t *testing.T) {
		s := newScheduler(t.Context(), Config{Hub: &changes.Hub{}})
		defer s.Close()
		test(t, s, s.Queue(tryouts))
	})
}

// startTry returns once the run waits, or has been refused.
func startTry(ctx context.Context, s *Scheduler, userID int64) <-chan error {
	ended := make(chan error, 1)
	go func() {
		_, err := s.Try(ctx, userID, 1, Request{})
		ended <- err
	}()
	synctest.Wait()
	return ended
}

func TestRunsAreRationed(t *testing.T) {
	withIdleScheduler(t, func(t *testing.T, s *Scheduler, q Queue) {
		finishAll := func() {
			for job := q.Take(t.Context(), store.Claimant{}); job != nil; job = q.Take(t.Context(), store.Claimant{}) {
				q.Finish(t.Context(), job, Reply{})
			}
		}
		var admitted []<-chan error
		for user := range int64(tryouts.Limit) {
			admitted = append(admitted, startTry(t.Context(), s, user))
		}
		for user, want := range map[int64]error{0: tryouts.ErrBusy, -1: tryouts.ErrFull} {
			if err := <-startTry(t.Context(), s, user); !errors.Is(err, want) {
				t.Errorf("user %d got %v, want %v", user, err, want)
			}
		}
		finishAll()
		for _, ended := range admitted {
			if err := <-ended; err != nil {
				t.Error(err)
			}
		}
		for run := range tryouts.Burst + 1 {
			ended := startTry(t.Context(), s, -1)
			finishAll()
			if _, refused := errors.AsType[*ratelimit.ExceededError](<-ended); refused != (run == tryouts.Burst) {
				t.Errorf("run %d: refused is %v", run, refused)
			}
		}
	})
}

func TestCancelledRunCountsUntilItsMachineLetsGo(t *testing.T) {
	withIdleScheduler(t, func(t *testing.T, s *Scheduler, q Queue) {
		ctx, leave := context.WithCancel(t.Context())
		running, waiting := startTry(ctx, s, 1), startTry(ctx, s, 2)
		job, told := q.Take(ctx, store.Claimant{}), make(chan struct{})
		job.OnCancel(func() { close(told) })
		leave()
		if <-told; !errors.Is(<-waiting, context.Canceled) {
			t.Error("the waiting run was not cancelled")
		}
		if err := <-startTry(t.Context(), s, 1); !errors.Is(err, tryouts.ErrBusy) {
			t.Errorf("a second run beside the cancelled one: %v", err)
		}
		q.Release(ctx, job)
		if err := <-running; !errors.Is(err, context.Canceled) || q.Take(t.Context(), store.Claimant{}) != nil {
			t.Errorf("the run ended with %v, or is offered again", err)
		}
	})
}

func TestPostponedRunIsOfferedAgainButNotForEver(t *testing.T) {
	withIdleScheduler(t, func(t *testing.T, s *Scheduler, q Queue) {
		ended, fault := startTry(t.Context(), s, 1), errors.New("no space left")
		for range MaxAttempts {
			job := q.Take(t.Context(), store.Claimant{})
			q.Postpone(t.Context(), job, fault)
			q.Finish(t.Context(), job, Reply{Tryout: judge.Tryout{Invalid: "from a claim that has ended"}})
		}
		if err := <-ended; !errors.Is(err, fault) {
			t.Errorf("the run ended with %v", err)
		}
	})
}

type fixedWorkers [][]string

func (w *fixedWorkers) Offers() [][]string  { return *w }
func (*fixedWorkers) Vacancies() [][]string { return nil }
func (*fixedWorkers) Trouble() error        { return nil }

func TestWaitingJobGoesOnlyToItsLanguagesAndEndsWhenTheyAreGone(t *testing.T) {
	withIdleScheduler(t, func(t *testing.T, s *Scheduler, q Queue) {
		workers := &fixedWorkers{{"c"}, {"c", "go"}}
		s.Shared, s.Workers = true, workers
		e := &entry{needs: []string{"c", "go"}}
		if err := s.queues[tryouts].add(t.Context(), e); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		if q.Take(t.Context(), store.Claimant{Languages: []string{"c"}}) != nil {
			t.Fatal("a machine without go got the job")
		}
		job := q.Take(t.Context(), store.Claimant{Languages: []string{"c", "go"}})
		*workers = slices.Delete(*workers, 1, 2)
		q.Release(t.Context(), job)
		if <-e.gone; !errors.Is(e.err, ErrNoMachine) {
			t.Errorf("the job ended with %v", e.err)
		}
	})
}
