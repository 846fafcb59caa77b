package store

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

var (
	ErrUsernameTaken   = refusal.New(http.StatusConflict, "account.error.taken").Saying("the username is taken")
	ErrOrganizerExists = errors.New("the site already has an organizer")
	ErrLastOrganizer   = refusal.New(http.StatusConflict, "accounts.error.last_organizer").Saying("the site needs an organizer who can log in")
)

// User is an account.
type User struct {
	ID           int64
	Username     string
	UsernameKey  string
	PasswordHash string
	Role         access.Role
	// Accounts with the same Team and Organization enter a contest as one.
	Name, Team, Organization string
	Seating
	Disabled bool
	// Imported is false for an account that only its owner has set up.
	Imported  bool
	CreatedAt time.Time
	// Grants are not set in lists of all accounts.
	Grants access.Grants `gorm:"->;serializer:json"`
}

// UsernameKey is the same for all spellings of one username.
func UsernameKey(username string) string { return cases.Fold().String(norm.NFKC.String(username)) }

func (s *Store) CreateUser(ctx context.Context, user *User) error {
	return s.write(ctx, func(tx *gorm.DB) error { return createUser(tx, user) })
}

// CreateFirstOrganizer adds an organizer, unless there is one.
func (s *Store) CreateFirstOrganizer(ctx context.Context, user *User) error {
	user.Role = access.Organizer
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := refuseAt(1, organizers(tx), ErrOrganizerExists); err != nil {
			return err
		}
		return createUser(tx, user)
	})
}

func createUser(tx *gorm.DB, user *User) error {
	user.UsernameKey = UsernameKey(user.Username)
	return ifDuplicate(tx.Create(user).Error, ErrUsernameTaken)
}

// HasOrganizer reports whether the site has been set up.
func (s *Store) HasOrganizer(ctx context.Context) (bool, error) {
	return exists(organizers(s.read(ctx)))
}

func organizers(db *gorm.DB) *gorm.DB {
	return db.Model(&User{}).Where("role IN ?", access.RolesThatCan(access.ManageAccounts))
}

// UserByName finds an account by any spelling of its username.
func (s *Store) UserByName(ctx context.Context, username string) (*User, error) {
	return one[User](withGrants(s.read(ctx)).Where("username_key = ?", UsernameKey(username)))
}

func (s *Store) UserByID(ctx context.Context, id int64) (*User, error) {
	return one[User](withGrants(s.read(ctx)).Where("id = ?", id))
}

// Users lists the accounts by name.
func (s *Store) Users(ctx context.Context, page Page) ([]User, error) {
	return all[User](s.read(ctx).Order("username_key").Offset(page.Offset).Limit(page.Limit))
}

func (s *Store) CountUsers(ctx context.Context) (int64, error) {
	return countOf(s.read(ctx).Table("users"))
}

// SearchUsers lists the accounts whose username, name, team or organization holds a text, in any case.
func (s *Store) SearchUsers(ctx context.Context, text string) ([]User, error) {
	users, err := all[User](s.read(ctx).Order("username_key"))
	return UsersHolding(users, text), err
}

// UsersHolding keeps the accounts that SearchUsers would find. SQLite cannot: it folds the case of ASCII alone.
func UsersHolding(users []User, text string) []User {
	text = UsernameKey(strings.TrimSpace(text))
	return slices.DeleteFunc(users, func(user User) bool {
		return text != "" && !strings.Contains(UsernameKey(user.Username+"\n"+user.Name+"\n"+user.Team+"\n"+user.Organization), text)
	})
}

// UserChange edits the account with an ID as it is now, or a new one if the ID is 0.
type UserChange struct {
	ID   int64
	Edit func(*User)
	// EnterInto is a contest's id, or empty. With a Duty, the account joins the contest's staff instead.
	EnterInto string
	Duty      access.Duty
	// Seating is for the entrant in that contest, even if it has started. What is empty stays as it is.
	Seating Seating
	// Groups names those that the account joins. With a TeacherID, they must be that teacher's, or new.
	Groups    []string
	TeacherID int64
}

// ChangeUsers makes all the changes or none. An account that is disabled, or gets another password, is logged out.
func (s *Store) ChangeUsers(ctx context.Context, changes ...UserChange) error {
	return s.keepingAnOrganizer(ctx, func(tx *gorm.DB) (err error) {
		before, after := make([]User, len(changes)), make([]User, len(changes))
		for i, change := range changes {
			if before[i], after[i], err = changeUser(tx, change); err != nil {
				return err
			}
		}
		// Entries follow only now, when it is known who is in which team.
		for i, change := range changes {
			if err := followUser(tx, &before[i], &after[i], change); err != nil {
				return err
			}
		}
		return nil
	})
}

// keepingAnOrganizer runs a transaction, and undoes it if it takes away the last organizer who can log in.
func (s *Store) keepingAnOrganizer(ctx context.Context, change func(tx *gorm.DB) error) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		before, err := countOf(organizers(tx).Where("NOT disabled"))
		if err != nil {
			return err
		}
		if err := change(tx); err != nil {
			return err
		}
		after, err := countOf(organizers(tx).Where("NOT disabled"))
		if err == nil && before > 0 && after == 0 {
			return ErrLastOrganizer
		}
		return err
	})
}

func changeUser(tx *gorm.DB, change UserChange) (old, user User, err error) {
	if change.ID == 0 {
		change.Edit(&user)
		err = createUser(tx, &user)
		return old, user, err
	}
	stored, err := one[User](tx.Where("id = ?", change.ID))
	if err != nil {
		return old, user, err
	}
	if old, user = *stored, *stored; old.IsAnonymous() {
		return old, user, ErrAnonymous
	}
	change.Edit(&user)
	if user.Disabled || user.PasswordHash != old.PasswordHash {
		if err := tx.Where("user_id = ?", user.ID).Delete(&session{}).Error; err != nil {
			return old, user, err
		}
	}
	return old, user, tx.Select("*").Updates(&user).Error
}

// followUser brings an account's entries into line with a change to it.
func followUser(tx *gorm.DB, old, user *User, change UserChange) (err error) {
	renamed := user.Name != old.Name || user.Team != old.Team || user.Organization != old.Organization
	if renamed && old.ID != 0 {
		err = updateEntries(tx, user)
	}
	if err == nil && (renamed || user.Disabled != old.Disabled || user.Role != old.Role) {
		err = joinEnteredTeams(tx, user)
	}
	if err == nil && user.Seating != old.Seating && old.ID != 0 {
		err = followSeating(tx, old, user)
	}
	for i := 0; err == nil && i < len(change.Groups); i++ {
		err = joinGroup(tx, change.Groups[i], change.TeacherID, user.ID)
	}
	switch {
	case err != nil || change.EnterInto == "":
	case change.Duty != "":
		err = appoint(tx, change.EnterInto, user.ID, change.Duty)
	default:
		err = enterListed(tx, user, change)
	}
	return err
}

// enterListed passes over the contest's staff, whom a list of a whole class may well name.
func enterListed(tx *gorm.DB, user *User, change UserChange) error {
	if staff, err := isOnStaff(tx, change.EnterInto, user.ID); staff || err != nil {
		return err
	}
	entrant, err := enter(tx, change.EnterInto, user)
	if err != nil {
		return err
	}
	return reseat(tx, entrant, change.Seating.Or(entrant.Seating))
}

// Usernames lists the accounts with nothing but their usernames and organizations, oldest first.
func (s *Store) Usernames(ctx context.Context) ([]User, error) {
	return all[User](s.read(ctx).Select("username, organization").Order("id"))
}
