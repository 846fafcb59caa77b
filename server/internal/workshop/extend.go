package workshop

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/server/internal/catalog"
)

// ExtendTask is the kind of the task that Extend starts. Its result is an Extension.
const ExtendTask = "extend"

// Extension tells what became of a test for the version in use.
type Extension struct {
	AddReport
	// Version is the number of the new one. It is 0 if the test went only to the draft, because it needs points.
	Version int
}

// InUse returns a problem's version in use, in the form of a draft that is not stored.
func (w *Workshop) InUse(ctx context.Context, problemID string) (*Draft, error) {
	inUse, err := w.draftOfVersionInUse(ctx, problemID)
	if err != nil {
		return nil, err
	}
	w.open(inUse)
	return inUse, nil
}

// TestWith names the test whose input has a hash, or returns "".
func (d *Draft) TestWith(hash string) string {
	for _, test := range d.Problem.Tests {
		if d.Files[test.Input].Hash == hash {
			return test.Name
		}
	}
	return ""
}

// Extend starts a task that publishes a copy of the version in use with one more test. The test joins the given group,
// or else the last. An open draft gets it too, or publishing that would undo the change.
func (w *Workshop) Extend(ctx context.Context, problemID string, input []byte, group string, description message.Message) error {
	return w.start(ctx, problemID, ExtendTask, w.InUse, func(ctx context.Context, job Job) (_ any, err error) {
		test := NewTest{Group: group, Description: description.Text, Message: description}
		if groups := append([]string{""}, job.Draft.TestGroups()...); group == "" || !slices.Contains(groups, group) {
			test.Group = groups[len(groups)-1]
		}
		if test.Input, err = job.Batch.Add(bytes.NewReader(input)); err != nil {
			return nil, err
		}
		var result Extension
		var ready []admitted
		err = examine(ctx, job, func(e *examiner) (err error) {
			ready, err = addition{tests: []NewTest{test}}.admitAll(ctx, e, &result.AddReport)
			return err
		})
		if result.Added = len(ready); err == nil && len(ready) > 0 {
			result.Version, err = w.publishWith(ctx, job, ready[0])
		}
		return result, err
	})
}

func (w *Workshop) publishWith(ctx context.Context, job Job, test admitted) (number int, err error) {
	w.changing.Lock()
	defer w.changing.Unlock()
	problemID := job.Draft.Problem.ID
	extended, err := w.draftOfVersionInUse(ctx, problemID)
	switch {
	case err != nil:
		return 0, err
	case extended.Base != job.Draft.Base:
		return 0, message.New("task.version_changed", "another version was published meanwhile")
	case len(extended.Problem.Tests) >= MaxTests:
		return 0, ErrTooManyTests
	case extended.TestWith(test.input.Hash) != "":
		return extended.Base, nil
	}
	pointless := extended.testsWithoutPoints()
	addition{}.apply(extended, []admitted{test})
	if extended.testsWithoutPoints() > pointless {
		_, err = w.beginFromCurrent(ctx, problemID)
	} else if err = job.Batch.Keep(extended.FileList()); err == nil {
		number, err = w.publishCopy(ctx, extended)
	}
	if err != nil {
		return 0, err
	}
	err = w.change(context.WithoutCancel(ctx), problemID, job.Batch, func(open *Draft) error {
		if open.TestWith(test.input.Hash) == "" {
			addition{}.apply(open, []admitted{test})
		}
		return nil
	})
	if errors.Is(err, ErrNoDraft) {
		err = nil
	}
	return number, err
}

// publishCopy puts a changed copy of the version in use in its place.
func (w *Workshop) publishCopy(ctx context.Context, changed *Draft) (number int, err error) {
	changed.prune()
	changed.Problem.Files = w.Blobs.Tree(changed.FileList())
	version, err := w.Catalog.Amend(ctx, changed.Base, &catalog.Draft{Problem: changed.Problem, Files: changed.FileList()})
	if err != nil {
		return 0, err
	}
	return version.Number, nil
}
