package store

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// ErrLastOrganizer refuses a change that would leave nobody to run the site.
var ErrLastOrganizer = refusal.New(http.StatusConflict, "accounts.error.last_organizer").
	Saying("the site needs an organizer who can log in")

// UserByID finds an account.
func (s *Store) UserByID(ctx context.Context, id int64) (*User, error) {
	return one[User](s.read(ctx).Where("id = ?", id))
}

// SearchUsers lists the accounts whose username, name, team or organization holds a text, in any case.
func (s *Store) SearchUsers(ctx context.Context, text string) ([]User, error) {
	users, err := all[User](s.read(ctx).Order("username_key"))
	// SQLite folds the case of ASCII alone.
	text = UsernameKey(strings.TrimSpace(text))
	return slices.DeleteFunc(users, func(user User) bool {
		return text != "" && !strings.Contains(UsernameKey(user.Username+"\n"+user.Name+"\n"+user.Team+"\n"+user.Organization), text)
	}), err
}

// UserChange edits the account with an ID as it is now, or a new one if the ID is 0.
type UserChange struct {
	ID   int64
	Edit func(*User)
	// EnterInto is a contest's id, or empty.
	EnterInto string
}

// ChangeUsers makes all the changes or none. An account that is disabled, or gets another password, is logged out.
func (s *Store) ChangeUsers(ctx context.Context, changes ...UserChange) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		before, err := activeOrganizers(tx)
		if err != nil {
			return err
		}
		for _, change := range changes {
			user, err := changeUser(tx, change)
			if err == nil && change.EnterInto != "" {
				_, err = enter(tx, change.EnterInto, user)
			}
			if err != nil {
				return err
			}
		}
		after, err := activeOrganizers(tx)
		if err == nil && before > 0 && after == 0 {
			return ErrLastOrganizer
		}
		return err
	})
}

func changeUser(tx *gorm.DB, change UserChange) (*User, error) {
	if change.ID == 0 {
		user := &User{}
		change.Edit(user)
		return user, createUser(tx, user)
	}
	user, err := one[User](tx.Where("id = ?", change.ID))
	if err != nil {
		return nil, err
	}
	old := *user
	change.Edit(user)
	if user.Disabled || user.PasswordHash != old.PasswordHash {
		if err := tx.Where("user_id = ?", user.ID).Delete(&session{}).Error; err != nil {
			return nil, err
		}
	}
	if user.Name != old.Name || user.Team != old.Team || user.Organization != old.Organization {
		if err := updateEntries(tx, user); err != nil {
			return nil, err
		}
	}
	return user, tx.Select("*").Updates(user).Error
}

func activeOrganizers(tx *gorm.DB) (int64, error) {
	return countOf(tx.Model(&User{}).Where("role IN ? AND NOT disabled", access.RolesThatCan(access.ManageAccounts)))
}

// RegistrationOpen reports whether visitors may make accounts.
func (s *Store) RegistrationOpen(ctx context.Context) (open bool, err error) {
	err = s.read(ctx).Raw("SELECT open FROM registration").Scan(&open).Error
	return open, err
}

// SetRegistrationOpen opens or closes registration.
func (s *Store) SetRegistrationOpen(ctx context.Context, open bool) error {
	return s.exec(ctx, "UPDATE registration SET open = ?", open)
}
