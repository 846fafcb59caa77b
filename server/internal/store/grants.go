package store

import (
	"context"
	"errors"
	"net/http"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

var ErrStaffEntered = refusal.New(http.StatusConflict, "staff.error.entered").Saying("the account is an entrant of the contest")

// notOnStaff is true of a row of users that has no duty in the contest whose id is its argument.
const notOnStaff = "NOT EXISTS (SELECT 1 FROM duties WHERE user_id = users.id AND contest_id = ?)"

// withGrants has a query on users fill in their Grants.
func withGrants(db *gorm.DB) *gorm.DB {
	return db.Select(`users.*, json_object(
		'duties', json((SELECT json_group_object(contest_id, duty) FROM duties WHERE user_id = users.id)),
		'problems', json((SELECT json_group_array(problem_id) FROM problem_owners WHERE user_id = users.id))) AS grants`)
}

// Person is a visitor if the user is nil.
func (u *User) Person() access.Person {
	if u == nil {
		return access.Person{}
	}
	return access.Person{Role: u.Role, Grants: u.Grants}
}

// Staff lists the accounts that have a duty in a contest, by username.
func (s *Store) Staff(ctx context.Context, contestID string) ([]User, error) {
	return all[User](withGrants(s.read(ctx)).Where("id IN (SELECT user_id FROM duties WHERE contest_id = ?)", contestID).Order("username_key"))
}

// Appoint gives an account a duty in a contest, in place of any other. An entrant can have none.
func (s *Store) Appoint(ctx context.Context, contestID string, userID int64, duty access.Duty) error {
	return s.write(ctx, func(tx *gorm.DB) error { return appoint(tx, contestID, userID, duty) })
}

func appoint(tx *gorm.DB, contestID string, userID int64, duty access.Duty) error {
	if _, err := entrantOf(tx, contestID, userID); err == nil {
		return ErrStaffEntered
	} else if !errors.Is(err, ErrNotFound) {
		return err
	}
	return tx.Exec("INSERT OR REPLACE INTO duties (user_id, contest_id, duty) VALUES (?, ?, ?)", userID, contestID, duty).Error
}

func isOnStaff(tx *gorm.DB, contestID string, userID int64) (bool, error) {
	return exists(tx.Table("duties").Where("user_id = ? AND contest_id = ?", userID, contestID))
}

func (s *Store) Dismiss(ctx context.Context, contestID string, userID int64) error {
	return s.exec(ctx, "DELETE FROM duties WHERE user_id = ? AND contest_id = ?", userID, contestID)
}

// dropGrants also removes an account's groups, logins and printouts, which could tell who it was.
func dropGrants(tx *gorm.DB, userID int64) (err error) {
	for _, table := range []string{"duties", "problem_owners", "group_members", "contest_browsers", "logins", "printouts"} {
		if err == nil {
			err = tx.Exec("DELETE FROM "+table+" WHERE user_id = ?", userID).Error
		}
	}
	return err
}

// Outsider limits a list of contests to those that someone may know of. Nil limits nothing.
type Outsider struct {
	UserID int64
	// Staffed are the ids of the contests in which the person has a duty.
	Staffed []string
}

// knows adds the condition to a query in which the table contests appears.
func (o *Outsider) knows(query *gorm.DB) *gorm.DB {
	if o == nil {
		return query
	}
	return query.Where(`(contests.audience = ? OR contests.id IN ? OR contests.audience = ?
		AND EXISTS (SELECT 1 FROM members WHERE members.contest_id = contests.id AND members.user_id = ?))`,
		access.Everyone, o.Staffed, access.Entrants, o.UserID)
}
