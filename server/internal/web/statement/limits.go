package statement

import (
	"path"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

// LimitsRow has the limits of a whole Subtask, or else of the tests from First to Last.
type LimitsRow struct {
	Subtask, First, Last string
	problems.OwnLimits
}

// OwnLimits lists the tests whose limits are not the problem's. Neighbours in one folder share a row.
func (s Page) OwnLimits() (rows []LimitsRow) {
	tests := s.Problem.Tests
	usual := scoring.LimitsOf(s.Problem, problems.Test{})
	inFolder := func(i int, folder string) bool { return i >= 0 && i < len(tests) && path.Dir(tests[i].Name) == folder }
	for first, end := 0, 0; first < len(tests); first = end {
		folder, limits := path.Dir(tests[first].Name), scoring.LimitsOf(s.Problem, tests[first])
		for end = first + 1; inFolder(end, folder) && scoring.LimitsOf(s.Problem, tests[end]) == limits; {
			end++
		}
		row := LimitsRow{First: tests[first].Name, Last: tests[end-1].Name, OwnLimits: limits}
		if path.Dir(folder) == "secret" && !inFolder(first-1, folder) && !inFolder(end, folder) {
			row.Subtask = path.Base(folder)
		}
		if limits != usual {
			rows = append(rows, row)
		}
	}
	return rows
}

// TestPoints holds the least and the most that a test gives by itself. It is nil unless tests have points of their own.
func (s Page) TestPoints() (span []float64) {
	for _, test := range s.Problem.Tests {
		switch {
		case test.Points == nil || test.IsSample() || scoring.GroupOf(s.Problem, test).Aggregate != problems.Sum:
		case span == nil:
			span = []float64{*test.Points, *test.Points}
		default:
			span[0], span[1] = min(span[0], *test.Points), max(span[1], *test.Points)
		}
	}
	return span
}
