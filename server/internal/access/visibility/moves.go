package visibility

import (
	"context"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Moves works out how a rejudge's judgements so far would change the viewer's leaderboard.
func (v Viewer) Moves(ctx context.Context, contest *store.Contest, rejudgeID int64) ([]standings.Move, error) {
	filter, err := v.boardFilter(ctx, contest)
	if err != nil {
		return nil, err
	}
	current, err := filter.cache(v.store).current(ctx, v.store, filter)
	if err != nil {
		return nil, err
	}
	update := current.ranking.Update()
	err = v.store.RecordRejudged(ctx, contest, rejudgeID, func(part standings.Record) { update.Add(filter.apply(part), nil) })
	if err != nil {
		return nil, err
	}
	return current.ranking.MovesTo(update.Ranking()), nil
}
