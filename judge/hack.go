package judge

import (
	"cmp"
	"context"
	"errors"
	"path"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

// timeoutRuns is how often in a row a program must run out of time on an input.
const timeoutRuns = 3

// Hack tries a submission on an input that someone chose. If the validators refuse it, invalid says why. A fault of one
// of the problem's own programs is an error, and never a find. The Group of a find is always set.
//
// Deprecated: It is exported only for Umpire's own use.
func (j *Judge) Hack(ctx context.Context, problem *problems.Problem, target Submission, input string) (found Counterexample, invalid message.Message, err error) {
	inputs := &freshInputs{judge: j, problem: problem, tools: tools.Of(problem)}
	if !inputs.tools.HasValidator() {
		return found, invalid, errors.New("the problem has no validator")
	}
	defer func() { err = errors.Join(err, inputs.close()) }()
	in, invalid, err := inputs.admit(ctx, input)
	if in != nil {
		err = j.withCandidate(ctx, problem, Candidate{Submission: &target}, func(t *tester) (err error) {
			found, err = repeatingTimeouts(func() (Counterexample, error) { return inputs.try(ctx, t, in) })
			return err
		})
	}
	if doubt := inputs.doubt(); doubt.Count > 0 {
		return Counterexample{}, message.Message{}, doubt.Message
	}
	found.on = nil
	return found, invalid, err
}

// admit answers an input as a test of the last group for which it is valid. If there is none, it returns the reason
// of the very last, whose limits are usually the widest.
func (f *freshInputs) admit(ctx context.Context, input string) (_ *answeredInput, invalid message.Message, _ error) {
	l := f.borrow()
	defer f.giveBack(l)
	for _, model := range modelsOf(f.problem, f.problem.Tests) {
		reason, err := l.bench.ValidateMessage(ctx, model, fileio.FromString(input))
		switch {
		case err != nil:
			return nil, message.Message{}, err
		case reason.Text == "" || l.bench.validatorFailed: // complete reports that failure.
			in := &answeredInput{test: model, group: path.Dir(model.Name), input: input, derived: true}
			if err := f.complete(ctx, l, in); err != nil {
				return nil, message.Message{}, err
			}
			return in, message.Message{}, nil
		}
		invalid = cmp.Or(invalid, reason)
	}
	if err := l.checkValidator(ctx, f.problem.Tests); err != nil {
		return nil, message.Message{}, err
	}
	return nil, invalid, nil
}

// repeatingTimeouts tries again after a timeout, which may have been the machine's doing.
func repeatingTimeouts(try func() (Counterexample, error)) (found Counterexample, err error) {
	for range timeoutRuns {
		if found, err = try(); err != nil || found.Verdict != TimeLimitExceeded {
			break
		}
	}
	return found, err
}
