package workshop

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// RefusedTest is why a test was not added.
type RefusedTest struct {
	Name string
	// Cause has a message "tests.refused.CAUSE".
	Cause string
	// Reason is in the validator's words.
	Reason  string
	Message message.Message `json:",omitzero"`
}

func (r *RefusedTest) Error() string { return r.Name + ": " + r.Cause + ": " + r.Reason }

// admitted is a test that is ready to join the draft.
type admitted struct {
	examined
	test    problems.Test
	origin  Origin
	input   blobs.File
	repairs []Repair
	// row is the rowIdentity of the plan's row that made the test, if one did.
	row string
}

// admit repairs, validates and answers one test. The error may be a *RefusedTest, which has no Name yet.
func (e *examiner) admit(ctx context.Context, test problems.Test, offered NewTest) (ready admitted, err error) {
	if offered.Answer == nil && !e.canAnswer() && !tools.CheckerTalks(e.Draft.Problem) {
		return ready, &RefusedTest{Cause: "no_answer"}
	}
	input, err := e.read(offered.Input, &ready)
	if err != nil {
		return ready, err
	}
	if input, err = e.validated(ctx, test, input, &ready); err != nil {
		return ready, err
	}
	if ready.input, err = e.Batch.Add(strings.NewReader(input)); err != nil {
		return ready, err
	}
	supplied, err := e.supplied(offered.Answer, input, &ready)
	if err != nil {
		return ready, err
	}
	known := examined{answer: supplied, suffix: suppliedSuffix}
	if ready.examined, err = e.answer(ctx, test, ready.input, known, false); err == nil && ready.answer == nil {
		var empty blobs.File
		empty, err = e.Batch.Add(strings.NewReader(""))
		ready.answer, ready.suffix = &empty, computedSuffix
	}
	slices.Sort(ready.repairs)
	ready.test, ready.repairs = test, slices.Compact(ready.repairs)
	return ready, err
}

func (e *examiner) read(file blobs.File, ready *admitted) (string, error) {
	if file.Size > MaxTestMiB<<20 {
		return "", &RefusedTest{Cause: "size"}
	}
	raw, err := fileio.Head(e.opener(file), file.Size)
	if err != nil {
		return "", err
	}
	content, repairs, err := decode(raw, e.Draft.Problem.Encoding)
	if errors.Is(err, text.ErrBinary) {
		return "", &RefusedTest{Cause: "binary"}
	} else if errors.Is(err, text.ErrEncoding) {
		return "", &RefusedTest{Cause: "encoding"}
	}
	ready.repairs = append(ready.repairs, repairs...)
	return content, err
}

func (e *examiner) validated(ctx context.Context, test problems.Test, input string, ready *admitted) (string, error) {
	if !e.Draft.Tools().HasValidator() {
		// No validator would notice no-break or wide spaces, and most programs misread them.
		return ready.tidy(input, oddSpaces), nil
	}
	valid, repairs, reason, err := tidyUntilValid(input, func(input string) (message.Message, error) {
		return e.bench.ValidateMessage(ctx, test, fileio.FromString(input))
	})
	if err == nil && reason.Text != "" {
		reason = shortReason(reason)
		return "", &RefusedTest{Cause: "invalid", Reason: reason.Text, Message: reason}
	}
	ready.repairs = append(ready.repairs, repairs...)
	return valid, err
}

func (e *examiner) supplied(file *blobs.File, input string, ready *admitted) (*blobs.File, error) {
	if file == nil {
		return nil, nil
	}
	answer, err := e.read(*file, ready)
	if err != nil {
		return nil, err
	}
	// If a valid input has no-break or wide spaces, those in the answer may be intended too.
	if plainSpaces(input) == input {
		answer = ready.tidy(answer, oddSpaces)
	}
	repaired, err := e.Batch.Add(strings.NewReader(answer))
	return &repaired, err
}

func (a *admitted) tidy(content string, step tidying) string {
	tidied := step.apply(content)
	if tidied != content {
		a.repairs = append(a.repairs, step.repair)
	}
	return tidied
}
