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
	recount := standings.Recount{}
	err = v.store.RecordRejudged(ctx, contest, rejudgeID, func(part standings.Record) { recount.Add(filter.apply(part)) })
	if err != nil || len(recount) == 0 {
		return nil, err
	}
	current, err := v.Standings(ctx, contest)
	if err != nil {
		return nil, err
	}
	return current.Moves(recount), nil
}
