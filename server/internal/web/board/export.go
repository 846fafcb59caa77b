package board

import (
	"bytes"
	"encoding/csv"
	"html/template"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/spreadsheet"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func ExportCSV(r *kit.Request, view View) error { return exportBoard(r, view, ".csv", boardCSV) }

func ExportHTML(r *kit.Request, view View) error { return exportBoard(r, view, ".html", boardHTML) }

// exportBoard says in the file's name if the board is frozen, and so not the result, or unfrozen, and so still secret.
func exportBoard(r *kit.Request, view View, extension string, write func(*kit.Request, View) ([]byte, error)) error {
	name := view.Contest.ID + "-leaderboard"
	if view.Frozen {
		name += "-frozen"
	} else if view.Unfrozen {
		name += "-unfrozen"
	}
	content, err := write(r, view)
	if err != nil {
		return err
	}
	return r.Download(name+extension, int64(len(content)), bytes.NewReader(content))
}

type exportPage struct {
	View
	Style template.CSS
}

func boardHTML(r *kit.Request, view View) ([]byte, error) {
	style, err := kit.JoinFiles("css/[012]-*.css", "css/board.css")
	if err != nil {
		return nil, err
	}
	view.Table = loadBoardTable(r, view.Standings, view.Rows)
	view.Table.Totals = view.Totals
	return r.Fragment("scoreboard_export", "file", exportPage{view, template.CSS(style)})
}

// boardCSV gives each number a column of its own, since Excel takes the likes of 2/15 for dates.
func boardCSV(r *kit.Request, view View) ([]byte, error) {
	say, rule := cachedSay(r), view.Rules.Rule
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
	for _, problem := range view.Problems {
		for _, column := range []string{results, "tries", "pending"} {
			header = append(header, spreadsheet.Text(say("board.csv."+column, "Label", problem.Label)))
		}
	}
	records := [][]string{header}
	for _, row := range view.Rows {
		records = append(records, csvRow(rule, row))
	}
	file := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	err := writer.WriteAll(records)
	return file.Bytes(), err
}

func csvRow(rule standings.Rule, row standings.Row) []string {
	record := []string{"", spreadsheet.Text(row.Name), spreadsheet.Text(row.Organization)}
	if row.Rank > 0 {
		record[0] = strconv.Itoa(row.Rank)
	}
	for _, total := range rule.Columns() {
		if total.IsNumber() {
			record = append(record, kit.Points(row.Total(total)))
		}
	}
	for _, cell := range row.Cells {
		result := ""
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
