package auth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/singleflight"
	"golang.org/x/text/unicode/norm"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const maxKnownAddresses = 8

// Caller is an account that has proved itself for one request.
type Caller struct {
	User      *store.User
	tokenHash string
}

// proofs spare the API a slow password hash on every request. Once a password has matched an account's hash, a fast
// keyed digest of it is kept in memory. A proof holds only for that hash, so changing the password ends it.
type proofs struct {
	mutex   sync.Mutex
	byUser  map[int64]*proof
	flights singleflight.Group
}

type proof struct {
	hash, digest string
	// addresses have sent the right password. As with a device token, guesses from elsewhere do not lock them out.
	addresses []string
}

var proofKey = []byte(rand.Text())

func digestOf(password string) string { return keyedDigest(proofKey, norm.NFC.String(password)) }

// Basic checks a password that comes with every request, and pays for its hash once. One of the account's tokens will
// do as the password.
func (s *Service) Basic(ctx context.Context, login Login) (*Caller, error) {
	login.Username = strings.TrimSpace(login.Username)
	if strings.HasPrefix(login.Password, tokenPrefix) {
		caller, err := s.tokenCaller(ctx, login.Password)
		if err == nil && caller.User.UsernameKey == store.UsernameKey(login.Username) || err != nil && !errors.Is(err, store.ErrNotFound) {
			return caller, err
		}
	}
	user, err := s.store.UserByName(ctx, login.Username)
	if errors.Is(err, store.ErrNotFound) {
		user = &store.User{}
	} else if err != nil {
		return nil, err
	}
	switch known, err := s.recall(user, login); {
	case !known:
		return s.prove(ctx, user, login)
	case errors.Is(err, ErrBadLogin):
		// A quick refusal would tell that the account exists, and is in use.
		_, _ = s.hash(ctx, login.Password)
		return nil, err
	case err != nil:
		return nil, err
	case user.Disabled:
		return nil, ErrDisabled
	}
	return &Caller{User: user}, nil
}

// recall compares a password with the account's proof, if it has one. It checks the limit on failures and counts a
// failure under one lock, or many guesses sent at once would all get in before the first was counted.
func (s *Service) recall(user *store.User, login Login) (known bool, err error) {
	limits, digest := s.allowances(login), digestOf(login.Password)
	s.proofs.mutex.Lock()
	defer s.proofs.mutex.Unlock()
	kept := s.proofs.byUser[user.ID]
	if kept == nil || kept.hash != user.PasswordHash {
		return false, nil
	}
	familiar := slices.Contains(kept.addresses, login.Address)
	if familiar {
		err = s.clientFailures.Check(limits[s.clientFailures])
	} else {
		err = limits.check()
	}
	switch {
	case err != nil:
		return true, err
	case !equal(digest, kept.digest):
		limits.spend()
		return true, ErrBadLogin
	case !familiar:
		kept.addresses = append(kept.addresses[max(0, len(kept.addresses)+1-maxKnownAddresses):], login.Address)
	}
	return true, nil
}

// prove lets requests that come at once share one hash.
func (s *Service) prove(ctx context.Context, before *store.User, login Login) (*Caller, error) {
	digest := digestOf(login.Password)
	flight := fmt.Sprintf("%q %q %q %q", login.Username, before.PasswordHash, digest, login.Address)
	caller, err, _ := s.proofs.flights.Do(flight, func() (any, error) {
		user, err := s.Authenticate(context.WithoutCancel(ctx), login) // Others wait for it too.
		if err != nil {
			return (*Caller)(nil), err
		}
		s.proofs.mutex.Lock()
		defer s.proofs.mutex.Unlock()
		s.proofs.byUser[user.ID] = &proof{user.PasswordHash, digest, []string{login.Address}}
		return &Caller{User: user}, nil
	})
	return caller.(*Caller), err
}

// Renew returns a caller's account as it is now, for a long reply. It returns ErrBadLogin once the credentials would
// be refused, or the account has lost a right.
func (s *Service) Renew(ctx context.Context, caller *Caller) (*store.User, error) {
	user, err := s.store.UserByID(ctx, caller.User.ID)
	if err == nil && caller.tokenHash != "" {
		_, err = s.store.TokenByHash(ctx, caller.tokenHash)
	}
	if errors.Is(err, store.ErrNotFound) || err == nil && (user.Disabled || user.Person().HasLost(caller.User.Person()) || user.PasswordHash != caller.User.PasswordHash) {
		return nil, ErrBadLogin
	}
	return user, err
}
