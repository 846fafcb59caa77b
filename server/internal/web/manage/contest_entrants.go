package manage

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type entrantsPage struct {
	manageFrame
	Entrants      kit.Paged[store.ListedEntrant]
	Total         int64
	Search        string
	Accounts      int
	Groups        []store.Group
	Teams         []contest.Team
	Organizations []string
}

// entrantWindow is an entrant with the end of its time.
type entrantWindow struct {
	store.Entrant
	End time.Time
}

func (p entrantsPage) WindowOf(entrant store.Entrant) entrantWindow {
	return entrantWindow{entrant, p.Contest.Window(&entrant).End}
}

func loadEntrants(r *kit.Request, frame manageFrame) (any, error) {
	users, err := r.Contests.Candidates(r.Ctx, r.Viewer, frame.Contest)
	if err != nil {
		return nil, err
	}
	page := entrantsPage{
		manageFrame: frame, Search: strings.TrimSpace(r.Gin.Query("q")), Accounts: len(users),
		Teams:         teamsOf(users),
		Organizations: distinctOf(users, func(user store.User) string { return user.Organization }),
	}
	if page.Groups, err = r.Viewer.Groups(r.Ctx); err != nil {
		return nil, err
	}
	if page.Total, err = r.Store.CountEntrants(r.Ctx, frame.Contest.ID); err != nil {
		return nil, err
	}
	page.Entrants, err = kit.LoadPage(r, func(part store.Page) ([]store.ListedEntrant, error) {
		return r.Store.ListEntrants(r.Ctx, frame.Contest.ID, page.Search, part)
	})
	return page, err
}

func teamsOf(users []store.User) (teams []contest.Team) {
	for _, user := range users {
		if user.Team != "" {
			teams = append(teams, contest.TeamOf(user))
		}
	}
	slices.SortFunc(teams, func(a, b contest.Team) int { return strings.Compare(a.Key(), b.Key()) })
	return slices.Compact(teams)
}

func distinctOf(users []store.User, field func(store.User) string) (values []string) {
	for _, user := range users {
		if value := field(user); value != "" {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func EnterAccounts(r *kit.Request, c *store.Contest, posted kit.Form) error {
	group, _ := strconv.ParseInt(posted.Get("group"), 10, 64) // Without a number, no group is chosen.
	users, err := r.Contests.Invite(r.Ctx, r.Viewer, c, contest.Invitation{
		All: posted.Has("all"), GroupID: group,
		Team: posted.Get("team"), Organization: posted.Get("organization"), Usernames: posted.Get("usernames"),
	})
	r.Audit("contest.enter", "accounts", len(users), "usernames", distinctOf(users, func(user store.User) string { return user.Username }))
	return err
}

func ChangeEntrant(r *kit.Request, c *store.Contest, posted kit.Form) error {
	if posted.Get("action") == "remove" {
		entrant, err := r.Store.ContestEntrant(r.Ctx, c.ID, r.Number("entrant"))
		if err == nil {
			err = r.Confirm(posted, "confirm.remove_entrant", "Name", entrant.Name, "Organization", entrant.Organization)
		}
		if err != nil {
			return err
		}
	}
	entrant, err := r.Contests.ChangeEntrant(r.Ctx, c, r.Number("entrant"), posted.Get("action"))
	if err == nil {
		r.Audit("entrant."+posted.Get("action"), "entrant", entrant.Name)
	}
	return err
}
