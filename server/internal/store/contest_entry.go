package store

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// ErrEntrantSubmitted refuses to remove an entrant whose submissions would be left with no owner.
var ErrEntrantSubmitted = refusal.New(http.StatusConflict, "manage.error.entrant_submitted").
	Saying("the entrant has submissions")

func eligible(db *gorm.DB) *gorm.DB {
	return db.Where("role IN ? AND NOT disabled", access.RolesThatCan(access.Compete))
}

// EnterAll enters accounts with their teams, all or none. Those that have entered stay as they are.
func (s *Store) EnterAll(ctx context.Context, contestID string, users []User) error {
	return s.whileUnsettled(ctx, contestID, ErrResultFinal, func(tx *gorm.DB) error {
		for _, user := range users {
			if _, err := enterWithTeam(tx, contestID, &user); err != nil {
				return err
			}
		}
		return nil
	})
}

func enterWithTeam(tx *gorm.DB, contestID string, user *User) (*Entrant, error) {
	if entrant, err := entrantOf(tx, contestID, user.ID); !errors.Is(err, ErrNotFound) {
		return entrant, err
	}
	if user.Team != "" && contestID != PracticeID {
		if err := enterTeam(tx, contestID, user.Team, user.Organization); err != nil {
			return nil, err
		}
	}
	return enter(tx, contestID, user)
}

func teamAccounts(db *gorm.DB, team, organization string) *gorm.DB {
	return eligible(db.Model(&User{})).Where("team = ? AND organization = ?", team, organization)
}

func enterTeam(tx *gorm.DB, contestID, team, organization string) error {
	if homework, err := isHomework(tx, contestID); homework || err != nil {
		return err
	}
	mates, err := all[User](teamAccounts(tx, team, organization).Where(notOnStaff, contestID))
	for i := 0; err == nil && i < len(mates); i++ {
		_, err = enter(tx, contestID, &mates[i])
	}
	return err
}

// SetUnofficial lists an entrant without a rank, or ranks it again.
func (s *Store) SetUnofficial(ctx context.Context, entrant *Entrant, unofficial bool) error {
	return s.whileUnsettled(ctx, entrant.ContestID, ErrResultFinal, func(tx *gorm.DB) error {
		return tx.Model(entrant).Update("unofficial", unofficial).Error
	})
}

// SetDisqualified takes an entrant off the board, or puts it back.
func (s *Store) SetDisqualified(ctx context.Context, entrant *Entrant, disqualified bool) error {
	return s.whileUnsettled(ctx, entrant.ContestID, ErrResultFinal, func(tx *gorm.DB) error {
		return tx.Model(entrant).Update("disqualified", disqualified).Error
	})
}

// RemoveEntrant undoes an entry, unless the entrant has submitted. Its questions stay.
func (s *Store) RemoveEntrant(ctx context.Context, entrant *Entrant) error {
	return s.changeWindows(ctx, entrant.ContestID, func(tx *gorm.DB) error {
		if err := refuseAt(1, tx.Table("submissions").Where("entrant_id = ?", entrant.ID), ErrEntrantSubmitted); err != nil {
			return err
		}
		if err := tx.Exec("DELETE FROM members WHERE entrant_id = ?", entrant.ID).Error; err != nil {
			return err
		}
		return tx.Delete(entrant).Error
	})
}

type member struct {
	ContestID         string
	UserID, EntrantID int64
}

// Enter makes a user an entrant, together with the user's team, unless that has been done.
func (s *Store) Enter(ctx context.Context, contestID string, user *User) (entrant *Entrant, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		entrant, err = enterWithTeam(tx, contestID, user)
		return err
	})
	return entrant, err
}

func enter(tx *gorm.DB, contestID string, user *User) (*Entrant, error) {
	if entrant, err := entrantOf(tx, contestID, user.ID); !errors.Is(err, ErrNotFound) {
		return entrant, err
	}
	entrant := &Entrant{ContestID: contestID, Name: user.Username, Organization: user.Organization}
	team := user.Team
	if team != "" {
		if homework, err := isHomework(tx, contestID); err != nil {
			return nil, err
		} else if homework { // Each student does their own.
			team = ""
		}
	}
	if contestID != PracticeID {
		entrant.Name, entrant.IsTeam = cmp.Or(team, user.Name, user.Username), team != ""
	}
	var err error
	if entrant.IsTeam {
		err = tx.Where("contest_id = ? AND is_team AND name = ? AND organization = ?", contestID, entrant.Name, entrant.Organization).
			FirstOrCreate(entrant).Error
	} else {
		err = tx.Create(entrant).Error
	}
	if err == nil && contestID != PracticeID {
		err = reseat(tx, entrant, entrant.Or(user.Seating))
	}
	if err != nil {
		return nil, err
	}
	return entrant, tx.Create(&member{contestID, user.ID, entrant.ID}).Error
}
