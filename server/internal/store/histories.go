package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/judge"
)

// HistoryPage is the most histories that are read at once.
const HistoryPage = 500

// History is a submission, or an archive's attempt, with the judgements that count or once did.
type History struct {
	ID int64
	// ExternalID is set in an archive. EntrantID is 0 for a submission that is off the board.
	ExternalID          string
	EntrantID           int64
	ProblemID, Language string
	Ignored             bool
	CreatedAt           time.Time
	// Judgements are oldest first, and are only ever added to.
	Judgements []JudgementSummary
}

// HistoryFilter selects among a contest's histories. A zero field selects all.
type HistoryFilter struct {
	After, EntrantID int64
	IDs              []int64
	ExternalID       string
}

func (f HistoryFilter) apply(db *gorm.DB, contestID, idColumn string) *gorm.DB {
	if f.IDs != nil || f.EntrantID != 0 {
		db = db.Where("+contest_id = ?", contestID) // The plus keeps SQLite from going through the whole contest's index.
	} else {
		db = db.Where("contest_id = ?", contestID)
	}
	if f.IDs != nil {
		db = db.Where(idColumn+" IN ?", f.IDs)
	}
	db = whereSet(db, "entrant_id", f.EntrantID)
	db = whereSet(db, "external_id", f.ExternalID)
	return db.Where(idColumn+" > ?", f.After).Order(idColumn).Limit(HistoryPage)
}

// Histories lists the first HistoryPage of them in order of id, with every verdict.
func (s *Store) Histories(ctx context.Context, contest *Contest, filter HistoryFilter) ([]History, error) {
	query := filter.apply(s.read(ctx).Table("archived_attempts"), contest.ID, "submission_id").Select(`submission_id, external_id,
		entrant_id, problem_id, language, FALSE, submitted_at, 0, TRUE, verdict, score, subtasks, FALSE, partial, 0, submitted_at`)
	if !contest.Archived {
		query = s.read(ctx).Raw(`SELECT s.id, '', COALESCE(entrant_id, 0), s.problem_id, language, ignored, s.created_at,
			judgements.id, `+isCurrent+`, verdict, score, subtasks, `+scoringColumn+`, `+partialColumn+`, cpu_millis, judgements.created_at
			FROM (?) AS s LEFT JOIN judgements ON submission_id = s.id AND NOT `+isPreview+`
			LEFT JOIN versions AS judged ON judged.id = judgements.version_id ORDER BY s.id, judgements.id`,
			filter.apply(s.read(ctx).Table("submissions"), contest.ID, "id"))
	}
	rows, err := query.Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var histories []History
	for rows.Next() {
		history, judgement, err := scanHistory(rows)
		if err != nil {
			return nil, err
		}
		if len(histories) == 0 || histories[len(histories)-1].ID != history.ID {
			histories = append(histories, history)
		}
		if last := &histories[len(histories)-1]; judgement.Verdict != "" {
			last.Judgements = append(last.Judgements, judgement)
		}
	}
	return histories, rows.Err()
}

func scanHistory(rows *sql.Rows) (r History, o JudgementSummary, err error) {
	var (
		id, millis                sql.NullInt64
		current, scoring, partial sql.NullBool
		verdict, subtasks         sql.NullString
		score                     sql.NullFloat64
		at                        sql.NullTime
	)
	err = rows.Scan(&r.ID, &r.ExternalID, &r.EntrantID, &r.ProblemID, &r.Language, &r.Ignored, &r.CreatedAt,
		&id, &current, &verdict, &score, &subtasks, &scoring, &partial, &millis, &at)
	o = JudgementSummary{
		JudgementID: id.Int64, IsCurrent: current.Bool, Verdict: judge.Verdict(verdict.String), Score: score.Float64,
		Scoring: scoring.Bool, Partial: partial.Bool, CPUMillis: millis.Int64, CreatedAt: at.Time,
	}
	if err == nil && subtasks.String != "" {
		err = json.Unmarshal([]byte(subtasks.String), &o.Subtasks)
	}
	return r, o, err
}

// TestCounts tells how many tests ran for each of a submission's Judgements.
func (s *Store) TestCounts(ctx context.Context, submissionID int64) (counts []int, err error) {
	judgements, err := all[Judgement](s.read(ctx).Select("tests").Where("submission_id = ? AND NOT "+isPreview, submissionID).Order("id"))
	for _, judgement := range judgements {
		counts = append(counts, len(judgement.Tests))
	}
	return counts, err
}

// HasOffBoard reports whether a filter selects a submission that has no entrant, or is ignored.
func (s *Store) HasOffBoard(ctx context.Context, contestID string, filter SubmissionFilter) (bool, error) {
	ids, err := all[int64](filter.apply(s.read(ctx).Table("submissions INDEXED BY submissions_off_board")).
		Where("contest_id = ? AND (entrant_id IS NULL OR ignored)", contestID).Select("id").Limit(1))
	return len(ids) > 0, err
}

// LanguagesUsed lists the languages of a contest's submissions.
func (s *Store) LanguagesUsed(ctx context.Context, contest *Contest) ([]string, error) {
	query := s.read(ctx).Where("contest_id = ?", contest.ID)
	if contest.Archived {
		return all[string](query.Table("archived_attempts").Distinct("language").Order("language"))
	}
	return distinct(query.Table("submissions"), "language", -1)
}
