package judge

import (
	"context"
	"fmt"

	"github.com/umpire-judge/umpire/problems"
)

// NeedsPreparing reports whether Prepare has anything to do.
func NeedsPreparing(problem *problems.Problem) bool {
	return problem.Checker != nil || problem.Limits.Time == 0
}

// Prepare makes sure that a problem's checker compiles and gives scores that its groups take, and infers its time limit if it has none.
func (j *Judge) Prepare(ctx context.Context, problem *problems.Problem) (warnings []string, err error) {
	if problem.Checker != nil {
		for _, program := range problem.Checker.Programs {
			_, release, err := j.compileOwn(ctx, problem, program)
			if err != nil {
				return nil, fmt.Errorf("the checker %w", err)
			}
			release()
		}
	}
	if err := j.checkJuryScores(ctx, problem); err != nil {
		return nil, err
	}
	if problem.Limits.Time != 0 {
		return nil, nil
	}
	return j.inferTimeLimit(ctx, problem)
}
