package contest

import (
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// RejudgePreview is the effect of the judgements that a rejudge has made so far.
type RejudgePreview struct {
	// Changes are the submissions whose verdict or score differs.
	Changes []store.Rejudged
	// Failures ended as judge errors, and keep the verdicts that they have.
	Failures []store.Rejudged
	// Outdated counts the judgements on a version that has been replaced since.
	Outdated int
	// Moves are in the order of the new leaderboard.
	Moves []Move
}

// Move is an entrant whose rank or total would change.
type Move struct{ Before, After standings.Row }

// PreviewRejudge works out what applying a rejudge would change. It takes the record with every current verdict.
func PreviewRejudge(record standings.Record, results []store.Rejudged) (preview RejudgePreview) {
	fresh := make(map[int64]store.JudgementSummary, len(results))
	for _, result := range results {
		if result.Outdated {
			preview.Outdated++
		}
		if result.Verdict == judge.JudgeError {
			preview.Failures = append(preview.Failures, result)
			continue
		}
		fresh[result.SubmissionID] = result.JudgementSummary
		if old := result.Old; old.Verdict != result.Verdict || old.Score != result.Score || old.Partial != result.Partial {
			preview.Changes = append(preview.Changes, result)
		}
	}
	preview.Moves = moves(record.Board(), withJudgements(record, fresh).Board())
	return preview
}

func withJudgements(record standings.Record, fresh map[int64]store.JudgementSummary) standings.Record {
	record.Attempts = slices.Clone(record.Attempts)
	for i := range record.Attempts {
		attempt := &record.Attempts[i]
		if judgement, ok := fresh[attempt.SubmissionID]; ok {
			attempt.Verdict, attempt.Score, attempt.Subtasks, attempt.Partial = judgement.Verdict, judgement.Score, judgement.Subtasks, judgement.Partial
		}
	}
	return record
}

func moves(before, after standings.Board) (moved []Move) {
	former := make(map[int64]standings.Row, len(before.Rows))
	for _, row := range before.Rows {
		former[row.ID] = row
	}
	for _, row := range after.Rows {
		if old := former[row.ID]; old.Rank != row.Rank || old.Solved != row.Solved || old.Penalty != row.Penalty || old.Score != row.Score {
			moved = append(moved, Move{old, row})
		}
	}
	return moved
}
