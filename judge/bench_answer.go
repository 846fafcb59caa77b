package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/umpire-judge/umpire/judge/internal/compare"
	"github.com/umpire-judge/umpire/problems"
)

// ErrNoReference means that nothing can write a problem's answers.
var ErrNoReference = errors.New("the problem has no reference, and no accepted solution that runs here")

// talks reports whether a solution's output, given only the input, is no answer.
func talks(problem *problems.Problem) bool {
	return problem.IsInteractive() || problem.Checker != nil && problem.Checker.Passes > 1
}

func isAccepted(solution problems.Solution) bool { return solution.Expected == problems.Accepted }

// CanAnswer reports whether Answer has a source of answers.
func (b *Bench) CanAnswer() bool {
	return b.problem.Reference != nil || b.builtin != nil || talks(b.problem) ||
		slices.ContainsFunc(b.problem.Solutions, func(solution problems.Solution) bool {
			if !isAccepted(solution) {
				return false
			}
			_, err := b.judge.readSolution(b.problem, solution)
			return err == nil
		})
}

// Answer writes the answer to a valid input. It comes from the problem's Reference, else from a built-in problem's
// solver, else from the first accepted solution that runs here. For an interactive problem, the last gives way to nothing.
func (b *Bench) Answer(ctx context.Context, test problems.Test, open func() (io.ReadCloser, error), answer io.Writer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	test = b.files.hold(test, open, nil)
	if b.problem.Reference == nil && b.builtin != nil {
		return b.read(test.Input, func(input io.Reader) error { return b.solve(ctx, input, answer) })
	}
	if b.problem.Reference == nil && talks(b.problem) {
		return nil
	}
	if err := b.openReference(ctx); err != nil {
		return err
	}
	return b.read(test.Input, func(input io.Reader) error {
		command := b.reference.command(test.Args...)
		command.Stdin = input
		return b.reference.produce(ctx, "reference", command, answer)
	})
}

func (b *Bench) solve(ctx context.Context, input io.Reader, answer io.Writer) error {
	return b.judge.machine.OnCore(ctx, func() error {
		solved, err := b.builtin.Answer(input)
		if err == nil {
			_, err = io.WriteString(answer, solved)
		}
		return err
	})
}

func (b *Bench) openReference(ctx context.Context) (err error) {
	if b.reference != nil {
		return nil
	}
	if b.problem.Reference != nil {
		if b.reference, err = b.judge.openOwn(ctx, b.problem, *b.problem.Reference); err != nil {
			return fmt.Errorf("the reference %w", err)
		}
		return nil
	}
	var firstFault error
	for _, solution := range b.problem.Solutions {
		if !isAccepted(solution) {
			continue
		}
		if b.reference, err = b.openSolution(ctx, solution); err == nil || ctx.Err() != nil {
			return err
		}
		firstFault = cmp.Or(firstFault, err)
	}
	return errors.Join(ErrNoReference, firstFault)
}

func (b *Bench) openSolution(ctx context.Context, solution problems.Solution) (*ownRunner, error) {
	source, err := b.judge.readSolution(b.problem, solution)
	if err == nil {
		err = source.include(b.problem)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", solution.Path, err)
	}
	program, release, err := b.judge.compileShared(ctx, solution.Path, source)
	if err != nil {
		return nil, err
	}
	return newOwnRunner(b.problem, solution.Program, program, release)
}

// Contradicts returns how a supplied answer differs from the reference's, or "" if a submission that printed it would
// pass. An interactive problem's answers are no outputs, so they are never contradicted.
func (b *Bench) Contradicts(
	ctx context.Context, test problems.Test, input, supplied, reference func() (io.ReadCloser, error),
) (difference string, err error) {
	if err := ctx.Err(); err != nil || talks(b.problem) {
		return "", err
	}
	test = b.files.hold(test, input, reference)
	file, err := b.problem.Encoding.Open(supplied)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	if b.problem.Checker != nil {
		return b.askChecker(ctx, test, file)
	}
	how, err := problems.ParseComparison(test.CheckerArgs)
	if err != nil {
		return "", err
	}
	err = b.read(test.Answer, func(answer io.Reader) (err error) {
		difference, err = compare.Tokens(file, answer, how)
		return err
	})
	return difference, err
}

func (b *Bench) askChecker(ctx context.Context, test problems.Test, supplied io.Reader) (difference string, err error) {
	if b.checker == nil {
		if b.checker, err = b.judge.openChecker(ctx, b.problem); err != nil {
			return "", fmt.Errorf("the checker %w", err)
		}
	}
	output := &spool{folder: b.judge.machine.Sandbox.Scratch()}
	defer func() { err = errors.Join(err, output.reset()) }()
	if _, err := io.Copy(output, supplied); err != nil {
		return "", err
	}
	if err := b.checker.begin(test); err != nil {
		return "", err
	}
	said, err := b.checker.check(ctx, b.checker.runners, test, output)
	if err != nil || said.accepted {
		return "", err
	}
	return cmp.Or(said.forJudges, said.forContestant, "the checker rejects it"), nil
}
