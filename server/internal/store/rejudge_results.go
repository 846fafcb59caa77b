package store

import (
	"context"
)

const (
	summaryColumns = `judgements.id AS judgement_id, judgements.cpu_millis, judgements.submission_id, judgements.is_current, judgements.is_preview, judgements.verdict,
		judgements.score, judgements.subtasks, judgements.version_id, judgements.fault, judgements.created_at,
		judged.scoring, judged.number AS version_number, ` + partialColumn
	joinJudged = "JOIN versions AS judged ON judged.id = judgements.version_id"
)

// Rejudged is a submission's judgement from before a rejudge, and its new one.
type Rejudged struct {
	// JudgementSummary is the new one.
	JudgementSummary
	Old JudgementSummary `gorm:"-"`
	// Author is the entrant's name, or the username for a submission that is off the board.
	Author    string
	ProblemID string
	// Outdated is set if the new judgement is not on the problem's published version.
	Outdated bool
}

// Rejudged lists what a rejudge has judged so far, in order of arrival.
func (s *Store) Rejudged(ctx context.Context, rejudgeID int64) ([]Rejudged, error) {
	results, err := all[Rejudged](s.read(ctx).Table("rejudge_items").
		Select(summaryColumns+`, COALESCE(entrants.name, users.username) AS author, submissions.problem_id,
			judged.id <> problems.version_id AS outdated`).
		Joins("JOIN judgements ON judgements.id = new_judgement_id").Joins(joinJudged).
		Joins("JOIN submissions ON submissions.id = judgements.submission_id").
		Joins("JOIN problems ON problems.id = submissions.problem_id").
		Joins("JOIN users ON users.id = submissions.user_id").
		Joins("LEFT JOIN entrants ON entrants.id = submissions.entrant_id").
		Where("rejudge_id = ?", rejudgeID).Order("submissions.id"))
	if err != nil {
		return nil, err
	}
	former, err := all[JudgementSummary](s.read(ctx).Table("rejudge_items").Select(summaryColumns).
		Joins("JOIN judgements ON judgements.id = old_judgement_id").Joins(joinJudged).Where("rejudge_id = ?", rejudgeID))
	bySubmission := make(map[int64]JudgementSummary, len(former))
	for _, judgement := range former {
		bySubmission[judgement.SubmissionID] = judgement
	}
	for i := range results {
		results[i].Old = bySubmission[results[i].SubmissionID]
	}
	return results, err
}

// ContestsToRejudge lists the contests, practice too, that are not finalized and have submissions on a problem whose
// verdicts are from another version than the published one.
func (s *Store) ContestsToRejudge(ctx context.Context, problemID string) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where(`finalized_at IS NULL AND EXISTS (SELECT 1 FROM submissions
		JOIN judgements ON judgements.submission_id = submissions.id AND is_current
		JOIN problems ON problems.id = submissions.problem_id
		WHERE contest_id = contests.id AND problem_id = ? AND judgements.version_id <> problems.version_id)`, problemID).
		Order("starts_at DESC"))
}
