package standings

import (
	"slices"

	"github.com/umpire-judge/umpire/judge"
)

// Rule names a way of ranking, and is stored with each contest. Only this package knows what a name means: the rest
// of Umpire asks for the rule's columns, and for what it tells an entrant.
//
// A rule has the messages "board.rule.RULE" and "board.sum.RULE". One that organizers can choose also has
// "manage.rule.RULE" and "contests.rule.RULE".
type Rule string

const (
	// Practice ranks by problems solved, then by who reached that number first. Wrong tries cost nothing.
	Practice Rule = "practice"
	// ICPC ranks by problems solved, then by penalty time, then by the minute of the last solve.
	ICPC Rule = "icpc"
	// IOI ranks by score, taking each subtask's best over all submissions.
	IOI Rule = "ioi"
	// OI ranks by the score of each problem's last submission, and tells only compile errors before the thaw.
	OI Rule = "oi"
	// Homework ranks by marks: each problem's best attempt, out of FullMarks, less the deduction if it is late.
	Homework Rule = "homework"
)

// Column is one of the totals that a leaderboard has for each entrant. The message "board.total.COLUMN" heads it.
type Column string

// The columns. With Score, a problem's cell shows its score. With Penalty, it shows the minute of the solve.
const (
	Solved    Column = "solved"
	Score     Column = "score"
	Penalty   Column = "penalty"
	LastSolve Column = "last_solve"
)

// definition is all that there is to a rule.
type definition struct {
	rule Rule
	// columns start with Solved or Score, which the chart follows.
	columns []Column
	// totalsOnly keeps the problems out of the leaderboard's table, since they may be thousands.
	totalsOnly bool
	// exam counts only the last attempt on each problem, even if that is a compile error, and gives points for each test.
	exam bool
	// ignores passes over an attempt that can change nothing. Outside an exam, a compile error never gets this far.
	ignores func(cell Cell, attempt *Attempt) bool
	// count enters a judged attempt in its cell and row, after Tries has gone up. Attempts come in order of arrival.
	count func(t *tally, row *Row, cell *Cell, attempt *Attempt)
	// compare is negative if a ranks above b, and zero if they tie.
	compare func(a, b *Row) int
	// told, unless it is nil, holds the only verdicts that entrants learn of their own submissions before the thaw.
	// The leaderboard is then frozen from the start.
	told []judge.Verdict
}

var definitions = []definition{
	{rule: Practice, columns: []Column{Solved, LastSolve}, totalsOnly: true, ignores: afterSolveOrFault, count: countSolve, compare: bySolves},
	{rule: ICPC, columns: []Column{Solved, Penalty}, ignores: afterSolve, count: countPenalty, compare: byPenalty},
	{rule: Homework, columns: []Column{Score}, ignores: afterSolve, count: countMarks, compare: byScore},
	{rule: IOI, columns: []Column{Score}, ignores: noBetter, count: countBestSubtasks, compare: byScore},
	{rule: OI, columns: []Column{Score}, exam: true, ignores: noBetter, count: countBestSubtasks, compare: byScore, told: []judge.Verdict{judge.CompileError}},
}

// definition falls back on practice's, for the zero Rule.
func (r Rule) definition() *definition {
	return &definitions[max(0, slices.IndexFunc(definitions, func(d definition) bool { return d.rule == r }))]
}

// Offered lists the rules that organizers can choose.
func Offered() (rules []Rule) {
	for _, d := range definitions {
		if d.rule != Practice && d.rule != Homework {
			rules = append(rules, d.rule)
		}
	}
	return rules
}

// Columns lists the totals of the rule's leaderboard, the deciding one first.
func (r Rule) Columns() []Column { return r.definition().columns }

func (r Rule) Has(column Column) bool { return slices.Contains(r.Columns(), column) }

// ShowsProblems reports whether the leaderboard's table has a column for each problem.
func (r Rule) ShowsProblems() bool { return !r.definition().totalsOnly }

// IsExam reports whether only the last submission to each problem counts, by points for each test or subtask.
func (r Rule) IsExam() bool { return r.definition().exam }

// Told returns the only verdicts that entrants learn before the thaw, or nil if they learn all.
func (r Rule) Told() []judge.Verdict { return r.definition().told }

// IsNumber reports whether Row.Total has the column's value.
func (c Column) IsNumber() bool { return c != LastSolve }

// Total is the row's value in a column that holds a number.
func (r Row) Total(column Column) float64 {
	switch column {
	case Score:
		return r.Score
	case Penalty:
		return float64(r.Penalty)
	}
	return float64(r.Solved)
}
