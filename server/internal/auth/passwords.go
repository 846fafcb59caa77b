package auth

import (
	"context"
	"crypto/rand"
	"math/big"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// passwordLetters leaves out what is misread on paper: i, l, o and all digits.
const passwordLetters = "abcdefghjkmnpqrstuvwxyz"

// NewPassword draws a password of 54 bits that needs no shift key, such as "kqzm-wtpe-hxna".
func NewPassword() string {
	password := []byte("....-....-....")
	for i := range password {
		if password[i] == '.' {
			drawn, _ := rand.Int(rand.Reader, big.NewInt(int64(len(passwordLetters)))) // The source never fails.
			password[i] = passwordLetters[drawn.Int64()]
		}
	}
	return string(password)
}

// Credential is a password with its account's hash.
type Credential struct{ Password, Hash string }

// Hash sets each credential's Hash from its Password, unless it matches already or there is no password. It shares
// the hashing slots with logins, so a long list does not shut them out.
func (s *Service) Hash(ctx context.Context, credentials []Credential) error {
	ctx, end := progress.Begin(ctx, "hashing the passwords", int64(len(credentials)))
	defer end()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cap(s.hashing))
	for i, given := range credentials {
		if given.Password == "" {
			progress.Add(ctx, 1)
			continue
		}
		group.Go(func() error {
			defer progress.Add(ctx, 1)
			return s.whileHashing(ctx, func() error {
				if ctx.Err() == nil && (given.Hash == "" || !passwordMatches(given.Password, given.Hash)) {
					credentials[i].Hash = hashPassword(given.Password)
				}
				return ctx.Err()
			})
		})
	}
	return group.Wait()
}

// Slip tells someone how to log in. It is the only place where a password is in clear.
type Slip struct {
	Username, Password, Name, Team, Organization string
	store.Seating
}

func SlipOf(user store.User, password string) Slip {
	return Slip{user.Username, password, user.Name, user.Team, user.Organization, user.Seating}
}

// ResetPasswords gives each account a new password, and ends its sessions.
func (s *Service) ResetPasswords(ctx context.Context, users ...store.User) ([]Slip, error) {
	slips, credentials, changes := make([]Slip, len(users)), make([]Credential, len(users)), make([]store.UserChange, len(users))
	for i, user := range users {
		credentials[i].Password = NewPassword()
		slips[i] = SlipOf(user, credentials[i].Password)
		changes[i] = store.UserChange{ID: user.ID, Edit: func(user *store.User) { user.PasswordHash = credentials[i].Hash }}
	}
	if err := s.Hash(ctx, credentials); err != nil {
		return nil, err
	}
	return slips, s.store.ChangeUsers(ctx, changes...)
}

// ChangePassword checks the old password as a login would, sets the new one, and ends all the account's sessions.
func (s *Service) ChangePassword(ctx context.Context, old Login, password string) error {
	if err := validate(old.Username, password); err != nil {
		return err
	}
	user, err := s.Authenticate(ctx, old)
	if err != nil {
		return err
	}
	hash, err := s.hash(ctx, password)
	if err != nil {
		return err
	}
	changed := false
	err = s.store.ChangeUsers(ctx, store.UserChange{ID: user.ID, Edit: func(current *store.User) {
		// An organizer may have reset the password since it was checked.
		if changed = current.PasswordHash == user.PasswordHash; changed {
			current.PasswordHash = hash
		}
	}})
	if err == nil && !changed {
		return ErrBadLogin
	}
	return err
}
