package store

import (
	"context"

	"github.com/umpire-judge/umpire/server/internal/access"
)

// Participant is an account with its entrant in one contest, or 0.
type Participant struct {
	User
	EntrantID int64
}

// Participants lists the accounts of a contest's entrants and staff, and those with one of some roles. Of each
// User it has the names, the role and the duty in that contest.
func (s *Store) Participants(ctx context.Context, contestID string, roles []access.Role) ([]Participant, error) {
	return all[Participant](s.read(ctx).Table("users").Select(`id, username, name, role, COALESCE(entrant_id, 0) AS entrant_id,
		json_object('duties', json_object(?, duty)) AS grants`, contestID).
		Joins("LEFT JOIN members ON members.user_id = id AND members.contest_id = ?", contestID).
		Joins("LEFT JOIN duties ON duties.user_id = id AND duties.contest_id = ?", contestID).
		Where("entrant_id NOT NULL OR duty NOT NULL OR role IN ?", roles).Order("id"))
}

// EnteredUsers lists the accounts that have entered a contest, alone or in a team, by username.
func (s *Store) EnteredUsers(ctx context.Context, contestID string) ([]Participant, error) {
	return all[Participant](s.read(ctx).Table("entrants").Select("users.*, entrant_id").Where("entrants.contest_id = ?", contestID).
		Joins("CROSS JOIN members ON entrant_id = entrants.id CROSS JOIN users ON users.id = user_id").Order("username_key"))
}
