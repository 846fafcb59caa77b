package judge

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/compare"
	"github.com/umpire-judge/umpire/problems"
)

const (
	maxTriedSamples = 10
	keptOfTry       = 16 << 10
	maxDifferences  = 200
)

// ErrNeedsChecker means that a program cannot run blind, since it is the checker that feeds it.
var ErrNeedsChecker = errors.New("an interactive or multi-pass problem cannot run without its checker")

// TryOptions say what a program is tried on.
type TryOptions struct {
	// Input is the contestant's own. If it is nil, the first 10 samples are run.
	Input *string
	// Blind runs neither the reference nor the checker on Input, so that nothing can depend on its answer.
	Blind bool
}

// Tryout is the result of Try.
type Tryout struct {
	// Invalid is the validator's reason to refuse the input. Nothing has run then.
	Invalid     string
	NotCompiled bool
	// CompileOutput and Advice are as in a Result.
	CompileOutput string
	Advice        *Advice
	Runs          []TryRun
}

// TryRun is one run. Its Verdict is empty if the program ended well, and its output was not checked.
type TryRun struct {
	TestResult
	// Expected is empty unless the output was checked, and the answer is an output.
	Input, Output, Expected Excerpt
	Stderr                  string
	// Differences numbers, from 0, the first 200 tokens in which a wrong Output and Expected differ.
	Differences []int
}

// Excerpt is the first 16 KiB of a file.
type Excerpt struct {
	Text string
	Cut  bool
}

// Try runs a submission on the samples or on one input, and keeps what it printed. It reads no secret test's files.
func (j *Judge) Try(ctx context.Context, problem *problems.Problem, submission Submission, options TryOptions) (tryout Tryout, err error) {
	bench, err := j.OpenBench(ctx, problem)
	if err != nil {
		return tryout, err
	}
	defer func() { err = errors.Join(err, bench.Close()) }()
	tests, checked := samplesToTry(problem), true
	if options.Input != nil {
		if options.Blind && talks(problem) {
			return tryout, ErrNeedsChecker
		}
		test, input := likeASample(problem), opener(*options.Input)
		if tryout.Invalid, err = bench.Validate(ctx, test, input); err != nil || tryout.Invalid != "" {
			return tryout, err
		}
		answer := ""
		if checked = !options.Blind; checked {
			// A reference may fail on an input that no validator stops. The program's output is still of use.
			answer, err = collect(func(file io.Writer) error { return bench.Answer(ctx, test, input, file) })
			if checked = err == nil; !checked && talks(problem) {
				return tryout, err
			}
		}
		if !checked {
			bench.problem.Checker, test.CheckerArgs = nil, nil
		}
		tests = []problems.Test{bench.files.hold(test, input, opener(answer))}
	}
	if tryout, err = j.tryTests(ctx, bench.problem, submission, tests, checked); err == nil {
		tryout.Advice = j.hintForTry(problem, submission, tryout)
	}
	return tryout, err
}

func samplesToTry(problem *problems.Problem) []problems.Test {
	samples := slices.DeleteFunc(slices.Clone(problem.Tests), func(test problems.Test) bool { return !test.IsSample() })
	return samples[:min(len(samples), maxTriedSamples)]
}

// likeASample gives an input the first sample's arguments. Of a secret test it takes none that reach the program.
func likeASample(problem *problems.Problem) problems.Test {
	if samples := samplesToTry(problem); len(samples) > 0 {
		samples[0].Name = ""
		return samples[0]
	}
	if len(problem.Tests) == 0 {
		return problems.Test{}
	}
	return problems.Test{CheckerArgs: problem.Tests[0].CheckerArgs, ValidatorArgs: problem.Tests[0].ValidatorArgs}
}

func (j *Judge) tryTests(
	ctx context.Context, problem *problems.Problem, submission Submission, tests []problems.Test, checked bool,
) (tryout Tryout, err error) {
	program, err := j.compileCandidate(ctx, problem, Candidate{Submission: &submission})
	if failure, ok := errors.AsType[*NotCompiledError](err); ok {
		return Tryout{NotCompiled: true, CompileOutput: failure.Log}, nil
	}
	if err != nil {
		return tryout, err
	}
	defer func() { err = errors.Join(err, program.Close()) }()
	tester, err := j.newTester(ctx, problem, program)
	if err != nil {
		return tryout, err
	}
	defer func() { err = errors.Join(err, tester.close()) }()
	tryout.CompileOutput = program.Log
	for _, test := range tests {
		run, err := tester.try(ctx, test, checked)
		if err != nil {
			return tryout, err
		}
		tryout.Runs = append(tryout.Runs, run)
	}
	return tryout, nil
}

func (t *tester) try(ctx context.Context, test problems.Test, checked bool) (run TryRun, err error) {
	tried, err := t.run(ctx, test)
	if err != nil {
		return run, err
	}
	run.Stderr, tried.outcome.Stderr = tried.outcome.Stderr, ""
	if run.TestResult = tried.result(test, t.problem.Limits); !checked && run.Cause == "" {
		run.Verdict, run.Detail, run.Diagnostic = "", "", ""
	}
	if run.Input, err = excerptOfFile(t.problem, test.Input); err != nil || t.problem.IsInteractive() {
		return run, err
	}
	if run.Output, err = excerptOf(t.output.reader()); err != nil || !checked || talks(t.problem) {
		return run, err
	}
	if run.Expected, err = excerptOfFile(t.problem, test.Answer); run.Verdict == WrongAnswer {
		run.Differences = differences(run.Output, run.Expected, test)
	}
	return run, err
}

func excerptOfFile(problem *problems.Problem, name string) (Excerpt, error) {
	if name == "" {
		return Excerpt{}, nil
	}
	file, err := problem.OpenText(name)
	if err != nil {
		return Excerpt{}, err
	}
	defer func() { _ = file.Close() }()
	return excerptOf(file)
}

func excerptOf(file io.Reader) (Excerpt, error) {
	start, err := io.ReadAll(io.LimitReader(file, keptOfTry+1))
	return Excerpt{string(start[:min(len(start), keptOfTry)]), len(start) > keptOfTry}, err
}

// differences honours the test's tolerances, and says nothing of tokens that were cut off.
func differences(output, expected Excerpt, test problems.Test) (found []int) {
	how, _ := problems.ParseComparison(test.CheckerArgs) // A checker's own arguments are no comparison.
	got, want := strings.Fields(output.Text), strings.Fields(expected.Text)
	for i := 0; i < max(len(got), len(want)) && len(found) < maxDifferences; i++ {
		if output.Cut && i >= len(got)-1 || expected.Cut && i >= len(want)-1 {
			break
		}
		if i >= min(len(got), len(want)) {
			found = append(found, i)
		} else if got[i] != want[i] {
			if difference, err := compare.Tokens(strings.NewReader(got[i]), strings.NewReader(want[i]), how); err != nil || difference != "" {
				found = append(found, i)
			}
		}
	}
	return found
}

func (j *Judge) hintForTry(problem *problems.Problem, submission Submission, tryout Tryout) *Advice {
	installed, unknown := j.toolchain(submission.Language)
	code, _, unreadable := submission.Code()
	if unknown != nil || unreadable != nil {
		return nil
	}
	var result Result
	if tryout.NotCompiled {
		result = compileError(tryout.CompileOutput)
	}
	for _, run := range tryout.Runs {
		if run.Verdict != Accepted {
			result.Verdict = cmp.Or(result.Verdict, run.Verdict)
		}
	}
	return hint(problem, installed.Spec, code, submission.Function, result)
}
