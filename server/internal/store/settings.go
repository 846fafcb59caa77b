package store

import (
	"context"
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
	var name string
	err := db.Raw("SELECT value FROM settings WHERE name = 'encoding'").Scan(&name).Error
	return text.Encoding(name), err
}

// SetEncoding declares it.
func (s *Store) SetEncoding(ctx context.Context, encoding text.Encoding) error {
	return s.exec(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES ('encoding', ?)", encoding)
}
