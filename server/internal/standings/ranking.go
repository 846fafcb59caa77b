package standings

import (
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
)

// Ranking is a board that can follow a few entrants' changes without counting the others' attempts again. It never
// changes, so many can read it.
type Ranking struct {
	Rules Rules
	Board
	// Totals are in the order of the problems.
	Totals                    []Total
	Organizations, Categories []string

	// columns has each problem's place in their order.
	columns map[string]int
	// sheets are in the order of the rows.
	sheets []*sheet
	places func() map[int64]int
	// firsts hold each problem's earliest claim. While that is pending, nobody is marked as first.
	firsts  []first
	awarded atomic.Pointer[awarded]
	// parts keeps the results of InCategory. Each has this ranking as its whole.
	parts sync.Map
	whole *Ranking
}

// sheet is one entrant's results, counted without regard to the others, so that it can be replaced alone. Its row has no
// rank and no first solves. It keeps no attempts, and nothing of a problem that the entrant has not tried.
type sheet struct {
	row    Row
	folded string
	claims []claim
	// fastest are in order of column.
	fastest []solution
}

// claim is an official entrant's earliest attempt that has solved a problem, or is still pending.
type claim struct {
	arrival
	column  int
	pending bool
}

// first has no claim if nobody has one.
type first struct {
	*claim
	entrantID int64
}

// Ranking ranks the entrants.
func (r Record) Ranking() *Ranking { return r.emptyRanking().With(r, nil) }

// Row returns the results of the record's only entrant, without a rank and first solves.
func (r Record) Row() Row {
	return r.emptyRanking().newSheet(r.Entrants[0], r.AttemptsByEntrant()[r.Entrants[0].ID]).row
}

func (r Record) emptyRanking() *Ranking {
	count := len(r.ProblemIDs)
	empty := &Ranking{
		Rules: r.Rules, Board: Board{Solvers: make([]int, count)}, Totals: make([]Total, count),
		columns: make(map[string]int, count), firsts: make([]first, count), places: func() map[int64]int { return nil },
	}
	for column, id := range r.ProblemIDs {
		empty.columns[id] = column
	}
	return empty
}

// With returns a ranking in which the part's entrants have just the part's attempts, and the other changed entrants
// are gone. It returns the same ranking if that makes no difference.
func (r *Ranking) With(part Record, changed []int64) *Ranking {
	update := r.Update()
	update.Add(part, changed)
	return update.Ranking()
}

// Update is With for many parts, so that only one part's attempts need be in memory at a time.
type Update struct {
	of *Ranking
	// fresh has the sheets that differ, and nil for an entrant that is gone.
	fresh map[int64]*sheet
}

// Update starts one with no parts.
func (r *Ranking) Update() Update { return Update{r, map[int64]*sheet{}} }

// Add counts a part. No other part may have the same entrants.
func (u Update) Add(part Record, changed []int64) {
	for _, id := range changed {
		if u.of.sheet(id) != nil {
			u.fresh[id] = nil
		}
	}
	attempts := part.AttemptsByEntrant()
	for _, entrant := range part.Entrants {
		if u.fresh[entrant.ID] = u.of.newSheet(entrant, attempts[entrant.ID]); reflect.DeepEqual(u.fresh[entrant.ID], u.of.sheet(entrant.ID)) {
			delete(u.fresh, entrant.ID)
		}
	}
}

// Ranking returns the result.
func (u Update) Ranking() *Ranking {
	r := u.of
	if len(u.fresh) == 0 {
		return r
	}
	next := &Ranking{
		Rules: r.Rules, Totals: slices.Clone(r.Totals), Organizations: r.Organizations, Categories: r.Categories,
		columns: r.columns, sheets: r.merged(u.fresh), firsts: slices.Clone(r.firsts),
	}
	next.places = sync.OnceValue(next.findPlaces)
	next.summarize(r, u.fresh)
	next.Rows, next.Solvers = make([]Row, len(next.sheets)), make([]int, len(next.Totals))
	for i, s := range next.sheets {
		next.Rows[i] = s.row
	}
	r.Rules.number(next.Rows)
	for column, first := range next.firsts {
		if next.Solvers[column] = next.Totals[column].Solvers; first.claim != nil && !first.pending {
			row := next.Find(first.entrantID)
			row.Firsts = append(row.Firsts, column)
		}
	}
	return next
}

func (r *Ranking) sheet(entrantID int64) *sheet {
	if place, ok := r.places()[entrantID]; ok {
		return r.sheets[place]
	}
	return nil
}

func (r *Ranking) newSheet(entrant Entrant, attempts []Attempt) *sheet {
	entrant.Window = r.Rules.windowOf(entrant)
	s := &sheet{row: Row{Entrant: entrant}, folded: fold(entrant.Name + "\n" + entrant.Organization)}
	t := &tally{r.Rules, s, map[bestKey]float64{}}
	if r.Rules.Rule.IsExam() {
		attempts = LastAttempts(attempts, entrant.Window)
	}
	slices.SortFunc(attempts, byArrival)
	for i := range attempts {
		if column, listed := r.columns[attempts[i].ProblemID]; listed && entrant.Window.Counts(attempts[i].SubmittedAt) {
			t.count(column, &attempts[i])
			s.noteSpeed(column, &attempts[i])
		}
	}
	// Growing has left room to spare, which would be kept for long.
	s.row.cells, s.row.Gains = slices.Clone(s.row.cells), slices.Clone(s.row.Gains)
	s.claims, s.fastest = slices.Clone(s.claims), slices.Clone(s.fastest)
	return s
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
