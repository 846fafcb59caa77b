// Package printout lays a text out in pages. The server breaks the lines and the pages itself, so that what counts
// against a quota is what comes out of the printer, whatever the browser and its fonts.
package printout

import (
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/server/internal/markup"
)

// A page of this size fits both A4 and Letter. See static/hall.css.
const (
	Columns = 90
	Rows    = 60

	tabWidth = 4
)

// Row is a line of a page. Number is 0 if it goes on from the row before.
type Row struct {
	Number int
	Spans  []markup.Span
}

// width errs on the wide side: only these scripts are sure to be in a font of fixed width.
func width(r rune) int {
	switch {
	case r <= unicode.MaxLatin1:
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Join_Control):
		return 0
	case r < 0x2000 && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic):
		return 1
	}
	return 2
}

// Clean prepares a text whose lines end in LF. It turns tabs into spaces, marks what cannot be printed, and drops the
// blanks at the ends of lines and of the text. The result is empty, or ends in a line end.
func Clean(text string) string {
	var cleaned strings.Builder
	for line := range strings.Lines(strings.TrimRightFunc(text, unicode.IsSpace)) {
		column := 0
		for _, r := range strings.TrimRightFunc(line, unicode.IsSpace) {
			count := 1
			if r == '\t' {
				r, count = ' ', tabWidth-column%tabWidth
			} else if !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) {
				r = unicode.ReplacementChar
			}
			for range count {
				cleaned.WriteRune(r)
				column += width(r)
			}
		}
		cleaned.WriteByte('\n')
	}
	return cleaned.String()
}

// Count is the number of a cleaned text's pages.
func Count(text string) int { return len(Pages([]markup.Span{{Text: text}})) }

// Pages lays out a cleaned text. Where it breaks does not depend on how the text is divided into spans.
func Pages(spans []markup.Span) [][]Row {
	var rows []Row
	row, line, column := Row{Number: 1}, 1, 0
	for _, span := range spans {
		start := 0
		take := func(end int) {
			if end > start {
				row.Spans = append(row.Spans, markup.Span{Class: span.Class, Text: span.Text[start:end]})
			}
		}
		for at, r := range span.Text {
			switch {
			case r == '\n':
				take(at)
				line++
				rows, row, start, column = append(rows, row), Row{Number: line}, at+1, 0
			case column+width(r) > Columns:
				take(at)
				rows, row, start, column = append(rows, row), Row{}, at, width(r)
			default:
				column += width(r)
			}
		}
		take(len(span.Text))
	}
	return slices.Collect(slices.Chunk(rows, Rows))
}
