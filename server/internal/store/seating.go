package store

import (
	"cmp"
	"context"

	"gorm.io/gorm"
)

// Seating is where an account or an entrant sits in the hall, and in which category it competes. Either may be empty.
type Seating struct{ Seat, Category string }

// Or fills in what is empty from another seating.
func (s Seating) Or(other Seating) Seating {
	return Seating{cmp.Or(s.Seat, other.Seat), cmp.Or(s.Category, other.Category)}
}

func reseat(tx *gorm.DB, entrant *Entrant, seating Seating) error {
	if entrant.Seating == seating {
		return nil
	}
	entrant.Seating = seating
	return tx.Exec("UPDATE entrants SET seat = ?, category = ? WHERE id = ?", seating.Seat, seating.Category, entrant.ID).Error
}

// followSeating takes what has changed of an account's seating into its contests that have not started.
func followSeating(tx *gorm.DB, old, user *User) error {
	entrants, err := upcomingEntries(tx, user)
	for i := 0; err == nil && i < len(entrants); i++ {
		seating := entrants[i].Seating
		if user.Seat != old.Seat {
			seating.Seat = user.Seat
		}
		if user.Category != old.Category {
			seating.Category = user.Category
		}
		err = reseat(tx, &entrants[i], seating)
	}
	return err
}

// ChangeSeatings lets change edit the seating of some of a contest's entrants, as it is now. It changes all or none.
func (s *Store) ChangeSeatings(ctx context.Context, contestID string, entrantIDs []int64, change func(entrantID int64, seating *Seating) error) error {
	return s.whileUnsettled(ctx, contestID, ErrResultFinal, func(tx *gorm.DB) error {
		entrants, err := all[Entrant](tx.Where("contest_id = ? AND id IN ?", contestID, entrantIDs))
		for i := 0; err == nil && i < len(entrants); i++ {
			seating := entrants[i].Seating
			if err = change(entrants[i].ID, &seating); err == nil {
				err = reseat(tx, &entrants[i], seating)
			}
		}
		return err
	})
}
