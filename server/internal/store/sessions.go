package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

type session struct {
	TokenHash string
	UserID    int64
	ExpiresAt time.Time
}

// CreateSession records a login, and forgets those that have expired.
func (s *Store) CreateSession(ctx context.Context, tokenHash string, userID int64, expires time.Time) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Where("expires_at <= ?", now()).Delete(&session{}).Error; err != nil {
			return err
		}
		return tx.Create(&session{tokenHash, userID, expires.UTC()}).Error
	})
}

// UserBySession finds the account of a session that has not expired.
func (s *Store) UserBySession(ctx context.Context, tokenHash string) (*User, error) {
	return one[User](withGrants(s.read(ctx)).Where(
		"NOT disabled AND id = (SELECT user_id FROM sessions WHERE token_hash = ? AND expires_at > ?)", tokenHash, now()))
}

func (s *Store) DeleteSession(ctx context.Context, tokenHash string) error {
	return s.exec(ctx, "DELETE FROM sessions WHERE token_hash = ?", tokenHash)
}

// MaxTokens is how many tokens an account can have.
const MaxTokens = 20

var ErrTooManyTokens = refusal.New(http.StatusConflict, "tokens.error.many", "Max", MaxTokens).
	Saying("the account has too many tokens")

// Token opens the API as its account. A new password deletes it.
type Token struct {
	ID, UserID int64
	Name, Hash string
	CreatedAt  time.Time
	LastUsedAt *time.Time
}

func (s *Store) CreateToken(ctx context.Context, token *Token) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := refuseAt(MaxTokens, tx.Model(&Token{}).Where("user_id = ?", token.UserID), ErrTooManyTokens); err != nil {
			return err
		}
		return tx.Create(token).Error
	})
}

// Tokens lists an account's tokens, newest first.
func (s *Store) Tokens(ctx context.Context, userID int64) ([]Token, error) {
	return all[Token](s.read(ctx).Where("user_id = ?", userID).Order("id DESC"))
}

func (s *Store) TokenByHash(ctx context.Context, hash string) (*Token, error) {
	return one[Token](s.read(ctx).Where("hash = ?", hash))
}

// TouchToken notes that a token is in use.
func (s *Store) TouchToken(ctx context.Context, id int64) error {
	return s.exec(ctx, "UPDATE tokens SET last_used_at = ? WHERE id = ?", now(), id)
}

// DeleteToken revokes one of an account's tokens, if it still exists.
func (s *Store) DeleteToken(ctx context.Context, userID, id int64) error {
	return s.exec(ctx, "DELETE FROM tokens WHERE user_id = ? AND id = ?", userID, id)
}
