package store

import (
	"context"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/standings"
)

// These queries tell of a few problems what practice's ranking would, for pages that must not wait for it.

// practiceSolves selects the submissions that solve a problem, and count on the leaderboard.
func (s *Store) practiceSolves(ctx context.Context, problemID string) *gorm.DB {
	return s.read(ctx).Table("submissions").
		Joins("CROSS JOIN judgements ON judgements.submission_id = submissions.id AND "+isCurrent).
		Joins("CROSS JOIN versions AS judged ON judged.id = judgements.version_id").
		Joins("CROSS JOIN entrants ON entrants.id = submissions.entrant_id").
		Where("submissions.contest_id = ? AND submissions.problem_id = ? AND NOT ignored AND NOT disqualified", PracticeID, problemID).
		Where("judgements.verdict = 'AC' AND (" + isPartial + ") IS NOT TRUE")
}

// CountSolvers returns how many have solved each of the problems in practice.
func (s *Store) CountSolvers(ctx context.Context, problemIDs []string) ([]int, error) {
	counts := make([]int, len(problemIDs))
	for i, id := range problemIDs {
		var err error
		if counts[i], err = scan[int](s.practiceSolves(ctx, id).Select("COUNT(DISTINCT entrants.id)")); err != nil {
			return nil, err
		}
	}
	return counts, nil
}

// FastestSolutions is standings.Ranking.Fastest for practice.
func (s *Store) FastestSolutions(ctx context.Context, problemID string, limit int) ([]standings.Solution, error) {
	solves := s.practiceSolves(ctx, problemID).Select(`submissions.id AS submission_id, entrant_id, entrants.name AS entrant_name,
		language, cpu_millis, submissions.created_at,
		row_number() OVER (PARTITION BY entrant_id ORDER BY cpu_millis, submissions.created_at, submissions.id) AS place`)
	return all[standings.Solution](s.read(ctx).Table("(?)", solves).Select("*").Where("place = 1").Order("cpu_millis, created_at, submission_id").Limit(limit))
}
