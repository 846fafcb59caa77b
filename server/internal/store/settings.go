package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strconv"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/problems/text"
)

// Encoding returns the declared encoding of the site's legacy files, or "" if they are guessed.
func (s *Store) Encoding(ctx context.Context) (text.Encoding, error) {
	name, err := setting(s.read(ctx), "encoding")
	return text.Encoding(name), err
}

// EncodingIn is Encoding for a database of any format, which it does not upgrade.
func EncodingIn(ctx context.Context, path string) (text.Encoding, error) {
	name, err := settingIn(ctx, path, "encoding")
	return text.Encoding(name), err
}

func (s *Store) SetEncoding(ctx context.Context, encoding text.Encoding) error {
	return s.exec(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES ('encoding', ?)", encoding)
}

// Testlib returns the site's testlib.h, or "" if it has none.
func (s *Store) Testlib(ctx context.Context) (string, error) { return setting(s.read(ctx), "testlib") }

// TestlibIn is Testlib for a database of any format, which it does not upgrade.
func TestlibIn(ctx context.Context, path string) (string, error) {
	return settingIn(ctx, path, "testlib")
}

func (s *Store) SetTestlib(ctx context.Context, code string) error {
	return s.exec(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES ('testlib', ?)", code)
}

// AddTestlib is SetTestlib, unless the site has one.
func (s *Store) AddTestlib(ctx context.Context, code string) (added bool, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		result := tx.Exec(`INSERT INTO settings (name, value) VALUES ('testlib', ?)
			ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE value = ''`, code)
		added = result.RowsAffected > 0
		return result.Error
	})
	return added, err
}

func setting(db *gorm.DB, name string) (string, error) {
	return scan[string](db.Raw("SELECT value FROM settings WHERE name = ?", name))
}

func settingIn(ctx context.Context, path, name string) (value string, err error) {
	err = asItIs(ctx, path, func(db *gorm.DB, _ *sql.DB) error {
		present, err := hasTable(db, "settings")
		if present {
			value, err = setting(db, name)
		}
		return err
	})
	return value, err
}

// RegistrationOpen reports whether visitors may make accounts.
func (s *Store) RegistrationOpen(ctx context.Context) (bool, error) {
	return scan[bool](s.read(ctx).Raw("SELECT open FROM registration"))
}

func (s *Store) SetRegistrationOpen(ctx context.Context, open bool) error {
	return s.exec(ctx, "UPDATE registration SET open = ?", open)
}

// LoginRequired reports whether visitors are kept from everything but logging in.
func (s *Store) LoginRequired(ctx context.Context) (bool, error) {
	required, err := Remember(ctx, s, "login required", func(ctx context.Context) (*bool, error) {
		required, err := exists(s.read(ctx).Table("settings").Where("name = 'login_required' AND value = 'true'"))
		return &required, err
	})
	return err != nil || *required, err
}

func (s *Store) SetLoginRequired(ctx context.Context, required bool) error {
	return s.exec(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES ('login_required', ?)", strconv.FormatBool(required))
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
