package standings

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/umpire-judge/umpire/judge"
)

// The parts that the rules in definitions are made of.

func afterSolve(cell Cell, _ *Attempt) bool { return cell.Solved }

// afterSolveOrFault also passes over a judge error, which in practice nobody may ever rejudge.
func afterSolveOrFault(cell Cell, attempt *Attempt) bool {
	return cell.Solved || attempt.Verdict == judge.JudgeError
}

func countSolve(t *tally, row *Row, cell *Cell, attempt *Attempt) {
	if attempt.Solves() {
		t.solve(row, cell, attempt)
		row.Gains = append(row.Gains, Gain{attempt.SubmittedAt, float64(row.Solved)})
	}
}

func countPenalty(t *tally, row *Row, cell *Cell, attempt *Attempt) {
	countSolve(t, row, cell, attempt)
	if cell.Solved {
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

// noBetter lets an attempt after a solve count if it scores more, as it can on a problem that has no best score.
func noBetter(cell Cell, attempt *Attempt) bool { return cell.Solved && attempt.Score <= cell.Score }

func countBestSubtasks(t *tally, row *Row, cell *Cell, attempt *Attempt) {
	if complete := t.score(row, cell, *attempt); !cell.Solved && (complete || attempt.Solves()) {
		t.solve(row, cell, attempt)
	}
}

func byScore(a, b *Row) int { return cmp.Compare(b.Score, a.Score) }

// LastAttempts picks each problem's last within a window, from one entrant's attempts.
func LastAttempts(attempts []Attempt, window Window) []Attempt {
	last := map[string]Attempt{}
	for _, attempt := range attempts {
		if other, found := last[attempt.ProblemID]; window.Counts(attempt.SubmittedAt) && (!found || byArrival(attempt, other) > 0) {
			last[attempt.ProblemID] = attempt
		}
	}
	return slices.Collect(maps.Values(last))
}

// bestKey names a subtask of an entrant's problem. Subtasks combine only between versions that have the same ones.
type bestKey struct {
	column   int
	division string
	subtask  int
}

// score reports whether the entrant now has every subtask in full.
func (t *tally) score(row *Row, cell *Cell, attempt Attempt) (complete bool) {
	key := bestKey{column: cell.Column}
	for _, subtask := range attempt.Subtasks {
		key.division += fmt.Sprintf("%q", subtask.Name)
		if subtask.MaxScore != nil {
			key.division += fmt.Sprint(*subtask.MaxScore)
		}
	}
	combined, complete := 0.0, len(attempt.Subtasks) > 0
	for i, subtask := range attempt.Subtasks {
		key.subtask = i
		t.bests[key] = max(t.bests[key], subtask.Score)
		combined += t.bests[key]
		complete = complete && subtask.MaxScore != nil && round(t.bests[key]) >= round(*subtask.MaxScore)
	}
	if best := round(max(combined, attempt.Score)); best > cell.Score {
		row.Score = round(row.Score - cell.Score + best)
		cell.Score, cell.SolvedAt = best, attempt.SubmittedAt
		row.Gains = append(row.Gains, Gain{attempt.SubmittedAt, row.Score})
	}
	return complete
}

// round keeps sums in a different order from breaking a tie.
func round(score float64) float64 { return math.Round(score*1e4) / 1e4 }
