// Package auth creates accounts, checks passwords, and keeps sessions and tokens.
package auth

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	maxConcurrentHashes = 4
	maxWaitForHash      = 30 * time.Second
)

type Service struct {
	store      *store.Store
	deviceKey  []byte
	setupToken string
	// hashing holds a token per running password hash, which bounds the memory and CPU that logins take.
	hashing chan struct{}
	proofs  proofs

	registrations, clientFailures, accountFailures *ratelimit.Limiter
}

func New(ctx context.Context, records *store.Store) (*Service, error) {
	deviceKey, err := records.Secret(ctx, "device")
	if err != nil {
		return nil, err
	}
	return &Service{
		store:           records,
		deviceKey:       deviceKey,
		setupToken:      rand.Text(),
		hashing:         make(chan struct{}, min(runtime.NumCPU(), maxConcurrentHashes)),
		proofs:          proofs{byUser: map[int64]*proof{}},
		registrations:   ratelimit.New(500, time.Second),
		clientFailures:  ratelimit.New(10, 30*time.Second),
		accountFailures: ratelimit.New(100, 10*time.Second),
	}, nil
}

// Limits of accounts, in characters.
const (
	MaxUsernameLength = 40
	MinPasswordLength = 8
	MaxPasswordLength = 256
)

// AdminUsername is kept for the first organizer.
const AdminUsername = "admin"

// Reasons for which an account is refused, beside store.ErrUsernameTaken.
var (
	ErrBadUsername = refusal.New(http.StatusBadRequest, "account.error.username", "Max", MaxUsernameLength).
			Saying("a username has 1 to %d letters, digits or . _ - @, and starts with a letter or digit", MaxUsernameLength)
	ErrBadPassword = refusal.New(http.StatusBadRequest, "account.error.password", "Min", MinPasswordLength, "Max", MaxPasswordLength).
			Saying("a password has %d to %d characters", MinPasswordLength, MaxPasswordLength)
	ErrBadSetupToken      = refusal.New(http.StatusForbidden, "account.error.setup").Saying("the set-up link is wrong or used")
	ErrRegistrationClosed = refusal.New(http.StatusForbidden, "accounts.error.closed").Saying("registration is closed")
)

var usernamePattern = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN._@-]*$`)

// Register creates a contestant, for a visitor from the given address.
func (s *Service) Register(ctx context.Context, username, password, address string) (*store.User, error) {
	if err := s.CheckRegistration(ctx); err != nil {
		return nil, err
	}
	_, err := s.store.UserByName(ctx, strings.TrimSpace(username))
	if err == nil || store.UsernameKey(strings.TrimSpace(username)) == AdminUsername {
		return nil, store.ErrUsernameTaken
	}
	if err := validate(username, password); err != nil {
		return nil, err
	}
	if err := s.registrations.Take(address); err != nil {
		return nil, err
	}
	return s.create(ctx, username, password, s.store.CreateUser)
}

// CheckRegistration returns ErrRegistrationClosed unless visitors may register.
func (s *Service) CheckRegistration(ctx context.Context) error {
	open, err := s.store.RegistrationOpen(ctx)
	if err == nil && !open {
		return ErrRegistrationClosed
	}
	return err
}

// SetupToken returns the secret of the set-up link, or "" once there is an organizer. Each start draws a new one.
func (s *Service) SetupToken(ctx context.Context) (string, error) {
	if exists, err := s.store.HasOrganizer(ctx); exists || err != nil {
		return "", err
	}
	return s.setupToken, nil
}

// CheckSetupToken returns ErrBadSetupToken unless the token can still create the first organizer.
func (s *Service) CheckSetupToken(ctx context.Context, token string) error {
	valid, err := s.SetupToken(ctx)
	if err == nil && (valid == "" || !equal(token, valid)) {
		return ErrBadSetupToken
	}
	return err
}

// SetUp creates the first organizer.
func (s *Service) SetUp(ctx context.Context, token, username, password string) (*store.User, error) {
	if err := s.CheckSetupToken(ctx, token); err != nil {
		return nil, err
	}
	if err := validate(username, password); err != nil {
		return nil, err
	}
	user, err := s.create(ctx, username, password, s.store.CreateFirstOrganizer)
	if errors.Is(err, store.ErrOrganizerExists) {
		return nil, ErrBadSetupToken
	}
	return user, err
}

func ValidUsername(username string) bool {
	return utf8.RuneCountInString(username) <= MaxUsernameLength && usernamePattern.MatchString(username)
}

func validate(username, password string) error {
	if !ValidUsername(strings.TrimSpace(username)) {
		return ErrBadUsername
	}
	if length := utf8.RuneCountInString(password); length < MinPasswordLength || length > MaxPasswordLength {
		return ErrBadPassword
	}
	return nil
}

func (s *Service) create(ctx context.Context, username, password string, save func(context.Context, *store.User) error) (*store.User, error) {
	hash, err := s.hash(ctx, password)
	if err != nil {
		return nil, err
	}
	user := &store.User{Username: strings.TrimSpace(username), Role: access.Contestant, PasswordHash: hash}
	return user, save(ctx, user)
}
