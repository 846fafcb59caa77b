package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/umpire-judge/umpire/internal/scoring"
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
	judge   *Judge
	problem *problems.Problem
	program *toolchain.Program
	runner  *toolchain.Runner
	checker *checker
	known   *knownRuns
	// memoryMiB is the limit of the runner's box.
	memoryMiB int
	// timeFactor, unless it is 0, multiplies each test's time limit.
	timeFactor float64
	// overtimePercent lets a run go on past its time limit, to learn how slow it is.
	overtimePercent int
}

// withTester compiles a source with the problem's included files, and lets work test it. With keep, the program is
// kept for a rejudge, if the judge has a folder for that. The error may be a *NotCompiledError.
func (j *Judge) withTester(ctx context.Context, problem *problems.Problem, source buildable, keep bool, work func(*tester) error) (err error) {
	if err := include(&source.source, problem, source.toolchain.Spec); err != nil {
		return err
	}
	compile := compileForOneUse
	if keep && j.keepDir != "" {
		compile = j.compileAndKeep
	}
	program, release, err := compile(ctx, source)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return &NotCompiledError{Log: failure.Log}
	} else if err != nil {
		return err
	}
	defer release()
	t, err := j.newTester(ctx, problem, program, string(source.source.Files[cmp.Or(source.source.Own, source.source.Entry)]))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, t.close()) }()
	t.known, t.timeFactor = newKnownRuns(problem), source.timeFactor
	defer t.known.close()
	return work(t)
}

// newTester takes the program's source as code, since some checkers read it.
func (j *Judge) newTester(ctx context.Context, problem *problems.Problem, program *toolchain.Program, code string) (t *tester, err error) {
	if problem.Limits.Time <= 0 {
		return nil, errors.New("the problem has no time limit yet")
	}
	problem = onStreams(problem, false)
	t = &tester{judge: j, problem: problem, program: program}
	if err = t.openBox(problem.Limits.MemoryMiB); err != nil {
		return nil, err
	}
	if t.checker, err = j.openChecker(ctx, problem); err != nil {
		return nil, errors.Join(err, t.runner.Close())
	}
	t.checker.code = code
	return t, nil
}

// openBox replaces the tester's box, unless that has the memory limit already.
func (t *tester) openBox(memoryMiB int) error {
	if t.runner != nil && t.memoryMiB == memoryMiB {
		return nil
	}
	room, err := roomForFiles(t.problem, sandbox.Size(t.problem.Limits.OutputMiB)*sandbox.MiB)
	if err != nil {
		return err
	}
	runner, err := t.program.Open(sandbox.Size(memoryMiB)*sandbox.MiB, room)
	if err != nil {
		return err
	}
	if t.runner != nil {
		err = t.runner.Close()
	}
	t.runner, t.memoryMiB = runner, memoryMiB
	return err
}

// another opens a second tester of the same program, for another core.
func (t *tester) another(ctx context.Context) (*tester, error) {
	other, err := t.judge.newTester(ctx, t.problem, t.program, t.checker.code)
	if err == nil {
		other.known, other.timeFactor = t.known, t.timeFactor
	}
	return other, err
}

func (t *tester) close() error { return errors.Join(t.runner.Close(), t.checker.close()) }

// describe says how the program is given a test, where its output goes, and what its limits are.
func (t *tester) describe(test testCase, limit time.Duration) (spec runSpec, err error) {
	spec.Args, spec.stdin = test.Args, test.input
	spec.Stdout = sandbox.Output{Writer: t.checker.output, Limit: sandbox.Size(t.problem.Limits.OutputMiB) * sandbox.MiB}
	spec.CPU, spec.Wall = limit+limit*time.Duration(max(t.overtimePercent, borderlinePercent))/100, 2*limit+time.Second
	spec.filesIn, err = extraFiles(t.problem, test.Test)
	spec.useNamedFiles(t.problem)
	return spec, err
}

func (t *tester) run(ctx context.Context, test testCase) (result testRun, err error) {
	once := func(ctx context.Context) (err error) {
		if result, err = t.runPasses(ctx, test); err == nil && result.ranWell() {
			result.said, err = admitScore(t.problem, test.Test, result.said)
		}
		return err
	}
	err = toolchain.Yielding(ctx, once)
	for runs := 1; err == nil && runs < borderlineRuns && t.deservesRerun(result); runs++ {
		err = toolchain.Yielding(ctx, once)
	}
	return result, inTest(test.Test, err)
}

func inTest(test problems.Test, err error) error {
	if err != nil {
		return fmt.Errorf("test %s: %w", test.Name, err)
	}
	return nil
}

func (t *tester) deservesRerun(result testRun) bool {
	return result.isBorderline() && (t.overtimePercent == 0 || result.exit.CPU <= result.limit+result.limit*borderlinePercent/100)
}

func (t *tester) runPasses(ctx context.Context, test testCase) (all testRun, err error) {
	if test, err = t.checker.begin(test); err != nil {
		return all, err
	}
	multiPass := t.problem.Checker != nil && t.problem.Checker.Passes > 1
	for pass := 1; ; pass++ {
		latest, err := t.runOnce(ctx, test)
		if all = all.followedBy(latest); err != nil || !multiPass || !all.ranWell() {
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

func (t *tester) runOnce(ctx context.Context, test testCase) (result testRun, err error) {
	limits := scoring.LimitsOf(t.problem, test.Test)
	limits.Time = scoring.Stretched(limits.Time, t.timeFactor)
	spec, err := t.describe(test, limits.Time)
	if err := errors.Join(err, t.openBox(limits.MemoryMiB), t.runner.Reset(), t.checker.output.reset()); err != nil {
		return result, err
	}
	if t.problem.IsInteractive() {
		return t.interact(ctx, test, spec, limits.Time)
	}
	result.limit, result.outputFile = limits.Time, spec.outputFile
	if result.exit, err = spec.run(ctx, t.runner); err != nil || !result.ranWell() {
		if result.exit.LacksOutput {
			result.madeInstead = spec.madeInstead(t.runner.Box)
		}
		return result, err
	}
	if err := t.decodeOutputLikeAnswer(test); err != nil {
		return result, err
	}
	result.said, err = t.checker.check(ctx, test)
	return result, err
}

// decodeOutputLikeAnswer converts an output that is not UTF-8 from the encoding in which the answer was saved, such as
// GBK. The answer is compared as UTF-8, so a program that prints its exact bytes would otherwise be wrong.
func (t *tester) decodeOutputLikeAnswer(test testCase) error {
	if legacy, err := text.Encoding("").Of(t.checker.output.open); err != nil || legacy == "" {
		return err
	}
	legacy, err := t.problem.Encoding.Of(test.savedAnswer)
	if err != nil || legacy == "" {
		return err
	}
	if err = t.checker.output.convert(legacy); errors.Is(err, text.ErrEncoding) {
		return nil // Such an output is not the answer's bytes.
	}
	return err
}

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
