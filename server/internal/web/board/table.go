package board

import (
	"fmt"
	"html/template"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// boardTable is what the partial "board-table" takes.
type boardTable struct {
	standings.Rules
	ContestID string
	// ByProblem gives each problem a column. Without it, Problems is empty.
	ByProblem bool
	Problems  []store.ContestProblem
	// Linked makes the problems' labels links to their statements.
	Linked bool
	Rows   []boardRow
	Pinned *boardRow
	Totals []standings.Total
	all    []store.ContestProblem
	awards map[int64]standings.Award
	say    func(key string, arguments ...any) string
}

// LeadingColumns counts those before the problems': the rank, the name and the rule's totals.
func (t boardTable) LeadingColumns() int { return 2 + len(t.Rule.Columns()) }

type boardRow struct {
	standings.Row
	Rule  standings.Rule
	Award standings.Award
	Cells []boardCell
	// RenderedCells can stand in for Cells.
	RenderedCells template.HTML
	Link          string
	// Omitted counts the tried problems that an explained row has no room for.
	Omitted int
	// Own marks the viewer's row, and Private one with verdicts that the public does not have. Focus marks the row that
	// the reveal is at.
	Own, Private, Focus bool
	// Rendered is empty unless the row is shared.
	Rendered template.HTML
}

// boardCell is a result in words. Tone is empty if there was no try.
type boardCell struct {
	Label, Tone, Figure, Note, Explanation string
	// Next marks the cell that the reveal uncovers next.
	Next bool
}

func loadBoardTable(r *kit.Request, results *visibility.Standings, rows []standings.Row) boardTable {
	table := boardTable{Rules: results.Rules, ContestID: results.Contest.ID, all: results.Problems, awards: results.Awards(), say: cachedSay(r)}
	if table.Rule.ShowsProblems() {
		table.ByProblem, table.Problems = true, results.Problems
	}
	for _, row := range rows {
		table.Rows = append(table.Rows, table.row(row))
	}
	return table
}

// cachedSay translates each message once, for the many cells that say the same.
func cachedSay(r *kit.Request) func(string, ...any) string {
	said := map[string]string{}
	return func(id string, arguments ...any) string {
		key := fmt.Sprintln(id, arguments)
		if said[key] == "" {
			said[key] = r.Say(id, arguments...)
		}
		return said[key]
	}
}

// withTotals adds the last line, which sums up each problem.
func (t boardTable) withTotals(results *visibility.Standings) boardTable {
	t.Totals = results.Totals[:len(t.Problems)]
	return t
}

func (t boardTable) row(row standings.Row) boardRow {
	shown := boardRow{Row: row, Rule: t.Rule, Award: t.awards[row.ID], Cells: make([]boardCell, len(t.Problems))}
	for i := range shown.Cells {
		shown.Cells[i] = t.labelled(row.Cell(i), row.Window)
	}
	return shown
}

// maxExplained is as many problems as any contest but practice can have.
const maxExplained = 200

// explained returns a row with the cells that were tried, whether or not the table has columns for them.
func (t boardTable) explained(row standings.Row) *boardRow {
	tried := row.Cells()
	shown := &boardRow{Row: row, Rule: t.Rule, Omitted: max(0, len(tried)-maxExplained)}
	for _, cell := range tried[:len(tried)-shown.Omitted] {
		explained := t.cell(cell, row.Window)
		explained.Label = t.all[cell.Column].Caption
		shown.Cells = append(shown.Cells, explained)
	}
	return shown
}

func (t boardTable) labelled(cell standings.Cell, window standings.Window) boardCell {
	shown := t.cell(cell, window)
	shown.Label = t.all[cell.Column].Label
	return shown
}

func (t boardTable) cell(cell standings.Cell, window standings.Window) boardCell {
	if cell.Tries+cell.Pending == 0 {
		return boardCell{}
	}
	shown := boardCell{Tone: "bad", Note: t.say("scoreboard.tries", "Count", cell.Tries)}
	switch {
	case t.Rule.Has(standings.Score) && cell.Tries > 0:
		shown.Figure = kit.Points(cell.Score)
		shown.Explanation = t.say("board.cell.score", "Score", shown.Figure, "Count", cell.Tries)
	case cell.Solved && t.Rule.Has(standings.Penalty):
		shown.Figure = strconv.Itoa(window.Minute(cell.SolvedAt))
		shown.Explanation = t.penalty(cell, window)
	case cell.Solved:
		shown.Explanation = t.say("board.cell.solved", "Count", cell.Tries)
	case cell.Tries > 0:
		shown.Explanation = t.say("board.cell.unsolved", "Count", cell.Tries)
	}
	switch {
	case cell.First:
		shown.Tone, shown.Explanation = "first", t.say("board.cell.first")+" "+shown.Explanation
	case cell.Solved:
		shown.Tone = "good"
	case cell.Pending > 0:
		shown.Tone, shown.Note = "waiting", fmt.Sprintf("%d + %d", cell.Tries, cell.Pending)
	case cell.Score > 0:
		shown.Tone = "part"
	}
	if cell.Pending > 0 {
		shown.Explanation += " " + t.say("board.cell.pending", "Count", cell.Pending)
	}
	return shown
}

func (t boardTable) penalty(cell standings.Cell, window standings.Window) string {
	if cell.Tries == 1 {
		return t.say("board.cell.at_once", "Minute", cell.Penalty)
	}
	return t.say("board.cell.penalty", "Minute", window.Minute(cell.SolvedAt), "Count", cell.Tries-1, "Each", t.PenaltyMinutes, "Penalty", cell.Penalty)
}
