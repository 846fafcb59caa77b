package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// tableFinder keeps a bar within a formula, as in $|S|$, from ending a cell. The library cuts the cells from a copy of
// the source in which those bars are hidden. It keeps only offsets, so the cells hold the real text.
type tableFinder struct{}

func (tableFinder) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	counted, source, lines := context.(*counts), reader.Source(), paragraph.Lines()
	for i := 1; i < lines.Len(); i++ {
		rule := source[lines.At(i).Start:lines.At(i).Stop]
		if !isTableRule(rule) {
			continue
		}
		if counted.barsHidden == nil {
			counted.barsHidden = bytes.Clone(source)
		}
		columns := countCells(rule)
		for _, at := range lines.Sliced(i-1, lines.Len()) {
			// A row that has the right number of cells is left alone: its dollar signs may be prices.
			if row := counted.barsHidden[at.Start:at.Stop]; countCells(row) != columns {
				hideBars(row)
			}
		}
		extension.NewTableParagraphTransformer().Transform(paragraph, text.NewReader(counted.barsHidden), context)
		return
	}
}

// isTableRule takes any line of dashes, colons and bars for the one below a table's heading.
func isTableRule(line []byte) bool {
	return len(bytes.Trim(line, "|:- \t\v\f\r\n")) == 0 && bytes.ContainsRune(line, '-')
}

func countCells(row []byte) int {
	row = bytes.TrimSuffix(bytes.TrimPrefix(bytes.TrimSpace(row), []byte("|")), []byte("|"))
	return 1 + bytes.Count(row, []byte("|")) - bytes.Count(row, []byte(`\|`))
}

func hideBars(row []byte) {
	for _, formula := range formulasIn(row, skipNothing) {
		for i := formula.from; i < formula.to; i++ {
			if row[i] == '|' {
				row[i] = 'x'
			}
		}
	}
}
