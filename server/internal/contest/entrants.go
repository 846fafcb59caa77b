package contest

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Invitation chooses accounts: all, those of a team, those of an organization, or else those in a pasted list.
type Invitation struct {
	All bool
	// Team is a Team's Key. A bare name chooses the teams of that name in every organization.
	Team                    string
	Organization, Usernames string
}

// Team names the accounts that enter as one.
type Team struct{ Name, Organization string }

// TeamOf returns an account's team, whose Name is empty if it has none.
func TeamOf(user store.User) Team { return Team{user.Team, user.Organization} }

// Key stands for the team in a form. No name holds a tab.
func (t Team) Key() string { return t.Name + "\t" + t.Organization }

// Invite enters the chosen accounts with their teams, and returns them.
func (s *Service) Invite(ctx context.Context, contest *store.Contest, chosen Invitation) ([]store.User, error) {
	if contest.Archived {
		return nil, store.ErrResultFinal
	}
	users, err := s.store.EligibleUsers(ctx)
	switch {
	case err != nil || chosen.All:
	case chosen.Team != "":
		users = slices.DeleteFunc(users, func(user store.User) bool { return user.Team != chosen.Team && TeamOf(user).Key() != chosen.Team })
	case chosen.Organization != "":
		users = slices.DeleteFunc(users, func(user store.User) bool { return user.Organization != chosen.Organization })
	default:
		users, err = usersNamed(users, chosen.Usernames)
	}
	if err != nil {
		return nil, err
	}
	if len(users) == 0 {
		return nil, refusal.New(http.StatusBadRequest, "manage.error.nobody")
	}
	return users, s.store.EnterAll(ctx, contest.ID, users)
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

// ChangeEntrant does one of unofficial, official, disqualify, reinstate and remove to an entrant, and returns it.
func (s *Service) ChangeEntrant(ctx context.Context, contest *store.Contest, id int64, change string) (*store.Entrant, error) {
	if contest.Archived {
		return nil, store.ErrResultFinal
	}
	entrant, err := s.store.ContestEntrant(ctx, contest.ID, id)
	if err != nil {
		return nil, err
	}
	switch change {
	case "unofficial", "official":
		err = s.store.SetUnofficial(ctx, entrant, change == "unofficial")
	case "disqualify", "reinstate":
		err = s.store.SetDisqualified(ctx, entrant, change == "disqualify")
	case "remove":
		err = s.store.RemoveEntrant(ctx, entrant)
	default:
		err = refusal.New(http.StatusBadRequest, "error.form")
	}
	return entrant, err
}
