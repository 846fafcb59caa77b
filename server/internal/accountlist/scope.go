package accountlist

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// maxGroups is how many groups one row can name.
const maxGroups = 20

// GroupsIn reads the names in a cell. A comma parts none, since "Year 7, Class 2" is one.
func GroupsIn(cell string) (names []string) {
	for name := range strings.FieldsFuncSeq(cell, func(c rune) bool { return strings.ContainsRune(";；、\n", c) }) {
		if name = Tidy(norm.NFC.String(name)); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// DefaultGroups puts the accounts that name no group into these.
func (l *List) DefaultGroups(names []string) {
	for i := range l.Accounts {
		if len(l.Accounts[i].Groups) == 0 {
			l.Accounts[i].Groups = names
		}
	}
}

// MakeJury gives the judges and balloon runners of an accounts.tsv their duties in the import's contest, in place of their roles.
func (l *List) MakeJury() {
	for i := range l.Accounts {
		if account := &l.Accounts[i]; account.listDuty != "" {
			account.Role, account.Duty = access.Assistant, account.listDuty
		}
	}
}

// Reach is what a teacher's import may touch.
type Reach struct {
	TeacherID int64
	Accounts  []store.User
	Groups    []store.Group
}

// KeepWithin refuses the rows that would touch more of the site's accounts and groups than the teacher has. Its error is Notes.
func (l *List) KeepWithin(own Reach, users []store.User, groups []store.Group) error {
	foreignUsers, foreignGroups, students := map[string]bool{}, map[string]bool{}, map[string]store.User{}
	for _, user := range users {
		foreignUsers[user.UsernameKey] = true
	}
	for _, user := range own.Accounts {
		foreignUsers[user.UsernameKey], students[user.UsernameKey] = false, user
	}
	for _, group := range groups {
		foreignGroups[group.NameKey] = !slices.ContainsFunc(own.Groups, func(mine store.Group) bool { return mine.ID == group.ID })
	}
	var faults Notes
	for _, account := range l.Accounts {
		key := store.UsernameKey(account.Username)
		fail := func(id, value string) {
			faults = append(faults, note(account.Row, id, "Value", clip.Runes(value, maxQuoted)))
		}
		student, exists := students[key]
		foreign := slices.IndexFunc(account.Groups, func(name string) bool { return foreignGroups[store.UsernameKey(name)] })
		switch {
		case foreignUsers[key]:
			fail("foreign_account", account.Username)
		case account.Role != access.Contestant:
			fail("foreign_role", account.Username)
		case ChangesTeam(student, account.Team, account.Organization):
			fail("foreign_team", account.Username)
		case foreign >= 0:
			fail("foreign_group", account.Groups[foreign])
		case !exists && len(account.Groups) == 0:
			fail("no_group", account.Username)
		}
	}
	if len(faults) > 0 {
		return faults
	}
	l.teacherID = own.TeacherID
	return nil
}

// ChangesTeam reports whether these details, where they are not empty, would put an account into another team. That is
// for organizers alone: the account would join the team in its contests, and read its submissions.
func ChangesTeam(user store.User, team, organization string) bool {
	return team != "" && team != user.Team || user.Team != "" && organization != "" && organization != user.Organization
}
