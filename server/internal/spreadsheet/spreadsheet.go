// Package spreadsheet writes CSV files, and keeps users' text from being computed in them.
package spreadsheet

import (
	"encoding/csv"
	"io"
	"strings"
)

// NewWriter begins a file as Excel reads it: with CRLF, and the byte order mark without which it does not take UTF-8.
func NewWriter(out io.Writer) (*csv.Writer, error) {
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_, err := io.WriteString(out, "\uFEFF")
	return writer, err
}

// Text puts an apostrophe wherever a spreadsheet could start a formula: at the start, and after what some
// regions' settings take for the end of a cell.
func Text(text string) string {
	var safe strings.Builder
	atStart := true
	for _, character := range text {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", character) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(character)
		atStart = strings.ContainsRune(";\t\r\n", character) || atStart && (character == ' ' || character == '"')
	}
	return safe.String()
}
