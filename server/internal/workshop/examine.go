package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
)

// examiner runs a draft's validators and reference on the files of a batch or of the store.
type examiner struct {
	Job
	bench     *judge.Bench
	programs  string
	reference string
}

// examined is a check with the answer that it leads to, if there is one, and the suffix of that answer's path.
type examined struct {
	TestCheck
	answer *blobs.File
	suffix string
}

func examine(ctx context.Context, job Job, work func(*examiner) error) error {
	bench, err := job.Judge.OpenBench(ctx, job.Draft.Problem)
	if err != nil {
		return err
	}
	err = work(&examiner{job, bench, job.Draft.checkersDigest(), job.Draft.referenceKey()})
	return errors.Join(err, bench.Close())
}

func (e *examiner) opener(file blobs.File) fileio.Opener {
	return func() (io.ReadCloser, error) { return e.Batch.Open(file) }
}

func (e *examiner) canAnswer() bool { return e.Draft.HasReference() && e.bench.CanAnswer() }

// answer has the reference answer a valid input. A known answer stays unless the reference contradicts it, or another
// reference wrote it.
func (e *examiner) answer(ctx context.Context, test problems.Test, input blobs.File, known examined, packaged bool) (examined, error) {
	found := known
	found.TestCheck = TestCheck{Seen: seenBy(e.programs, test), Reference: cmp.Or(known.Reference, e.reference)}
	if !e.canAnswer() || known.suffix == keptSuffix {
		return found, nil
	}
	computed, err := e.Batch.Write(func(answer io.Writer) error { return e.bench.Answer(ctx, test, e.opener(input), answer) })
	if err != nil {
		return found, err
	}
	found.Reference = e.reference
	switch {
	case known.answer == nil || known.suffix == computedSuffix && known.Reference != e.reference:
		found.answer, found.suffix = &computed, computedSuffix
	case known.answer.Hash != computed.Hash:
		found.Compared = shortDigest(e.Draft.checkerKey(), test.CheckerArgs)
		found.ReasonMessage, err = e.difference(ctx, test, input, *known.answer, computed, packaged)
		if found.Difference = found.ReasonMessage.Text; found.Difference != "" {
			found.answer, found.suffix, found.Supplied = &computed, computedSuffix, known.answer
		}
	}
	return found, err
}

// difference is empty if the reference's output passes with the known answer, and the known answer passes as an
// output. A package's answer is spared the second, since it may hold just what the package's checker needs to know.
func (e *examiner) difference(ctx context.Context, test problems.Test, input, known, computed blobs.File, packaged bool) (message.Message, error) {
	judged := func(output, answer blobs.File) (message.Message, error) {
		said, err := e.bench.ContradictsMessage(ctx, test, e.opener(input), e.opener(output), e.opener(answer))
		return shortReason(said), err
	}
	asAnswer, answerErr := judged(computed, known)
	if packaged && asAnswer.Text == "" && answerErr == nil {
		return asAnswer, nil
	}
	// A checker may well fail in one direction, when the output is better than the answer.
	asOutput, outputErr := judged(known, computed)
	if said := cmp.Or(asOutput, asAnswer); said.Text != "" {
		return said, ctx.Err()
	}
	return message.Message{}, cmp.Or(outputErr, answerErr)
}

// shortReason bounds what is kept of a program's words, since the draft may hold them for every test.
func shortReason(said message.Message) message.Message {
	const maxBytes = 500
	if len(said.Text) <= maxBytes {
		return said
	}
	return message.Message{Text: clip.Bytes(said.Text, maxBytes)}
}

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
