package judge

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/umpire-judge/umpire/judge/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

// admitScore holds what the checker said of a test to the rules of the test's group.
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

// checkJuryScores finds a checker that its groups do not take, by the first answer of each group.
func (j *Judge) checkJuryScores(ctx context.Context, problem *problems.Problem) (err error) {
	if problem.Checker == nil || talks(problem) {
		return nil
	}
	t, tried := &tester{problem: problem, output: &spool{folder: j.machine.Sandbox.Scratch()}}, map[string]bool{}
	for _, test := range problem.Tests {
		group := scoring.GroupOf(problem, test)
		if !scoring.IsStrict(group) || tried[group.Name] {
			continue
		}
		if tried[group.Name] = true; t.checker == nil {
			if t.checker, err = j.openChecker(ctx, problem); err != nil {
				return fmt.Errorf("the checker %w", err)
			}
		}
		// An answer need not be an output, so one that is not accepted shows nothing about scores.
		if said, fault := t.checkFile(ctx, test, test.Answer, problem.OpenText); fault == nil && said.accepted {
			if _, err = admitScore(problem, test, said); err != nil {
				err = fmt.Errorf("on the answer of test %s, %w", test.Name, err)
				break
			}
		}
	}
	if t.checker != nil {
		err = errors.Join(err, t.checker.close(), ctx.Err())
	}
	return err
}

// openFunc opens one of a problem's files.
type openFunc func(name string) (io.ReadCloser, error)

// checkFile takes one of the problem's files for what a program printed. It needs no runner.
func (t *tester) checkFile(ctx context.Context, test problems.Test, name string, open openFunc) (said feedback, err error) {
	file, err := open(name)
	if err != nil {
		return said, err
	}
	defer func() { err = errors.Join(err, file.Close(), t.output.reset()) }()
	if _, err := io.Copy(t.output, file); err != nil {
		return said, err
	}
	if t.checker == nil {
		return t.compare(test)
	}
	if err := t.checker.begin(test); err != nil {
		return said, err
	}
	return t.checker.check(ctx, t.checker.runners, test, t.output)
}
