package manage

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// loginsBefore is how long before its start a contest's staff see its entrants' logins. The rest is none of their business.
const loginsBefore = 24 * time.Hour

type contestLoginsPage struct {
	manageFrame
	Logins   kit.Paged[store.Login]
	Username string
	// Reset tells that a browser has just been reset.
	Reset bool
}

func loadContestLogins(r *kit.Request, frame manageFrame) (_ any, err error) {
	page, window := contestLoginsPage{manageFrame: frame, Username: strings.TrimSpace(r.Gin.Query("user"))}, frame.Contest.Window(nil)
	page.Reset = r.Gin.Query("reset") != ""
	filter := store.LoginFilter{ContestID: frame.Contest.ID, From: window.Start.Add(-loginsBefore), To: window.End, Username: page.Username}
	page.Logins, err = kit.LoadPage(r, func(part store.Page) ([]store.Login, error) { return r.Store.Logins(r.Ctx, filter, part) })
	return page, err
}

func ResetBrowser(r *kit.Request, c *store.Contest, posted kit.Form) error {
	user, err := r.Store.UserByName(r.Ctx, strings.TrimSpace(posted.Get("username")))
	if err == nil {
		r.Audit("contest.reset_browser", "Username", user.Username)
		err = r.Store.ResetBrowser(r.Ctx, c.ID, user.ID)
	}
	if errors.Is(err, store.ErrNotFound) {
		return refusal.New(http.StatusConflict, "place.error.untaken")
	} else if err != nil {
		return err
	}
	return r.Redirect("/admin/contests/" + c.ID + "/logins?reset=1")
}

func placeFields(c *store.Contest) url.Values {
	fields := url.Values{"ranges": {string(c.AddressRanges)}}
	if c.OneBrowser {
		fields.Set("one_browser", "true")
	}
	return fields
}

// SavePlaces sets from where entrants may take part.
func SavePlaces(r *kit.Request, c *store.Contest, posted kit.Form) error {
	ranges, wrong := access.ParseRanges(posted.Get("ranges"))
	if wrong != "" {
		return refusal.New(http.StatusBadRequest, "place.error.range", "Value", wrong, "Max", access.MaxRanges)
	}
	r.Audit("contest.places", "ranges", strings.Fields(string(ranges)), "one_browser", posted.Has("one_browser"))
	return r.Store.ChangeContest(r.Ctx, c.ID, func(now *store.Contest) error {
		seen, _ := url.ParseQuery(cmp.Or(posted.Get("seen"), placeFields(now).Encode())) // A damaged field counts as empty.
		return cmp.Or(
			stale.Merge(&now.AddressRanges, access.Ranges(seen.Get("ranges")), ranges),
			stale.Merge(&now.OneBrowser, seen.Has("one_browser"), posted.Has("one_browser")),
		)
	})
}
