package work

import (
	"context"
	"errors"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// program is a job's submission, with its earlier results if a rejudge may keep them.
func (q *Submissions) program(ctx context.Context, job *Job) (judge.Submission, error) {
	program, err := q.s.Catalog.Program(ctx, job.SubmissionID, job.Language, job.Function)
	if err != nil || job.RejudgeID == 0 {
		return program, err
	}
	old, err := q.s.Store.JudgementToKeep(ctx, job.Job)
	if errors.Is(err, store.ErrNotFound) {
		return program, nil
	} else if err != nil {
		return program, err
	}
	was, err := q.s.Catalog.Load(ctx, old.VersionID)
	if err == nil {
		program.Earlier = judge.Keep(was, judge.Result{Setup: old.Setup, CompileOutput: old.CompileOutput, Tests: old.Tests})
	}
	return program, err
}

// advanceRejudges does the batches that large rejudges leave, also those of an earlier server. After each it rests for
// as long as that took, so other writers find the database free at least half of the time.
func (s *Scheduler) advanceRejudges() {
	for rest := time.Duration(0); clock.Pause(s.lifetime, rest, nil); {
		began := time.Now()
		advanced, err := s.Store.AdvanceRejudges(s.lifetime)
		if err != nil && s.lifetime.Err() == nil {
			s.Log.Error("cannot go on with a rejudge", "error", err)
		}
		if rest = min(time.Since(began), pollInterval); !advanced || err != nil {
			rest = pollInterval
		}
	}
}
