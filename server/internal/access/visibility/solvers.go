package visibility

import (
	"context"
	"fmt"

	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// maxBehind is how many changed entrants a statement or a list of problems waits to have counted again.
const maxBehind = 200

// Totals counts the solvers and the tries of some of a contest's problems, as the viewer's leaderboard has them.
// Without one, it returns nil.
func (v Viewer) Totals(ctx context.Context, contest *store.Contest, problemIDs []string) ([]standings.Total, error) {
	if contest.IsReplay() {
		return v.runTotals(ctx, contest, problemIDs)
	}
	return withoutWaiting(ctx, v, contest, fmt.Sprintf("totals %q", problemIDs),
		func(ranking *standings.Ranking) (totals []standings.Total) {
			for _, id := range problemIDs {
				total := ranking.TotalOf(id)
				totals = append(totals, standings.Total{Solvers: total.Solvers, Tries: total.Tries})
			}
			return totals
		},
		func(ctx context.Context) ([]standings.Total, error) { return v.store.CountTotals(ctx, problemIDs) })
}

// Fastest lists the fastest solutions of a problem that the viewer has found, as the viewer's leaderboard has them.
func (v Viewer) Fastest(ctx context.Context, contest *store.Contest, problemID string, limit int) ([]standings.Solution, error) {
	return withoutWaiting(ctx, v, contest, fmt.Sprintf("fastest %q %d", problemID, limit),
		func(ranking *standings.Ranking) []standings.Solution { return ranking.Fastest(problemID, limit) },
		func(ctx context.Context) ([]standings.Solution, error) {
			return v.store.FastestSolutions(ctx, problemID, limit)
		})
}

// withoutWaiting answers from the ranking. But to rank all of practice can take many seconds, so while that is far
// behind, it asks the database for the same answer, and has the ranking catch up in the background.
func withoutWaiting[T any](ctx context.Context, v Viewer, contest *store.Contest, key string,
	ranked func(*standings.Ranking) []T, stored func(context.Context) ([]T, error),
) ([]T, error) {
	if sees, err := v.SeesBoard(ctx, contest); !sees {
		return nil, err
	}
	filter, err := v.boardFilter(ctx, contest)
	if err != nil {
		return nil, err
	}
	cache := filter.cache(v.store)
	if contest.IsPractice() && cache.isFarBehind(ctx, v.store, filter) {
		shared, err := store.Remember(ctx, v.store, key, func(ctx context.Context) (*[]T, error) {
			// One at a time, or a crowd after a restart would take every connection and every core.
			cache.standingIn.Lock()
			defer cache.standingIn.Unlock()
			if !cache.isFarBehind(ctx, v.store, filter) {
				return nil, nil
			}
			defer cache.catchUp(ctx, v.store, filter)
			answer, err := stored(ctx)
			return &answer, err
		})
		if err != nil {
			return nil, err
		} else if shared != nil {
			return *shared, nil
		}
	}
	current, err := cache.current(ctx, v.store, filter)
	if err != nil {
		return nil, err
	}
	return ranked(current.ranking), nil
}

func (l *rankingCache) isFarBehind(ctx context.Context, records *store.Store, filter boardFilter) bool {
	latest := l.latest.Load()
	if !latest.covers(filter.signature(), 0) {
		return true
	}
	changed, err := records.CountBoardChanges(ctx, filter.contest.ID, latest.revision, maxBehind+1)
	return err != nil || changed > maxBehind
}

func (l *rankingCache) catchUp(ctx context.Context, records *store.Store, filter boardFilter) {
	if l.catchingUp.CompareAndSwap(false, true) {
		go func() {
			defer l.catchingUp.Store(false)
			var failure error // Whoever needs the ranking tries again, and reports it.
			defer panics.Recover(&failure, "ranking")
			_, _ = l.current(ctx, records, filter)
		}()
	}
}
