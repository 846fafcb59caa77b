package visibility

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Balloon is a solve on the public leaderboard, or else a claim whose solve has left it.
type Balloon struct {
	Entrant          *store.Entrant
	ProblemID, Label string
	store.Colour
	// Owed is false once the solve is gone, as after a rejudge. The fields below it are then zero.
	Owed, First bool
	SolvedAt    time.Time
	Minute      int
	// Claim is nil while the balloon waits for a runner.
	Claim *store.BalloonClaim
}

// BalloonContest finds a contest whose balloons the viewer runs. The duty alone does not let them know more of it.
func (v Viewer) BalloonContest(ctx context.Context, id string) (*store.Contest, error) {
	contest, err := v.store.Contest(ctx, id)
	if err == nil && (!v.Can(access.RunBalloons, access.Contest(id)) || contest.IsPractice() || contest.IsReplay() || contest.Archived) {
		return nil, store.ErrNotFound
	}
	return contest, err
}

// RunnerContests lists those in which the viewer is a runner, beginning with the one that is nearest to the present.
func (v Viewer) RunnerContests(ctx context.Context) (contests []*store.Contest, err error) {
	for _, id := range v.Person().RunnerIn() {
		contest, err := v.store.Contest(ctx, id)
		if err != nil {
			return nil, err
		}
		contests = append(contests, contest)
	}
	distance := func(contest *store.Contest) time.Duration {
		window := contest.Window(nil)
		return max(0, window.Start.Sub(v.Now), v.Now.Sub(window.End))
	}
	slices.SortStableFunc(contests, func(a, b *store.Contest) int { return cmp.Compare(distance(a), distance(b)) })
	return contests, nil
}

// Balloons lists those of a BalloonContest, the earliest solve first. The whole hall sees a balloon, so they follow
// from a stranger's leaderboard, whoever asks.
func (v Viewer) Balloons(ctx context.Context, contest *store.Contest) (balloons []Balloon, err error) {
	filter, err := v.Stranger().boardFilter(ctx, contest)
	if err != nil {
		return nil, err
	}
	public, err := filter.cache(v.store).current(ctx, v.store, filter)
	if err != nil {
		return nil, err
	}
	revisions, revisionsErr := v.store.Revisions(ctx, contest.ID)
	entrants, entrantsErr := v.store.EntrantList(ctx, contest.ID, revisions.Entrants)
	problems, problemsErr := v.store.ContestProblems(ctx, contest, v.Now)
	claims, err := v.store.BalloonClaims(ctx, contest.ID)
	if err := cmp.Or(revisionsErr, entrantsErr, problemsErr, err); err != nil {
		return nil, err
	}
	for _, problem := range problems {
		claimed := map[int64]*store.BalloonClaim{}
		for i := range claims {
			if claims[i].ProblemID == problem.ID {
				claimed[claims[i].EntrantID] = &claims[i]
			}
		}
		// The stranger's board may hide a problem's id, but never its label.
		column := slices.IndexFunc(filter.problems, func(shown store.ContestProblem) bool { return shown.Label == problem.Label })
		for i, entrant := range entrants {
			balloon := Balloon{Entrant: &entrants[i], ProblemID: problem.ID, Label: problem.Label, Colour: problem.Colour, Claim: claimed[entrant.ID]}
			if row := public.ranking.Find(entrant.ID); row != nil && row.Cell(column).Solved {
				cell := row.Cell(column)
				balloon.Owed, balloon.First, balloon.SolvedAt, balloon.Minute = true, cell.First, cell.SolvedAt, row.Window.Minute(cell.SolvedAt)
			}
			if balloon.Owed || balloon.Claim != nil {
				balloons = append(balloons, balloon)
			}
		}
	}
	slices.SortStableFunc(balloons, func(a, b Balloon) int { return a.SolvedAt.Compare(b.SolvedAt) })
	return balloons, nil
}
