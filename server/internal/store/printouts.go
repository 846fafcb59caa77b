package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Printout is a text that an entrant has sent to be printed.
type Printout struct {
	ID                int64
	ContestID         string
	EntrantID, UserID int64
	CreatedAt         time.Time
	// Printed is set once staff have taken it out of the queue.
	Printed bool
	Pages   int
	// FileName is empty for pasted text, and Language for text that is not highlighted.
	FileName, Language string
	// Text is left out of lists.
	Text string
	// Team and Seat are the entrant's as they are now.
	Team, Seat string `gorm:"->"`
}

// AddPrintout queues one, unless its entrant would then have sent more pages than the quota.
func (s *Store) AddPrintout(ctx context.Context, printout *Printout, quota int) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		used, err := scan[int](tx.Raw("SELECT IFNULL(SUM(pages), 0) FROM printouts WHERE entrant_id = ?", printout.EntrantID))
		if err != nil {
			return err
		} else if used+printout.Pages > quota {
			return refusal.New(http.StatusConflict, "print.error.quota", "Pages", printout.Pages, "Left", max(0, quota-used))
		}
		return tx.Create(printout).Error
	})
}

const printoutColumns = "printouts.id, entrant_id, created_at, printed, pages, file_name, language, name AS team, seat"

func (s *Store) printouts(ctx context.Context, contestID string) *gorm.DB {
	return s.read(ctx).Select(printoutColumns).Joins("CROSS JOIN entrants ON entrants.id = entrant_id").Where("printouts.contest_id = ?", contestID)
}

// PrintoutsOf lists an entrant's, the latest first.
func (s *Store) PrintoutsOf(ctx context.Context, entrant *Entrant) ([]Printout, error) {
	return all[Printout](s.printouts(ctx, entrant.ContestID).Where("entrant_id = ?", entrant.ID).Order("printouts.id DESC"))
}

// WaitingPrintouts lists a contest's queue, the earliest first.
func (s *Store) WaitingPrintouts(ctx context.Context, contestID string) ([]Printout, error) {
	return all[Printout](s.printouts(ctx, contestID).Where("printed = FALSE").Order("printouts.id"))
}

// PrintedPrintouts lists those that have left the queue, the latest first.
func (s *Store) PrintedPrintouts(ctx context.Context, contestID string, page Page) ([]Printout, error) {
	return all[Printout](s.printouts(ctx, contestID).Where("printed = TRUE").Order("printouts.id DESC").Offset(page.Offset).Limit(page.Limit))
}

// WholePrintouts reads some of a contest's with their texts, the earliest first.
func (s *Store) WholePrintouts(ctx context.Context, contestID string, ids []int64) ([]Printout, error) {
	return all[Printout](s.printouts(ctx, contestID).Select(printoutColumns+", text").Where("printouts.id IN ?", ids).Order("printouts.id"))
}

// SetPrinted takes printouts out of the queue, or puts them back. It returns the ids of those that it changed, so two
// people never take the same one.
func (s *Store) SetPrinted(ctx context.Context, contestID string, ids []int64, printed bool) (changed []int64, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		changed, err = scan[[]int64](tx.Raw("UPDATE printouts SET printed = ? WHERE contest_id = ? AND id IN ? AND printed <> ? RETURNING id",
			printed, contestID, ids, printed))
		return err
	})
	return changed, err
}
