package store

import (
	"cmp"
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
	// OvertimeEndsAt is when the last entrant's extra time ends, or nil if that is not after EndsAt. The store sets it.
	OvertimeEndsAt *time.Time
	// PersonalMinutes, unless it is 0, is how long each entrant has from pressing Start.
	PersonalMinutes int
	PenaltyMinutes  int
	// Languages has the ids of the only ones that the contest takes, unless it is empty.
	Languages []string `gorm:"serializer:json"`
	// NamedFiles makes programs read and write the files that each problem's BaseName gives.
	NamedFiles bool
	// TimeFactors multiply the time limits, by the id of the language. Most languages have none.
	TimeFactors map[string]float64 `gorm:"serializer:json"`
	// KeepsVersions is false for practice, and for a contest from a release before this setting. Those follow each publication.
	KeepsVersions bool
	// ChosenPrizes is nil until an organizer sets them. Ask Prizes.
	ChosenPrizes *standings.Prizes `gorm:"serializer:json"`
	// OpenEntry lets any account enter. Otherwise organizers choose the entrants.
	OpenEntry bool
	// ByTeacher is set if its creator does not manage all contests. The store sets it.
	ByTeacher bool
	// Archived marks a contest that was held elsewhere. It has results, but no statements and no sources.
	Archived bool
	// ReplayOf, unless it is empty, names the contest whose virtual entrants this one holds.
	ReplayOf string
	// Audience may know of the contest. Those of them who are in BoardAudience may see its leaderboard.
	Audience, BoardAudience access.Audience
	// AddressRanges and OneBrowser limit from where entrants take part.
	AddressRanges access.Ranges
	OneBrowser    bool
	// PageQuota is how many pages each entrant may print. With 0, nobody can.
	PageQuota int
	// Homework leaves its problems in practice, where its solves count too. The other three are a homework's settings:
	// the last hours of its window are late, and OffersHelp lets its students have counterexamples meanwhile.
	Homework, OffersHelp   bool
	LateHours, LatePercent int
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
func (s *Store) Contests(ctx context.Context, reader *Outsider, page Page) ([]Contest, error) {
	return all[Contest](reader.knows(s.read(ctx)).Where("id <> ?", PracticeID).Where(notReplay).Order("starts_at DESC, id").Offset(page.Offset).Limit(page.Limit))
}

// ContestLike finds a contest whose id differs from this one in case at most.
func (s *Store) ContestLike(ctx context.Context, id string) (*Contest, error) {
	return one[Contest](contestsLike(s.read(ctx), id))
}

func contestsLike(db *gorm.DB, id string) *gorm.DB {
	return db.Model(&Contest{}).Where("id = ? COLLATE NOCASE", id)
}

// CreateContest returns ErrContestExists if the id is taken, in any case. The accounts become its managers.
func (s *Store) CreateContest(ctx context.Context, contest *Contest, managerIDs ...int64) error {
	return s.write(ctx, func(tx *gorm.DB) error { return createContest(tx, contest, managerIDs...) })
}

// createContest checks the id itself. An index cannot, since older sites may have ids that differ only in case.
func createContest(tx *gorm.DB, contest *Contest, managerIDs ...int64) error {
	if err := refuseAt(1, contestsLike(tx, contest.ID), ErrContestExists); err != nil {
		return err
	}
	contest.ByTeacher = len(managerIDs) > 0
	err := tx.Create(contest).Error
	for i := 0; err == nil && i < len(managerIDs); i++ {
		err = appoint(tx, contest.ID, managerIDs[i], access.Manager)
	}
	return err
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
		if err := cmp.Or(noteOvertime(tx, contest), checkReopening(tx, contest), releaseVersions(tx, contest), updateReplay(tx, contest)); err != nil {
			return err
		}
		return tx.Select("*").Updates(contest).Error
	})
}

// ContestsOf lists the contests that a user has entered, apart from practice, the latest start first.
func (s *Store) ContestsOf(ctx context.Context, reader *Outsider, userID int64, page Page) ([]Contest, error) {
	return all[Contest](reader.knows(s.read(ctx)).
		Where("id <> ? AND id IN (SELECT contest_id FROM members WHERE user_id = ?)", PracticeID, userID).Where(notReplay).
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

// UnendedContests lists those that are running or upcoming, apart from homework, the earliest start first.
func (s *Store) UnendedContests(ctx context.Context, reader *Outsider, at time.Time, limit int) ([]Contest, error) {
	return all[Contest](reader.knows(s.read(ctx)).Where(lastEnd+" > ? AND NOT archived AND NOT homework", at.UTC()).Order("starts_at, id").Limit(limit))
}

// DeleteContest removes a contest with its entrants, its questions and its replay, unless something was submitted to it here.
func (s *Store) DeleteContest(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		ids := []string{id, ReplayID(id)}
		for i, reason := range []error{ErrHasSubmissions, errHasRunSubmissions} {
			if err := refuseAt(1, tx.Table("submissions").Where("contest_id = ?", ids[i]), reason); err != nil {
				return err
			}
		}
		for _, table := range []string{"archived_attempts", "archived_problems", "members", "entrants", "contest_problems", "rejudges"} {
			if err := tx.Exec("DELETE FROM "+table+" WHERE contest_id IN ?", ids).Error; err != nil {
				return err
			}
		}
		return tx.Where("id IN ?", ids).Delete(&Contest{}).Error
	})
}
