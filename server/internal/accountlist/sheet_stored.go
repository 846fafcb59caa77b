package accountlist

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// storedSheet is what excelize does not tell while it streams rows: the cells' types, and which are merged. Asking it
// would build the whole grid, and one stray cell far out in each row would then take gigabytes.
type storedSheet struct {
	cells map[position]storedCell
	// merged has the first and last row of each merged cell, by its first column.
	merged map[int][][2]int
}

// position counts columns from 0 and rows from 1.
type position struct{ column, row int }

type storedCell struct {
	Name    string    `xml:"r,attr"`
	Type    string    `xml:"t,attr"`
	Style   int       `xml:"s,attr"`
	Value   string    `xml:"v"`
	Formula *struct{} `xml:"f"`
}

func (s storedSheet) areMerged(column, upper, lower int) bool {
	return slices.ContainsFunc(s.merged[column], func(rows [2]int) bool { return rows[0] <= upper && lower <= rows[1] })
}

func readStored(book *excelize.File, name string) (storedSheet, error) {
	var content struct {
		Rows []struct {
			Number int          `xml:"r,attr"`
			Cells  []storedCell `xml:"c"`
		} `xml:"sheetData>row"`
		Merged []struct {
			Range string `xml:"ref,attr"`
		} `xml:"mergeCells>mergeCell"`
	}
	part, err := partOf(book, name)
	if err == nil {
		err = decodePart(book, part, &content)
	}
	stored, at := storedSheet{map[position]storedCell{}, map[int][][2]int{}}, position{}
	for _, row := range content.Rows {
		at = position{-1, cmp.Or(row.Number, at.row+1)} // A row or a cell with no number follows the one before.
		for _, cell := range row.Cells {
			if at.column++; cell.Name != "" {
				at.column = positionOf(cell.Name).column
			}
			if at.column < maxColumns {
				stored.cells[at] = cell
			}
		}
	}
	for _, merge := range content.Merged {
		from, to, _ := strings.Cut(merge.Range, ":")
		if first, last := positionOf(from), positionOf(to); first.row < last.row {
			stored.merged[first.column] = append(stored.merged[first.column], [2]int{first.row, last.row})
		}
	}
	return stored, err
}

// positionOf is outside the sheet for a name that is no cell's.
func positionOf(name string) position {
	column, row, _ := excelize.CellNameToCoordinates(name)
	return position{column - 1, row}
}

// partOf finds the file that holds a sheet.
func partOf(book *excelize.File, name string) (string, error) {
	var links struct {
		Each []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := decodePart(book, "xl/_rels/workbook.xml.rels", &links); err != nil {
		return "", err
	}
	for _, listed := range book.WorkBook.Sheets.Sheet {
		for _, link := range links.Each {
			if listed.Name != name || link.ID != listed.ID {
				continue
			}
			if part, absolute := strings.CutPrefix(link.Target, "/"); absolute {
				return part, nil
			}
			return path.Join("xl", link.Target), nil
		}
	}
	return "", excelize.ErrWorkbookFileFormat
}

func decodePart(book *excelize.File, part string, into any) error {
	stored, _ := book.Pkg.Load(part)
	content, _ := stored.([]byte) // A missing part fails as an empty one does.
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = book.CharsetReader
	return decoder.Decode(into)
}
