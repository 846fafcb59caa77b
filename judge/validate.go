package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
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
func (j *Judge) validateInputs(ctx context.Context, problem *problems.Problem, validator problems.Program, tests []testCase) (invalid []InvalidInput, err error) {
	runner, err := j.openOwn(ctx, problem, "validator", tools.Tool{Program: validator})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, runner.close()) }()
	for _, test := range tests {
		reason, err := runner.validate(ctx, test)
		if err != nil {
			return nil, fmt.Errorf("validating test %s: %w", test.Name, err)
		}
		if reason.Text != "" {
			invalid = append(invalid, InvalidInput{Test: test.Name, Validator: validator.Path, Reason: reason.Text})
		}
	}
	return invalid, nil
}

func (r *ownRunner) validate(ctx context.Context, test testCase) (message.Message, error) {
	if name := overwrittenByExtras(r.problem, test.Test, r.program); name != "" {
		return message.Of(fmt.Errorf("both the test's files and the validator have a file %s", name)), nil
	}
	extras, err := extraFiles(r.problem, test.Test)
	if err := errors.Join(err, r.Reset()); err != nil {
		return message.Message{}, err
	}
	args, own := test.ValidatorArgs[r.program.Name()]
	if !own {
		args = test.ValidatorArgs[""]
	}
	printed := &head{size: maxFeedback}
	spec := r.describe(r.validatorArgs(test.Test, args)...)
	spec.stdin, spec.filesIn, spec.Stdout.Writer = test.input, extras, printed
	exit, err := spec.run(ctx, r.Runner)
	valid := statusAccept
	if r.program.Testlib {
		valid = 0
	}
	if err != nil || exit.Exceeded == sandbox.WithinLimits && exit.Signal == 0 && exit.ExitStatus == valid {
		return message.Message{}, err
	}
	reason := cmp.Or(strings.TrimSpace(exit.Stderr), strings.TrimSpace(printed.String()))
	ending := exit.Ending(roles["validator"])
	// A validator that follows the other convention refuses everything, and its author must learn why.
	if exit.Succeeded() || exit.Exceeded == sandbox.WithinLimits && exit.ExitStatus == statusAccept {
		ending = message.New("task.valid_status", "%v, but must exit with %d for a valid input", ending, valid)
	} else if reason != "" && exit.Exceeded == sandbox.WithinLimits {
		return message.Message{Text: reason}, nil
	}
	if reason == "" {
		return ending, nil
	}
	return message.Of(fmt.Errorf("%s\n%w", reason, ending)), nil
}

// overwrittenByExtras names a file of a program that one of a test's files would replace, or returns "".
func overwrittenByExtras(problem *problems.Problem, test problems.Test, program problems.Program) (found string) {
	if test.Extras == "" {
		return ""
	}
	_ = walkFiles(problem.Files, program.Path, func(name, _ string) error {
		if _, err := fs.Stat(problem.Files, path.Join(test.Extras, name)); err == nil {
			found = name
		}
		return nil
	})
	return found
}
