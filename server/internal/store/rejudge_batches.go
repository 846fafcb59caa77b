package store

import (
	"context"
	"errors"

	"gorm.io/gorm"
)

// SQLite has one writer, and a rejudge may have a million submissions. So no transaction handles more than a batch of
// them. The one that starts or closes a rejudge does the first batch, and AdvanceRejudges the others.
const (
	// RejudgeBatch is the most submissions that one transaction lists or tidies.
	RejudgeBatch = 50
	// RejudgeJobs is the most jobs that a rejudge has waiting. It gets more as they finish.
	RejudgeJobs = 200
)

// AdvanceRejudges does one batch of what starting and closing rejudges have left, and reports whether there was one.
// Listing goes first, since somebody waits for it.
func (s *Store) AdvanceRejudges(ctx context.Context) (advanced bool, err error) {
	rejudge, err := one[Rejudge](s.read(ctx).Where("cursor NOT NULL").Order("state DESC, id DESC"))
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	var ids []int64
	if err == nil && rejudge.IsOpen() {
		ids, err = s.nextToList(ctx, rejudge)
	}
	if err != nil {
		return false, err
	}
	return true, s.write(ctx, func(tx *gorm.DB) error {
		unchanged, err := exists(tx.Model(&Rejudge{}).Where("id = ? AND state = ? AND cursor = ?", rejudge.ID, rejudge.State, *rejudge.Cursor))
		if !unchanged {
			return err
		} else if rejudge.IsOpen() {
			return listBatch(tx, rejudge, ids)
		}
		return tidyBatch(tx, rejudge)
	})
}

// chosen selects the judged submissions that a rejudge asks for.
func (s *Store) chosen(ctx context.Context, r *Rejudge) *gorm.DB {
	table := SubmissionFilter{ContestID: r.ContestID, ProblemID: r.ProblemID}.byScope()
	if r.EntrantID != 0 {
		table = byEntrant
	}
	query := s.read(ctx).Table(table).Where("submissions.contest_id = ?", r.ContestID).
		Joins("CROSS JOIN judgements ON judgements.submission_id = submissions.id AND " + isCurrent)
	query = whereSet(query, "submissions.problem_id", r.ProblemID)
	query = whereSet(query, "submissions.entrant_id", r.EntrantID)
	query = whereSet(query, "submissions.language", r.Language)
	query = whereSet(query, "submissions.id", r.SubmissionID)
	return whereSet(query, "judgements.verdict", r.Verdict)
}

const inOpenRejudge = `EXISTS (SELECT 1 FROM rejudge_items CROSS JOIN rejudges ON rejudges.id = rejudge_id
	WHERE rejudge_items.submission_id = submissions.id AND is_open AND state = 'open')`

// nextToList may have to pass over many submissions, so it runs outside the transaction that lists them.
func (s *Store) nextToList(ctx context.Context, r *Rejudge) ([]int64, error) {
	return all[int64](s.chosen(ctx, r).Select("submissions.id").Where("submissions.id > ? AND NOT "+inOpenRejudge, *r.Cursor).
		Order("submissions.id").Limit(RejudgeBatch))
}

func listBatch(tx *gorm.DB, r *Rejudge, ids []int64) error {
	// A closed rejudge may still hold some of them.
	if err := tidyItems(tx, ids); err != nil {
		return err
	}
	// The index one_open_rejudge makes this ignore those that another rejudge has taken meanwhile.
	added := tx.Exec(`INSERT OR IGNORE INTO rejudge_items (rejudge_id, submission_id, old_judgement_id, is_open)
		SELECT ?, submission_id, id, TRUE FROM judgements WHERE submission_id IN ? AND is_current`, r.ID, ids)
	if added.Error != nil {
		return added.Error
	}
	r.Total += int(added.RowsAffected)
	if err := moveCursor(tx, r, ids); err != nil {
		return err
	}
	return queueRejudgeJobs(tx, r.ID)
}

// queueRejudgeJobs gives the next items their jobs, until RejudgeJobs wait.
func queueRejudgeJobs(tx *gorm.DB, id int64) error {
	added := tx.Exec(`INSERT INTO jobs (rejudge_id, submission_id, user_id, turn, attempts, claim, postponements, not_before, obstacle)
		SELECT rejudge_id, id, user_id, 0, 0, '', 0, 0, '' FROM rejudge_items CROSS JOIN submissions ON id = submission_id
		WHERE rejudge_id = @id AND submission_id > (SELECT queued_to FROM rejudges WHERE id = @id) ORDER BY submission_id
		LIMIT @most - (SELECT COUNT(*) FROM (SELECT 1 FROM jobs WHERE rejudge_id = @id AND claim = '' LIMIT @most ))`,
		map[string]any{"id": id, "most": RejudgeJobs})
	if added.Error != nil || added.RowsAffected == 0 {
		return added.Error
	}
	return tx.Exec("UPDATE rejudges SET queued_to = (SELECT submission_id FROM jobs WHERE id = last_insert_rowid()) WHERE id = ?", id).Error
}

func tidyBatch(tx *gorm.DB, r *Rejudge) error {
	ids, err := all[int64](tx.Table("rejudge_items").Select("submission_id").
		Where("rejudge_id = ? AND submission_id > ?", r.ID, *r.Cursor).Order("submission_id").Limit(RejudgeBatch))
	if err == nil {
		err = tidyItems(tx, ids)
	}
	if err != nil {
		return err
	}
	return moveCursor(tx, r, ids)
}

// tidyItems frees submissions from closed rejudges, and sets their judgements' flags to what readers see already.
func tidyItems(tx *gorm.DB, submissionIDs []int64) error {
	for _, statement := range []string{
		"UPDATE judgements SET is_current = FALSE WHERE id IN (SELECT old_judgement_id FROM switches WHERE submission_id IN ?)",
		"UPDATE judgements SET is_current = TRUE, is_preview = FALSE WHERE id IN (SELECT new_judgement_id FROM switches WHERE submission_id IN ?)",
		"UPDATE rejudge_items SET is_open = FALSE WHERE submission_id IN ? AND is_open AND (SELECT state FROM rejudges WHERE id = rejudge_id) <> 'open'",
	} {
		if err := tx.Exec(statement, submissionIDs).Error; err != nil {
			return err
		}
	}
	return nil
}

// moveCursor notes a batch. One that is not full was the last.
func moveCursor(tx *gorm.DB, r *Rejudge, batch []int64) error {
	if r.Cursor = nil; len(batch) == RejudgeBatch {
		r.Cursor = &batch[RejudgeBatch-1]
	}
	return tx.Exec("UPDATE rejudges SET cursor = ?, total = ? WHERE id = ?", r.Cursor, r.Total, r.ID).Error
}
