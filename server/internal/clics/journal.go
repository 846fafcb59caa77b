package clics

import (
	"cmp"
	"context"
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
	epoch, audience string
	// personal is set if the audience is one contestant.
	personal bool
	// readers counts the open feeds, under the mutex of feeds.
	readers int

	mutex sync.Mutex
	step  int64
	// unfinished is set if a refresh failed after it had marked submissions with the next step.
	unfinished bool
	// view is the one of the last refresh, or nil.
	view  *view
	small smallObjects
	// submissions are in order of id, and are never removed.
	submissions []summary
	// stale lists the submissions that a feed found to differ from their digests.
	stale []int64
	// lastRefresh is when the last refresh began, and nextRefresh the earliest time for another.
	lastRefresh, nextRefresh time.Time
}

// summary is what a journal keeps of a submission.
type summary struct {
	id int64
	// name is the submission's id in the API, if that is not the number.
	name string
	// digest is of the submission, and judgedDigest of its judgements. They are 0 for what the audience cannot see.
	digest, judgedDigest uint64
	// step is that of the submission's last change, and judgedStep that of the last change to it or its judgements.
	step, judgedStep int64
	// A reader may have up to mostJudgements, with runs if hadRuns is set. Those that are gone now must be deleted.
	judgements, mostJudgements int32
	hasRuns, hadRuns           bool
}

const (
	// maxPause bounds the pause after a refresh, which is otherwise twice as long as the refresh took.
	maxPause = 500 * time.Millisecond
	// staleDigest differs from 0 and from every real digest, since those have the bit 2 set.
	staleDigest = 1
)

var digestSeed = maphash.MakeSeed()

func digest(value any) uint64 {
	encoded, _ := json.Marshal(value) // If it fails, so does sending it.
	return maphash.Bytes(digestSeed, encoded) | 2
}

// refresh takes in all that was committed before the viewer's Now. Feeds that ask at once share the work.
func (j *journal) refresh(ctx context.Context, s *service, viewer visibility.Viewer, contestID string) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.lastRefresh.After(viewer.Now) && len(j.stale) == 0 {
		return nil
	}
	time.Sleep(time.Until(j.nextRefresh))
	ctx, viewer = context.WithoutCancel(ctx), viewer.Again() // Others wait for it too.
	v, err := s.open(ctx, viewer, contestID)
	if err != nil {
		return err
	}
	// Submissions go first, so that the languages that they refer to are read after them.
	noted, err := j.updateSubmissions(ctx, v)
	j.unfinished = j.unfinished || noted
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
	j.view, j.stale, j.unfinished = v, nil, false
	j.lastRefresh, j.nextRefresh = viewer.Now, time.Now().Add(min(2*s.Store.Now().Sub(viewer.Now), maxPause))
	return nil
}

// updateSubmissions reads only the submissions that changed, or all of them if the rules of what is visible have changed.
func (j *journal) updateSubmissions(ctx context.Context, v *view) (changed bool, err error) {
	seen := map[int64]bool{}
	note := func(result visibility.History) error {
		seen[result.ID], changed = true, j.note(v.summaryOf(result)) || changed
		return nil
	}
	var ids []int64
	if j.view == nil || j.view.Signature() != v.Signature() {
		err = v.eachHistory(ctx, store.HistoryFilter{}, note)
		for i := range j.submissions {
			ids = append(ids, j.submissions[i].id)
		}
	} else if since := j.view.Revisions.Submissions; since != v.Revisions.Submissions || len(j.stale) > 0 {
		ids, err = v.service.Store.SubmissionsChanged(ctx, v.Contest.ID, since)
		ids = append(ids, j.stale...)
		slices.Sort(ids)
		for page := range slices.Chunk(ids, store.HistoryPage) {
			err = cmp.Or(err, v.eachHistory(ctx, store.HistoryFilter{IDs: page}, note))
		}
	}
	for i := 0; i < len(ids) && err == nil; i++ {
		changed = !seen[ids[i]] && j.note(summary{id: ids[i]}) || changed
	}
	return changed, err
}

func (v *view) summaryOf(result visibility.History) summary {
	s := summary{id: result.ID, digest: digest(v.submission(result)), judgements: int32(len(result.Judgements))}
	if s.judgements > 0 {
		s.judgedDigest, s.hasRuns = digest(v.judgements(result)), result.Readable
	}
	if v.Contest.Archived {
		s.name = v.submissionID(result)
	}
	return s
}

func (j *journal) find(id int64) (int, bool) {
	return slices.BinarySearchFunc(j.submissions, id, func(s summary, id int64) int { return cmp.Compare(s.id, id) })
}

func (j *journal) note(now summary) (changed bool) {
	i, known := j.find(now.id)
	if !known && now.digest == 0 {
		return false
	} else if !known {
		j.submissions = slices.Insert(j.submissions, i, summary{id: now.id, name: now.name})
	}
	s := &j.submissions[i]
	if s.digest == now.digest && s.judgedDigest == now.judgedDigest {
		return false
	}
	if s.judgedStep = j.step + 1; s.digest != now.digest {
		s.step = j.step + 1
	}
	s.digest, s.judgedDigest, s.judgements, s.hasRuns = now.digest, now.judgedDigest, now.judgements, now.hasRuns
	s.mostJudgements, s.hadRuns = max(s.mostJudgements, s.judgements), s.hadRuns || s.hasRuns
	return true
}

// markStale puts a submission that a feed had to postpone into the next step, even if it changes back meanwhile.
func (j *journal) markStale(stale summary, whole bool) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	i, _ := j.find(stale.id)
	if s := &j.submissions[i]; whole && s.step == stale.step {
		s.digest = staleDigest
	} else if !whole && s.judgedStep == stale.judgedStep {
		s.judgedDigest = staleDigest
	}
	j.stale = append(j.stale, stale.id)
}

// page returns the next submissions above an id that have changed since a feed's cursor, and the view to read them with.
func (j *journal) page(after int64, since cursor) (page []summary, v *view) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	for i, _ := j.find(after + 1); i < len(j.submissions) && len(page) < store.HistoryPage; i++ {
		if s := &j.submissions[i]; s.judgedStep > since.stepAt(s.id) {
			page = append(page, *s)
		}
	}
	return page, j.view
}
