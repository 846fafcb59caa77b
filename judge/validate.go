package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/problems"
)

// InvalidInput is a test that a validator refuses.
type InvalidInput struct {
	Test      string `json:"test"`
	Validator string `json:"validator"`
	Reason    string `json:"reason"`
}

// validateInputs runs one validator on each of the tests.
func (j *Judge) validateInputs(
	ctx context.Context, problem *problems.Problem, validator problems.Program, tests []problems.Test, open openFunc,
) (invalid []InvalidInput, err error) {
	runner, err := j.openOwn(ctx, problem, validator)
	if err != nil {
		return nil, fmt.Errorf("the validator %w", err)
	}
	defer func() { err = errors.Join(err, runner.close()) }()
	for _, test := range tests {
		reason, err := validateFrom(ctx, runner, problem, test, open)
		if err != nil {
			return nil, fmt.Errorf("validating test %s: %w", test.Name, err)
		}
		if reason != "" {
			invalid = append(invalid, InvalidInput{Test: test.Name, Validator: validator.Path, Reason: reason})
		}
	}
	return invalid, nil
}

// validate returns why the validator refuses a test, or "".
func validate(ctx context.Context, validator *ownRunner, problem *problems.Problem, test problems.Test) (string, error) {
	return validateFrom(ctx, validator, problem, test, problem.OpenText)
}

func validateFrom(ctx context.Context, validator *ownRunner, problem *problems.Problem, test problems.Test, open openFunc) (string, error) {
	if err := validator.Reset(); err != nil {
		return "", err
	}
	if name := overwrittenByExtras(problem, test, validator.program); name != "" {
		return fmt.Sprintf("both the test's files and the validator have a file %s", name), nil
	}
	if err := putExtras(validator.Box, problem, test); err != nil {
		return "", err
	}
	input, err := open(test.Input)
	if err != nil {
		return "", err
	}
	defer func() { _ = input.Close() }()
	args, own := test.ValidatorArgs[validator.program.Name()]
	if !own {
		args = test.ValidatorArgs[""]
	}
	var printed strings.Builder
	command := validator.command(validator.validatorArgs(test, args)...)
	command.Stdin, command.Stdout.Writer = input, &printed
	outcome, err := validator.Run(ctx, command)
	valid := statusAccept
	if validator.program.Testlib {
		valid = 0
	}
	if err != nil || outcome.Exceeded == sandbox.WithinLimits && outcome.Signal == 0 && outcome.ExitStatus == valid {
		return "", err
	}
	said := strings.ToValidUTF8(printed.String()[:min(printed.Len(), maxFeedback)], "\uFFFD")
	reason := cmp.Or(strings.TrimSpace(outcome.Stderr), strings.TrimSpace(said))
	// A validator that follows the other convention refuses everything, and its author must learn why.
	if outcome.Succeeded() || outcome.Exceeded == sandbox.WithinLimits && outcome.ExitStatus == statusAccept {
		return strings.TrimSpace(fmt.Sprintf("%s\nthe validator %s, but must exit with %d for a valid input", reason, outcome.Ending(), valid)), nil
	}
	if reason == "" || outcome.Exceeded != sandbox.WithinLimits {
		reason = strings.TrimSpace(reason + "\nthe validator " + outcome.Ending())
	}
	return reason, nil
}

// overwrittenByExtras names a file of a program that one of a test's files would replace, or returns "".
func overwrittenByExtras(problem *problems.Problem, test problems.Test, program problems.Program) (found string) {
	if test.Extras == "" {
		return ""
	}
	_ = fs.WalkDir(problem.Files, program.Path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name = cmp.Or(strings.TrimPrefix(name[len(program.Path):], "/"), path.Base(name))
		if _, err := fs.Stat(problem.Files, path.Join(test.Extras, name)); err == nil {
			found = name
		}
		return nil
	})
	return found
}
