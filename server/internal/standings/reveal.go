package standings

import "slices"

// NoColumn is the Column of a step that leaves an entrant in its final place.
const NoColumn = -1

// Step is one move of the reveal: it uncovers one of an entrant's cells, or goes on to the row above.
type Step struct {
	EntrantID int64
	Column    int
}

// Reveal lists the steps from the frozen board to the final one. Each is about the lowest row that is not final yet,
// and uncovers its leftmost hidden cell.
func (r Record) Reveal() []Step {
	attempts := r.AttemptsByEntrant()
	rows, order := r.Frozen().Board().Rows, r.order()
	hidden := make(map[int64][]int, len(rows))
	for _, row := range rows {
		hidden[row.ID] = r.Alone(row.Entrant, attempts[row.ID]).hiddenColumns(row)
	}
	var steps []Step
	for len(rows) > 0 {
		row := rows[len(rows)-1]
		rows = rows[:len(rows)-1]
		if len(hidden[row.ID]) == 0 {
			steps = append(steps, Step{row.ID, NoColumn})
			continue
		}
		steps = append(steps, Step{row.ID, hidden[row.ID][0]})
		hidden[row.ID] = hidden[row.ID][1:]
		row = r.Alone(row.Entrant, attempts[row.ID]).covering(hidden).Row()
		place, _ := slices.BinarySearchFunc(rows, row, order)
		rows = slices.Insert(rows, place, row)
	}
	return steps
}

// Before returns the ranking of a reveal in which these steps are still to come.
func (r Record) Before(steps []Step) *Ranking {
	hidden := map[int64][]int{}
	for _, step := range steps {
		if step.Column != NoColumn {
			hidden[step.EntrantID] = append(hidden[step.EntrantID], step.Column)
		}
	}
	return r.covering(hidden).Ranking()
}

// covering freezes only some columns of each entrant.
func (r Record) covering(hidden map[int64][]int) Record {
	inFreeze := r.inFreeze()
	return r.Hiding(func(attempt Attempt) bool {
		return inFreeze(attempt) && slices.Contains(hidden[attempt.EntrantID], slices.Index(r.ProblemIDs, attempt.ProblemID))
	})
}

// hiddenColumns lists where the record's only entrant differs from its frozen row.
func (r Record) hiddenColumns(frozen Row) (columns []int) {
	final := r.Row()
	for _, cell := range frozen.cells {
		if place, found := final.find(cell.Column); !found || final.cells[place] != cell {
			columns = append(columns, cell.Column)
		}
	}
	return columns
}

func (r Record) AttemptsByEntrant() map[int64][]Attempt {
	grouped := make(map[int64][]Attempt, len(r.Entrants))
	for _, attempt := range r.Attempts {
		grouped[attempt.EntrantID] = append(grouped[attempt.EntrantID], attempt)
	}
	return grouped
}

// Alone returns the record of a contest with one entrant.
func (r Record) Alone(entrant Entrant, attempts []Attempt) Record {
	r.Entrants, r.Attempts = []Entrant{entrant}, attempts
	return r
}
