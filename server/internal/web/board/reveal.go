package board

import (
	"net/http"
	"net/url"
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
	// OwnStep is the first step about the viewer's own row, in the reveal of a run.
	OwnStep int
}

// Done reports whether the board is the final one.
func (p revealPage) Done() bool { return p.Step == p.Steps }

// After is the query of the step that lies some steps ahead, or back.
func (p revealPage) After(steps int) string { return p.At(min(max(p.Step+steps, 0), p.Steps)) }

// At is the query of a step.
func (p revealPage) At(step int) string {
	query := url.Values{"step": {strconv.Itoa(step)}}
	if p.Category != "" {
		query.Set("category", p.Category)
	}
	return "?" + query.Encode()
}

func ShowReveal(r *kit.Request, view View) error {
	if !view.Frame.Window.HasEnded(r.Viewer.Now) {
		return refusal.New(http.StatusConflict, "reveal.error.not_ended")
	}
	record, err := view.Record(r.Ctx)
	if err != nil {
		return err
	}
	// The whole contest's steps about a category's rows are in the order of that category's own reveal.
	steps := slices.DeleteFunc(record.Reveal(), func(step standings.Step) bool {
		return view.Category != "" && view.Find(step.EntrantID) == nil
	})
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
	if own := view.entrant; own != nil {
		page.OwnStep = slices.IndexFunc(steps, func(step standings.Step) bool { return step.EntrantID == own.ID })
		for i := range page.Table.Rows {
			page.Table.Rows[i].Own = page.Table.Rows[i].ID == own.ID
		}
	}
	return r.Render(http.StatusOK, "reveal", page)
}

func revealTable(r *kit.Request, view View, record standings.Record, steps []standings.Step, taken int) boardTable {
	rows, next := record.Before(steps[taken:]).InCategory(view.Category).Rows, steps[taken]
	place := slices.IndexFunc(rows, func(row standings.Row) bool { return row.ID == next.EntrantID })
	var shown []standings.Row
	for i, row := range rows[:min(len(rows), place+rowsBelow+1)] {
		// A row that has just risen far is sent too, so that it is seen to leave.
		if i >= place-rowsAbove || taken > 0 && row.ID == steps[taken-1].EntrantID {
			shown = append(shown, row)
		}
	}
	table := loadBoardTable(r, view.Standings, shown)
	at := slices.IndexFunc(shown, func(row standings.Row) bool { return row.ID == next.EntrantID })
	// The awards are the final ones, so only a row that is in its final place may show its own.
	for i := range at {
		table.Rows[i].Award = standings.Award{}
	}
	focus := &table.Rows[at]
	if focus.Focus = true; next.Column != standings.NoColumn {
		focus.Cells[next.Column].Next, focus.Award = true, standings.Award{}
	}
	return table
}
