package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// MaxTokenName is in characters.
	MaxTokenName = 60

	tokenPrefix = "umpire_"
	// lastUseStep keeps a busy script from causing a write with each request.
	lastUseStep = time.Minute
)

// Errors of tokens, beside store.ErrTooManyTokens.
var (
	ErrBadToken     = refusal.New(http.StatusUnauthorized, "account.error.login").Saying("the token is wrong or revoked")
	ErrBadTokenName = refusal.New(http.StatusBadRequest, "tokens.error.name", "Max", MaxTokenName).
			Saying("a token's name is one line of 1 to %d characters", MaxTokenName)
)

// CreateToken returns a new personal token. Only its hash is stored.
func (s *Service) CreateToken(ctx context.Context, user *store.User, name string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" || utf8.RuneCountInString(name) > MaxTokenName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", ErrBadTokenName
	}
	token := tokenPrefix + rand.Text()
	return token, s.store.CreateToken(ctx, &store.Token{UserID: user.ID, Name: name, Hash: hashToken(token)})
}

// Bearer checks a token that comes without a username. Failures count against the address, but a token is too long to
// guess, so they never hold up a right one.
func (s *Service) Bearer(ctx context.Context, token, address string) (*Caller, error) {
	caller, err := s.tokenCaller(ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		if err := s.clientFailures.Take("token " + address); err != nil {
			return nil, err
		}
		return nil, ErrBadToken
	}
	return caller, err
}

func (s *Service) tokenCaller(ctx context.Context, text string) (*Caller, error) {
	token, err := s.store.TokenByHash(ctx, hashToken(text))
	if err != nil {
		return nil, err
	}
	user, err := s.store.UserByID(ctx, token.UserID)
	if err != nil {
		return nil, err
	}
	if user.Disabled {
		return nil, ErrDisabled
	}
	if token.LastUsedAt == nil || time.Since(*token.LastUsedAt) > lastUseStep {
		_ = s.store.TouchToken(ctx, token.ID) // A full disk must not lock readers out.
	}
	return &Caller{user, token.Hash}, nil
}

const SessionLifetime = 30 * 24 * time.Hour

// StartSession returns a new session's token. Only its hash is stored.
func (s *Service) StartSession(ctx context.Context, user *store.User) (string, error) {
	token := rand.Text()
	return token, s.store.CreateSession(ctx, hashToken(token), user.ID, time.Now().Add(SessionLifetime))
}

// SessionUser returns a session's account, or store.ErrNotFound.
func (s *Service) SessionUser(ctx context.Context, token string) (*store.User, error) {
	return s.store.UserBySession(ctx, hashToken(token))
}

func (s *Service) EndSession(ctx context.Context, token string) error {
	return s.store.DeleteSession(ctx, hashToken(token))
}

func hashToken(token string) string {
	digest := sha256.Sum256([]byte(token))
	return hex.EncodeToString(digest[:])
}
