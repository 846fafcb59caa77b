package store

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/standings"
)

// An item's effect is what its new judgement would change. The trigger note_rejudged sets it.
const (
	changesSubtasks = iota + 1
	changesResult
	endsInJudgeError
)

// withEffect selects a rejudge's items by their effect. It must repeat the index's condition.
func (s *Store) withEffect(ctx context.Context, rejudgeID int64, effects ...int) *gorm.DB {
	return s.read(ctx).Table("rejudge_items INDEXED BY rejudge_effects").Where("rejudge_id = ? AND effect > 0 AND effect IN ?", rejudgeID, effects)
}

// RejudgeCounts sums up the judgements that a rejudge has made so far.
type RejudgeCounts struct {
	// Changes have another verdict or score. Failures ended as judge errors, and keep the verdicts that they have.
	Changes, Failures int
	// Outdated counts the judgements on a version that has been replaced since.
	Outdated int
}

// RejudgeCounts reads only the items that it counts.
func (s *Store) RejudgeCounts(ctx context.Context, rejudgeID int64) (RejudgeCounts, error) {
	count := func(effect int) *gorm.DB { return s.withEffect(ctx, rejudgeID, effect).Select("COUNT(*)") }
	return scan[RejudgeCounts](s.read(ctx).Raw(`SELECT (?) AS changes, (?) AS failures, COUNT(*) AS outdated FROM rejudge_items INDEXED BY rejudge_versions
		WHERE rejudge_id = ? AND new_version_id IN (SELECT versions.id FROM versions JOIN problems ON problems.id = versions.problem_id
			LEFT JOIN contest_problems ON contest_problems.problem_id = problems.id AND contest_id = (SELECT contest_id FROM rejudges WHERE id = ?)
			WHERE versions.id <> `+versionInContest+`)`,
		count(changesResult), count(endsInJudgeError), rejudgeID, rejudgeID))
}

// Rejudged is a submission's judgement from before a rejudge, and its new one.
type Rejudged struct {
	// JudgementSummary is the new one.
	JudgementSummary
	Old            JudgementSummary `gorm:"-"`
	OldJudgementID int64
	// Author is the entrant's name, or the username for a submission that is off the board.
	Author    string
	ProblemID string
}

// Rejudged lists a rejudge's failures and then its changes, each in order of arrival.
func (s *Store) Rejudged(ctx context.Context, rejudgeID int64, page Page) ([]Rejudged, error) {
	const order = "effect DESC, rejudge_items.submission_id"
	items := s.withEffect(ctx, rejudgeID, changesResult, endsInJudgeError).Select("effect, submission_id, old_judgement_id, new_judgement_id").
		Order(order).Offset(page.Offset).Limit(page.Limit)
	results, err := all[Rejudged](s.read(ctx).Table("(?) AS rejudge_items", items).
		Select(summaryColumns + ", old_judgement_id, COALESCE(entrants.name, users.username) AS author, submissions.problem_id").
		Joins("CROSS JOIN judgements ON judgements.id = new_judgement_id").Joins(joinJudged).
		Joins("JOIN submissions ON submissions.id = judgements.submission_id").
		Joins("JOIN users ON users.id = submissions.user_id").
		Joins("LEFT JOIN entrants ON entrants.id = submissions.entrant_id").Order(order))
	for i := 0; i < len(results) && err == nil; i++ {
		results[i].Old, err = scan[JudgementSummary](s.read(ctx).Table("judgements").Select(summaryColumns).Joins(joinJudged).
			Where("judgements.id = ?", results[i].OldJudgementID))
	}
	return results, err
}

// RecordRejudged is Record as it would be after a rejudge, for the entrants to whom that makes a difference. It hands
// them on in parts. No transaction spans the parts, since a long one would keep SQLite from emptying its log.
func (s *Store) RecordRejudged(ctx context.Context, contest *Contest, rejudgeID int64, take func(part standings.Record)) error {
	entrants, err := all[int64](s.withEffect(ctx, rejudgeID, changesSubtasks, changesResult).Select("DISTINCT entrant_id").
		Joins("CROSS JOIN submissions ON submissions.id = submission_id").Where("entrant_id NOT NULL"))
	if err != nil {
		return err
	}
	for ids := range slices.Chunk(entrants, entrantsAtOnce) {
		part, err := recordOf(s.read(ctx), contest, ids)
		if err != nil {
			return err
		}
		fresh, err := all[JudgementSummary](s.read(ctx).Table("submissions").Select(summaryColumns).
			Joins("CROSS JOIN rejudge_items ON rejudge_id = ? AND rejudge_items.submission_id = submissions.id", rejudgeID).
			Joins("CROSS JOIN judgements ON judgements.id = new_judgement_id").Joins(joinJudged).
			Where("entrant_id IN ? AND +effect IN (?, ?)", ids, changesSubtasks, changesResult))
		if err != nil {
			return err
		}
		take(withJudgements(part, fresh))
	}
	return nil
}

func withJudgements(record standings.Record, fresh []JudgementSummary) standings.Record {
	bySubmission := make(map[int64]JudgementSummary, len(fresh))
	for _, judgement := range fresh {
		bySubmission[judgement.SubmissionID] = judgement
	}
	for i := range record.Attempts {
		attempt := &record.Attempts[i]
		if judgement, ok := bySubmission[attempt.SubmissionID]; ok {
			attempt.Verdict, attempt.Score, attempt.Subtasks, attempt.Partial = judgement.Verdict, judgement.Score, judgement.Subtasks, judgement.Partial
			attempt.MaxScore = judgement.MaxScore
		}
	}
	return record
}
