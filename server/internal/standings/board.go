package standings

import (
	"cmp"
	"slices"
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
	// Cells are in the order of the problems.
	Cells []Cell
	// Gains are the moments at which the first of the rule's columns went up.
	Gains []Gain
}

// Gain is a step up, to Total.
type Gain struct {
	At    time.Time
	Total float64
}

// Cell is one entrant's result on one problem. Attempts after the first full solution do not count.
type Cell struct {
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
func (r Record) Board() Board {
	board := r.tally().Board
	r.rank(board.Rows)
	return board
}

func (r Record) tally() *tally {
	t := &tally{Rules: r.Rules, rule: r.Rule.definition(), claims: make([]*Attempt, len(r.ProblemIDs)), bests: map[bestKey]float64{}}
	t.Solvers, t.Rows = make([]int, len(r.ProblemIDs)), make([]Row, len(r.Entrants))
	rows := make(map[int64]*Row, len(r.Entrants))
	for i, entrant := range r.Entrants {
		entrant.Window = r.windowOf(entrant)
		t.Rows[i] = Row{Entrant: entrant, Cells: make([]Cell, len(r.ProblemIDs))}
		rows[entrant.ID] = &t.Rows[i]
	}
	attempts := r.Attempts
	if !slices.IsSortedFunc(attempts, byArrival) {
		attempts = slices.SortedFunc(slices.Values(attempts), byArrival)
	}
	for i, attempt := range attempts {
		row, column := rows[attempt.EntrantID], slices.Index(r.ProblemIDs, attempt.ProblemID)
		if row != nil && column >= 0 && row.Window.Counts(attempt.SubmittedAt) {
			t.count(row, column, &attempts[i])
		}
	}
	return t
}

// tally is a board that is being filled, in order of arrival.
type tally struct {
	Rules
	Board
	rule *definition
	// claims decide who solved each problem first. Each is the earliest official attempt that has solved the problem or
	// is still pending. While it is pending, nobody is marked as first.
	claims []*Attempt
	bests  map[bestKey]float64
}

func (t *tally) count(row *Row, column int, attempt *Attempt) {
	cell := &row.Cells[column]
	switch {
	case attempt.Verdict == judge.CompileError || t.rule.ignores(cell, attempt):
	case attempt.undecided():
		cell.Pending++
		t.claim(row, column, attempt)
	default:
		cell.Tries++
		t.rule.count(t, row, column, attempt)
	}
}

// claim reports whether the attempt is the earliest that has solved its problem, or may yet turn out to have.
func (t *tally) claim(row *Row, column int, attempt *Attempt) (first bool) {
	if first = !row.Unofficial && t.claims[column] == nil; first {
		t.claims[column] = attempt
	}
	return first
}

// solve marks a cell that was not solved before.
func (t *tally) solve(row *Row, column int, attempt *Attempt) {
	cell := &row.Cells[column]
	cell.Solved, cell.SolvedAt = true, attempt.SubmittedAt
	cell.First = t.claim(row, column, attempt)
	t.Solvers[column]++
	row.Solved++
	row.LastSolve = *attempt
}

// Compare is negative if a ranks above b, and zero if they tie.
func (r Rules) Compare(a, b *Row) int { return r.Rule.definition().compare(a, b) }

// order is that of the rows: by rank, then by name.
func (r Rules) order() func(a, b Row) int {
	names := collate.New(language.AmericanEnglish)
	return func(a, b Row) int {
		if order := r.Compare(&a, &b); order != 0 {
			return order
		}
		return cmp.Or(names.CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	}
}

func (r Rules) rank(rows []Row) {
	if len(rows) > 1 { // A collator is costly to make.
		slices.SortFunc(rows, r.order())
	}
	r.number(rows)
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
