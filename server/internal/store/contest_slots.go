package store

import (
	"context"
	"slices"
	"strings"

	"gorm.io/gorm"
)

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
	return s.changeResult(ctx, contestID, func(tx *gorm.DB) error {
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
