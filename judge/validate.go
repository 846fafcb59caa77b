package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/problems"
)

// ownFault finds the exceptions of Python and Java that show a fault in a validator. It may refuse an input with any other.
var ownFault = regexp.MustCompile(`(?m)^(Name|UnboundLocal|Import|ModuleNotFound|Recursion|Memory)Error\b|^Exception in thread .*\.(StackOverflow|OutOfMemory|NoClassDefFound)Error\b`)

// InvalidInput is a test that a validator refuses.
type InvalidInput struct {
	Test      string `json:"test"`
	Validator string `json:"validator"`
	Reason    string `json:"reason"`
}

// validateInputs runs one validator on each of the tests.
func (j *Judge) validateInputs(ctx context.Context, problem *problems.Problem, validator problems.Program, tests []testCase) (invalid []InvalidInput, err error) {
	ctx, end := progress.Begin(ctx, "validating the inputs", int64(len(tests)))
	defer end()
	runner, err := j.openOwn(ctx, problem, "validator", tools.Tool{Program: validator})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, runner.close()) }()
	keys, reasons := newTestKeys(problem), map[[2]string]message.Message{}
	for _, test := range tests {
		key := [2]string{keys.ifRepeated(test.Test).data, digest(runner.validatorArgs(test.Test))}
		reason, known := reasons[key]
		if !known || key[0] == "" {
			if reason, err = runner.validate(ctx, test); err != nil {
				return nil, fmt.Errorf("validating test %s: %w", test.Name, err)
			}
			reasons[key] = reason
		}
		if reason.Text != "" {
			invalid = append(invalid, InvalidInput{Test: test.Name, Validator: validator.Path, Reason: reason.Text})
		}
		progress.Add(ctx, 1)
	}
	return invalid, nil
}

func (r *ownRunner) validate(ctx context.Context, test testCase) (message.Message, error) {
	if r.script != nil {
		result, err := r.script.check(ctx, test.input)
		r.crashed = result.Failed
		return result.Reason, err
	}
	if name := overwrittenByExtras(r.problem, test.Test, r.program); name != "" {
		return message.Of(fmt.Errorf("both the test's files and the validator have a file %s", name)), nil
	}
	extras, err := extraFiles(r.problem, test.Test)
	if err := errors.Join(err, r.Reset()); err != nil {
		return message.Message{}, err
	}
	printed := &head{size: maxFeedback}
	spec := r.describe(r.validatorArgs(test.Test)...)
	spec.stdin, spec.filesIn, spec.Stdout.Writer = test.input, extras, printed
	exit, err := spec.run(ctx, r.Runner)
	r.crashed = exit.Exceeded != sandbox.WithinLimits || exit.Signal != 0 && exit.Signal != syscall.SIGABRT || crashed(exit.Stderr) && ownFault.MatchString(exit.Stderr)
	valid := statusAccept
	if r.program.Testlib {
		valid = 0
	}
	if err != nil || exit.Exceeded == sandbox.WithinLimits && exit.Signal == 0 && exit.ExitStatus == valid {
		return message.Message{}, err
	}
	reason := cmp.Or(strings.TrimSpace(exit.Stderr), strings.TrimSpace(printed.String()))
	ending := exit.Ending(tools.Roles["validator"])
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

func (r *ownRunner) validatorArgs(test problems.Test) []string {
	args, own := test.ValidatorArgs[r.program.Name()]
	if !own {
		args = test.ValidatorArgs[""]
	}
	if r.program.Testlib && r.testlib.inValidators {
		args = append(groupArgs(test), args...)
	}
	return args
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

// verifyInputs gives each validator the inputs that must be valid, and those of the others that none has refused yet.
func (j *Judge) verifyInputs(ctx context.Context, problem *problems.Problem, report *Verification, tell func(string)) error {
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
		tell(fmt.Sprintf("validating %d inputs with %s", len(valid)+len(unrefused), validator.Path))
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
func (j *Judge) verifyOutputs(ctx context.Context, problem *problems.Problem, report *Verification, tell func(string)) (err error) {
	tests := slices.DeleteFunc(slices.Clone(problem.ValidationTests), func(test problems.ValidationTest) bool { return test.Output == "" })
	if len(tests) == 0 {
		return nil
	}
	tell(fmt.Sprintf("checking %d outputs", len(tests)))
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
