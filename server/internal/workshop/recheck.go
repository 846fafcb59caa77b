package workshop

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/umpire-judge/umpire/problems"
)

// rechecked holds what was known of tests before a recheck and after it, by the paths of their inputs.
type rechecked map[string]struct{ before, after examined }

// apply passes over a test whose answer an organizer has chosen in the meantime.
func (r rechecked) apply(d *Draft) error {
	for i, test := range d.Problem.Tests {
		if found, seen := r[test.Input]; seen && reflect.DeepEqual(found.before, d.recorded(test)) {
			d.record(&d.Problem.Tests[i], found.after)
		}
	}
	return nil
}

// Recheck validates and answers the tests that the validators and the reference, as they are now, have not seen.
// An invalid test is flagged and kept, since it may be the validator that is wrong.
func (w *Workshop) Recheck(ctx context.Context, job Job) error {
	return w.recheckThen(ctx, job, func(context.Context, Job) error { return nil })
}

// recheckThen lets next work on the rechecked draft, which is saved only if next succeeds too.
func (w *Workshop) recheckThen(ctx context.Context, job Job, next func(context.Context, Job) error) error {
	var unchecked []problems.Test
	for i, flags := range job.Draft.TestFlags() {
		if flags.Unchecked {
			unchecked = append(unchecked, job.Draft.Problem.Tests[i])
		}
	}
	if len(unchecked) == 0 {
		return next(ctx, job)
	}
	results := rechecked{}
	err := examine(ctx, job, func(e *examiner) error {
		for i, test := range unchecked {
			job.Report(i, len(unchecked))
			found, err := e.recheck(ctx, test)
			if err != nil {
				return fmt.Errorf("%s: %w", test.Name, err)
			}
			results[test.Input] = struct{ before, after examined }{job.Draft.recorded(test), found}
		}
		return nil
	})
	if err != nil {
		return err
	}
	// The job's draft is a copy of its own.
	if err := errors.Join(results.apply(job.Draft), job.Batch.Keep(job.Draft.FileList())); err != nil {
		return err
	}
	job.Draft.Problem.Files = w.Blobs.Tree(job.Draft.FileList())
	if err := next(ctx, job); err != nil {
		return err
	}
	return w.finish(ctx, job, results.apply)
}

func (e *examiner) recheck(ctx context.Context, test problems.Test) (examined, error) {
	input, known := e.Draft.Files[test.Input], e.Draft.recorded(test).withSupplied(suppliedSuffix)
	reason, err := e.bench.ValidateMessage(ctx, test, e.opener(input))
	if err = errors.Join(err, ctx.Err()); err != nil || reason.Text != "" {
		reason = shortReason(reason)
		known.TestCheck = TestCheck{Seen: seenBy(e.programs, test), Invalid: reason.Text, ReasonMessage: reason, Reference: known.Reference}
		return known, err
	}
	return e.answer(ctx, test, input, known, OriginOf(test) == FromVersion)
}
