package store

import (
	"context"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/standings"
)

// These queries tell of a few problems what practice's ranking would, for pages that must not wait for it.

// isSolve is true of an attempt that solves its problem.
const isSolve = "(judgements.verdict = 'AC' AND (" + isPartial + ") IS NOT TRUE)"

// practiceAttempts selects the judged submissions to a problem that are on the leaderboard, those of homework too.
func (s *Store) practiceAttempts(ctx context.Context, problemID string) *gorm.DB {
	const columns = "SELECT id, language, created_at, ignored, "
	return s.read(ctx).Table("("+columns+"entrant_id FROM submissions WHERE contest_id = ? AND problem_id = ? UNION ALL "+
		columns+"practice_entrant_id FROM submissions INDEXED BY homework_by_problem WHERE practice_entrant_id NOT NULL AND problem_id = ?) AS submissions",
		PracticeID, problemID, problemID).
		Joins("CROSS JOIN judgements ON judgements.submission_id = submissions.id AND " + isCurrent).
		Joins("CROSS JOIN versions AS judged ON judged.id = judgements.version_id").
		Joins("CROSS JOIN entrants ON entrants.id = submissions.entrant_id").
		Where("NOT ignored AND NOT disqualified")
}

// CountTotals returns each problem's solvers and tries in practice.
func (s *Store) CountTotals(ctx context.Context, problemIDs []string) ([]standings.Total, error) {
	totals := make([]standings.Total, len(problemIDs))
	for i, id := range problemIDs {
		tries := s.practiceAttempts(ctx, id).Where("judgements.verdict NOT IN ('CE', 'JE')").Select(isSolve + ` AS solves,
			SUM(` + isSolve + `) OVER (PARTITION BY entrant_id ORDER BY submissions.created_at, submissions.id ROWS UNBOUNDED PRECEDING) AS so_far`)
		var err error
		// Tries after an entrant's first solve do not count.
		totals[i], err = scan[standings.Total](s.read(ctx).Raw("SELECT COALESCE(SUM(solves), 0) AS solvers, COUNT(*) AS tries FROM (?) AS tried WHERE so_far = solves", tries))
		if err != nil {
			return nil, err
		}
	}
	return totals, nil
}

// FastestSolutions is standings.Ranking.Fastest for practice.
func (s *Store) FastestSolutions(ctx context.Context, problemID string, limit int) ([]standings.Solution, error) {
	solves := s.practiceAttempts(ctx, problemID).Where(isSolve).Select(`submissions.id AS submission_id, entrant_id, entrants.name AS entrant_name,
		language, cpu_millis, submissions.created_at,
		row_number() OVER (PARTITION BY entrant_id ORDER BY cpu_millis, submissions.created_at, submissions.id) AS place`)
	return all[standings.Solution](s.read(ctx).Table("(?)", solves).Select("*").Where("place = 1").Order("cpu_millis, created_at, submission_id").Limit(limit))
}
