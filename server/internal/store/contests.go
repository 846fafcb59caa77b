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

var (
	ErrContestExists  = refusal.New(http.StatusConflict, "manage.error.id_taken").Saying("a contest has this id already")
	ErrResultFinal    = refusal.New(http.StatusConflict, "manage.error.final").Saying("the contest's result is final")
	ErrHasSubmissions = refusal.New(http.StatusConflict, "manage.error.has_submissions").Saying("the contest has submissions")
)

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

func (s *Store) Contest(ctx context.Context, id string) (*Contest, error) {
	return one[Contest](s.read(ctx).Where("id = ?", id))
}

// Contests lists all but practice, the latest start first.
func (s *Store) Contests(ctx context.Context, page Page) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where("id <> ?", PracticeID).Order("starts_at DESC, id").Offset(page.Offset).Limit(page.Limit))
}

// ContestLike finds a contest whose id differs from this one in case at most.
func (s *Store) ContestLike(ctx context.Context, id string) (*Contest, error) {
	return one[Contest](contestsLike(s.read(ctx), id))
}

func contestsLike(db *gorm.DB, id string) *gorm.DB {
	return db.Model(&Contest{}).Where("id = ? COLLATE NOCASE", id)
}

// CreateContest returns ErrContestExists if the id is taken, in any case.
func (s *Store) CreateContest(ctx context.Context, contest *Contest) error {
	return s.write(ctx, func(tx *gorm.DB) error { return createContest(tx, contest) })
}

// createContest checks the id itself. An index cannot, since older sites may have ids that differ only in case.
func createContest(tx *gorm.DB, contest *Contest) error {
	if err := refuseAt(1, contestsLike(tx, contest.ID), ErrContestExists); err != nil {
		return err
	}
	return tx.Create(contest).Error
}

// ChangeContest lets change edit a contest as it is now, unless it returns an error.
func (s *Store) ChangeContest(ctx context.Context, id string, change func(*Contest) error) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		contest, err := one[Contest](tx.Where("id = ?", id))
		if err != nil {
			return err
		}
		if err := change(contest); err != nil {
			return err
		}
		return tx.Select("*").Updates(contest).Error
	})
}

// ContestsOf lists the contests that a user has entered, apart from practice, the latest start first.
func (s *Store) ContestsOf(ctx context.Context, userID int64, page Page) ([]Contest, error) {
	return all[Contest](s.read(ctx).
		Where("id <> ? AND id IN (SELECT contest_id FROM members WHERE user_id = ?)", PracticeID, userID).
		Order("starts_at DESC, id").Offset(page.Offset).Limit(page.Limit))
}

// whileUnsettled runs a transaction, or returns the reason if the contest is finalized or archived.
func (s *Store) whileUnsettled(ctx context.Context, contestID string, reason error, change func(tx *gorm.DB) error) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		contest, err := one[Contest](tx.Where("id = ?", contestID))
		if err != nil {
			return err
		}
		if contest.FinalizedAt != nil || contest.Archived {
			return reason
		}
		return change(tx)
	})
}

// UnendedContests lists those that are running or upcoming, the earliest start first.
func (s *Store) UnendedContests(ctx context.Context, at time.Time, limit int) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where("ends_at > ? AND NOT archived", at.UTC()).Order("starts_at, id").Limit(limit))
}

// DeleteContest removes a contest with its entrants and questions, unless something was submitted to it here.
func (s *Store) DeleteContest(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := refuseAt(1, tx.Table("submissions").Where("contest_id = ?", id), ErrHasSubmissions); err != nil {
			return err
		}
		for _, table := range []string{"archived_attempts", "archived_problems", "members", "entrants", "contest_problems", "rejudges"} {
			if err := tx.Exec("DELETE FROM "+table+" WHERE contest_id = ?", id).Error; err != nil {
				return err
			}
		}
		return tx.Delete(&Contest{ID: id}).Error
	})
}
