package visibility

import (
	"context"
	"fmt"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var (
	ErrLoginRequired = refusal.New(http.StatusForbidden, "privacy.error.login").Saying("the site requires a login")
	ErrBoardHidden   = refusal.New(http.StatusForbidden, "privacy.error.board").Saying("the leaderboard is not open to you")
)

// Public returns a view without the viewer's own verdicts and rights, as for a projector. It is still let in wherever
// the viewer is.
func (v Viewer) Public() Viewer {
	public := v.Stranger()
	if public.behind = v.behind; v.User != nil {
		public.behind = &v
	}
	return public
}

// self is the viewer behind a Public view, and otherwise the viewer.
func (v Viewer) self() Viewer {
	if v.behind != nil {
		return *v.behind
	}
	return v
}

// Stranger returns the view of anyone who has got as far into the site as the viewer, and has entered no contest.
func (v Viewer) Stranger() Viewer { return Viewer{Now: v.Now, store: v.store, loggedIn: v.loggedIn} }

// Crowd names all who have the same view. It is empty if the view depends on an account.
func (v Viewer) Crowd() string {
	if v.User != nil || v.behind != nil {
		return ""
	}
	return fmt.Sprint("logged in: ", v.loggedIn)
}

// CheckLogin fails for a visitor if the site requires a login.
func (v Viewer) CheckLogin(ctx context.Context) error {
	if v.loggedIn {
		return nil
	}
	required, err := v.store.LoginRequired(ctx)
	if err == nil && required {
		return ErrLoginRequired
	}
	return err
}

// isAmong reports whether the viewer belongs to one of a contest's audiences.
func (v Viewer) isAmong(ctx context.Context, contest *store.Contest, audience access.Audience) (bool, error) {
	switch v = v.self(); {
	case audience == access.Everyone || v.Can(access.SeeFrozen, access.Contest(contest.ID)):
		return true, nil
	case audience != access.Entrants:
		return false, nil
	}
	entrant, err := v.Entrant(ctx, contest)
	return entrant != nil, err
}

// knows reports whether a contest exists for the viewer. Lists ask the database the same, through outsider.
func (v Viewer) knows(ctx context.Context, contest *store.Contest) (bool, error) {
	if v.self().Person().IsStaffOf(contest.ID) {
		return true, nil
	}
	return v.isAmong(ctx, contest, contest.Audience)
}

func (v Viewer) outsider() *store.Outsider {
	if v.Can(access.Preview, access.Site()) {
		return nil
	}
	return new(v.asOutsider())
}

func (v Viewer) asOutsider() store.Outsider {
	return store.Outsider{UserID: v.userID(), Staffed: v.Person().StaffedContests()}
}

// SeesBoard reports whether the viewer may have a contest's leaderboard, and so its entrants and their submissions' verdicts.
func (v Viewer) SeesBoard(ctx context.Context, contest *store.Contest) (bool, error) {
	if err := v.CheckNoRunHidesBoard(ctx, contest); refusal.Of(err) != nil {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return v.isAmong(ctx, contest, contest.BoardAudience)
}
