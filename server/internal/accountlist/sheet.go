package accountlist

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/umpire-judge/umpire/internal/clip"
)

// sheet is the part of a workbook that holds the list.
type sheet struct {
	name       string
	layout     layout
	hiddenRows int
}

// sheetRow has its cells as the spreadsheet shows them.
type sheetRow struct {
	record
	hidden bool
}

func recordsOf(rows []sheetRow) (records []record) {
	for _, row := range rows {
		records = append(records, row.record)
	}
	return records
}

// readRows returns a sheet's first rows that are not empty, and stops early once they are larger than a list may be.
func readRows(book *excelize.File, name string, limit int) (rows []sheetRow, err error) {
	source, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	for line, size := 1, 0; len(rows) < limit && size <= MaxBytes && source.Next(); line++ {
		hidden := source.GetRowOpts().Hidden
		cells, err := source.Columns()
		if err != nil {
			return nil, errors.Join(err, source.Close())
		}
		if text := strings.Join(cells, ""); strings.TrimSpace(text) != "" {
			rows, size = append(rows, sheetRow{record{line: line, cells: cells}, hidden}), size+len(text)+len(cells)
		}
	}
	return rows, source.Close()
}

// read returns the sheet's rows as their author meant them, or names the cells whose meaning is lost.
func (s *sheet) read(book *excelize.File) ([]record, error) {
	rows, err := readRows(book, s.name, maxRows)
	if err != nil {
		return nil, err
	}
	if len(asCSV(recordsOf(rows))) > MaxBytes {
		return nil, Notes{note(0, "size", "MiB", MaxBytes>>20)}
	}
	stored, err := readStored(book, s.name)
	if err != nil {
		return nil, err
	}
	var faults Notes
	for i := range rows {
		row := &rows[i]
		if row.line <= s.layout.header.line {
			continue
		}
		if row.hidden {
			s.hiddenRows++
		}
		for _, column := range s.layout.columns {
			if column < 0 {
				continue
			}
			for len(row.cells) <= column {
				row.cells = append(row.cells, "")
			}
			// A team or a school is often written once, in a cell merged down its members' rows.
			if i > 0 && rows[i-1].line > s.layout.header.line && stored.areMerged(column, rows[i-1].line, row.line) {
				row.cells[column] = rows[i-1].cell(column)
				continue
			}
			text, fault := meaningOf(book, stored.cells[position{column, row.line}], row.cells[column])
			if row.cells[column] = text; fault != "" {
				faults = append(faults, note(row.line, fault, "Column", s.layout.header.cell(column), "Value", clip.Runes(text, maxQuoted)))
			}
		}
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return recordsOf(rows), nil
}

// dropUnheaded takes out the remarks to the right of the last heading, and returns their columns' letters. In CSV such
// a cell is a fault, since a stray separator may have shifted the row. In a workbook it cannot have.
func (s *sheet) dropUnheaded(rows []record) (letters []string) {
	width, filled := s.layout.width(), map[int]bool{}
	for i, row := range rows {
		if row.line <= s.layout.header.line || len(row.cells) <= width {
			continue
		}
		for column := width; column < len(row.cells); column++ {
			if strings.TrimSpace(row.cells[column]) != "" {
				filled[column], rows[i].cells = true, row.cells[:width]
			}
		}
	}
	for _, column := range slices.Sorted(maps.Keys(filled)) {
		letter, _ := excelize.ColumnNumberToName(column + 1) // The column is one of the sheet's.
		letters = append(letters, letter)
	}
	return letters
}

var (
	digits = regexp.MustCompile(`^\d+$`)
	// dressedNumber matches a number with separators, decimals or an exponent.
	dressedNumber = regexp.MustCompile(`^[\d,]*\.?\d*(E[-+]\d+)?$`)
	// notDateCode matches the parts of a number format whose letters say nothing of dates.
	notDateCode = regexp.MustCompile(`(?i)"[^"]*"|\[[^]]*]|[\\_*].|general|g/[^;]*`)
)

// meaningOf returns a cell's text. A number is taken as it is shown if that is plain digits, such as 007, or has a
// pattern, such as S-007. Otherwise a whole number is written out, however narrow or dressed its column was.
func meaningOf(book *excelize.File, cell storedCell, shown string) (text, fault string) {
	number, err := strconv.ParseFloat(cell.Value, 64)
	switch {
	case cell.Type == "e":
		return shown, "cell_error"
	case cell.Formula != nil && cell.Value == "" && cell.Type != "str":
		return shown, "cell_formula"
	case cell.Type == "d":
		return shown, "cell_date"
	case cell.Type != "" && cell.Type != "n" || err != nil:
		return shown, ""
	case isDateStyle(book, cell.Style):
		return shown, "cell_date"
	case math.Abs(number) >= 1e15: // A spreadsheet keeps 15 digits.
		return strconv.FormatFloat(number, 'E', -1, 64), "rounded"
	case number == math.Trunc(number) && !digits.MatchString(strings.TrimSpace(shown)) && dressedNumber.MatchString(strings.TrimSpace(shown)):
		return strconv.FormatFloat(number, 'f', 0, 64), ""
	}
	return shown, ""
}

// dateFormats are the ranges of built-in number formats that show a date or a time.
var dateFormats = [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}}

func isDateStyle(book *excelize.File, id int) bool {
	style, err := book.GetStyle(id)
	switch {
	case err != nil:
		return false
	case style.CustomNumFmt != nil:
		return strings.ContainsAny(notDateCode.ReplaceAllString(*style.CustomNumFmt, ""), "ymdhsYMDH")
	}
	return slices.ContainsFunc(dateFormats, func(ids [2]int) bool { return ids[0] <= style.NumFmt && style.NumFmt <= ids[1] })
}
