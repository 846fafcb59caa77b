package visibility

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// After an update, the next waits for as long as that one took, but at most maxPause. So ranking takes at most half a core.
const maxPause = 100 * time.Millisecond

// boardFilter turns what is stored into the leaderboard that some viewers may have.
type boardFilter struct {
	contest  *store.Contest
	problems []store.ContestProblem
	// aliases replace the ids of withheld problems.
	aliases map[string]string
	// hides keeps the verdicts of the freeze back.
	hides bool
}

func (f boardFilter) problemIDs() (ids []string) {
	for _, problem := range f.problems {
		ids = append(ids, problem.ID)
	}
	return ids
}

// signature holds all that a ranking depends on, besides entrants and attempts.
func (f boardFilter) signature() string {
	return fmt.Sprintf("%v %t %t %q %q", f.contest.Rules(), f.contest.Archived, f.hides, f.problemIDs(), f.aliases)
}

func (f boardFilter) apply(record standings.Record) standings.Record {
	record.ProblemIDs = f.problemIDs()
	for i, attempt := range record.Attempts {
		record.Attempts[i].ProblemID = cmp.Or(f.aliases[attempt.ProblemID], attempt.ProblemID)
	}
	if f.hides {
		return record.Frozen()
	}
	return record
}

// rankingCache keeps the ranking under one boardFilter up to date. Hidden verdicts are removed before they reach it.
type rankingCache struct {
	latest atomic.Pointer[snapshot]
	// updating is held by the one caller that brings the ranking up to date, while the others wait for it.
	updating   sync.Mutex
	nextUpdate time.Time
}

// snapshot has every change up to its revision, and perhaps later ones.
type snapshot struct {
	signature        string
	revision, serial int64
	ranking          *standings.Ranking
}

var serials atomic.Int64

func (e *snapshot) covers(signature string, revision int64) bool {
	return e != nil && e.signature == signature && e.revision >= revision
}

func (l *rankingCache) current(ctx context.Context, records *store.Store, filter boardFilter) (*snapshot, error) {
	signature := filter.signature()
	revision, err := records.BoardRevision(ctx, filter.contest.ID)
	if latest := l.latest.Load(); err != nil || latest.covers(signature, revision) {
		return latest, err
	}
	l.updating.Lock()
	defer l.updating.Unlock()
	if latest := l.latest.Load(); latest.covers(signature, revision) {
		return latest, nil
	}
	time.Sleep(time.Until(l.nextUpdate))
	began := time.Now()
	next, err := l.latest.Load().next(context.WithoutCancel(ctx), records, filter) // Others wait for it too.
	if err != nil {
		return nil, err
	}
	l.nextUpdate = time.Now().Add(min(time.Since(began), maxPause))
	l.latest.Store(next)
	return next, nil
}

func (e *snapshot) next(ctx context.Context, records *store.Store, filter boardFilter) (*snapshot, error) {
	revision, err := records.BoardRevision(ctx, filter.contest.ID)
	if err != nil {
		return nil, err
	}
	next := &snapshot{signature: filter.signature(), revision: revision, serial: serials.Add(1)}
	if !e.covers(next.signature, 0) {
		record, err := records.Record(ctx, filter.contest)
		next.ranking = filter.apply(record).Ranking()
		return next, err
	}
	part, changed, err := records.RecordSince(ctx, filter.contest, e.revision)
	if next.ranking = e.ranking.With(filter.apply(part), changed); next.ranking == e.ranking {
		next.serial = e.serial
	}
	return next, err
}
