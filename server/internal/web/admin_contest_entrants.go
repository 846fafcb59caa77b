package web

import (
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func entrantsTab() manageTab { return manageTab{"entrants", "/entrants", loadEntrants} }

func showEntrants(r *request) error { return entrantsTab().show(r) }

type entrantsPage struct {
	manageFrame
	Entrants             paged[store.ListedEntrant]
	Total                int64
	Search               string
	Accounts             int
	Teams, Organizations []string
}

func loadEntrants(r *request, frame manageFrame) (any, error) {
	users, err := r.Store.EligibleUsers(r.ctx)
	if err != nil {
		return nil, err
	}
	page := entrantsPage{
		manageFrame: frame, Search: strings.TrimSpace(r.gin.Query("q")), Accounts: len(users),
		Teams:         distinctOf(users, func(user store.User) string { return user.Team }),
		Organizations: distinctOf(users, func(user store.User) string { return user.Organization }),
	}
	if page.Total, err = r.Store.CountEntrants(r.ctx, frame.Contest.ID); err != nil {
		return nil, err
	}
	page.Entrants, err = loadPage(r, func(part store.Page) ([]store.ListedEntrant, error) {
		return r.Store.ListEntrants(r.ctx, frame.Contest.ID, page.Search, part)
	})
	return page, err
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

func enterAccounts(r *request) error {
	return entrantsTab().act(r, func(r *request, c *store.Contest, posted form) error {
		users, err := r.Contests.Invite(r.ctx, c, contest.Invitation{
			All: posted.Has("all"), Team: posted.Get("team"), Organization: posted.Get("organization"), Usernames: posted.Get("usernames"),
		})
		r.audit("contest.enter", "accounts", len(users), "usernames", distinctOf(users, func(user store.User) string { return user.Username }))
		return err
	})
}

func changeEntrant(r *request) error {
	return entrantsTab().act(r, func(r *request, c *store.Contest, posted form) error {
		id, err := r.number("entrant")
		if err != nil {
			return err
		}
		entrant, err := r.Contests.ChangeEntrant(r.ctx, c, id, posted.Get("action"))
		if err == nil {
			r.audit("entrant."+posted.Get("action"), "entrant", entrant.Name)
		}
		return err
	})
}
