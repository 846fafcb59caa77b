package clics

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// location is a place on the contest's floor, in metres.
type location struct {
	X        int `json:"x"`
	Y        int `json:"y"`
	Rotation int `json:"rotation"`
}

// Umpire has no plan of the hall, so locations are on a grid with this spacing.
const seatWidth, rowDepth = 2, 3

var rowAndNumber = regexp.MustCompile(`(?s)^(.*?)(\d{0,4})$`)

// floorPlan places each seat. Its last digits are its number, and the rest names its row, as in "B12" or "Lab 2-07".
func floorPlan(entrants []*store.Entrant) map[string]*location {
	plan, rows := map[string]*location{}, map[string][]*location{}
	for _, entrant := range entrants {
		if entrant.Seat != "" && plan[entrant.Seat] == nil {
			parts := rowAndNumber.FindStringSubmatch(entrant.Seat)
			number, _ := strconv.Atoi(parts[2]) // A seat without one is at the start of its row.
			plan[entrant.Seat] = &location{X: number * seatWidth}
			rows[parts[1]] = append(rows[parts[1]], plan[entrant.Seat])
		}
	}
	// Shorter names go first, so row 9 is before row 10.
	byName := func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
	for i, row := range slices.SortedFunc(maps.Keys(rows), byName) {
		for _, place := range rows[row] {
			place.Y = i * rowDepth
		}
	}
	return plan
}
