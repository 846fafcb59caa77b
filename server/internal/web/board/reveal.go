package board

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// The reveal sends only the rows around the one that it is at.
const rowsAbove, rowsBelow = 30, 12

type revealPage struct {
	View
	// Step counts the steps taken. It is all of the reveal's state, and stands in the address.
	Step, Steps int
	// Undecided counts the tries that are pending even on the final board.
	Undecided int
}

// Done reports whether the board is the final one.
func (p revealPage) Done() bool { return p.Step == p.Steps }

// After is the number of the step that lies some steps ahead, or back.
func (p revealPage) After(steps int) int { return min(max(p.Step+steps, 0), p.Steps) }

func ShowReveal(r *kit.Request, view View) error {
	if !view.Contest.Window(nil).HasEnded(r.Viewer.Now) {
		return refusal.New(http.StatusConflict, "reveal.error.not_ended")
	}
	record, err := view.Record(r.Ctx)
	if err != nil {
		return err
	}
	steps := record.Reveal()
	taken, _ := strconv.Atoi(r.Gin.Query("step"))
	page := revealPage{View: view, Step: min(max(taken, 0), len(steps)), Steps: len(steps)}
	for _, total := range view.Totals {
		page.Undecided += total.Pending
	}
	if page.Done() {
		page.Table = loadBoardTable(r, view.Standings, view.Rows)
	} else {
		page.Table = revealTable(r, view, record, steps, page.Step)
	}
	return r.Render(http.StatusOK, "reveal", page)
}

func revealTable(r *kit.Request, view View, record standings.Record, steps []standings.Step, taken int) boardTable {
	rows, next := record.Before(steps[taken:]).Rows, steps[taken]
	place := slices.IndexFunc(rows, func(row standings.Row) bool { return row.ID == next.EntrantID })
	var shown []standings.Row
	for i, row := range rows[:min(len(rows), place+rowsBelow+1)] {
		// A row that has just risen far is sent too, so that it is seen to leave.
		if i >= place-rowsAbove || taken > 0 && row.ID == steps[taken-1].EntrantID {
			shown = append(shown, row)
		}
	}
	table := loadBoardTable(r, view.Standings, shown)
	focus := &table.Rows[slices.IndexFunc(shown, func(row standings.Row) bool { return row.ID == next.EntrantID })]
	if focus.Focus = true; next.Column != standings.NoColumn {
		focus.Cells[next.Column].Next = true
	}
	return table
}
