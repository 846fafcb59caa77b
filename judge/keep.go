package judge

import (
	"context"
	"errors"
	"maps"
	"sync"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/internal/version"
	"github.com/umpire-judge/umpire/problems"
)

// Earlier is the part of a result that a rejudge may keep. It can be sent to another machine as JSON.
//
// Deprecated: It is exported only for Umpire's own use.
type Earlier struct {
	Setup         string
	CompileOutput string
	// Tests is keyed by what each test consists of. One that is left out runs again.
	Tests map[string]TestResult
}

// Keep prepares a result for [Submission.Earlier], given the version of the problem that it was judged on.
// It returns nil if the result does not say how it came about.
//
// Deprecated: It is exported only for Umpire's own use.
func Keep(was *problems.Problem, result Result) *Earlier {
	if result.Setup == "" {
		return nil
	}
	tests, keys := map[string]problems.Test{}, newTestKeys(was)
	for _, test := range was.Tests {
		tests[test.Name] = test
	}
	earlier := &Earlier{Setup: result.Setup, CompileOutput: result.CompileOutput, Tests: map[string]TestResult{}}
	for _, ran := range result.Tests {
		// Of equal tests the first is taken, since a sample's result can serve them all.
		if key := keys.of(tests[ran.Name]).String(); key != "" && earlier.Tests[key].Name == "" {
			earlier.Tests[key] = ran
		}
	}
	return earlier
}

// ownBuild changes with Umpire's version, since a new one may compare or measure differently.
var ownBuild = sync.OnceValue(func() string { return digest(version.Build()) })

// setupOf stands for all that decides a test's result, apart from the test. It is "" if a program cannot be read or
// its language is missing, which judging then reports.
func (j *Judge) setupOf(ctx context.Context, problem *problems.Problem, source buildable) string {
	// A weak sandbox measures memory differently, and may have a smaller stack.
	limits, mode := problem.Limits, j.machine.Sandbox.Mode()
	setup := []any{
		ownBuild(), mode.Cgroup == 0, mode.MaxStack, problem.Encoding, problem.Scoring, problem.InputFile, problem.OutputFile,
		limits.Time, limits.MemoryMiB, limits.OutputMiB, limits.ValidationTime, limits.ValidationMemoryMiB, source.timeFactor,
	}
	source.source.Files = maps.Clone(source.source.Files)
	if include(&source.source, problem, source.toolchain.Spec) != nil {
		return ""
	}
	programs := []buildable{source}
	if checker := problem.Checker; checker != nil {
		setup = append(setup, checker.Interactive, checker.Passes)
		for _, program := range checker.Programs {
			own, err := j.readOwn(problem, tools.Tool{Program: program})
			if err != nil {
				return ""
			}
			programs, setup = append(programs, own), append(setup, convention.IDOf(program))
		}
	}
	for _, program := range programs {
		compiler, err := program.toolchain.Identity(ctx)
		if err != nil {
			return ""
		}
		setup = append(setup, program.key(), compiler)
	}
	return digest(setup...)
}

var errMustRun = errors.New("a test has no earlier result")

// onlyKept is the schedule that runs nothing.
type onlyKept struct{ known *knownRuns }

func (s onlyKept) runOf(_ context.Context, index int) (testRun, error) {
	problem := s.known.keys.problem
	test := problem.Tests[index]
	if run, whole := s.known.find(s.known.keyOf(test), test); whole {
		return run.testRun, run.fitsGroup(problem, test)
	}
	return testRun{}, errMustRun
}

func (onlyKept) close() error { return nil }

// judgeKeeping scores a submission, with the earlier results if there are any. If they settle it, nothing is compiled.
func (j *Judge) judgeKeeping(
	ctx context.Context, problem *problems.Problem, source buildable, earlier *Earlier, onCompiled func(), progress Progress,
) (*judging, error) {
	start := startLookahead
	if earlier != nil {
		known := newKnownRuns(problem)
		known.earlier = earlier.Tests
		judged := &judging{
			Result: Result{CompileOutput: earlier.CompileOutput}, tester: &tester{problem: problem}, schedule: onlyKept{known}, runs: map[int]testRun{},
		}
		if judged.score(ctx, nil) == nil {
			for _, test := range judged.Tests {
				if progress != nil {
					progress(test)
				}
			}
			return judged, nil
		}
		start = func(ctx context.Context, t *tester) (schedule, error) {
			t.known = known
			return startLookahead(ctx, t)
		}
		defer known.close()
	}
	return j.judge(ctx, problem, source, start, func(judged *judging) error {
		if onCompiled != nil {
			onCompiled()
		}
		return judged.score(ctx, progress)
	})
}
