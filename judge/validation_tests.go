package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/problems"
)

// verifyInputs gives each validator the inputs that must be valid, and those of the others that none has refused yet.
func (j *Judge) verifyInputs(ctx context.Context, problem *problems.Problem, report *Verification, progress func(string)) error {
	var valid, unrefused []testCase
	for _, test := range problem.Tests {
		valid = append(valid, storedCase(problem, test))
	}
	for _, test := range problem.ValidationTests {
		if test.Output == "" {
			// It is not cleaned, since its line ends may be what makes it invalid.
			unrefused = append(unrefused, testCase{Test: test.Test, input: fileio.In(problem.Files, test.Input)})
		} else if !slices.ContainsFunc(problem.Tests, func(judged problems.Test) bool { return judged.Name == test.Name }) {
			valid = append(valid, storedCase(problem, test.Test))
		}
	}
	skipped := false
	for _, validator := range problem.Validators {
		progress(fmt.Sprintf("validating %d inputs with %s", len(valid)+len(unrefused), validator.Path))
		invalid, err := j.validateInputs(ctx, problem, validator, valid)
		var refused []InvalidInput
		if err == nil && len(unrefused) > 0 {
			refused, err = j.validateInputs(ctx, problem, validator, unrefused)
		}
		if isMissingLanguage(err) {
			report.Warnings, skipped = append(report.Warnings, "skipped: "+err.Error()), true
		} else if err != nil {
			return err
		}
		report.InvalidInputs = append(report.InvalidInputs, invalid...)
		unrefused = slices.DeleteFunc(unrefused, func(test testCase) bool {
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

// verifyOutputs checks the outputs that must be accepted, and those that must be rejected.
func (j *Judge) verifyOutputs(ctx context.Context, problem *problems.Problem, report *Verification, progress func(string)) (err error) {
	tests := slices.DeleteFunc(slices.Clone(problem.ValidationTests), func(test problems.ValidationTest) bool { return test.Output == "" })
	if len(tests) == 0 {
		return nil
	}
	progress(fmt.Sprintf("checking %d outputs", len(tests)))
	checker, err := j.openChecker(ctx, problem)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, checker.close()) }()
	for _, test := range tests {
		output := fileio.In(problem.Files, test.Output)
		if test.Valid {
			output = asText(problem, output)
		}
		said, err := checker.checkFile(ctx, storedCase(problem, test.Test), output)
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
