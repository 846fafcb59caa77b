package store

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"
)

// ContestProblem is a published problem in a contest, or an archived contest's, which has no version.
// HasDraft and InContest are not set.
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

func (s *Store) ContestProblems(ctx context.Context, contest *Contest, at time.Time) ([]ContestProblem, error) {
	if contest.Archived {
		return all[ContestProblem](s.read(ctx).Table("archived_problems").Select("id, label, titles").
			Where("contest_id = ?", contest.ID).Order("position"))
	}
	query := s.contestProblems(ctx, contest.ID, at).Order("contest_problems.position")
	if !contest.IsPractice() {
		return all[ContestProblem](query)
	}
	// Practice can have thousands, so they are kept until something changes, or a contest ends and gives its problems back.
	revision, revisionErr := s.ProblemsRevision(ctx)
	nextEnd, err := scan[string](s.read(ctx).Raw("SELECT COALESCE(MIN(ends_at), '') FROM contests WHERE ends_at > ?", at.UTC()))
	if err = cmp.Or(revisionErr, err); err != nil {
		return nil, err
	}
	kept := Keep[keptProblems](s, "practice's problems")
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	if kept.problems == nil || kept.revision != revision || kept.nextEnd != nextEnd {
		problems, err := all[ContestProblem](query)
		if err != nil {
			return nil, err
		}
		kept.problems, kept.revision, kept.nextEnd = problems, revision, nextEnd
	}
	return slices.Clone(kept.problems), nil
}

type keptProblems struct {
	mutex    sync.Mutex
	revision int64
	nextEnd  string
	problems []ContestProblem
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
	position, err := scan[int](tx.Raw("SELECT COALESCE(MAX(position), 0) + 1 FROM contest_problems WHERE contest_id = ?", contestID))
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

// Slot is a problem's place in a contest.
type Slot struct{ ProblemID, Label string }

// FreeLabel returns the first of A, B, C and so on that no slot has.
func FreeLabel(slots []Slot) string {
	for position := 1; ; position++ {
		if !slices.ContainsFunc(slots, func(slot Slot) bool { return strings.EqualFold(slot.Label, label(position)) }) {
			return label(position)
		}
	}
}

// ChangeSlots replaces a contest's problems by what change makes of them, in order.
func (s *Store) ChangeSlots(ctx context.Context, contestID string, change func([]Slot) ([]Slot, error)) error {
	return s.whileUnsettled(ctx, contestID, ErrResultFinal, func(tx *gorm.DB) error {
		slots, err := all[Slot](tx.Table("contest_problems").Where("contest_id = ?", contestID).Order("position"))
		if err != nil {
			return err
		}
		if slots, err = change(slots); err != nil {
			return err
		}
		if err := tx.Exec("DELETE FROM contest_problems WHERE contest_id = ?", contestID).Error; err != nil {
			return err
		}
		for i, slot := range slots {
			err := tx.Exec("INSERT INTO contest_problems (contest_id, problem_id, position, label) VALUES (?, ?, ?, ?)",
				contestID, slot.ProblemID, i+1, slot.Label).Error
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// OtherUses lists the other contests that have a problem, or have had submissions to it. Practice is one of them.
func (s *Store) OtherUses(ctx context.Context, problemID, exceptContestID string) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where(`id <> ? AND id IN (SELECT contest_id FROM contest_problems WHERE problem_id = ?
		UNION SELECT contest_id FROM submissions WHERE problem_id = ? AND entrant_id IS NOT NULL)`,
		exceptContestID, problemID, problemID).Order("starts_at"))
}

// ProblemsOutside lists the published problems that a contest lacks, the newest first.
func (s *Store) ProblemsOutside(ctx context.Context, contestID string) ([]Problem, error) {
	return all[Problem](s.problems(ctx).Where(`problems.version_id IS NOT NULL
		AND problems.id NOT IN (SELECT problem_id FROM contest_problems WHERE contest_id = ?)`, contestID).Order("problems.rowid DESC"))
}
