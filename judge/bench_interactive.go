package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// answersByInteraction reports whether a checker follows the interactor. It compares what the interactor writes with
// the answer, which therefore is what the interactor writes for a right solution.
func answersByInteraction(problem *problems.Problem) bool {
	return problem.IsInteractive() && len(problem.Checker.Programs) > 1 && problem.Reference == nil &&
		slices.ContainsFunc(problem.Solutions, func(s problems.Solution) bool { return s.Expected == problems.Accepted })
}

// interaction runs an accepted solution with the interactor alone.
type interaction struct {
	*tester
	release func()
}

// openInteraction takes the first accepted solution that runs here.
func (b *Bench) openInteraction(ctx context.Context) (*interaction, error) {
	alone := *b.problem
	alone.Checker = &problems.Checker{Programs: alone.Checker.Programs[:1], Interactive: true}
	alone.Limits.Time += generatorTime // A slow machine must not keep the answers from being made.
	var firstFault error
	for _, solution := range alone.Solutions {
		if solution.Expected != problems.Accepted {
			continue
		}
		program, release, err := b.judge.compileOwn(ctx, &alone, "reference", tools.Tool{Program: solution.Program, Solution: &solution})
		if firstFault = cmp.Or(firstFault, err); err != nil {
			continue
		}
		t, err := b.judge.newTester(ctx, &alone, program, "")
		if err != nil {
			release()
			return nil, err
		}
		return &interaction{t, release}, nil
	}
	return nil, errors.Join(ErrNoReference, firstFault)
}

func (b *Bench) answerByInteraction(ctx context.Context, test problems.Test, input fileio.Opener, answer io.Writer) error {
	if b.interaction == nil {
		opened, err := b.openInteraction(ctx)
		if err != nil {
			return err
		}
		b.interaction = opened
	}
	run, err := b.interaction.runPasses(ctx, newCase(b.problem, test, input, fileio.FromString("")))
	switch {
	case err != nil:
		return err
	case !run.said.accepted:
		return fmt.Errorf("the interactor rejects the accepted solution: %s", run.said.forJudges)
	case !run.exit.Succeeded():
		return run.exit.Ending("the accepted solution")
	}
	_, err = toolchain.Take(b.interaction.checker.runners[0].Box, interactorOutput, fileio.CopyTo(answer))
	return err
}
