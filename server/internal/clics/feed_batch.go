package clics

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// The types whose events go before the submissions' and after them. Objects are deleted in the opposite order.
var (
	typesBefore = []string{"contest", "state", "judgement-types", "languages", "problems", "groups", "organizations", "teams", "accounts"}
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

// isLast reports whether nothing will ever follow the batch.
func (b *batch) isLast() bool { return b.state.EndOfUpdates != nil && !b.partial }

// catchUp sends a batch of what the reader lacks.
func (f *feed) catchUp() (*batch, error) {
	if err := f.refresh(); err != nil {
		return nil, err
	}
	b := f.journal.batchSince(f.cursor)
	// A reader can go on in the middle of a batch only if nothing has changed since. Otherwise it may get some objects twice.
	if b.to != f.cursor.to {
		f.cursor.after, f.resumedAfter = 0, ""
	}
	if resumedType, _, _ := strings.Cut(f.resumedAfter, "_"); !isSmall(resumedType) {
		b.before = nil // The reader has reached the submissions, so it has all that goes before them.
	}
	f.cursor.to, f.cursor.joined = b.to, b.since.joined
	if err := f.send(b.before...); err != nil {
		return nil, err
	}
	if b.to > b.since.from {
		if err := f.sendSubmissions(b); err != nil {
			return nil, err
		}
	}
	f.cursor.after = math.MaxInt64
	if err := f.send(b.after...); err != nil {
		return nil, err
	}
	if f.resumedAfter = ""; b.isLast() {
		if err := f.send(event{Type: "state", Data: b.state}); err != nil {
			return nil, err
		}
	}
	f.cursor.from, f.cursor.after = b.to, 0
	return b, f.flush()
}

func (f *feed) sendSubmissions(b *batch) error {
	for after := int64(0); ; {
		page, v := f.journal.page(after, b.since)
		if err := f.sendPage(b, v, page); err != nil || len(page) < store.HistoryPage {
			return err
		}
		after = page[len(page)-1].id
		// While a slow reader reads, its credentials or what it may see can change.
		if f.Store.Now().Sub(v.Viewer.Now) > feedRecheck {
			if err := f.checkLogin(); err != nil {
				return err
			}
			if err := f.refresh(); err != nil {
				return err
			}
		}
	}
}

func (f *feed) sendPage(b *batch, v *view, page []summary) error {
	if len(page) == 0 {
		return nil
	}
	ids, results := make([]int64, len(page)), make(map[int64]visibility.History, len(page))
	for i, s := range page {
		ids[i] = s.id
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

// eventsOf returns a submission's events only if it still matches the journal's digests. If a reader got a state that
// the journal never saw, and the submission then changed back, no later step would correct it.
func (f *feed) eventsOf(b *batch, v *view, s summary, result visibility.History) (events []event, err error) {
	var now summary
	if result.ID != 0 {
		now = v.summaryOf(result)
	}
	isNew, id := s.step > b.since.stepAt(s.id), cmp.Or(s.name, number(s.id))
	if s.step > b.to || now.digest != s.digest {
		f.postpone(b, s, true)
		return nil, nil
	}
	if isNew && s.digest != 0 {
		events = append(events, event{Type: "submissions", ID: &id, Data: v.submission(result)})
	}
	if s.judgedStep > b.to || now.judgedDigest != s.judgedDigest {
		f.postpone(b, s, false)
		return events, nil
	}
	if s.judgedStep > b.since.joined {
		if events, err = f.addDeletions(events, v, s); err != nil {
			return nil, err
		}
		if s.digest == 0 {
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

// postpone leaves the whole submission, or only its judgements, to the next batch.
func (f *feed) postpone(b *batch, s summary, whole bool) {
	if b.partial = true; whole && s.step <= b.to || !whole && s.judgedStep <= b.to {
		f.journal.markStale(s, whole)
	}
}

func (f *feed) addDeletions(events []event, v *view, s summary) ([]event, error) {
	if s.judgements == s.mostJudgements && s.hasRuns == s.hadRuns {
		return events, nil
	}
	var testCounts []int
	if s.hadRuns {
		var err error
		if testCounts, err = v.service.Store.TestCounts(f.ctx, s.id); err != nil {
			return nil, err
		}
	}
	for i := range int(s.mostJudgements) {
		id, gone := judgementID(cmp.Or(s.name, number(s.id)), i), i >= int(s.judgements)
		if i < len(testCounts) && (gone || !s.hasRuns) {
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
