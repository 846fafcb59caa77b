package standings

import "time"

// FullMarks is what each problem of a homework is worth, whatever its own best score. So is a problem without points in an exam.
const FullMarks = 100

// Late is the last part of a window, in which an attempt loses some of its points.
type Late struct{ Hours, Percent int }

// Deadline is when the late part of a window begins.
func (l Late) Deadline(window Window) time.Time {
	return window.End.Add(-time.Duration(l.Hours) * time.Hour)
}

// Covers reports whether something received at this time has missed the window's deadline.
func (l Late) Covers(window Window, received time.Time) bool {
	return !received.Before(l.Deadline(window))
}

// Marks returns what an attempt earns in a homework.
func (l Late) Marks(window Window, attempt Attempt) (marks float64) {
	if attempt.Solves() {
		marks = FullMarks
	} else if attempt.MaxScore > 0 {
		marks = FullMarks * min(max(attempt.Score/attempt.MaxScore, 0), 1)
	}
	if l.Covers(window, attempt.SubmittedAt) {
		marks *= float64(100-l.Percent) / 100
	}
	return round(marks)
}

// countMarks keeps the best single attempt, so that a teacher can open the code that earned the marks.
func countMarks(t *tally, row *Row, cell *Cell, attempt *Attempt) {
	earnedAt := cell.SolvedAt
	if attempt.Solves() {
		t.solve(row, cell, attempt)
	}
	if marks := t.Late.Marks(row.Window, *attempt); marks > cell.Score {
		row.Score = round(row.Score - cell.Score + marks)
		cell.Score, cell.SolvedAt = marks, attempt.SubmittedAt
		row.Gains = append(row.Gains, Gain{attempt.SubmittedAt, row.Score})
	} else if cell.Score > 0 { // A late solve can earn less than a partial solution did in time.
		cell.SolvedAt = earnedAt
	}
}
