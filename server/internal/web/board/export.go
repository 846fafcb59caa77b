package board

import (
	"bytes"
	"cmp"
	"html/template"
	"io"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/spreadsheet"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func ExportCSV(r *kit.Request, view View) error { return exportBoard(r, view, ".csv", boardCSV) }

func ExportHTML(r *kit.Request, view View) error { return exportBoard(r, view, ".html", boardHTML) }

// exportBoard says in the file's name if the board is frozen, and so not the result, or unfrozen, and so still secret.
func exportBoard(r *kit.Request, view View, extension string, write func(io.Writer, *kit.Request, View) error) error {
	name := view.Contest.ID + "-leaderboard"
	if view.IsPast() {
		name += "-minute-" + strconv.Itoa(view.Minute)
	}
	if view.Frozen {
		name += "-frozen"
	} else if view.Unfrozen {
		name += "-unfrozen"
	}
	return r.Export(name+extension, func(out io.Writer) error { return write(out, r, view) })
}

type exportPage struct {
	View
	Style template.CSS
}

// gap stands where the rows go, or a row's cells. No name can imitate it, since names are escaped.
const gap = "<!-- gap -->"

// boardHTML renders the file around the rows, and then one row at a time.
func boardHTML(out io.Writer, r *kit.Request, view View) error {
	style, err := kit.JoinFiles("css/[012]-*.css", "css/board.css")
	if err != nil {
		return err
	}
	table := loadBoardTable(r, view.Standings, nil)
	table.ByProblem, table.Problems = !isSparse(r), exportedProblems(r, view)
	view.Table = table.withTotals(view.Standings)
	view.Table.Rows = []boardRow{{Rendered: gap}}
	file, err := r.Fragment("scoreboard_export", "file", exportPage{view, template.CSS(style)})
	if err != nil {
		return err
	}
	before, after, _ := bytes.Cut(file, []byte(gap))
	_, err = out.Write(before)
	if err == nil {
		err = writeRows(out, r, table, view.Rows)
	}
	if err == nil {
		_, err = out.Write(after)
	}
	return err
}

// writeRows renders each column's empty cell only once, since in practice nearly all cells are empty.
func writeRows(out io.Writer, r *kit.Request, table boardTable, rows []standings.Row) (err error) {
	render := func(block string, data any) (html []byte) {
		if err == nil {
			html, err = r.Fragment("scoreboard_export", block, data)
		}
		return html
	}
	empty := make([][]byte, len(table.Problems))
	for i, problem := range table.Problems {
		empty[i] = render("board-cell", boardCell{Label: problem.Label})
	}
	var cells [][]byte
	for _, row := range rows {
		cells = append(cells[:0], empty...)
		for _, tried := range row.Cells() {
			if table.ByProblem {
				cells[tried.Column] = render("board-cell", table.labelled(tried, row.Window))
			}
		}
		before, after, _ := bytes.Cut(render("board-row", boardRow{Row: row, Rule: table.Rule, Award: table.awards[row.ID], RenderedCells: gap}), []byte(gap))
		for _, parts := range [][][]byte{{before}, cells, {after}} {
			for i := 0; i < len(parts) && err == nil; i++ {
				_, err = out.Write(parts[i])
			}
		}
		if err != nil {
			break
		}
	}
	return err
}

// isSparse is true of a request for the totals alone.
func isSparse(r *kit.Request) bool { return r.Gin.Query("sparse") == "true" }

func exportedProblems(r *kit.Request, view View) []store.ContestProblem {
	if isSparse(r) {
		return nil
	}
	return view.Problems
}

// boardCSV gives each number a column of its own, since Excel takes the likes of 2/15 for dates.
func boardCSV(out io.Writer, r *kit.Request, view View) error {
	say, rule, problems := cachedSay(r), view.Rules.Rule, exportedProblems(r, view)
	results := "solved"
	if rule.Has(standings.Score) {
		results = "score"
	} else if rule.Has(standings.Penalty) {
		results = "minute"
	}
	header := []string{say("scoreboard.rank"), say("scoreboard.name"), say("board.organization")}
	for _, total := range rule.Columns() {
		if total.IsNumber() {
			header = append(header, say("board.total."+string(total)))
		}
	}
	for _, problem := range problems {
		for _, column := range []string{results, "tries", "pending"} {
			header = append(header, spreadsheet.Text(say("board.csv."+column, "Label", problem.Label)))
		}
	}
	if len(view.Categories) > 0 {
		header = append(header, say("hall.category"))
	}
	awards := exportedAwards(r, view)
	if awards != nil {
		header = append(header, say("awards.csv.medal"), say("awards.csv.category"))
	}
	writer, err := spreadsheet.NewWriter(out)
	err = cmp.Or(err, writer.Write(header))
	var record []string
	for i, rows := 0, view.Rows; i < len(rows) && err == nil; i++ {
		if record = appendRow(record[:0], rule, rows[i], len(problems)); len(view.Categories) > 0 {
			record = append(record, spreadsheet.Text(rows[i].Category))
		}
		if award := awards[rows[i].ID]; awards != nil {
			record = append(record, medalName(say, award.Medal), spreadsheet.Text(award.Category))
		}
		err = writer.Write(record)
	}
	writer.Flush()
	return cmp.Or(err, writer.Error())
}

// exportedAwards is nil unless they were set or are asked for, so that scripts go on getting the columns that they know.
func exportedAwards(r *kit.Request, view View) map[int64]standings.Award {
	if view.Contest.ChosenPrizes == nil && r.Gin.Query("awards") != "true" {
		return nil
	}
	return view.Awards()
}

func medalName(say func(string, ...any) string, medal standings.Medal) string {
	if medal == "" {
		return ""
	}
	return say("awards." + string(medal))
}

func appendRow(record []string, rule standings.Rule, row standings.Row, problems int) []string {
	record = append(record, "", spreadsheet.Text(row.Name), spreadsheet.Text(row.Organization))
	if row.Rank > 0 {
		record[0] = strconv.Itoa(row.Rank)
	}
	for _, total := range rule.Columns() {
		if total.IsNumber() {
			record = append(record, kit.Points(row.Total(total)))
		}
	}
	for column := range problems {
		cell, result := row.Cell(column), ""
		switch {
		case rule.Has(standings.Score) && cell.Tries > 0:
			result = kit.Points(cell.Score)
		case rule.Has(standings.Penalty) && cell.Solved:
			result = strconv.Itoa(row.Window.Minute(cell.SolvedAt))
		case cell.Solved:
			result = "1"
		}
		record = append(record, result, strconv.Itoa(cell.Tries), strconv.Itoa(cell.Pending))
	}
	return record
}
