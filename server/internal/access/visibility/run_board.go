package visibility

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// run is what the board of the viewer's run is made from.
type run struct {
	own      *store.Entrant
	original *store.Contest
	// public reads the contest itself with the rights that the viewer has when no run is on.
	public Viewer
}

// openRun fails with ErrBoardHidden unless the viewer has a run, and may see the contest's leaderboard.
func (v Viewer) openRun(ctx context.Context, replay *store.Contest) (r run, err error) {
	if r.own, err = v.self().Entrant(ctx, replay); r.own == nil {
		return r, cmp.Or[error](err, ErrBoardHidden)
	}
	if r.original, err = v.Contest(ctx, replay.ReplayOf); err != nil {
		return r, err
	}
	r.public = v.Public()
	r.public.forRun = true
	if sees, err := r.public.SeesBoard(ctx, r.original); !sees {
		return r, cmp.Or[error](err, ErrBoardHidden)
	}
	return r, nil
}

// OpensBoard reports whether StandingsAt has a board for the viewer.
func (v Viewer) OpensBoard(ctx context.Context, contest *store.Contest) (bool, error) {
	if !contest.IsReplay() {
		return v.SeesBoard(ctx, contest)
	}
	_, err := v.openRun(ctx, contest)
	if errors.Is(err, ErrBoardHidden) {
		return false, nil
	}
	return err == nil, err
}

// runStandings puts the viewer's row among the contest's own. While the run is on, they stand as at its minute, and
// freeze when it does, even if the contest has been thawed since, or they had personal windows.
func (v Viewer) runStandings(ctx context.Context, replay *store.Contest, minute int) (*Standings, int, error) {
	r, err := v.openRun(ctx, replay)
	if err != nil {
		return nil, Present, err
	}
	window := replay.Window(r.own)
	running := !window.HasEnded(v.Now)
	var frozenAs *store.Contest
	switch {
	case running && minute != Present:
		return nil, Present, errNotEnded
	case running:
		minute, frozenAs = min(max(window.Minute(v.Now), 0), r.original.Minutes()), replay
	case minute >= r.original.Minutes():
		minute = Present
	}
	results, resultsErr := r.public.Standings(ctx, r.original)
	filter, err := r.public.boardFilter(ctx, r.original)
	if err = cmp.Or(resultsErr, err); err == nil && minute != Present {
		results, err = v.rewind(ctx, *results, filter, minute, frozenAs)
	}
	if err != nil {
		return nil, Present, err
	}
	own, problems, err := v.runRecord(ctx, r, replay, filter)
	if err != nil {
		return nil, Present, err
	}
	counted, others, board := own, results.Record, *results
	if running {
		counted, board.Frozen = own.Frozen(), window.IsFrozen(v.Now)
	} else if minute != Present {
		own.Attempts = slices.DeleteFunc(own.Attempts, func(a standings.Attempt) bool { return own.Entrants[0].Window.Minute(a.SubmittedAt) >= minute })
		counted = own
	}
	board.Contest, board.Problems, board.Ranking, board.Serial = replay, problems, results.With(counted, nil), serials.Add(1)
	board.Prizes = replay.Prizes()
	board.unfrozen = func() (*snapshot, error) { return &snapshot{ranking: own.Ranking()}, nil }
	board.Record = func(ctx context.Context) (standings.Record, error) {
		if running {
			return standings.Record{}, errNotEnded
		}
		all, err := others(ctx)
		all.Entrants, all.Attempts = append(all.Entrants, own.Entrants...), append(all.Attempts, own.Attempts...)
		return all.FreezingAs(window.Window), err
	}
	return &board, minute, nil
}

// runRecord returns the run's own attempts, moved to the contest's time and into its columns. It also returns those
// columns, each with the id under which the run has its problem. One that the run lacks is Withheld.
func (v Viewer) runRecord(ctx context.Context, r run, replay *store.Contest, filter boardFilter) (standings.Record, []store.ContestProblem, error) {
	attempts, err := v.store.Attempts(ctx, replay, r.own.ID)
	columns, columnOf := slices.Clone(filter.problems), map[string]string{}
	if err == nil && r.original.Archived {
		matches, matchesErr := v.store.Matches(ctx, r.original.ID)
		listed, listedErr := v.self().Problems(ctx, replay)
		err = cmp.Or(matchesErr, listedErr)
		for i := range columns {
			column, match := &columns[i], matches[columns[i].ID]
			columnOf[match] = column.ID
			column.Withheld = !slices.ContainsFunc(listed, func(problem store.ContestProblem) bool { return problem.ID == match })
			if column.ID = match; column.Withheld {
				column.ID = aliasPrefix + column.Label // Its imported id may be that of another column's match.
			}
		}
	}
	rules, entrant := r.original.Rules(), replay.OnBoard(r.own)
	shift := rules.Start.Sub(entrant.Window.Start)
	entrant.Window = entrant.Window.Shifted(shift)
	for i := range attempts {
		if attempts[i].SubmittedAt = attempts[i].SubmittedAt.Add(shift); r.original.Archived {
			attempts[i].ProblemID = columnOf[attempts[i].ProblemID]
		}
	}
	filter.hides = false
	return filter.apply(standings.Record{Rules: rules}.Alone(entrant, attempts)), columns, err
}

// runTotals is Totals for a replay.
func (v Viewer) runTotals(ctx context.Context, replay *store.Contest, problemIDs []string) ([]standings.Total, error) {
	results, _, err := v.runStandings(ctx, replay, Present)
	if errors.Is(err, ErrBoardHidden) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	totals := make([]standings.Total, len(problemIDs))
	for column, problem := range results.Problems {
		if i := slices.Index(problemIDs, problem.ID); i >= 0 {
			totals[i] = results.Totals[column]
		}
	}
	return totals, nil
}
