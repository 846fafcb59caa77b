package standings

import (
	"cmp"
	"slices"
	"sort"
	"sync"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/umpire-judge/umpire/judge"
)

type Board struct {
	// Rows are in order of rank, and of name within a rank.
	Rows []Row
	// Solvers counts who solved each problem, in the order of the problems.
	Solvers []int
}

// Row is one entrant's results.
type Row struct {
	Entrant
	// Rank is 0 for an unofficial entrant. Ties share one, and the next ones are skipped.
	Rank   int
	Solved int
	// Penalty is in minutes. It and Score are zero under a rule that has no such column.
	Penalty int
	Score   float64
	// LastSolve is the attempt that brought Solved to its value.
	LastSolve Attempt
	// Firsts are the columns that the entrant solved first, in order.
	Firsts []int
	// Gains are the moments at which the first of the rule's columns went up.
	Gains []Gain
	// cells are those with a try, in order of column. Most entrants of practice have tried few of its problems.
	cells []Cell
}

func (r *Row) find(column int) (place int, found bool) {
	return sort.Find(len(r.cells), func(i int) int { return column - r.cells[i].Column })
}

// Cell returns the result on the problem at a place in the order of the problems.
func (r Row) Cell(column int) Cell {
	cell := Cell{Column: column}
	if place, found := r.find(column); found {
		cell = r.cells[place]
	}
	_, cell.First = slices.BinarySearch(r.Firsts, column)
	return cell
}

// Cells lists the results on the problems that the entrant has tried, in the order of the problems.
func (r Row) Cells() []Cell {
	cells := slices.Clone(r.cells)
	for _, column := range r.Firsts {
		if place, found := r.find(column); found {
			cells[place].First = true
		}
	}
	return cells
}

// Gain is a step up, to Total.
type Gain struct {
	At    time.Time
	Total float64
}

// Cell is one entrant's result on one problem. Attempts after the first full solution do not count.
type Cell struct {
	// Column is the problem's place in the order of the problems.
	Column int
	Solved bool
	// First marks the problem's earliest solution, once no earlier attempt is pending.
	First bool
	// Tries counts the judged attempts, the accepted one included. A compile error is no try.
	Tries int
	// Pending counts hidden attempts too, and in a contest judge errors.
	Pending int
	// SolvedAt is, under a rule with scores, when Score last went up.
	SolvedAt time.Time
	// Penalty is the minute of the solve, plus the rules' penalty for each earlier try.
	Penalty int
	Score   float64
}

// Board ranks the entrants.
func (r Record) Board() Board { return r.Ranking().Board }

// tally is a sheet that is being filled, in order of arrival.
type tally struct {
	Rules
	*sheet
	bests map[bestKey]float64
}

func (t *tally) count(column int, attempt *Attempt) {
	rule, cell := t.Rule.definition(), Cell{Column: column}
	place, tried := t.row.find(column)
	if tried {
		cell = t.row.cells[place]
	}
	if attempt.Verdict == judge.CompileError && !rule.exam || rule.ignores(cell, attempt) {
		return
	}
	if !tried {
		t.row.cells = slices.Insert(t.row.cells, place, cell)
	}
	if cell := &t.row.cells[place]; attempt.undecided() {
		t.claim(cell, attempt)
		cell.Pending++
	} else {
		cell.Tries++
		rule.count(t, &t.row, cell, attempt)
	}
}

// claim notes an attempt that solves its problem or may yet turn out to, unless the entrant has an earlier one.
func (t *tally) claim(cell *Cell, attempt *Attempt) {
	if !t.row.Unofficial && !cell.Solved && cell.Pending == 0 {
		arrived := attempt.arrival()
		arrived.unixNanos -= int64(t.row.Window.Start.Sub(t.Start)) // Whoever starts later can still be the quickest.
		t.claims = append(t.claims, claim{arrived, cell.Column, attempt.undecided()})
	}
}

// solve marks a cell that was not solved before.
func (t *tally) solve(row *Row, cell *Cell, attempt *Attempt) {
	t.claim(cell, attempt)
	cell.Solved, cell.SolvedAt = true, attempt.SubmittedAt
	row.Solved++
	row.LastSolve = *attempt
}

// Compare is negative if a ranks above b, and zero if they tie.
func (r Rules) Compare(a, b *Row) int { return r.Rule.definition().compare(a, b) }

// order is that of the rows: by rank, then by name.
func (r Rules) order() func(a, b Row) int {
	names := sync.OnceValue(func() *collate.Collator { return collate.New(language.AmericanEnglish) }) // It is costly to make.
	return func(a, b Row) int {
		if order := r.Compare(&a, &b); order != 0 {
			return order
		}
		return cmp.Or(names().CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	}
}

// number gives ranks to rows that are in order.
func (r Rules) number(rows []Row) {
	var previous *Row
	ranked := 0
	for i := range rows {
		row := &rows[i]
		if row.Unofficial {
			continue
		}
		ranked++
		if row.Rank = ranked; previous != nil && r.Compare(previous, row) == 0 {
			row.Rank = previous.Rank
		}
		previous = row
	}
}
