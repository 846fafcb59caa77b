package store

import (
	"cmp"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
)

const upcomingContests = "SELECT id FROM contests WHERE starts_at > ? AND NOT archived"

// joinEnteredTeams enters an account wherever its team has entered a contest that has not started.
func joinEnteredTeams(tx *gorm.DB, user *User) error {
	if user.Team == "" || user.Disabled || !user.Role.Can(access.Compete, access.Site()) {
		return nil
	}
	teams, err := all[Entrant](tx.Where("contest_id IN ("+upcomingContests+") AND is_team AND name = ? AND organization = ?",
		tx.NowFunc(), user.Team, user.Organization).Where("contest_id NOT IN (SELECT contest_id FROM duties WHERE user_id = ?)", user.ID))
	for i := 0; err == nil && i < len(teams); i++ {
		_, err = enter(tx, teams[i].ContestID, user)
	}
	return err
}

// upcomingEntries lists an account's entrants in the contests that have not started.
func upcomingEntries(tx *gorm.DB, user *User) ([]Entrant, error) {
	return all[Entrant](tx.Where("id IN (SELECT entrant_id FROM members WHERE user_id = ?) AND contest_id IN ("+upcomingContests+")",
		user.ID, tx.NowFunc()))
}

// updateEntries takes an account's new details into the contests that it has entered, and that have not started.
func updateEntries(tx *gorm.DB, user *User) error {
	entrants, err := upcomingEntries(tx, user)
	for i := 0; err == nil && i < len(entrants); i++ {
		err = updateEntry(tx, user, &entrants[i])
	}
	return err
}

func updateEntry(tx *gorm.DB, user *User, former *Entrant) error {
	if out, err := isTakenOut(tx, user, former); err != nil {
		return err
	} else if !out {
		if err := moveMember(tx, user, former); err != nil || user.Team == "" {
			return err
		}
		return enterTeam(tx, former.ContestID, user.Team, user.Organization)
	}
	if err := tx.Exec("DELETE FROM members WHERE entrant_id = ? AND user_id = ?", former.ID, user.ID).Error; err != nil {
		return err
	}
	return enterTeam(tx, former.ContestID, former.Name, former.Organization)
}

// isTakenOut reports whether a team goes on without an account, which now has no team, or one that has stayed out of
// the contest. A name that no other account has is taken for the team's new name, so the entry follows it.
func isTakenOut(tx *gorm.DB, user *User, former *Entrant) (bool, error) {
	if !former.IsTeam || user.Team == former.Name && user.Organization == former.Organization {
		return false, nil
	}
	goesOn, err := exists(teamAccounts(tx, former.Name, former.Organization))
	if err != nil || !goesOn || user.Team == "" {
		return goesOn, err
	}
	entered, enteredErr := exists(tx.Model(&Entrant{}).
		Where("contest_id = ? AND is_team AND name = ? AND organization = ?", former.ContestID, user.Team, user.Organization))
	hasOutsiders, err := exists(teamAccounts(tx, user.Team, user.Organization).
		Where("NOT EXISTS (SELECT 1 FROM members WHERE user_id = users.id AND contest_id = ?)", former.ContestID))
	return hasOutsiders && !entered, cmp.Or(enteredErr, err)
}

// moveMember takes an account from its former entrant to the one that its details now name. A new entrant is unofficial
// or disqualified if the former one was. A former one that is left with no member is removed, and its questions move.
// So does its seating, if it was only renamed.
func moveMember(tx *gorm.DB, user *User, former *Entrant) error {
	if err := tx.Exec("DELETE FROM members WHERE entrant_id = ? AND user_id = ?", former.ID, user.ID).Error; err != nil {
		return err
	}
	entrant, err := enter(tx, former.ContestID, user)
	if err != nil || entrant.ID == former.ID {
		return err
	}
	const deserted = " AND NOT EXISTS (SELECT 1 FROM members WHERE entrant_id = @former )"
	values := map[string]any{"former": former.ID, "new": entrant.ID, "unofficial": former.Unofficial, "disqualified": former.Disqualified}
	for _, statement := range []string{
		`UPDATE entrants SET unofficial = @unofficial, disqualified = @disqualified,
			extra_minutes = (SELECT extra_minutes FROM entrants WHERE id = @former )
			WHERE id = @new AND (SELECT COUNT(*) FROM members WHERE entrant_id = @new ) = 1`,
		`UPDATE entrants SET (seat, category) = (SELECT seat, category FROM entrants WHERE id = @former )
			WHERE id = @new AND (SELECT COUNT(*) FROM members WHERE entrant_id = @new ) = 1` + deserted,
		"UPDATE clarifications SET from_entrant_id = @new WHERE from_entrant_id = @former" + deserted,
		"UPDATE clarifications SET to_entrant_id = @new WHERE to_entrant_id = @former" + deserted,
		"DELETE FROM entrants WHERE id = @former" + deserted,
	} {
		if err := tx.Exec(statement, values).Error; err != nil {
			return err
		}
	}
	return nil
}
