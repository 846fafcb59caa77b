package store

import (
	"context"
	"time"

	"gorm.io/gorm"
)

const (
	// LoginsKept is how long an entry stays in the log of logins.
	LoginsKept = 90 * 24 * time.Hour
	// Entries that are alike are noted once in loginPause, so that reloading a refused page does not fill the log.
	loginPause = time.Minute
)

// LoginKind says what happened. The message "logins.kind.KIND" describes it.
type LoginKind string

const (
	LoggedIn       LoginKind = "login"
	BrowserTaken   LoginKind = "browser_taken"
	BrowserRefused LoginKind = "browser_refused"
	AddressRefused LoginKind = "address_refused"
)

// Login is an entry of the log of logins.
type Login struct {
	ID, UserID int64
	// ContestID is empty for LoggedIn.
	ContestID      string `gorm:"default:null"`
	Kind           LoginKind
	Address, Agent string
	CreatedAt      time.Time
	Username, Name string `gorm:"->"`
}

// AddLogin notes an entry, and forgets those that are too old.
func (s *Store) AddLogin(ctx context.Context, login Login) error {
	login.CreatedAt = s.Now().UTC()
	repeated, err := exists(s.read(ctx).Table("logins").Where("user_id = ? AND created_at > ? AND kind = ? AND address = ? AND agent = ? AND contest_id IS NULLIF(?, '')",
		login.UserID, login.CreatedAt.Add(-loginPause), login.Kind, login.Address, login.Agent, login.ContestID))
	if err != nil || repeated {
		return err
	}
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM logins WHERE created_at < ?", login.CreatedAt.Add(-LoginsKept)).Error; err != nil {
			return err
		}
		return tx.Create(&login).Error
	})
}

// LoginFilter selects a contest's own entries, and its entrants' logins between two times.
type LoginFilter struct {
	ContestID string
	From, To  time.Time
	// Username, if set, selects one account.
	Username string
}

// Logins lists entries, the newest first.
func (s *Store) Logins(ctx context.Context, filter LoginFilter, page Page) ([]Login, error) {
	query := s.read(ctx).Table("logins INDEXED BY logins_by_age").Select("logins.*, users.username, users.name").
		Joins("CROSS JOIN users ON users.id = user_id").
		Where("logins.created_at BETWEEN ? AND ?", filter.From.UTC(), filter.To.UTC()).
		Where(`(logins.contest_id = @contest OR logins.contest_id IS NULL
			AND EXISTS (SELECT 1 FROM members WHERE members.contest_id = @contest AND members.user_id = logins.user_id))`,
			map[string]any{"contest": filter.ContestID})
	return all[Login](whereSet(query, "users.username_key", UsernameKey(filter.Username)).
		Order("logins.created_at DESC, logins.id DESC").Offset(page.Offset).Limit(page.Limit))
}

// BrowserOf returns the one browser that an account may use in a contest, or "" if it has not taken one.
func (s *Store) BrowserOf(ctx context.Context, contestID string, userID int64) (string, error) {
	return scan[string](s.read(ctx).Raw("SELECT browser FROM contest_browsers WHERE user_id = ? AND contest_id = ?", userID, contestID))
}

// TakeBrowser makes a browser the account's, unless another was first. It returns the one that is.
func (s *Store) TakeBrowser(ctx context.Context, contestID string, userID int64, browser string) (string, error) {
	err := s.exec(ctx, "INSERT OR IGNORE INTO contest_browsers (user_id, contest_id, browser) VALUES (?, ?, ?)", userID, contestID, browser)
	if err != nil {
		return "", err
	}
	return s.BrowserOf(ctx, contestID, userID)
}

// ResetBrowser lets an account take another. It returns ErrNotFound if the account has none.
func (s *Store) ResetBrowser(ctx context.Context, contestID string, userID int64) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		done := tx.Exec("DELETE FROM contest_browsers WHERE user_id = ? AND contest_id = ?", userID, contestID)
		if done.Error == nil && done.RowsAffected == 0 {
			return ErrNotFound
		}
		return done.Error
	})
}
