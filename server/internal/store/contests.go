package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

// PracticeID names the contest that every site has, and that is always open.
const PracticeID = access.PracticeID

// ErrContestExists refuses an id that is taken.
var ErrContestExists = refusal.New(http.StatusConflict, "manage.error.id_taken").
	Saying("a contest has this id already")

// Contest is a set of problems with a leaderboard.
type Contest struct {
	ID      string
	Name    string
	Ranking standings.Rule
	// The times are nil for practice, and FreezesAt also where there is no freeze. They are settings: to learn what
	// holds at some moment, ask Window.
	StartsAt, FreezesAt, EndsAt *time.Time
	ThawedAt, FinalizedAt       *time.Time
	PenaltyMinutes              int
	// OpenEntry lets any account enter. Otherwise organizers choose the entrants.
	OpenEntry bool
	// Archived marks a contest that was held elsewhere. It has results, but no statements and no sources.
	Archived bool
}

// IsPractice reports whether this is the practice contest.
func (c Contest) IsPractice() bool { return c.ID == PracticeID }

// BeforeSave keeps the times in UTC, in which SQLite can compare them.
func (c *Contest) BeforeSave(*gorm.DB) error {
	for _, at := range []*time.Time{c.StartsAt, c.FreezesAt, c.EndsAt, c.ThawedAt, c.FinalizedAt} {
		if at != nil {
			*at = at.UTC()
		}
	}
	return nil
}

// Contest finds a contest.
func (s *Store) Contest(ctx context.Context, id string) (*Contest, error) {
	return one[Contest](s.read(ctx).Where("id = ?", id))
}

// Contests lists all but practice, the latest start first.
func (s *Store) Contests(ctx context.Context, page Page) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where("id <> ?", PracticeID).Order("starts_at DESC, id").Offset(page.Offset).Limit(page.Limit))
}

// CreateContest adds a contest.
func (s *Store) CreateContest(ctx context.Context, contest *Contest) error {
	return s.write(ctx, func(tx *gorm.DB) error { return ifDuplicate(tx.Create(contest).Error, ErrContestExists) })
}

// ChangeContest lets change edit a contest as it is now, unless it returns an error.
func (s *Store) ChangeContest(ctx context.Context, id string, change func(*Contest) error) error {
	return s.write(ctx, func(tx *gorm.DB) error { return changeContest(tx, id, change) })
}

func changeContest(tx *gorm.DB, id string, change func(*Contest) error) error {
	contest, err := one[Contest](tx.Where("id = ?", id))
	if err != nil {
		return err
	}
	if err := change(contest); err != nil {
		return err
	}
	return tx.Select("*").Updates(contest).Error
}
