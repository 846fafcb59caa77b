package visibility

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Standings are a contest's results as one viewer may have them. Viewers share the ranking: clone before changing it.
type Standings struct {
	Contest  *store.Contest
	Problems []store.ContestProblem
	*standings.Ranking
	// Prizes are zero for a board that shows no awards.
	Prizes standings.Prizes
	// Serial is the same only for the same ranking. It is for caches' keys: no reply may show it.
	Serial int64
	// Frozen tells that verdicts are being hidden.
	Frozen bool
	// Record reads all that the ranking follows from, as it is now. That is too much for practice.
	Record func(context.Context) (standings.Record, error)
	// unfrozen is for RowOf alone. It is read once, for all who share these standings.
	unfrozen func() (*snapshot, error)
}

// Standings returns every verdict to those who may see through the freeze. Everyone else, entrants too, gets the same public view. It holds all
// that was committed before the call.
func (v Viewer) Standings(ctx context.Context, contest *store.Contest) (*Standings, error) {
	if sees, err := v.SeesBoard(ctx, contest); !sees {
		return nil, cmp.Or[error](err, ErrBoardHidden)
	}
	filter, err := v.boardFilter(ctx, contest)
	if err != nil {
		return nil, err
	}
	read := func(through boardFilter) (*snapshot, error) {
		return through.cache(v.store).current(ctx, v.store, through)
	}
	current, err := read(filter)
	if err != nil {
		return nil, err
	}
	unfrozen := sync.OnceValues(func() (*snapshot, error) { return read(boardFilter{contest, filter.problems, filter.aliases, false}) })
	record := func(ctx context.Context) (standings.Record, error) {
		stored, err := v.store.Record(ctx, contest)
		return filter.apply(stored), err
	}
	return &Standings{contest, filter.problems, current.ranking, contest.Prizes(), current.serial, v.IsFrozen(contest), record, unfrozen}, nil
}

// Awards follow the ranking, and so hide what it hides. They are shared like it.
func (s *Standings) Awards() map[int64]standings.Award { return s.Ranking.Awards(s.Prizes) }

// IsFrozen reports whether the viewer's leaderboard hides verdicts now.
func (v Viewer) IsFrozen(contest *store.Contest) bool {
	return contest.Window(nil).IsFrozen(v.Now) && !v.Can(access.SeeFrozen, access.Contest(contest.ID))
}

// RowOf returns an entrant's row for the entrant's members alone, or nil if there is none. In the freeze it has their
// own verdicts, but the public's rank and first solves, which depend on other people's.
func (s *Standings) RowOf(own *store.Entrant) (*standings.Row, error) {
	if own == nil {
		return nil, nil
	}
	public := s.Find(own.ID)
	if public == nil || !s.Frozen || !s.Contest.Window(own).TellsAll() {
		return public, nil
	}
	all, err := s.unfrozen()
	if err != nil || all.ranking.Find(own.ID) == nil {
		return nil, err
	}
	row := *all.ranking.Find(own.ID)
	row.Entrant, row.Rank, row.Firsts = public.Entrant, public.Rank, public.Firsts
	return &row, nil
}

// boardFilter reads the problems anew, since they change with the clock.
func (v Viewer) boardFilter(ctx context.Context, contest *store.Contest) (boardFilter, error) {
	problems, aliases, err := v.problems(ctx, contest)
	// Not IsFrozen: the freeze may have begun since v.Now.
	hides := contest.Window(nil).AwaitsThaw() && !v.Can(access.SeeFrozen, access.Contest(contest.ID))
	return boardFilter{contest, problems, aliases, hides}, err
}

// OwnResults returns an entrant's row with the entrant's own verdicts, also in the freeze. It has no rank and no first
// solves, which depend on other people's. The viewer must be the entrant's member.
func (v Viewer) OwnResults(ctx context.Context, contest *store.Contest, own *store.Entrant) (*standings.Row, error) {
	problems, aliases, err := v.problems(ctx, contest)
	if err != nil {
		return nil, err
	}
	return v.ownRow(ctx, boardFilter{contest, problems, aliases, !contest.Window(own).TellsAll()}, own)
}

func (v Viewer) ownRow(ctx context.Context, filter boardFilter, own *store.Entrant) (*standings.Row, error) {
	attempts, err := v.store.Attempts(ctx, filter.contest, own.ID)
	if err != nil {
		return nil, err
	}
	alone := standings.Record{Rules: filter.contest.Rules()}.Alone(filter.contest.OnBoard(own), attempts)
	return new(filter.apply(alone).Row()), nil
}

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

func (f boardFilter) problemIDs() []string {
	ids := make([]string, len(f.problems))
	for i := range ids {
		ids[i] = f.problems[i].ID
	}
	return ids
}

func (f boardFilter) cache(records *store.Store) *rankingCache {
	return store.Keep[rankingCache](records, fmt.Sprintf("standings %q %t %t %t", f.contest.ID, f.hides, len(f.problems) > 0, len(f.aliases) > 0))
}

// signature holds all that a ranking depends on, besides entrants and attempts.
func (f boardFilter) signature() string {
	// No id has a space. Quoting each of practice's would be much of a page's time.
	return fmt.Sprintf("%v %v %d %t %t %q ", f.contest.Rules(), f.contest.CommonWindow().End, f.contest.PersonalMinutes, f.contest.Archived, f.hides, f.aliases) +
		strings.Join(f.problemIDs(), " ")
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
	// catchingUp is set while an update runs for which nobody waits. Meanwhile, standingIn is held by the one caller
	// that asks the database in the ranking's stead.
	catchingUp atomic.Bool
	standingIn sync.Mutex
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
	if !l.latest.Load().covers(signature, 0) {
		l.latest.Store(nil) // It is of no use now, and two rankings would take twice the memory.
	}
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
	if e == nil {
		e = &snapshot{revision: store.AnyRevision, serial: serials.Add(1), ranking: filter.apply(standings.Record{Rules: filter.contest.Rules()}).Ranking()}
	}
	update := e.ranking.Update()
	err = records.RecordSince(ctx, filter.contest, e.revision, func(part standings.Record, changed []int64) { update.Add(filter.apply(part), changed) })
	if err != nil {
		return nil, err
	}
	if next.ranking = update.Ranking(); next.ranking == e.ranking {
		next.serial = e.serial
	}
	return next, nil
}
