package store

import (
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Reasons for which an account is not created.
var (
	ErrUsernameTaken   = refusal.New(http.StatusConflict, "account.error.taken").Saying("the username is taken")
	ErrOrganizerExists = errors.New("the site already has an organizer")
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
	Disabled                 bool
	// Imported is false for an account that only its owner has set up.
	Imported  bool
	CreatedAt time.Time
}

// UsernameKey is the same for all spellings of one username.
func UsernameKey(username string) string { return cases.Fold().String(norm.NFKC.String(username)) }

// CreateUser adds an account and sets its id.
func (s *Store) CreateUser(ctx context.Context, user *User) error {
	return s.write(ctx, func(tx *gorm.DB) error { return createUser(tx, user) })
}

// CreateFirstOrganizer adds an organizer, unless there is one.
func (s *Store) CreateFirstOrganizer(ctx context.Context, user *User) error {
	user.Role = access.Organizer
	return s.write(ctx, func(tx *gorm.DB) error {
		exists, err := hasOrganizer(tx)
		if err != nil {
			return err
		}
		if exists {
			return ErrOrganizerExists
		}
		return createUser(tx, user)
	})
}

func createUser(tx *gorm.DB, user *User) error {
	user.UsernameKey = UsernameKey(user.Username)
	err := tx.Create(user).Error
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		return ErrUsernameTaken
	}
	return err
}

// HasOrganizer reports whether the site has been set up.
func (s *Store) HasOrganizer(ctx context.Context) (bool, error) { return hasOrganizer(s.read(ctx)) }

func hasOrganizer(db *gorm.DB) (bool, error) {
	return exists(db.Model(&User{}).Where("role IN ?", access.RolesThatCan(access.ManageAccounts)))
}

// UserByName finds an account by any spelling of its username.
func (s *Store) UserByName(ctx context.Context, username string) (*User, error) {
	return one[User](s.read(ctx).Where("username_key = ?", UsernameKey(username)))
}
