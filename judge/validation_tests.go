package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/problems"
)

// verifyInputs gives each validator the inputs that must be valid, and those of the others that none has refused yet.
func (j *Judge) verifyInputs(ctx context.Context, problem *problems.Problem, report *Verification, progress func(string)) error {
	valid, unrefused := slices.Clone(problem.Tests), []problems.Test{}
	for _, test := range problem.ValidationTests {
		if test.Output == "" {
			unrefused = append(unrefused, test.Test)
		} else if !slices.ContainsFunc(problem.Tests, func(judged problems.Test) bool { return judged.Name == test.Name }) {
			valid = append(valid, test.Test)
		}
	}
	skipped := false
	for _, validator := range problem.Validators {
		progress(fmt.Sprintf("validating %d inputs with %s", len(valid)+len(unrefused), validator.Path))
		invalid, err := j.validateInputs(ctx, problem, validator, valid, problem.OpenText)
		var refused []InvalidInput
		if err == nil && len(unrefused) > 0 {
			refused, err = j.validateInputs(ctx, problem, validator, unrefused, asSaved(problem))
		}
		if isMissingLanguage(err) {
			report.Warnings, skipped = append(report.Warnings, "skipped: "+err.Error()), true
		} else if err != nil {
			return err
		}
		report.InvalidInputs = append(report.InvalidInputs, invalid...)
		unrefused = slices.DeleteFunc(unrefused, func(test problems.Test) bool {
			return slices.ContainsFunc(refused, func(input InvalidInput) bool { return input.Test == test.Name })
		})
	}
	for _, test := range unrefused {
		if skipped {
			report.Warnings = append(report.Warnings, test.Name+" is refused by none of the validators that can run here")
		} else {
			report.Failures = append(report.Failures, test.Name+" is accepted by every input validator, but one must refuse it")
		}
	}
	return nil
}

// asSaved does not clean a file, since it may be invalid by its very line ends.
func asSaved(problem *problems.Problem) openFunc {
	return func(name string) (io.ReadCloser, error) { return problem.Files.Open(name) }
}

// verifyOutputs checks the outputs that must be accepted, and those that must be rejected.
func (j *Judge) verifyOutputs(ctx context.Context, problem *problems.Problem, report *Verification, progress func(string)) (err error) {
	tests := slices.DeleteFunc(slices.Clone(problem.ValidationTests), func(test problems.ValidationTest) bool { return test.Output == "" })
	if len(tests) == 0 {
		return nil
	}
	progress(fmt.Sprintf("checking %d outputs", len(tests)))
	t := &tester{problem: problem, output: &spool{folder: j.machine.Sandbox.Scratch()}}
	if problem.Checker != nil {
		if t.checker, err = j.openChecker(ctx, problem); err != nil {
			return fmt.Errorf("the checker %w", err)
		}
		defer func() { err = errors.Join(err, t.checker.close()) }()
	}
	for _, test := range tests {
		open := asSaved(problem)
		if test.Valid {
			open = problem.OpenText
		}
		said, err := t.checkFile(ctx, test.Test, test.Output, open)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			report.Failures = append(report.Failures, fmt.Sprintf("%s cannot be checked: %v", test.Output, err))
		case said.accepted && !test.Valid:
			report.Failures = append(report.Failures, test.Output+" is accepted, but must be rejected")
		case !said.accepted && test.Valid:
			report.Failures = append(report.Failures, strings.TrimSpace(test.Output+" is rejected, but must be accepted\n"+said.forJudges))
		}
	}
	return nil
}
