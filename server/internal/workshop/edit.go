package workshop

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// ReplaceTest is AddTests for a test that takes the place of the one with the given input, unless it is refused.
// If only the description is new, the files stay as they are, and so does all that was found or chosen about them.
func (w *Workshop) ReplaceTest(ctx context.Context, job Job, input string, test NewTest) (AddReport, error) {
	index, err := job.Draft.TestIndex(input)
	if err != nil {
		return AddReport{}, err
	}
	model := job.Draft.Problem.Tests[index]
	oldInput, oldAnswer := job.Draft.Files[input], job.Draft.SuppliedAnswer(model)
	if job.Draft.NeedsAnswers() {
		oldAnswer = job.Draft.recorded(model).answer
	}
	sameInput, inputErr := sameTyped(job.Batch, &oldInput, &test.Input)
	sameAnswer, answerErr := sameTyped(job.Batch, oldAnswer, test.Answer)
	if err := errors.Join(inputErr, answerErr); err != nil {
		return AddReport{}, err
	}
	if sameInput && sameAnswer {
		if err := w.finish(ctx, job, func(d *Draft) error { return d.describeTest(input, test.Description) }); err != nil {
			return AddReport{}, err
		}
		return AddReport{Added: 1}, nil
	}
	model.Answer, model.ShownInput, model.ShownAnswer = "", "", ""
	return w.add(ctx, job, addition{
		tests: []NewTest{test}, replaces: func(old problems.Test) bool { return old.Input == input }, model: &model,
	})
}

func (d *Draft) describeTest(input, description string) error {
	index, err := d.TestIndex(input)
	if err != nil {
		return err
	}
	test := &d.Problem.Tests[index]
	if test.Description == description {
		return nil
	}
	if OriginOf(*test) == Planned {
		// It becomes a typed test, or the plan's next run would undo the edit.
		edited, taken := admitted{examined: d.recorded(*test), origin: Typed, input: d.Files[input]}, map[string]bool{}
		for _, other := range d.Problem.Tests {
			taken[other.Input] = true
		}
		delete(d.Checks, input)
		test.Input, test.Answer = d.Put(freePath(edited, taken), edited.input), ""
		d.record(test, edited.examined)
	}
	test.Description, test.Message = description, message.Message{}
	return nil
}

// sameTyped reports whether typed is what a text area gives back after it was filled with stored. A blank answer
// comes back as none.
func sameTyped(batch *blobs.Batch, stored, typed *blobs.File) (bool, error) {
	var contents [2]string
	for i, file := range []*blobs.File{stored, typed} {
		if file == nil {
			continue
		}
		opened, err := batch.Open(*file)
		if err != nil {
			return false, err
		}
		content, err := io.ReadAll(io.LimitReader(text.NewReader(opened), MaxTestMiB<<20))
		if err = errors.Join(err, opened.Close()); err != nil {
			return false, err
		}
		contents[i] = strings.TrimSuffix(lineEnds.Replace(string(content)), "\n")
	}
	return contents[0] == contents[1] || typed == nil && strings.TrimSpace(contents[0]) == "", nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
