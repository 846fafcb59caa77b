package store

import (
	"context"
	"time"

	"gorm.io/gorm"
)

// ContestProblem is a published problem in a contest, or an archived contest's, which has no version.
type ContestProblem struct {
	Problem
	Label string
	// Withheld is set while another contest, upcoming or running, has the problem too. Practice and ended contests
	// must then hide it. A contest that has not ended still shows it to its own entrants.
	Withheld bool
}

// withheld is true of a row of contest_problems that is Withheld at the time @now.
const withheld = `(EXISTS (SELECT 1 FROM contest_problems AS other JOIN contests ON contests.id = other.contest_id
		WHERE other.problem_id = contest_problems.problem_id AND other.contest_id <> contest_problems.contest_id
		AND contests.ends_at > @now)
	AND NOT EXISTS (SELECT 1 FROM contests WHERE id = contest_problems.contest_id AND ends_at > @now))`

func atTime(at time.Time) map[string]any { return map[string]any{"now": at.UTC()} }

func (s *Store) contestProblems(ctx context.Context, contestID string, at time.Time) *gorm.DB {
	return s.problems(ctx).Select(problemColumns+", contest_problems.label, "+withheld+" AS withheld", atTime(at)).
		Joins("JOIN contest_problems ON contest_problems.problem_id = problems.id").
		Where("contest_problems.contest_id = ? AND problems.version_id IS NOT NULL", contestID)
}

// ContestProblems lists a contest's problems in order.
func (s *Store) ContestProblems(ctx context.Context, contest *Contest, at time.Time) ([]ContestProblem, error) {
	if contest.Archived {
		return all[ContestProblem](s.read(ctx).Table("archived_problems").Select("id, label, titles").
			Where("contest_id = ?", contest.ID).Order("position"))
	}
	return all[ContestProblem](s.contestProblems(ctx, contest.ID, at).Order("contest_problems.position"))
}

// ContestProblem finds one of a contest's problems that has a version.
func (s *Store) ContestProblem(ctx context.Context, contestID, problemID string, at time.Time) (*ContestProblem, error) {
	return one[ContestProblem](s.contestProblems(ctx, contestID, at).Where("problems.id = ?", problemID))
}

// InOpenContest reports whether a problem is in a contest that is upcoming or running.
func (s *Store) InOpenContest(ctx context.Context, problemID string, at time.Time) (bool, error) {
	return exists(s.read(ctx).Table("contest_problems").Joins("JOIN contests ON contests.id = contest_id").
		Where("problem_id = ? AND ends_at > ?", problemID, at.UTC()))
}

// SetInContest appends a problem to a contest, or takes it out. The other problems keep their labels.
func (s *Store) SetInContest(ctx context.Context, contestID, problemID string, included bool) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if included {
			return addContestProblem(tx, contestID, problemID)
		}
		return tx.Exec("DELETE FROM contest_problems WHERE contest_id = ? AND problem_id = ?", contestID, problemID).Error
	})
}

// addContestProblem appends a problem to a contest, unless it is there.
func addContestProblem(tx *gorm.DB, contestID, problemID string) error {
	var position int
	err := tx.Raw("SELECT COALESCE(MAX(position), 0) + 1 FROM contest_problems WHERE contest_id = ?", contestID).
		Scan(&position).Error
	if err != nil {
		return err
	}
	return tx.Exec("INSERT OR IGNORE INTO contest_problems (contest_id, problem_id, position, label) VALUES (?, ?, ?, ?)",
		contestID, problemID, position, label(position)).Error
}

// label counts A to Z, then AA, AB and so on.
func label(position int) string {
	if position == 0 {
		return ""
	}
	return label((position-1)/26) + string(rune('A'+(position-1)%26))
}
