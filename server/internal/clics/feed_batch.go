package clics

import (
	"cmp"
	"math"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// The types whose events go before the submissions' and after them. Objects are deleted in the opposite order.
var (
	typesBefore = []string{"contest", "state", "judgement-types", "languages", "problems", "groups", "organizations", "teams"}
	typesAfter  = []string{"clarifications", "awards"}
)

// batch takes a reader from one step to another.
type batch struct {
	since         cursor
	to            int64
	before, after []event
	state         state
	// partial is set if something changed again while it was sent, and so is left to the next batch.
	partial bool
}

func (j *journal) batchSince(c cursor) *batch {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	c.joined = cmp.Or(c.joined, j.step)
	gone := slices.Concat(typesBefore, typesAfter)
	slices.Reverse(gone)
	return &batch{
		since: c, to: j.step, state: j.view.state(), before: j.small.since(c.stepAt(1), false, typesBefore...),
		after: append(j.small.since(c.from, false, typesAfter...), j.small.since(max(c.from, c.joined), true, gone...)...),
	}
}

// catchUp sends what the reader lacks. It reports whether that was all, and whether nothing will ever follow.
func (f *feed) catchUp() (whole, ended bool, err error) {
	if err := f.refresh(); err != nil {
		return false, false, err
	}
	b := f.journal.batchSince(f.cursor)
	f.cursor = cursor{f.cursor.epoch, b.since.from, b.to, 0, b.since.joined}
	if err := f.send(b.before...); err != nil {
		return false, false, err
	}
	if b.to > b.since.from {
		if err := f.sendSubmissions(b); err != nil {
			return false, false, err
		}
	}
	if ended = b.state.EndOfUpdates != nil && !b.partial; ended {
		b.after = append(b.after, event{Type: "state", Data: b.state})
	}
	f.cursor.after = math.MaxInt64
	if err := f.send(b.after...); err != nil {
		return false, false, err
	}
	f.cursor.from, f.cursor.after = b.to, 0
	return !b.partial, ended, f.flush()
}

func (f *feed) sendSubmissions(b *batch) error {
	for after := int64(0); ; {
		page, v := f.journal.page(after, b.since)
		if err := f.sendPage(b, v, page); err != nil || len(page) < store.HistoryPage {
			return err
		}
		after = page[len(page)-1].id
		// A slow reader gets the rest under the credentials and the rules of then.
		if f.Store.Now().Sub(v.Viewer.Now) > feedCheck {
			if err := f.refresh(); err != nil {
				return err
			}
		}
	}
}

func (f *feed) sendPage(b *batch, v *view, page []trace) error {
	if len(page) == 0 {
		return nil
	}
	ids, results := make([]int64, len(page)), make(map[int64]visibility.History, len(page))
	for i, t := range page {
		ids[i] = t.id
	}
	err := v.eachHistory(f.ctx, store.HistoryFilter{IDs: ids}, func(result visibility.History) error {
		results[result.ID] = result
		return nil
	})
	for i := 0; i < len(page) && err == nil; i++ {
		var events []event
		if events, err = f.eventsOf(b, v, page[i], results[page[i].id]); err == nil {
			err = f.send(events...)
		}
		f.cursor.after = page[i].id
	}
	return err
}

// eventsOf sends a submission only as the journal has it. Otherwise a later step could not undo it.
func (f *feed) eventsOf(b *batch, v *view, t trace, result visibility.History) (events []event, err error) {
	var now trace
	if result.ID != 0 {
		now = v.traceOf(result)
	}
	isNew, id := t.step > b.since.stepAt(t.id), cmp.Or(t.name, number(t.id))
	if t.step > b.to || now.digest != t.digest {
		f.passOver(b, t, true)
		return nil, nil
	}
	if isNew && t.digest != 0 {
		events = append(events, event{Type: "submissions", ID: &id, Data: v.submission(result)})
	}
	if t.judgedStep > b.to || now.judgedDigest != t.judgedDigest {
		f.passOver(b, t, false)
		return events, nil
	}
	if t.judgedStep > b.since.joined {
		if events, err = f.addDeletions(events, v, t); err != nil {
			return nil, err
		}
		if t.digest == 0 {
			events = append(events, event{Type: "submissions", ID: &id})
		}
	}
	for i, shown := range v.judgements(result) {
		runs, err := v.runs(f.ctx, result, i)
		if err != nil {
			return nil, err
		}
		events = append(events, event{Type: "judgements", ID: &shown.ID, Data: shown})
		for _, each := range runs {
			events = append(events, event{Type: "runs", ID: &each.ID, Data: each})
		}
	}
	return events, nil
}

// passOver leaves a submission, or just its judgements, to the next batch.
func (f *feed) passOver(b *batch, t trace, whole bool) {
	if b.partial = true; whole && t.step <= b.to || !whole && t.judgedStep <= b.to {
		f.journal.doubt(t, whole)
	}
}

func (f *feed) addDeletions(events []event, v *view, t trace) ([]event, error) {
	if t.judgements == t.most && t.hasRuns == t.hadRuns {
		return events, nil
	}
	var testCounts []int
	if t.hadRuns {
		var err error
		if testCounts, err = v.service.Store.TestCounts(f.ctx, t.id); err != nil {
			return nil, err
		}
	}
	for i := range int(t.most) {
		id, gone := judgementID(cmp.Or(t.name, number(t.id)), i), i >= int(t.judgements)
		if i < len(testCounts) && (gone || !t.hasRuns) {
			for test := range testCounts[i] {
				events = append(events, event{Type: "runs", ID: new(runID(id, test))})
			}
		}
		if gone {
			events = append(events, event{Type: "judgements", ID: &id})
		}
	}
	return events, nil
}
