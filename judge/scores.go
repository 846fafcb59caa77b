package judge

import (
	"context"
	"errors"
	"fmt"

	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

// admitScore returns an error if the checker's score breaks the rules of the test's group.
func admitScore(problem *problems.Problem, test problems.Test, said feedback) (feedback, error) {
	group := scoring.GroupOf(problem, test)
	if group.Aggregate == problems.PassFail && said.share != nil && !said.wroteScore {
		// Conventions other than the package format's have no way to withhold a share, so the whole one is a pass.
		said.accepted, said.share = said.accepted && *said.share == 1, nil
	}
	switch {
	case said.accepted:
		return said, scoring.CheckScore(group, scoring.Test{Score: said.score, Share: said.share})
	case said.wroteScore && scoring.IsStrict(group) && problem.Checker.Passes < 2: // an earlier pass may have left the file
		return said, errors.New("the checker rejects the output, and yet writes score.txt or score_multiplier.txt")
	}
	return said, nil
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
