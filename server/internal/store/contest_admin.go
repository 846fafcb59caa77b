package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Reasons for which a contest is not changed.
var (
	ErrResultFinal    = refusal.New(http.StatusConflict, "manage.error.final").Saying("the contest's result is final")
	ErrHasSubmissions = refusal.New(http.StatusConflict, "manage.error.has_submissions").Saying("the contest has submissions")
)

// changeResult runs a transaction that can change a contest's result, unless that is final.
func (s *Store) changeResult(ctx context.Context, contestID string, change func(tx *gorm.DB) error) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		contest, err := one[Contest](tx.Where("id = ?", contestID))
		if err != nil {
			return err
		}
		if contest.FinalizedAt != nil {
			return ErrResultFinal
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
		if err := refuseIfAny(tx.Table("submissions").Where("contest_id = ?", id), ErrHasSubmissions); err != nil {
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

func refuseIfAny(query *gorm.DB, reason error) error {
	var count int64
	if err := query.Count(&count).Error; err != nil || count == 0 {
		return err
	}
	return reason
}

// SetIgnored takes a submission off the board, or puts it back.
func (s *Store) SetIgnored(ctx context.Context, submission *Submission, ignored bool) error {
	return s.changeResult(ctx, submission.ContestID, func(tx *gorm.DB) error {
		return tx.Exec("UPDATE submissions SET ignored = ? WHERE id = ?", ignored, submission.ID).Error
	})
}

// Activity is the state of a contest's submissions.
type Activity struct {
	Submissions int64
	// OnBoard counts the entrants' submissions that were received in time. Late counts their others that are not ignored.
	OnBoard, Late int64
	// Unjudged and JudgeErrors count only what can change the result.
	Unjudged, JudgeErrors int64
	// Queued counts all of the contest's jobs.
	Queued int64
}

// ContestActivity counts a contest's submissions.
func (s *Store) ContestActivity(ctx context.Context, contest *Contest) (activity Activity, err error) {
	const inTime = "entrant_id IS NOT NULL AND submissions.created_at < @end"
	err = s.read(ctx).Raw(`SELECT COUNT(*) AS submissions,
		COUNT(*) FILTER (WHERE `+inTime+` ) AS on_board,
		COUNT(*) FILTER (WHERE entrant_id IS NOT NULL AND NOT ignored AND submissions.created_at >= @end ) AS late,
		COUNT(*) FILTER (WHERE `+inTime+` AND NOT ignored AND verdict IS NULL) AS unjudged,
		COUNT(*) FILTER (WHERE `+inTime+` AND NOT ignored AND verdict = @failed ) AS judge_errors,
		COUNT(*) FILTER (WHERE submissions.id IN (SELECT submission_id FROM jobs)) AS queued
		FROM submissions LEFT JOIN judgements ON submission_id = submissions.id AND is_current WHERE contest_id = @contest`,
		map[string]any{"end": contest.Window(nil).End.UTC(), "failed": string(judge.JudgeError), "contest": contest.ID}).Scan(&activity).Error
	return activity, err
}

// OldestWaiting finds the contest's earliest submission that has no verdict yet.
func (s *Store) OldestWaiting(ctx context.Context, contestID string) (*Submission, error) {
	return one[Submission](s.read(ctx).Where(`contest_id = ? AND id IN (SELECT submission_id FROM jobs)
		AND NOT EXISTS (SELECT 1 FROM judgements WHERE submission_id = submissions.id AND is_current)`, contestID).Order("created_at"))
}
