package solve

import (
	"errors"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// runOffer is what an ended contest's page says about entering it virtually.
type runOffer struct {
	// Path leads to the viewer's run, and is empty if there is none.
	Path    string
	Running bool
	// Obstacle says why the viewer cannot start one.
	Obstacle string
}

// loadRunOffer returns nil if there is nothing to say.
func loadRunOffer(r *kit.Request, contest *store.Contest) (*runOffer, error) {
	if !contest.OffersRuns() || !contest.Window(nil).HasEnded(r.Viewer.Now) {
		return nil, nil
	}
	if run, err := r.Viewer.Run(r.Ctx, contest); err != nil {
		return nil, err
	} else if run != nil {
		return &runOffer{Path: "/contests/" + run.ContestID, Running: !contest.Window(run).HasEnded(r.Viewer.Now)}, nil
	}
	switch err := r.Viewer.CheckRun(r.Ctx, contest); {
	case err == nil:
		return &runOffer{}, nil
	case errors.Is(err, visibility.ErrTookPart):
		return nil, nil
	case refusal.Of(err) == nil:
		return nil, err
	default:
		_, cause := r.Explain(err)
		return &runOffer{Obstacle: cause}, nil
	}
}

func StartRun(r *kit.Request, contest *store.Contest, posted kit.Form) error {
	err := r.Viewer.CheckRun(r.Ctx, contest)
	if err == nil {
		err = r.Confirm(posted, "confirm.run", "Minutes", contest.Minutes())
	}
	if err == nil {
		err = r.Contests.StartRun(r.Ctx, r.Viewer, contest, posted.Get("as") == "team")
	}
	if err != nil {
		return err
	}
	return r.Redirect("/contests/" + store.ReplayID(contest.ID))
}

func EndRun(r *kit.Request, replay *store.Contest, posted kit.Form) error {
	if err := r.Confirm(posted, "confirm.end_run"); err != nil {
		return err
	}
	if err := r.Contests.EndRun(r.Ctx, r.Viewer, replay); err != nil {
		return err
	}
	return r.Redirect("/contests/" + replay.ID)
}
