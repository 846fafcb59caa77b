package clics

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"hash/maphash"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// journal notes in which step each object last changed for one audience of a contest. Its feeds share it.
//
// A step is taken only when something differs from what the audience could see before. So nothing in a journal, and no
// token, depends on what is hidden. Of submissions it keeps only digests: a feed reads them when it gets to them.
type journal struct {
	epoch string

	mutex sync.Mutex
	step  int64
	// unfinished is set while traces hold the next step, as after a refresh that failed.
	unfinished bool
	// view is the one of the last refresh, or nil.
	view  *view
	small smallObjects
	// traces are in order of id, and never leave.
	traces []trace
	// doubted are submissions that a feed found to differ from their traces.
	doubted []int64
	// began is when the last refresh did, and rested when the next may.
	began, rested time.Time
}

// trace is what a journal knows of a submission. A digest is 0 for what the audience cannot see.
type trace struct {
	id   int64
	name string
	// A change of the submission counts as one of its judgements too.
	digest, judgedDigest uint64
	step, judgedStep     int64
	// most and hadRuns tell what there may be to delete.
	judgements, most int32
	hasRuns, hadRuns bool
}

const (
	// maxRest bounds the pause after a refresh, which is otherwise twice as long as the refresh took.
	maxRest = 500 * time.Millisecond
	// doubtful is no object's digest.
	doubtful = 1
)

var digestSeed = maphash.MakeSeed()

func newJournal() *journal { return &journal{epoch: rand.Text()[:10], small: smallObjects{}} }

func digest(value any) uint64 {
	encoded, _ := json.Marshal(value) // If it fails, so does sending it.
	return maphash.Bytes(digestSeed, encoded) | 2
}

// refresh takes in all that was committed before the viewer's Now. Feeds that ask at once share the work.
func (j *journal) refresh(ctx context.Context, s *service, viewer visibility.Viewer, contestID string) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.began.After(viewer.Now) && len(j.doubted) == 0 {
		return nil
	}
	time.Sleep(time.Until(j.rested))
	ctx, viewer = context.WithoutCancel(ctx), viewer.Again() // Others wait for it too.
	v, err := s.open(ctx, viewer, contestID)
	if err != nil {
		return err
	}
	// Submissions go first, so that the languages that they refer to are read after them.
	traced, err := j.updateTraces(ctx, v)
	j.unfinished = j.unfinished || traced
	if err != nil {
		return err
	}
	changed, err := j.small.update(ctx, v, j.step+1)
	if err != nil {
		return err
	}
	if changed || j.unfinished {
		j.step++
	}
	j.view, j.doubted, j.unfinished = v, nil, false
	j.began, j.rested = viewer.Now, time.Now().Add(min(2*s.Store.Now().Sub(viewer.Now), maxRest))
	return nil
}

// updateTraces reads only the submissions that changed, unless the way of seeing them has.
func (j *journal) updateTraces(ctx context.Context, v *view) (changed bool, err error) {
	seen := map[int64]bool{}
	note := func(result visibility.History) error {
		seen[result.ID], changed = true, j.note(v.traceOf(result)) || changed
		return nil
	}
	var ids []int64
	if j.view == nil || j.view.Signature() != v.Signature() {
		err = v.eachHistory(ctx, store.HistoryFilter{}, note)
		for i := range j.traces {
			ids = append(ids, j.traces[i].id)
		}
	} else if since := j.view.Revisions.Submissions; since != v.Revisions.Submissions || len(j.doubted) > 0 {
		ids, err = v.service.Store.SubmissionsChanged(ctx, v.Contest.ID, since)
		ids = append(ids, j.doubted...)
		slices.Sort(ids)
		for page := range slices.Chunk(ids, store.HistoryPage) {
			err = cmp.Or(err, v.eachHistory(ctx, store.HistoryFilter{IDs: page}, note))
		}
	}
	for i := 0; i < len(ids) && err == nil; i++ {
		changed = !seen[ids[i]] && j.note(trace{id: ids[i]}) || changed
	}
	return changed, err
}

func (v *view) traceOf(result visibility.History) trace {
	t := trace{id: result.ID, digest: digest(v.submission(result)), judgements: int32(len(result.Judgements))}
	if t.judgements > 0 {
		t.judgedDigest, t.hasRuns = digest(v.judgements(result)), result.Readable
	}
	if v.Contest.Archived {
		t.name = v.submissionID(result)
	}
	return t
}

func (j *journal) find(id int64) (int, bool) {
	return slices.BinarySearchFunc(j.traces, id, func(t trace, id int64) int { return cmp.Compare(t.id, id) })
}

func (j *journal) note(now trace) (changed bool) {
	i, known := j.find(now.id)
	if !known && now.digest == 0 {
		return false
	} else if !known {
		j.traces = slices.Insert(j.traces, i, trace{id: now.id, name: now.name})
	}
	t := &j.traces[i]
	if t.digest == now.digest && t.judgedDigest == now.judgedDigest {
		return false
	}
	if t.judgedStep = j.step + 1; t.digest != now.digest {
		t.step = j.step + 1
	}
	t.digest, t.judgedDigest, t.judgements, t.hasRuns = now.digest, now.judgedDigest, now.judgements, now.hasRuns
	t.most, t.hadRuns = max(t.most, t.judgements), t.hadRuns || t.hasRuns
	return true
}

// doubt makes the next step hold a submission that a feed had to pass over, even if it changes back meanwhile.
func (j *journal) doubt(stale trace, whole bool) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	i, _ := j.find(stale.id)
	if t := &j.traces[i]; whole && t.step == stale.step {
		t.digest = doubtful
	} else if !whole && t.judgedStep == stale.judgedStep {
		t.judgedDigest = doubtful
	}
	j.doubted = append(j.doubted, stale.id)
}

// page returns the next traces above an id that have changed since a feed's cursor, and the view to read them with.
func (j *journal) page(after int64, since cursor) (page []trace, v *view) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	for i, _ := j.find(after + 1); i < len(j.traces) && len(page) < store.HistoryPage; i++ {
		if t := &j.traces[i]; t.judgedStep > since.stepAt(t.id) {
			page = append(page, *t)
		}
	}
	return page, j.view
}
