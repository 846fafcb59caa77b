package store

import (
	"context"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/standings"
)

// Record reads what a contest's leaderboard follows from, with every verdict. It has no ProblemIDs yet.
func (s *Store) Record(ctx context.Context, contest *Contest) (record standings.Record, err error) {
	err = s.read(ctx).Transaction(func(tx *gorm.DB) error {
		record, err = recordOf(tx, contest, tx.Table("entrants").Select("id").Where("contest_id = ?", contest.ID))
		return err
	})
	return record, err
}

// RecordSince is Record for the entrants that changed after a revision. It also returns their ids: an id that is
// missing from the record belongs to an entrant who has left the board.
func (s *Store) RecordSince(ctx context.Context, contest *Contest, revision int64) (record standings.Record, changed []int64, err error) {
	err = s.read(ctx).Transaction(func(tx *gorm.DB) error {
		ids := changedIDs(tx, contest.ID, "board", revision).Session(&gorm.Session{})
		if err := ids.Scan(&changed).Error; err != nil {
			return err
		}
		record, err = recordOf(tx, contest, ids)
		return err
	})
	return record, changed, err
}

// Attempts lists one entrant's, with every verdict.
func (s *Store) Attempts(ctx context.Context, contest *Contest, entrantID int64) ([]standings.Attempt, error) {
	return attemptsOf(s.read(ctx), contest, entrantID)
}

// The + before contest_id, here and in attemptsOf, makes SQLite look up the few ids instead of scanning the contest.
func recordOf(db *gorm.DB, contest *Contest, entrantIDs any) (record standings.Record, err error) {
	record.Rules = contest.Rules()
	entrants, err := all[Entrant](db.Where("id IN (?) AND +contest_id = ? AND NOT disqualified", entrantIDs, contest.ID))
	for i := range entrants {
		record.Entrants = append(record.Entrants, contest.OnBoard(&entrants[i]))
	}
	if err == nil {
		record.Attempts, err = attemptsOf(db, contest, entrantIDs)
	}
	return record, err
}

func attemptsOf(db *gorm.DB, contest *Contest, entrantIDs any) ([]standings.Attempt, error) {
	db = db.Where("entrant_id IN (?) AND +contest_id = ?", entrantIDs, contest.ID)
	if contest.Archived {
		return all[standings.Attempt](db.Table("archived_attempts"))
	}
	return all[standings.Attempt](db.Table("submissions").Where("NOT submissions.ignored").
		Joins("LEFT JOIN judgements ON judgements.submission_id = submissions.id AND " + isCurrent).
		Joins("LEFT JOIN versions AS judged ON judged.id = judgements.version_id").
		Select(`submissions.id AS submission_id, submissions.entrant_id, submissions.problem_id, submissions.language,
			submissions.created_at AS submitted_at, judgements.verdict, judgements.score, judgements.subtasks,
			judgements.cpu_millis, ` + partialColumn))
}
