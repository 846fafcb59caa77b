package auth

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ErrBadLogin does not say which of the two was wrong.
var ErrBadLogin = refusal.New(http.StatusUnauthorized, "account.error.login").
	Saying("wrong username or password")

// ErrDisabled is told only to someone who knows the password.
var ErrDisabled = refusal.New(http.StatusForbidden, "accounts.error.disabled").
	Saying("the account is disabled")

type Login struct {
	Username, Password string
	// Address is where the attempt comes from.
	Address string
	// DeviceToken is what the client kept from an earlier login, if anything.
	DeviceToken string
}

// Authenticate checks a password. Only failures are limited, and always per account, so that people behind one
// address do not lock each other out.
func (s *Service) Authenticate(ctx context.Context, login Login) (*store.User, error) {
	login.Username = strings.TrimSpace(login.Username)
	allowances := s.allowances(login)
	if err := allowances.check(); err != nil {
		return nil, err
	}
	user, err := s.store.UserByName(ctx, login.Username)
	if errors.Is(err, store.ErrNotFound) {
		user = &store.User{}
	} else if err != nil {
		return nil, err
	}
	err = s.whileHashing(ctx, func() error {
		// Guesses sent together all passed the first check.
		if err := allowances.check(); err != nil {
			return err
		}
		if !passwordMatches(login.Password, user.PasswordHash) {
			allowances.spend()
			return ErrBadLogin
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if user.Disabled {
		return nil, ErrDisabled
	}
	return user, nil
}

// DeviceToken is proof that a client has logged in to an account before. Such a client has an allowance of its
// own, which other people's guesses cannot use up.
func (s *Service) DeviceToken(username string) string {
	return keyedDigest(s.deviceKey, store.UsernameKey(username))
}

// allowances are the limiters that a failure counts against, each with its key.
type allowances map[*ratelimit.Limiter]string

func (s *Service) allowances(login Login) allowances {
	// As a key, the token has a fixed size whatever name was sent.
	account := s.DeviceToken(login.Username)
	if equal(login.DeviceToken, account) {
		return allowances{s.clientFailures: account}
	}
	return allowances{s.clientFailures: account + " " + login.Address, s.accountFailures: account}
}

func (a allowances) check() error {
	for limiter, key := range a {
		if err := limiter.Check(key); err != nil {
			return err
		}
	}
	return nil
}

func (a allowances) spend() {
	for limiter, key := range a {
		_ = limiter.Take(key) // An empty bucket stays empty.
	}
}
