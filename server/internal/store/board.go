package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/standings"
)

// Record reads what a contest's leaderboard follows from, with every verdict. It has no ProblemIDs yet.
func (s *Store) Record(ctx context.Context, contest *Contest) (record standings.Record, err error) {
	err = s.read(ctx).Transaction(func(tx *gorm.DB) error {
		record, err = recordOf(tx, contest, entrantIDsOf(tx, contest))
		return err
	})
	return record, err
}

// entrantsAtOnce bounds how many entrants' attempts are read into memory together.
const entrantsAtOnce = 100

// AnyRevision makes RecordSince read every entrant.
const AnyRevision = -1

// RecordSince is Record for the entrants that changed after a revision. It hands them on in parts, all read at one
// moment, with their ids: an id that is missing from its part belongs to an entrant who has left the board.
func (s *Store) RecordSince(ctx context.Context, contest *Contest, revision int64, take func(part standings.Record, changed []int64)) error {
	return s.read(ctx).Transaction(func(tx *gorm.DB) error {
		query := changedIDs(tx, contest.ID, "board", revision)
		if revision == AnyRevision {
			query = entrantIDsOf(tx, contest)
		}
		changed, err := all[int64](query)
		if err != nil {
			return err
		}
		for ids := range slices.Chunk(changed, entrantsAtOnce) {
			part, err := recordOf(tx, contest, ids)
			if err != nil {
				return err
			}
			take(part, ids)
		}
		return nil
	})
}

// CountBoardChanges counts the entrants that changed after a revision, up to a limit.
func (s *Store) CountBoardChanges(ctx context.Context, contestID string, after int64, limit int) (int64, error) {
	return countOf(s.read(ctx).Table("(?)", changedIDs(s.read(ctx), contestID, "board", after).Limit(limit)))
}

func entrantIDsOf(db *gorm.DB, contest *Contest) *gorm.DB {
	return db.Table("entrants").Select("id").Where("contest_id = ?", contest.ID)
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
	own := db.Where("entrant_id IN (?) AND +contest_id = ?", entrantIDs, contest.ID)
	if contest.Archived {
		return all[standings.Attempt](own.Table("archived_attempts"))
	}
	attempts, err := readAttempts(own, "entrant_id")
	if err != nil || !contest.IsPractice() {
		return attempts, err
	}
	homework, err := readAttempts(db.Where("practice_entrant_id IN (?)", entrantIDs), "practice_entrant_id")
	return append(attempts, homework...), err
}

func readAttempts(db *gorm.DB, entrantColumn string) ([]standings.Attempt, error) {
	rows, err := db.Table("submissions").Where("NOT submissions.ignored").
		Joins("LEFT JOIN judgements ON judgements.submission_id = submissions.id AND " + isCurrent).
		Joins("LEFT JOIN versions AS judged ON judged.id = judgements.version_id").
		Select(`submissions.id, ` + entrantColumn + `, submissions.problem_id, language, submissions.created_at, IFNULL(judged.max_score, 0.0),
			IFNULL(judgements.verdict, ''), IFNULL(score, 0.0), IFNULL(cpu_millis, 0), (` + isPartial + `) IS TRUE, NULLIF(subtasks, 'null')`).Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return scanAttempts(rows)
}

// scanAttempts does without gorm's reflection, which would be a large part of the time that a first ranking takes.
func scanAttempts(rows *sql.Rows) (attempts []standings.Attempt, err error) {
	var a standings.Attempt
	var partial int64
	var subtasks []byte
	fields := []any{&a.SubmissionID, &a.EntrantID, &a.ProblemID, &a.Language, &a.SubmittedAt, &a.MaxScore,
		(*string)(&a.Verdict), &a.Score, &a.CPUMillis, &partial, &subtasks}
	for err == nil && rows.Next() {
		a.Subtasks = nil
		if err = rows.Scan(fields...); err == nil && len(subtasks) > 0 {
			err = json.Unmarshal(subtasks, &a.Subtasks)
		}
		a.Partial = partial != 0
		attempts = append(attempts, a)
	}
	return attempts, cmp.Or(err, rows.Err())
}
