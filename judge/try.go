package judge

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/compare"
	"github.com/umpire-judge/umpire/problems"
)

const (
	maxTriedSamples = 10
	keptOfTry       = 16 << 10
	maxDifferences  = 200
)

// ErrNeedsChecker means that TryOptions.Blind cannot be met, since the program's input comes from the checker.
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
	Invalid string
	// Message lets Umpire's pages translate Invalid.
	Message     message.Message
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
// It serves Umpire's own server.
func (j *Judge) Try(ctx context.Context, problem *problems.Problem, submission Submission, options TryOptions) (tryout Tryout, err error) {
	bench, err := j.OpenBench(ctx, problem)
	if err != nil {
		return tryout, err
	}
	defer func() { err = errors.Join(err, bench.Close()) }()
	var tests []testCase
	tested, checked := problem, true
	if options.Input != nil {
		if options.Blind && tools.CheckerTalks(problem) {
			return tryout, ErrNeedsChecker
		}
		test, input := likeASample(problem), fileio.FromString(*options.Input)
		test.Limits = scoring.WidestLimits(problem, "")
		tryout.Message, err = bench.ValidateMessage(ctx, test, input)
		if tryout.Invalid = tryout.Message.Text; err != nil || tryout.Invalid != "" {
			return tryout, err
		}
		answer := ""
		if checked = !options.Blind; checked {
			// A reference may fail on an input that no validator stops. The program's output is still of use.
			answer, err = collect(func(file io.Writer) error { return bench.Answer(ctx, test, input, file) })
			if checked = err == nil; !checked && tools.CheckerTalks(problem) {
				return tryout, err
			}
		}
		if !checked {
			unchecked := *problem
			unchecked.Checker, test.CheckerArgs = nil, nil
			tested = &unchecked
		}
		tests = []testCase{newCase(problem, test, input, fileio.FromString(answer))}
	} else {
		for _, sample := range samplesToTry(problem) {
			tests = append(tests, storedCase(problem, sample))
		}
	}
	if tryout, err = j.tryTests(ctx, tested, submission, tests, checked); err == nil {
		tryout.Advice = j.advise(problem, submission, tryout.asResult())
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
	ctx context.Context, problem *problems.Problem, submission Submission, tests []testCase, checked bool,
) (tryout Tryout, err error) {
	err = j.withCandidate(ctx, problem, Candidate{Submission: &submission}, func(t *tester) error {
		tryout.CompileOutput = t.program.Log
		for _, test := range tests {
			run, err := t.try(ctx, test, checked)
			if err != nil {
				return err
			}
			tryout.Runs = append(tryout.Runs, run)
		}
		return nil
	})
	if failure, ok := errors.AsType[*NotCompiledError](err); ok {
		return Tryout{NotCompiled: true, CompileOutput: failure.Log}, nil
	}
	return tryout, err
}

func (t *tester) try(ctx context.Context, test testCase, checked bool) (shown TryRun, err error) {
	run, err := t.run(ctx, test)
	if err != nil {
		return shown, err
	}
	shown.Stderr, run.exit.Stderr = run.exit.Stderr, ""
	if shown.TestResult = run.result(test.Test); !checked && shown.Cause == "" {
		shown.Verdict, shown.Detail, shown.Diagnostic, shown.Message = "", "", "", message.Message{}
	}
	if shown.Input, err = excerptOf(test.input); err != nil || t.problem.IsInteractive() {
		return shown, err
	}
	if shown.Output, err = excerptOf(t.checker.output.open); err != nil || !checked || tools.CheckerTalks(t.problem) {
		return shown, err
	}
	if shown.Expected, err = excerptOf(test.answer); shown.Verdict == WrongAnswer {
		shown.Differences = differences(shown.Output, shown.Expected, test.Test)
	}
	return shown, err
}

func excerptOf(file fileio.Opener) (Excerpt, error) {
	start, err := fileio.Head(file, keptOfTry+1)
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
			if difference, err := compare.Tokens(strings.NewReader(got[i]), strings.NewReader(want[i]), how); err != nil || difference.Text != "" {
				found = append(found, i)
			}
		}
	}
	return found
}

// asResult has what a hint depends on: the compiler's output, or the first failure's verdict.
func (t Tryout) asResult() (result Result) {
	if t.NotCompiled {
		return compileError(t.CompileOutput)
	}
	for _, run := range t.Runs {
		if run.Verdict != Accepted {
			result.Verdict = cmp.Or(result.Verdict, run.Verdict)
		}
	}
	return result
}
