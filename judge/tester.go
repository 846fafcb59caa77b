package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/compare"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

// A run that ends within borderlinePercent past the time limit may be noise, and gets up to borderlineRuns tries.
const (
	borderlinePercent = 15
	borderlineRuns    = 3
)

// tester runs one program on one test after another.
type tester struct {
	problem *problems.Problem
	machine *toolchain.Machine
	runner  *toolchain.Runner
	checker *checker // nil where outputs are compared
	output  *spool
	// overtime lets a run go on past the time limit, to learn how slow it is.
	overtime time.Duration
}

func (j *Judge) newTester(ctx context.Context, problem *problems.Problem, program *toolchain.Program) (t *tester, err error) {
	if problem.Limits.Time <= 0 {
		return nil, errors.New("the problem has no time limit yet")
	}
	t = &tester{problem: problem, machine: j.machine, output: &spool{folder: j.machine.Sandbox.Scratch()}}
	if t.runner, err = program.Open(sandbox.Size(problem.Limits.MemoryMiB) * sandbox.MiB); err != nil {
		return nil, err
	}
	if problem.Checker != nil {
		if t.checker, err = j.openChecker(ctx, problem); err != nil {
			return nil, errors.Join(err, t.close())
		}
		t.checker.code = program.Code
	}
	return t, nil
}

func (t *tester) close() error {
	err := errors.Join(t.runner.Close(), t.output.reset())
	if t.checker != nil {
		err = errors.Join(err, t.checker.close())
	}
	return err
}

func (t *tester) run(ctx context.Context, test problems.Test) (result attempt, err error) {
	once := func(ctx context.Context) (err error) {
		if result, err = t.runPasses(ctx, test); err == nil && result.ranWell(t.problem.Limits) {
			result.said, err = admitScore(t.problem, test, result.said)
		}
		return err
	}
	err = toolchain.Yielding(ctx, once)
	for runs := 1; err == nil && runs < borderlineRuns && t.deservesRerun(result); runs++ {
		err = toolchain.Yielding(ctx, once)
	}
	if err != nil {
		return result, fmt.Errorf("test %s: %w", test.Name, err)
	}
	return result, nil
}

func (t *tester) deservesRerun(result attempt) bool {
	limits := t.problem.Limits
	return result.isBorderline(limits) && (t.overtime == 0 || result.outcome.CPU <= limits.Time+limits.Time*borderlinePercent/100)
}

func (t *tester) runPasses(ctx context.Context, test problems.Test) (attempt, error) {
	if t.checker == nil {
		return t.runOnce(ctx, test)
	}
	if err := t.checker.begin(test); err != nil {
		return attempt{}, err
	}
	var all attempt
	for pass := 1; ; pass++ {
		latest, err := t.runOnce(ctx, test)
		if all = all.followedBy(latest); err != nil || t.problem.Checker.Passes < 2 || !all.ranWell(t.problem.Limits) {
			return all, err
		}
		if more, err := t.checker.takeNextPass(); err != nil || !more {
			return all, err
		}
		if !all.said.accepted {
			return all, errors.New("the checker rejects the output, and yet asks for another pass")
		}
		if pass == t.problem.Checker.Passes {
			return all, fmt.Errorf("the checker asks for more than %d passes", pass)
		}
	}
}

func (t *tester) runOnce(ctx context.Context, test problems.Test) (result attempt, err error) {
	if err := errors.Join(t.runner.Reset(), t.output.reset(), putExtras(t.runner.Box, t.problem, test)); err != nil {
		return result, err
	}
	if t.problem.IsInteractive() {
		return t.converse(ctx, test)
	}
	input, err := t.openInput(test)
	if err != nil {
		return result, err
	}
	defer func() { _ = input.Close() }()
	command := t.command(test)
	command.Stdin = input
	if result.outcome, err = t.runner.Run(ctx, command); err != nil || !result.ranWell(t.problem.Limits) {
		return result, err
	}
	if err := t.readOutputLikeAnswer(test); err != nil {
		return result, err
	}
	if t.checker != nil {
		result.said, err = t.checker.check(ctx, t.checker.runners, test, t.output)
	} else {
		result.said, err = t.compare(test)
	}
	return result, err
}

// readOutputLikeAnswer keeps a program right that prints the very bytes of a legacy answer, which is read as UTF-8.
func (t *tester) readOutputLikeAnswer(test problems.Test) error {
	if legacy, err := text.Encoding("").Of(t.output.open); err != nil || legacy == "" {
		return err
	}
	legacy, err := t.problem.Encoding.Of(func() (io.ReadCloser, error) { return t.problem.Files.Open(test.Answer) })
	if err != nil || legacy == "" {
		return err
	}
	if err = t.output.convert(legacy); errors.Is(err, text.ErrEncoding) {
		return nil // Such an output is not the answer's bytes.
	}
	return err
}

func (t *tester) openInput(test problems.Test) (io.ReadCloser, error) {
	if t.checker != nil {
		return t.checker.openInput()
	}
	return t.problem.OpenText(test.Input)
}

func (t *tester) command(test problems.Test) sandbox.Command {
	limits := t.problem.Limits
	return sandbox.Command{
		Args:   test.Args,
		Stdout: sandbox.Output{Writer: t.output, Limit: sandbox.Size(limits.OutputMiB) * sandbox.MiB},
		CPU:    limits.Time + max(t.overtime, limits.Time*borderlinePercent/100),
		Wall:   2*limits.Time + time.Second,
	}
}

func putExtras(box *sandbox.Box, problem *problems.Problem, test problems.Test) error {
	if test.Extras == "" {
		return nil
	}
	return fs.WalkDir(problem.Files, test.Extras, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := problem.Files.Open(name)
		if err != nil {
			return err
		}
		return errors.Join(toolchain.Put(box, strings.TrimPrefix(name, test.Extras+"/"), file), file.Close())
	})
}

func (t *tester) compare(test problems.Test) (feedback, error) {
	how, err := problems.ParseComparison(test.CheckerArgs)
	if err != nil {
		return feedback{}, err
	}
	answer, err := t.problem.OpenText(test.Answer)
	if err != nil {
		return feedback{}, err
	}
	defer func() { _ = answer.Close() }()
	difference, err := compare.Tokens(t.output.reader(), answer, how)
	return feedback{accepted: difference == "", forJudges: difference}, err
}
