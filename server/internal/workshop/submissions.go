package workshop

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func submissionName(id int64) string { return fmt.Sprintf("submission_%d", id) }

// HasSubmission reports whether a submission is among the solutions.
func (d *Draft) HasSubmission(id int64) bool {
	return slices.ContainsFunc(d.Problem.Solutions, func(s problems.Solution) bool { return s.Name() == submissionName(id) })
}

// AddSubmission makes a submission a solution of its problem's draft. Without a draft, it starts one from the version
// in use.
func (w *Workshop) AddSubmission(ctx context.Context, submission store.Submission, source []byte, expected problems.Expectation) error {
	if !slices.Contains(Expectations, expected) {
		return refusal.New(http.StatusBadRequest, "strength.error.expected")
	}
	draft, err := w.Draft(ctx, submission.ProblemID)
	if errors.Is(err, ErrNoDraft) {
		draft, err = w.beginFromCurrent(ctx, submission.ProblemID)
	}
	if err != nil {
		return err
	}
	if draft.HasSubmission(submission.ID) {
		return refusal.New(http.StatusConflict, "strength.error.joined")
	}
	return w.SaveProgram(ctx, submission.ProblemID, NewProgram{
		Role: RoleSolution, FileName: submissionName(submission.ID), Language: submission.Language, Source: source,
		Function: submission.Function, Expected: expected,
	})
}

func (w *Workshop) beginFromCurrent(ctx context.Context, problemID string) (*Draft, error) {
	problem, err := w.Store.Problem(ctx, problemID)
	if err != nil {
		return nil, err
	}
	version, err := w.Store.Version(ctx, problem.VersionID)
	if err != nil {
		return nil, err
	}
	if err := w.Begin(ctx, version, true); err != nil && !errors.Is(err, store.ErrDraftExists) {
		return nil, err
	}
	return w.Draft(ctx, problemID)
}

// ExpectationOf is what is expected of a solution that got a verdict.
func ExpectationOf(verdict judge.Verdict) problems.Expectation {
	switch verdict {
	case judge.Accepted:
		return problems.Accepted
	case judge.WrongAnswer, judge.OutputLimitExceeded:
		return problems.WrongAnswer
	case judge.TimeLimitExceeded:
		return problems.TimeLimitExceeded
	case judge.RunTimeError, judge.MemoryLimitExceeded:
		return problems.RunTimeError
	}
	return problems.Rejected
}
