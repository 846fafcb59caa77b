package manage

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestAccessPage struct {
	manageFrame
	// Privacy and Places hold the fields of their forms as they are saved.
	Privacy, Places url.Values
	Staff           []store.User
}

func (contestAccessPage) Duties() []access.Duty { return access.Duties() }

func loadContestAccess(r *kit.Request, frame manageFrame) (any, error) {
	staff, err := r.Store.Staff(r.Ctx, frame.Contest.ID)
	return contestAccessPage{frame, privacyFields(contest.PrivacyOf(frame.Contest)), placeFields(frame.Contest), staff}, err
}

func privacyFields(privacy contest.Privacy) url.Values {
	return url.Values{"audience": {string(privacy.Audience)}, "board_audience": {string(privacy.BoardAudience)}}
}

// readPrivacy keeps what the fields leave out.
func readPrivacy(fields url.Values, privacy contest.Privacy) contest.Privacy {
	for name, audience := range map[string]*access.Audience{"audience": &privacy.Audience, "board_audience": &privacy.BoardAudience} {
		if fields.Has(name) {
			*audience = access.Audience(fields.Get(name))
		}
	}
	return privacy
}

func SavePrivacy(r *kit.Request, c *store.Contest, posted kit.Form) error {
	shown, _ := url.ParseQuery(posted.Get("seen")) // A damaged field counts as missing.
	return r.Contests.ChangePrivacy(r.Ctx, c.ID, func(now *contest.Privacy) error {
		seen := readPrivacy(shown, *now)
		sent := readPrivacy(posted.Values, seen)
		r.Audit("contest.privacy", "audience", cmp.Or(sent.Audience, "everyone"), "board", cmp.Or(sent.BoardAudience, "everyone"))
		return cmp.Or(stale.Merge(&now.Audience, seen.Audience, sent.Audience), stale.Merge(&now.BoardAudience, seen.BoardAudience, sent.BoardAudience))
	})
}

// errOwnDuty keeps a teacher from losing a contest by a slip.
var errOwnDuty = refusal.New(http.StatusConflict, "staff.error.own")

func AppointStaff(r *kit.Request, c *store.Contest, posted kit.Form) error {
	if store.UsernameKey(strings.TrimSpace(posted.Get("username"))) == r.Viewer.User.UsernameKey {
		return errOwnDuty
	}
	user, err := r.Contests.Appoint(r.Ctx, r.Viewer, c, posted.Get("username"), access.Duty(posted.Get("duty")))
	if err == nil {
		r.Audit("contest.appoint", "Username", user.Username, "duty", posted.Get("duty"))
	}
	return err
}

func DismissStaff(r *kit.Request, c *store.Contest, _ kit.Form) error {
	user, err := r.Store.UserByID(r.Ctx, r.Number("account"))
	switch {
	case err != nil:
		return err
	case user.Grants.Duties[c.ID] == "":
		return store.ErrNotFound
	case user.ID == r.Viewer.User.ID && !r.Viewer.Can(access.ManageContest, access.Site()):
		return errOwnDuty
	}
	r.Audit("contest.dismiss", "Username", user.Username)
	return r.Store.Dismiss(r.Ctx, c.ID, user.ID)
}
