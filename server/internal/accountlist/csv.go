package accountlist

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/spreadsheet"
)

// record is a row that is not empty.
type record struct {
	line  int
	cells []string
	// broken marks a quote that is not closed.
	broken bool
}

func (r record) cell(index int) string {
	if index < 0 || index >= len(r.cells) {
		return ""
	}
	return r.cells[index]
}

// split reads at most limit records.
func split(content string, separator rune, limit int) (records []record) {
	for line := 1; content != "" && len(records) < limit; {
		next, length := firstRecord(content, separator)
		next.line = line
		for i, cell := range next.cells {
			next.cells[i] = unwrap(cell)
		}
		if next.broken || slices.ContainsFunc(next.cells, func(cell string) bool { return cell != "" }) {
			records = append(records, next)
		}
		line += strings.Count(content[:length], "\n")
		content = content[length:]
	}
	return records
}

// firstRecord keeps a stray quote from swallowing the rows after it.
func firstRecord(content string, separator rune) (first record, length int) {
	line, _, _ := strings.Cut(content, "\n")
	length = min(len(line)+1, len(content))
	if !strings.Contains(line, `"`) {
		return record{cells: strings.Split(line, string(separator))}, length
	}
	reader := newReader(strings.NewReader(content), separator)
	cells, err := reader.Read()
	switch {
	case err == nil:
		return record{cells: cells}, int(reader.InputOffset())
	case errors.Is(err, csv.ErrBareQuote):
		reader = newReader(strings.NewReader(line), separator)
		reader.LazyQuotes = true
		cells, err = reader.Read()
	case separator == '\t' && strings.Count(line, `"`)%2 == 0:
		cells, err = strings.Split(line, "\t"), nil // Such as: "The" Team
	}
	return record{cells: cells, broken: err != nil}, length
}

func newReader(source io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(source)
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	return reader
}

var (
	invisible = strings.NewReplacer("\uFEFF", "", "\u200B", "", "\u200E", "", "\u200F", "", "\u2060", "", "\u00A0", " ", "\u202F", " ")
	// keptAsText matches the two ways of keeping a spreadsheet from computing a cell: ="007" and '=1+1.
	keptAsText = regexp.MustCompile(`^="([^"]*)"$|^'([-=+@].*|\d+)$`)
)

func unwrap(cell string) string {
	return keptAsText.ReplaceAllString(strings.TrimSpace(invisible.Replace(cell)), "$1$2")
}

// Tidy makes a name one line of valid text, with single spaces.
func Tidy(name string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(name, "\uFFFD"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.Join(words, " ")
}

// numberLike matches what a spreadsheet would turn into a number or a date.
var numberLike = regexp.MustCompile(`^\d[\d.,:/eE-]*$`)

// CSV writes slips for a spreadsheet. Parse reads them back.
func CSV(slips []auth.Slip) []byte {
	file := &bytes.Buffer{}
	rows := [][]string{{"username", "password", "name", "team", "organization"}}
	for _, slip := range slips {
		row := []string{slip.Username, slip.Password, slip.Name, slip.Team, slip.Organization}
		for i, cell := range row {
			if numberLike.MatchString(cell) {
				row[i] = `="` + cell + `"`
			} else {
				row[i] = spreadsheet.Text(cell)
			}
		}
		rows = append(rows, row)
	}
	writer, _ := spreadsheet.NewWriter(file) // A buffer cannot fail.
	_ = writer.WriteAll(rows)
	return file.Bytes()
}
