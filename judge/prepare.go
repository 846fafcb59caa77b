package judge

import (
	"context"
	"errors"
	"fmt"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

// NeedsPreparing reports whether Prepare has anything to do. It serves Umpire's own server.
func NeedsPreparing(problem *problems.Problem) bool {
	return problem.Checker != nil || problem.Limits.Time == 0 || len(problem.Recipes) > 0
}

// Prepare makes the tests that a problem has only recipes for, probes its checker, makes sure that it gives scores that
// its groups take, and infers the time limit if there is none.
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

// checkJuryScores tries the checker on the first answer of each group, to find scores that the group does not allow.
func (j *Judge) checkJuryScores(ctx context.Context, problem *problems.Problem) (err error) {
	var tests []testCase
	seen := map[string]bool{}
	for _, test := range problem.Tests {
		if group := scoring.GroupOf(problem, test); scoring.IsStrict(group) && !seen[group.Name] {
			tests, seen[group.Name] = append(tests, storedCase(problem, test)), true
		}
	}
	if problem.Checker == nil || tools.CheckerTalks(problem) || len(tests) == 0 {
		return nil
	}
	checker, err := j.openChecker(ctx, problem)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, checker.close(), ctx.Err()) }()
	for _, test := range tests {
		// An answer need not be an output, so one that is not accepted shows nothing about scores.
		if said, fault := checker.checkFile(ctx, test, test.answer); fault == nil && said.accepted {
			if _, err := admitScore(problem, test.Test, said); err != nil {
				return fmt.Errorf("on the answer of test %s, %w", test.Name, err)
			}
		}
	}
	return nil
}
