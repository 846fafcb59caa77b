package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Limits of a draft's tests.
const (
	MaxTests   = 10_000
	MaxTestMiB = 128
	// maxListed is how many names a report keeps of each kind.
	maxListed = 50
)

// ErrTooManyTests is returned before any work is done.
var ErrTooManyTests = refusal.New(http.StatusBadRequest, "tests.error.too_many", "Max", MaxTests).
	Saying("%w", message.New("task.too_many", "a draft holds at most %d tests", MaxTests))

// NewTest is a test on its way into a draft. Its files are in a batch or in the store.
type NewTest struct {
	Input  blobs.File
	Answer *blobs.File
	Sample bool
	// Group is a group's whole name, or "". A sample has none.
	Group, Description string
	// Message is set if Umpire wrote the Description.
	Message message.Message
	// Name is what a report calls the test, such as the name of its file.
	Name string
	// Origin is Found if it is empty.
	Origin Origin

	row string
}

// AddReport tells what became of the tests. Its lists are cut short, and its counts are not.
type AddReport struct {
	Added, RefusedCount int
	Refused             []RefusedTest
	Repaired            map[Repair]*Names
}

// Names is the start of a list, and its whole length.
type Names struct {
	First []string
	Count int
}

func (n *Names) Add(name string) {
	if n.Count++; len(n.First) < maxListed {
		n.First = append(n.First, name)
	}
}

// addition is a change to the list of tests.
type addition struct {
	tests []NewTest
	// replaces picks the tests that make way. If it is set, one refusal stops the whole change.
	replaces func(problems.Test) bool
	// model, if set, gives the settings of the new tests.
	model *problems.Test
	// adjust, if set, may change the new tests just before they join the draft.
	adjust func(*Draft, []admitted)
}

// AddTests repairs, validates and answers tests, and adds those that are not refused to the draft. After an error it
// has added none.
func (w *Workshop) AddTests(ctx context.Context, job Job, tests []NewTest) (AddReport, error) {
	return w.add(ctx, job, addition{tests: tests})
}

func (w *Workshop) add(ctx context.Context, job Job, change addition) (report AddReport, err error) {
	if len(change.staying(job.Draft))+len(change.tests) > MaxTests {
		return report, ErrTooManyTests
	}
	var ready []admitted
	err = examine(ctx, job, func(e *examiner) (err error) {
		ready, err = change.admitAll(ctx, e, &report)
		return err
	})
	if err != nil || report.RefusedCount > 0 && (len(ready) == 0 || change.replaces != nil) {
		return AddReport{RefusedCount: report.RefusedCount, Refused: report.Refused}, err
	}
	var supplied []blobs.File
	for _, test := range ready {
		if test.Supplied != nil {
			supplied = append(supplied, *test.Supplied)
		}
	}
	if err := job.Batch.Keep(supplied); err != nil {
		return AddReport{}, err
	}
	err = w.finish(ctx, job, func(d *Draft) error {
		change.catchUp(job.Draft, d, ready)
		if change.adjust != nil {
			change.adjust(d, ready)
		}
		change.apply(d, ready)
		return nil
	})
	if err != nil {
		return AddReport{}, err
	}
	report.Added = len(ready)
	return report, nil
}

func (a addition) staying(d *Draft) []problems.Test {
	if a.replaces == nil {
		return d.Problem.Tests
	}
	return slices.DeleteFunc(slices.Clone(d.Problem.Tests), a.replaces)
}

func (a addition) admitAll(ctx context.Context, e *examiner, report *AddReport) (ready []admitted, err error) {
	report.Repaired = map[Repair]*Names{}
	for i, offered := range a.tests {
		e.Report(i, len(a.tests))
		name := cmp.Or(offered.Name, offered.Description)
		folder, err := e.Draft.testFolder(offered.Sample, offered.Group)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		test := e.Draft.blankTest(folder)
		if a.model != nil {
			test = *a.model
		}
		test.Description, test.Message = offered.Description, offered.Message
		one, err := e.admit(ctx, test, offered)
		if refused, ok := errors.AsType[*RefusedTest](err); ok {
			if refused.Name = name; len(report.Refused) < maxListed {
				report.Refused = append(report.Refused, *refused)
			}
			report.RefusedCount++
			continue
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", cmp.Or(name, "the test"), err)
		}
		for _, repair := range one.repairs {
			report.Repaired[repair] = cmp.Or(report.Repaired[repair], &Names{})
			report.Repaired[repair].Add(name)
		}
		one.origin, one.row = cmp.Or(offered.Origin, Found), offered.row
		ready = append(ready, one)
	}
	return ready, nil
}

// catchUp gives the new tests what organizers have changed since the task began.
func (a addition) catchUp(began, now *Draft, ready []admitted) {
	flags, shared := now.SharedFlags()
	for i := range ready {
		test := &ready[i].test
		if shared {
			test.CheckerArgs = flags
		}
		for _, renamed := range now.Renames[min(len(began.Renames), len(now.Renames)):] {
			if group, moved := renamed[path.Dir(test.Name)]; moved {
				test.Name = path.Join(group, path.Base(test.Name))
			}
		}
		if a.model != nil {
			if at, err := now.TestIndex(a.model.Input); err == nil {
				test.Name, test.ValidatorArgs = now.Problem.Tests[at].Name, now.Problem.Tests[at].ValidatorArgs
				test.Points, test.Limits = now.Problem.Tests[at].Points, now.Problem.Tests[at].Limits
			}
		}
	}
}

// apply puts the new tests where the first that they replace stood, or else last.
func (a addition) apply(d *Draft, ready []admitted) {
	at, replaced := len(d.Problem.Tests), 0
	for i, old := range d.Problem.Tests {
		if a.replaces != nil && a.replaces(old) {
			if !old.IsSample() || a.model != nil {
				at = min(at, i-replaced)
			}
			replaced++
			delete(d.Checks, old.Input)
		}
	}
	staying, taken := a.staying(d), map[string]bool{}
	for _, test := range staying {
		taken[test.Input] = true
	}
	added := make([]problems.Test, len(ready))
	for i, one := range ready {
		added[i] = one.test
		added[i].Input = d.Put(freePath(one, taken), one.input)
		d.record(&added[i], one.examined)
	}
	d.Problem.Tests = slices.Insert(staying, min(at, len(staying)), added...)
	d.Renumber()
}

// freePath names an input by its content, so that an old page cannot mean another test by it.
func freePath(test admitted, taken map[string]bool) string {
	stem := path.Join(originsFolder, string(test.origin), test.input.Hash[:12])
	name := stem + ".in"
	for number := 2; taken[name]; number++ {
		name = fmt.Sprintf("%s-%d.in", stem, number)
	}
	taken[name] = true
	return name
}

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
