package accountlist

import (
	"bytes"
	"encoding/csv"
	"regexp"

	"github.com/umpire-judge/umpire/server/internal/auth"
	"github.com/umpire-judge/umpire/server/internal/spreadsheet"
)

// numberLike matches what a spreadsheet would turn into a number or a date.
var numberLike = regexp.MustCompile(`^\d[\d.,:/eE-]*$`)

// CSV writes slips for a spreadsheet. Parse reads them back.
func CSV(slips []auth.Slip) []byte {
	file := bytes.NewBufferString("\uFEFF")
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
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // A buffer cannot fail.
	return file.Bytes()
}
