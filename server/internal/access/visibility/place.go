package visibility

import (
	"context"
	"net/http"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const maxAgentLength = 200

var (
	ErrOtherBrowser = refusal.New(http.StatusForbidden, "place.error.browser").Saying("the account takes part from another browser")
	ErrNoBrowser    = refusal.New(http.StatusForbidden, "place.error.no_browser").Saying("the contest is open only in a browser that is logged in")
)

// Place is where a request comes from.
type Place struct {
	// Agent is what the client says of itself.
	Address, Agent string
	// Browser tells one logged-in browser from another. It is empty for the API.
	Browser string
}

// At returns the same person's view from a place. Without one, a viewer is outside every contest that limits it.
func (v Viewer) At(place Place) Viewer {
	v.Place = place
	return v
}

// NoteLogin adds to the log of logins. Only a full disk makes it fail, and that must not keep anyone out, so it reports no error.
func (v Viewer) NoteLogin(ctx context.Context, kind store.LoginKind, contestID string) {
	if v.User != nil {
		_ = v.store.AddLogin(ctx, store.Login{
			UserID: v.User.ID, ContestID: contestID, Kind: kind, Address: v.Place.Address, Agent: clip.Runes(v.Place.Agent, maxAgentLength),
		})
	}
}

func (v Viewer) isFreeToRoam(contest *store.Contest) bool {
	return contest.Window(nil).HasEnded(v.Now) || v.Person().IsStaffOf(contest.ID)
}

// CheckPlace fails if a contest keeps the viewer to other addresses, or to another browser.
func (v Viewer) CheckPlace(ctx context.Context, contest *store.Contest) error {
	_, err := v.checkPlace(ctx, contest)
	return err
}

// checkPlace also reports whether the account has yet to take its one browser.
func (v Viewer) checkPlace(ctx context.Context, contest *store.Contest) (untaken bool, err error) {
	switch {
	case v.isFreeToRoam(contest):
		return false, nil
	case !contest.AddressRanges.Hold(v.Place.Address):
		v.NoteLogin(ctx, store.AddressRefused, contest.ID)
		return false, refusal.New(http.StatusForbidden, "place.error.address", "Address", v.Place.Address).
			Saying("the contest is not open to the address %s", v.Place.Address)
	case !contest.OneBrowser:
		return false, nil
	case v.User == nil || v.Place.Browser == "":
		return false, ErrNoBrowser
	}
	taken, err := v.store.BrowserOf(ctx, contest.ID, v.User.ID)
	if err == nil && taken != "" && taken != v.Place.Browser {
		v.NoteLogin(ctx, store.BrowserRefused, contest.ID)
		return false, ErrOtherBrowser
	}
	return taken == "", err
}

// TakePlace is CheckPlace for whatever shows a statement. The first browser to do so becomes the account's one. Pages
// that reload by themselves only check, so that a browser which was left open does not win again after a reset.
func (v Viewer) TakePlace(ctx context.Context, contest *store.Contest) error {
	if untaken, err := v.checkPlace(ctx, contest); err != nil || !untaken {
		return err
	}
	taken, err := v.store.TakeBrowser(ctx, contest.ID, v.User.ID, v.Place.Browser)
	if err != nil {
		return err
	} else if taken != v.Place.Browser {
		return ErrOtherBrowser
	}
	v.NoteLogin(ctx, store.BrowserTaken, contest.ID)
	return nil
}
