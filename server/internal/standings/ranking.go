package standings

import (
	"reflect"
	"slices"
	"sync"
)

// Ranking is a board that can follow a few entrants' changes without counting the others' attempts again. It never
// changes, so many can read it.
type Ranking struct {
	Rules Rules
	Board
	// Totals are in the order of the problems.
	Totals        []Total
	Organizations []string

	problemIDs []string
	// sheets are in the order of the rows.
	sheets []*sheet
	places func() map[int64]int
	// firsts hold each problem's first solve, or nil.
	firsts []*Attempt
}

// sheet is one entrant's results, counted without regard to the others, so that it can be replaced alone. Its row has no
// rank and no first solves.
type sheet struct {
	row      Row
	attempts []Attempt
	folded   string
	// claims and fastest are in the order of the problems.
	claims, fastest []*Attempt
}

// Ranking ranks the entrants, as Board does.
func (r Record) Ranking() *Ranking {
	columns := len(r.ProblemIDs)
	empty := &Ranking{
		Rules: r.Rules, Board: Board{Solvers: make([]int, columns)}, Totals: make([]Total, columns),
		problemIDs: r.ProblemIDs, firsts: make([]*Attempt, columns), places: func() map[int64]int { return nil },
	}
	return empty.With(r, nil)
}

// Record returns what the ranking follows from.
func (r *Ranking) Record() Record {
	record := Record{Rules: r.Rules, ProblemIDs: r.problemIDs}
	for _, s := range r.sheets {
		record.Entrants, record.Attempts = append(record.Entrants, s.row.Entrant), append(record.Attempts, s.attempts...)
	}
	return record
}

// With returns a ranking in which the part's entrants have just the part's attempts, and the other changed entrants
// are gone. It returns the same ranking if that makes no difference.
func (r *Ranking) With(part Record, changed []int64) *Ranking {
	fresh := r.differences(part, changed)
	if len(fresh) == 0 {
		return r
	}
	next := &Ranking{
		Rules: r.Rules, Board: Board{Solvers: slices.Clone(r.Solvers)}, Totals: slices.Clone(r.Totals), Organizations: r.Organizations,
		problemIDs: r.problemIDs, sheets: r.merged(fresh), firsts: slices.Clone(r.firsts),
	}
	next.places = sync.OnceValue(next.findPlaces)
	next.summarize(r, fresh)
	next.Rows = make([]Row, len(next.sheets))
	for i, s := range next.sheets {
		next.Rows[i] = s.row
	}
	r.Rules.number(next.Rows)
	for column, first := range next.firsts {
		if first != nil {
			row := next.Find(first.EntrantID)
			row.Cells = slices.Clone(row.Cells)
			row.Cells[column].First = true
		}
	}
	return next
}

// differences has nil for an entrant that is gone.
func (r *Ranking) differences(part Record, changed []int64) map[int64]*sheet {
	fresh, attempts := map[int64]*sheet{}, part.AttemptsByEntrant()
	for _, id := range changed {
		fresh[id] = nil
	}
	for _, entrant := range part.Entrants {
		fresh[entrant.ID] = r.newSheet(entrant, attempts[entrant.ID])
	}
	for id, s := range fresh {
		if reflect.DeepEqual(s, r.sheet(id)) {
			delete(fresh, id)
		}
	}
	return fresh
}

func (r *Ranking) sheet(entrantID int64) *sheet {
	if place, ok := r.places()[entrantID]; ok {
		return r.sheets[place]
	}
	return nil
}

func (r *Ranking) newSheet(entrant Entrant, attempts []Attempt) *sheet {
	attempts = slices.Clone(slices.DeleteFunc(attempts, func(attempt Attempt) bool {
		return !r.Rules.windowOf(entrant).Counts(attempt.SubmittedAt) || !slices.Contains(r.problemIDs, attempt.ProblemID)
	}))
	slices.SortFunc(attempts, byArrival)
	alone := Record{r.Rules, r.problemIDs, []Entrant{entrant}, attempts}.tally()
	for column := range r.problemIDs {
		alone.Rows[0].Cells[column].First = false
	}
	return &sheet{
		row: alone.Rows[0], attempts: attempts, folded: fold(entrant.Name + "\n" + entrant.Organization),
		claims: alone.claims, fastest: fastestOf(attempts, r.problemIDs),
	}
}

// merged puts the fresh sheets in their places among those that stay.
func (r *Ranking) merged(fresh map[int64]*sheet) []*sheet {
	byRow := r.Rules.order()
	order := func(a, b *sheet) int { return byRow(a.row, b.row) }
	staying := slices.Clone(r.sheets)
	var added []*sheet
	for id, s := range fresh {
		if place, ok := r.places()[id]; ok {
			staying[place] = nil
		}
		if s != nil {
			added = append(added, s)
		}
	}
	staying = slices.DeleteFunc(staying, func(s *sheet) bool { return s == nil })
	slices.SortFunc(added, order)
	merged := make([]*sheet, 0, len(staying)+len(added))
	for _, s := range added {
		before, _ := slices.BinarySearchFunc(staying, s, order)
		merged, staying = append(append(merged, staying[:before]...), s), staying[before:]
	}
	return append(merged, staying...)
}

func (r *Ranking) findPlaces() map[int64]int {
	places := make(map[int64]int, len(r.Rows))
	for place := range r.Rows {
		places[r.Rows[place].ID] = place
	}
	return places
}
