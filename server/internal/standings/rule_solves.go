package standings

import (
	"cmp"

	"github.com/umpire-judge/umpire/judge"
)

// The parts of the rules that count solved problems.

func afterSolve(cell *Cell, _ *Attempt) bool { return cell.Solved }

// afterSolveOrFault also passes over a judge error, which in practice nobody may ever rejudge.
func afterSolveOrFault(cell *Cell, attempt *Attempt) bool {
	return cell.Solved || attempt.Verdict == judge.JudgeError
}

func countSolve(t *tally, row *Row, column int, attempt *Attempt) {
	if attempt.Solves() {
		t.solve(row, column, attempt)
		row.Gains = append(row.Gains, Gain{attempt.SubmittedAt, float64(row.Solved)})
	}
}

func countPenalty(t *tally, row *Row, column int, attempt *Attempt) {
	countSolve(t, row, column, attempt)
	if cell := &row.Cells[column]; cell.Solved {
		cell.Penalty = row.Window.Minute(attempt.SubmittedAt) + t.PenaltyMinutes*(cell.Tries-1)
		row.Penalty += cell.Penalty
	}
}

func bySolves(a, b *Row) int {
	if a.Solved != b.Solved || a.Solved == 0 {
		return cmp.Compare(b.Solved, a.Solved)
	}
	return byArrival(a.LastSolve, b.LastSolve)
}

func byPenalty(a, b *Row) int {
	if a.Solved != b.Solved || a.Solved == 0 {
		return cmp.Compare(b.Solved, a.Solved)
	}
	lastMinute := func(row *Row) int { return row.Window.Minute(row.LastSolve.SubmittedAt) }
	return cmp.Or(cmp.Compare(a.Penalty, b.Penalty), cmp.Compare(lastMinute(a), lastMinute(b)))
}
