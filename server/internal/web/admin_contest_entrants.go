package web

import (
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func init() {
	manageTab{"entrants", "/entrants", loadEntrants}.register(map[string]contestAction{
		"/entrants": enterAccounts, "/entrants/:entrant": changeEntrant,
	})
}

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

func enterAccounts(r *request, contest *store.Contest, posted form) error {
	if contest.Archived {
		return store.ErrResultFinal
	}
	users, err := r.Store.EligibleUsers(r.ctx)
	if err != nil {
		return err
	}
	switch team, organization := posted.Get("team"), posted.Get("organization"); {
	case posted.Has("all"):
	case team != "":
		users = slices.DeleteFunc(users, func(user store.User) bool { return user.Team != team })
	case organization != "":
		users = slices.DeleteFunc(users, func(user store.User) bool { return user.Organization != organization })
	default:
		if users, err = usersNamed(users, posted.Get("usernames")); err != nil {
			return err
		}
	}
	if len(users) == 0 {
		return refusal.New(http.StatusBadRequest, "manage.error.nobody")
	}
	r.audit("contest.enter", "accounts", len(users), "usernames", distinctOf(users, func(user store.User) string { return user.Username }))
	return r.Store.EnterAll(r.ctx, contest.ID, users)
}

// usersNamed picks the accounts in a pasted list, and refuses it if one is missing.
func usersNamed(users []store.User, pasted string) (chosen []store.User, err error) {
	byKey := make(map[string]store.User, len(users))
	for _, user := range users {
		byKey[user.UsernameKey] = user
	}
	var unknown []string
	for name := range strings.FieldsFuncSeq(pasted, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(",;，；、\"\uFEFF", c) }) {
		if user, found := byKey[store.UsernameKey(name)]; found {
			chosen = append(chosen, user)
		} else {
			unknown = append(unknown, name)
		}
	}
	if len(unknown) > 0 {
		return nil, refusal.New(http.StatusBadRequest, "manage.error.usernames", "Names", strings.Join(unknown[:min(len(unknown), 20)], ", "))
	}
	return chosen, nil
}

func changeEntrant(r *request, contest *store.Contest, posted form) error {
	if contest.Archived {
		return store.ErrResultFinal
	}
	id, err := r.number("entrant")
	if err != nil {
		return err
	}
	entrant, err := r.Store.ContestEntrant(r.ctx, contest.ID, id)
	if err != nil {
		return err
	}
	action := posted.Get("action")
	r.audit("entrant."+action, "entrant", entrant.Name)
	switch action {
	case "unofficial", "official":
		return r.Store.SetUnofficial(r.ctx, entrant, action == "unofficial")
	case "disqualify", "reinstate":
		return r.Store.SetDisqualified(r.ctx, entrant, action == "disqualify")
	case "remove":
		return r.Store.RemoveEntrant(r.ctx, entrant)
	}
	return refusal.New(http.StatusBadRequest, "error.form")
}
