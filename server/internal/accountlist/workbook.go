package accountlist

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/panics"
)

// Limits of a workbook, beside those of any list.
const (
	maxUnpackedBytes = 16 << 20
	maxSheets        = 100
)

// decodeWorkbook returns the list in an .xlsx file as CSV, with each row on the line of its number. Its error is Notes.
func decodeWorkbook(raw []byte) (content string, warnings Notes, err error) {
	content, warnings, err = readWorkbook(raw)
	if _, named := errors.AsType[Notes](err); err != nil && !named {
		err = Notes{note(0, "workbook", "MiB", maxUnpackedBytes>>20)}
	}
	return content, warnings, err
}

func readWorkbook(raw []byte) (content string, warnings Notes, err error) {
	defer panics.Recover(&err, "the reader of workbooks")
	// With both limits alike, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(raw), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return "", nil, err
	}
	defer book.Close()
	chosen, others, err := chooseSheet(book)
	if err != nil {
		return "", nil, err
	}
	if len(others) > 0 {
		warnings = Notes{note(0, "sheets", "Value", chosen.name, "Others", strings.Join(others, ", "))}
	}
	rows, err := chosen.read(book)
	if err != nil {
		return "", nil, err
	}
	if columns := chosen.dropUnheaded(rows); len(columns) > 0 {
		warnings = append(warnings, note(0, "unused", "Value", clip.Runes(strings.Join(columns, ", "), maxQuoted)))
	}
	if chosen.hiddenRows > 0 {
		warnings = append(warnings, note(0, "hidden_rows", "Number", chosen.hiddenRows))
	}
	return asCSV(rows), warnings, nil
}

// chooseSheet takes a visible sheet that has a header and something below it, and names the other visible ones that are
// not empty. It prefers one with several known columns, then the one that was open when the file was saved, then the first.
func chooseSheet(book *excelize.File) (chosen *sheet, others []string, err error) {
	names, best := book.GetSheetList(), 0
	if len(names) == 0 {
		return nil, nil, excelize.ErrWorkbookFileFormat
	} else if len(names) > maxSheets {
		return nil, nil, Notes{note(0, "sheet_count", "Max", maxSheets)}
	}
	for i, name := range names {
		if visible, err := book.GetSheetVisible(name); err != nil || !visible {
			continue
		}
		head, err := readRows(book, name, maxTitleRows+2)
		if err != nil {
			return nil, nil, err
		}
		if len(head) == 0 {
			continue
		}
		others = append(others, name)
		layout := findLayout(asCSV(recordsOf(head)))
		if layout.found == 0 || layout.header.line == head[len(head)-1].line {
			continue
		}
		score := 2 * min(layout.found, 2)
		if i == book.GetActiveSheetIndex() {
			score++
		}
		if score > best {
			best, chosen = score, &sheet{name: name, layout: layout}
		}
	}
	if chosen == nil {
		return nil, nil, Notes{note(0, "no_sheet")}
	}
	return chosen, slices.DeleteFunc(others, func(name string) bool { return name == chosen.name }), nil
}

// oneLine keeps a cell on its row's line. A tab becomes a space in a name, and is refused in a password, as a line break is.
var oneLine = strings.NewReplacer("\r\n", "\t", "\n", "\t", "\r", "\t")

func asCSV(rows []record) string {
	var content strings.Builder
	writer, line := csv.NewWriter(&content), 0
	for _, row := range rows {
		content.WriteString(strings.Repeat("\n", row.line-line-1))
		cells := make([]string, len(row.cells))
		for i, cell := range row.cells {
			cells[i] = oneLine.Replace(cell)
		}
		_ = writer.Write(cells) // A builder cannot fail.
		writer.Flush()
		line = row.line
	}
	return content.String()
}
