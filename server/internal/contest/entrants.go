package contest

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Invitation chooses accounts: all, those of a group, a team or an organization, or else those in a pasted list.
type Invitation struct {
	All     bool
	GroupID int64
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

// Candidates lists the accounts that the viewer can enter into a contest, oldest first.
func (s *Service) Candidates(ctx context.Context, viewer visibility.Viewer, contest *store.Contest) ([]store.User, error) {
	users, usersErr := viewer.Students(ctx)
	staff, staffErr := s.store.Staff(ctx, contest.ID)
	slices.SortFunc(users, func(a, b store.User) int { return cmp.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(users, func(user store.User) bool {
		return user.Disabled || !user.Role.Can(access.Compete, access.Site()) || isAmong(staff, user)
	}), cmp.Or(usersErr, staffErr)
}

func isAmong(users []store.User, user store.User) bool {
	return slices.ContainsFunc(users, func(other store.User) bool { return other.ID == user.ID })
}

func (s *Service) inGroup(ctx context.Context, viewer visibility.Viewer, users []store.User, groupID int64) ([]store.User, error) {
	if _, err := viewer.Group(ctx, groupID); err != nil {
		return nil, err
	}
	members, err := s.store.GroupMembers(ctx, groupID)
	return slices.DeleteFunc(users, func(user store.User) bool { return !isAmong(members, user) }), err
}

// Invite enters the chosen Candidates with their teams, and returns them.
func (s *Service) Invite(ctx context.Context, viewer visibility.Viewer, contest *store.Contest, chosen Invitation) ([]store.User, error) {
	if contest.Archived {
		return nil, store.ErrResultFinal
	}
	users, err := s.Candidates(ctx, viewer, contest)
	switch {
	case err != nil || chosen.All:
	case chosen.GroupID != 0:
		users, err = s.inGroup(ctx, viewer, users, chosen.GroupID)
	case chosen.Team != "":
		users = slices.DeleteFunc(users, func(user store.User) bool { return user.Team != chosen.Team && TeamOf(user).Key() != chosen.Team })
	case chosen.Organization != "":
		users = slices.DeleteFunc(users, func(user store.User) bool { return user.Organization != chosen.Organization })
	default:
		var unknown string
		if users, unknown = UsersNamed(users, chosen.Usernames); unknown != "" {
			err = refusal.New(http.StatusBadRequest, "manage.error.usernames", "Names", unknown)
		}
	}
	if err != nil {
		return nil, err
	}
	if len(users) == 0 {
		return nil, refusal.New(http.StatusBadRequest, "manage.error.nobody")
	}
	return users, s.store.EnterAll(ctx, contest.ID, users)
}

// UsersNamed picks the accounts in a pasted list. It also lists the first few names that are missing.
func UsersNamed(users []store.User, pasted string) (chosen []store.User, missing string) {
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
	return chosen, strings.Join(unknown[:min(len(unknown), 20)], ", ")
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
