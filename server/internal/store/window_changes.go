package store

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"
)

// StartEntrant begins an entrant's personal window, unless it has begun.
func (s *Store) StartEntrant(ctx context.Context, entrant *Entrant, at time.Time) error {
	return s.changeWindows(ctx, entrant.ContestID, func(tx *gorm.DB) error { return startEntrant(tx, entrant.ID, at) })
}

func startEntrant(tx *gorm.DB, id int64, at time.Time) error {
	return tx.Exec(`UPDATE entrants SET started_at = ? WHERE id = ? AND started_at IS NULL
		AND (SELECT personal_minutes FROM contests WHERE id = contest_id) > 0`, at.UTC(), id).Error
}

// SetExtraMinutes replaces an entrant's extra time.
func (s *Store) SetExtraMinutes(ctx context.Context, entrant *Entrant, minutes int) error {
	return s.changeWindows(ctx, entrant.ContestID, func(tx *gorm.DB) error {
		return tx.Model(entrant).Update("extra_minutes", minutes).Error
	})
}

// changeWindows makes a change to a contest's entrants, and moves the end of the contest's own window with theirs.
func (s *Store) changeWindows(ctx context.Context, contestID string, change func(tx *gorm.DB) error) error {
	return s.whileUnsettled(ctx, contestID, ErrResultFinal, func(tx *gorm.DB) error {
		if err := change(tx); err != nil {
			return err
		}
		contest, err := one[Contest](tx.Where("id = ?", contestID))
		if err != nil {
			return err
		}
		before := contest.Window(nil).End
		if err := cmp.Or(noteOvertime(tx, contest), checkReopening(tx, contest)); err != nil || contest.Window(nil).End.Equal(before) {
			return err
		}
		return tx.Model(contest).Update("overtime_ends_at", contest.OvertimeEndsAt).Error
	})
}

// noteOvertime works out a contest's OvertimeEndsAt.
func noteOvertime(tx *gorm.DB, contest *Contest) error {
	entrants, err := all[Entrant](tx.Where("contest_id = ? AND extra_minutes > 0", contest.ID))
	contest.OvertimeEndsAt = nil
	for i := range entrants {
		if end := contest.Window(&entrants[i]).End; end.After(contest.Window(nil).End) {
			contest.OvertimeEndsAt = new(end.UTC())
		}
	}
	return err
}
