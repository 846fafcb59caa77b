package judge

import (
	"context"
	"errors"

	"github.com/umpire-judge/umpire/problems"
)

// NeedsPreparing reports whether Prepare has anything to do. It serves Umpire's own server.
func NeedsPreparing(problem *problems.Problem) bool {
	return problem.Checker != nil || problem.Limits.Time == 0
}

// Prepare probes a problem's checker, makes sure that it gives scores that its groups take, and infers the time limit
// if there is none.
func (j *Judge) Prepare(ctx context.Context, problem *problems.Problem) (warnings []string, err error) {
	if warnings, err = j.ProbeChecker(ctx, problem); errors.Is(err, ErrCheckerRefused) && !problem.Checker.Detect {
		// Trusting the checker would not mend its scores, so both faults are named at once.
		return nil, errors.Join(j.checkJuryScores(ctx, problem), err)
	} else if err != nil {
		return nil, err
	}
	if err := j.checkJuryScores(ctx, problem); err != nil {
		return nil, err
	}
	if problem.Limits.Time != 0 {
		return warnings, nil
	}
	inferred, err := j.inferTimeLimit(ctx, problem)
	return append(warnings, inferred...), err
}
