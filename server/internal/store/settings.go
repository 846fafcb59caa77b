package store

import (
	"context"
	"crypto/rand"
	"database/sql"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/problems/text"
)

// Encoding returns the declared encoding of the site's legacy files, or "" if they are guessed.
func (s *Store) Encoding(ctx context.Context) (text.Encoding, error) { return encodingOf(s.read(ctx)) }

// EncodingIn is Encoding for a database of any format, which it does not upgrade.
func EncodingIn(ctx context.Context, path string) (encoding text.Encoding, err error) {
	err = asItIs(ctx, path, func(db *gorm.DB, _ *sql.DB) error {
		present, err := hasTable(db, "settings")
		if present {
			encoding, err = encodingOf(db)
		}
		return err
	})
	return encoding, err
}

func encodingOf(db *gorm.DB) (text.Encoding, error) {
	name, err := scan[string](db.Raw("SELECT value FROM settings WHERE name = 'encoding'"))
	return text.Encoding(name), err
}

func (s *Store) SetEncoding(ctx context.Context, encoding text.Encoding) error {
	return s.exec(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES ('encoding', ?)", encoding)
}

// RegistrationOpen reports whether visitors may make accounts.
func (s *Store) RegistrationOpen(ctx context.Context) (bool, error) {
	return scan[bool](s.read(ctx).Raw("SELECT open FROM registration"))
}

func (s *Store) SetRegistrationOpen(ctx context.Context, open bool) error {
	return s.exec(ctx, "UPDATE registration SET open = ?", open)
}

// Secret returns 32 random bytes, which are drawn once per site and name.
func (s *Store) Secret(ctx context.Context, name string) ([]byte, error) {
	value := make([]byte, 32)
	_, _ = rand.Read(value)
	err := s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("INSERT OR IGNORE INTO secrets (name, value) VALUES (?, ?)", name, value).Error; err != nil {
			return err
		}
		return tx.Raw("SELECT value FROM secrets WHERE name = ?", name).Row().Scan(&value)
	})
	return value, err
}
