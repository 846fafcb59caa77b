package visibility

import (
	"context"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var ErrTookPart = refusal.New(http.StatusConflict, "virtual.error.took_part").Saying("the account took part in the contest")

// Run returns the viewer's entrant in a contest's replay, or nil.
func (v Viewer) Run(ctx context.Context, contest *store.Contest) (*store.Entrant, error) {
	return v.Entrant(ctx, &store.Contest{ID: store.ReplayID(contest.ID)})
}

// CheckRun returns why the viewer cannot start a run of a contest, if that is so.
func (v Viewer) CheckRun(ctx context.Context, contest *store.Contest) error {
	switch window := contest.Window(nil); {
	case !contest.OffersRuns():
		return store.ErrNotFound
	case !window.HasEnded(v.Now):
		return refusal.New(http.StatusConflict, "virtual.error.not_ended")
	case !window.TellsAll():
		return refusal.New(http.StatusConflict, "virtual.error.unreleased")
	}
	if err := v.checkNewcomer(ctx, contest); err != nil {
		return err
	}
	problems, err := v.store.RunProblems(ctx, v.userID(), contest, v.Now)
	if err == nil && len(problems) == 0 {
		return refusal.New(http.StatusConflict, "virtual.error.no_problems")
	}
	if i := slices.IndexFunc(problems, func(problem store.RunProblem) bool { return problem.Withheld }); i >= 0 {
		return refusal.New(http.StatusConflict, "virtual.error.withheld", "Label", problems[i].Label)
	}
	return err
}

// checkNewcomer lets in an entrant that submitted nothing in time, since it did not take part.
func (v Viewer) checkNewcomer(ctx context.Context, contest *store.Contest) error {
	if run, err := v.Run(ctx, contest); err != nil {
		return err
	} else if run != nil {
		return store.ErrHasRun
	}
	entrant, err := v.Entrant(ctx, contest)
	if entrant == nil {
		return err
	}
	attempts, err := v.store.Attempts(ctx, contest, entrant.ID)
	if slices.ContainsFunc(attempts, func(attempt standings.Attempt) bool { return contest.Window(entrant).Counts(attempt.SubmittedAt) }) {
		return ErrTookPart
	}
	return err
}

// asRun returns a replay as it is for the viewer, who must still know of the contest itself. A run thaws at its end.
func (v Viewer) asRun(ctx context.Context, replay *store.Contest) (*store.Contest, error) {
	if _, err := v.Contest(ctx, replay.ReplayOf); err != nil {
		return nil, err
	}
	window, err := v.self().Window(ctx, replay)
	if !window.HasEnded(v.Now) {
		replay.ThawedAt = nil
	}
	return replay, err
}

// racedKey keeps the problems of the viewer's runs beside the entrants, so that a request reads them once.
type racedKey struct{}

// raced returns the first problem of the viewer's unended runs that passes a test, or nil.
func (v Viewer) raced(ctx context.Context, test func(store.RacedProblem) bool) (*store.RacedProblem, error) {
	if v = v.self(); v.User == nil {
		return nil, nil
	}
	kept, known := v.entrants.Load(racedKey{})
	if !known {
		var err error
		if kept, err = v.store.RacedProblems(ctx, v.User.ID, v.Now); err != nil {
			return nil, err
		}
		v.entrants.Store(racedKey{}, kept)
	}
	problems := kept.([]store.RacedProblem)
	if i := slices.IndexFunc(problems, test); i >= 0 {
		return &problems[i], nil
	}
	return nil, nil
}

func (v Viewer) racesProblem(ctx context.Context, problemID string) (bool, error) {
	found, err := v.raced(ctx, func(raced store.RacedProblem) bool { return raced.ProblemID == problemID })
	return found != nil, err
}

// spoils reports whether a contest would give away something about a problem of a run.
func spoils(contest *store.Contest, raced store.RacedProblem) bool {
	return raced.ContestID == contest.ID || raced.InPractice && contest.IsPractice()
}

// mindsRuns is false where a run can hide nothing, which spares a running contest the query.
func (v Viewer) mindsRuns(contest *store.Contest) bool {
	return !v.forRun && (contest.IsPractice() || contest.Window(nil).HasEnded(v.Now)) &&
		!v.self().Can(access.SeeFrozen, access.Contest(contest.ID))
}

// CheckNoRunHidesBoard fails if a contest's leaderboard is closed to the viewer until a run ends. That is so of the
// contest that is being run, and of practice if it has one of the problems, since it counts their solvers too.
func (v Viewer) CheckNoRunHidesBoard(ctx context.Context, contest *store.Contest) error {
	if !v.mindsRuns(contest) {
		return nil
	}
	found, err := v.raced(ctx, func(raced store.RacedProblem) bool { return spoils(contest, raced) })
	if found != nil {
		return refusal.New(http.StatusForbidden, "virtual.error.board", "Name", found.ContestName)
	}
	return err
}

// checkOutsideRun keeps a virtual entrant to the run's own page of a problem, so that no submission misses the run by mistake.
// The refusal names the contest, since a teammate may have started the run.
func (v Viewer) checkOutsideRun(ctx context.Context, contest *store.Contest, problemID string) error {
	if !v.mindsRuns(contest) {
		return nil
	}
	found, err := v.raced(ctx, func(raced store.RacedProblem) bool { return raced.ProblemID == problemID && spoils(contest, raced) })
	if found != nil {
		return refusal.New(http.StatusForbidden, "virtual.error.problem", "Name", found.ContestName).
			Saying("the problem is open only in your virtual run of %s, until that ends", found.ContestID)
	}
	return err
}
