package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
)

// Verification tells whether a problem's inputs are valid and its solutions get their verdicts.
type Verification struct {
	OK bool `json:"ok"`
	// TimeLimit is in seconds.
	TimeLimit     float64          `json:"time_limit"`
	Solutions     []SolutionReport `json:"solutions"`
	InvalidInputs []InvalidInput   `json:"invalid_inputs"`
	// Failures name the validation tests that do not get their result.
	Failures []string `json:"failures"`
	Warnings []string `json:"warnings"`
}

// SolutionReport is how one solution did.
type SolutionReport struct {
	Path     string               `json:"path"`
	Expected problems.Expectation `json:"expected"`
	// Verdict is empty if the solution was skipped.
	Verdict Verdict `json:"verdict"`
	// OK is false only where an expectation is not met, so a skipped solution has it too.
	OK      bool    `json:"ok"`
	Skipped bool    `json:"skipped"`
	Score   float64 `json:"score"`
	// CPUMillis is the most that a test took.
	CPUMillis int64 `json:"cpu_ms"`
	// Language is set where it was not left to the extensions: by the package, or by the choice of PyPy.
	Language string `json:"language,omitempty"`
	// Reason says why the solution is skipped, or not OK.
	Reason string `json:"reason,omitempty"`
	// Message lets Umpire's pages translate the Reason.
	Message message.Message `json:"message,omitzero"`
}

// Verify prepares a problem, validates its inputs and runs its solutions. It tells each step to progress, one at a time.
func (j *Judge) Verify(ctx context.Context, problem *problems.Problem, progress func(step string)) (Verification, error) {
	report := Verification{
		Solutions: make([]SolutionReport, len(problem.Solutions)), InvalidInputs: []InvalidInput{}, Failures: []string{}, Warnings: []string{},
	}
	inferred := problem.Limits.Time == 0
	if NeedsPreparing(problem) {
		progress("preparing the checker and the time limit")
	}
	warnings, err := j.Prepare(ctx, problem)
	if err != nil {
		return report, err
	}
	report.TimeLimit, report.Warnings = problem.Limits.Time.Seconds(), append(report.Warnings, warnings...)
	if err := errors.Join(j.verifyInputs(ctx, problem, &report, progress), j.verifyOutputs(ctx, problem, &report, progress)); err != nil {
		return report, err
	}
	var mutex sync.Mutex
	done := 0
	notes := make([][]string, len(problem.Solutions))
	err = j.eachSolution(ctx, "running the solutions", problem, func(ctx context.Context, i int, solution problems.Solution) error {
		report.Solutions[i], notes[i] = j.verifyPreferringPyPy(ctx, problem, solution, inferred)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		mutex.Lock()
		defer mutex.Unlock()
		done++
		progress(fmt.Sprintf("solution %d of %d: %s", done, len(problem.Solutions), solution.Path))
		return nil
	})
	if slices.ContainsFunc(report.Solutions, func(s SolutionReport) bool { return s.Language == pypy && !s.Skipped }) {
		report.Warnings = append(report.Warnings, "Python solutions were run with PyPy: to choose CPython for one, give it \"language: python3\" in submissions.yaml")
	}
	report.Warnings = append(report.Warnings, slices.Concat(notes...)...)
	best, bounded := problem.MaxScore()
	for _, solution := range report.Solutions {
		if solution.Expected == problems.Accepted && solution.Verdict == Accepted && bounded && solution.Score < best {
			report.Warnings = append(report.Warnings, fmt.Sprintf("%s is accepted, but scores only %g of %g", solution.Path, solution.Score, best))
		}
	}
	report.OK = len(report.InvalidInputs)+len(report.Failures) == 0 && !slices.ContainsFunc(report.Solutions, func(s SolutionReport) bool { return !s.OK })
	return report, err
}

// verifyPreferringPyPy turns to CPython where PyPy cannot run a solution, or fails it unexpectedly and CPython does not.
func (j *Judge) verifyPreferringPyPy(
	ctx context.Context, problem *problems.Problem, solution problems.Solution, inferred bool,
) (SolutionReport, []string) {
	onPyPy, ok := j.onPyPy(ctx, problem, solution)
	if !ok {
		report, _, warnings := j.verifyWithMargins(ctx, problem, solution, inferred)
		return report, warnings
	}
	first, judged, firstWarnings := j.verifyWithMargins(ctx, problem, onPyPy, inferred)
	unable := beyondPyPy(judged)
	if !unable && (judged == nil || judged.Verdict == Accepted || first.OK || strings.HasPrefix(first.Reason, marginUnmet)) {
		return first, firstWarnings
	}
	second, _, warnings := j.verifyWithMargins(ctx, problem, solution, inferred)
	if !unable && (!second.OK || second.Skipped) {
		return first, firstWarnings
	}
	return second, append(warnings, fmt.Sprintf("%s was run with CPython, since with PyPy it gets %s", solution.Path, first.Verdict))
}

// verifyWithMargins also checks that the solution's times keep their distance from the limit. A stated limit was chosen
// on another machine, so a miss is then only a warning. It fails where the limit is inferred and the package sets the bound.
func (j *Judge) verifyWithMargins(
	ctx context.Context, problem *problems.Problem, solution problems.Solution, inferred bool,
) (report SolutionReport, judged *judging, warnings []string) {
	var tooFast string
	report, judged = j.verifySolution(ctx, problem, solution, startOnDemand, func(judged *judging) (err error) {
		if tooSlow := judged.unmetMultiplier(solution); tooSlow != "" && !inferred {
			warnings = append(warnings, solution.Path+": "+tooSlow)
		}
		tooFast, err = judged.unmetMargin(ctx, solution)
		return err
	})
	switch {
	case tooFast == "":
	case inferred && len(solution.TimeBounds) > 0:
		report.OK, report.Reason = false, tooFast
	default:
		warnings = append(warnings, solution.Path+": "+tooFast)
	}
	if limit := problem.Limits.SourceKiB; limit > 0 && report.OK && sizeOfFiles(problem.Files, solution.Path) > int64(limit)<<10 {
		report.OK, report.Reason = false, fmt.Sprintf("it is larger than the problem's limit of %d KiB", limit)
	}
	return report, judged, warnings
}

// verifySolution scores a solution. If it does what is expected of it, whenMet, if set, may run further tests. The
// judging is nil if the solution could not be judged.
func (j *Judge) verifySolution(
	ctx context.Context, problem *problems.Problem, solution problems.Solution, start startSchedule, whenMet func(*judging) error,
) (SolutionReport, *judging) {
	report := SolutionReport{Path: solution.Path, Expected: solution.Expected, Language: solution.Language}
	judged, err := j.judgeSolution(ctx, problem, solution, start, func(judged *judging) error {
		scoreErr := judged.score(ctx, nil)
		if scoreErr == nil {
			report.Reason, scoreErr = judged.unmet(ctx, solution)
		}
		if scoreErr == nil && report.Reason == "" && whenMet != nil {
			return whenMet(judged)
		}
		return scoreErr
	})
	switch {
	case isMissingLanguage(err):
		report.Skipped, report.OK, report.Reason, report.Message = true, true, err.Error(), message.Of(err)
		return report, nil
	case err != nil:
		report.Verdict, report.Reason, report.Message = JudgeError, err.Error(), message.Of(err)
		return report, nil
	case judged.Verdict == CompileError:
		report.Message = message.Of(unmetByCompileError(solution, judged.CompileOutput))
		report.Reason = report.Message.Text
	}
	report.Verdict, report.Score, report.OK = judged.Verdict, judged.Score, report.Reason == ""
	for _, test := range judged.Tests {
		report.CPUMillis = max(report.CPUMillis, test.CPUMillis)
	}
	return report, judged
}
