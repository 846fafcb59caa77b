package workshop

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/judge"
)

const (
	maxAnswersShown  = 6
	answerStartBytes = 60
)

// SoleRejections holds, by a test's index, the wrong solutions that would survive without that test.
func (s *Strength) SoleRejections() map[int][]*Row {
	byTest := map[int][]*Row{}
	for _, row := range s.Rows {
		if len(row.Rejections) == 1 && (row.Status == Caught || row.Status == Mislabelled) {
			byTest[row.Rejections[0]] = append(byTest[row.Rejections[0]], row)
		}
	}
	return byTest
}

// Slowest returns the run that took longest, and whether the row has all its results. A timeout is slower than any
// other run, since one that sleeps uses little CPU time.
func (r *Row) Slowest() (slowest Cell, known bool) {
	for _, cell := range r.Cells {
		slowest.Millis = max(slowest.Millis, cell.Millis)
		if cell.Verdict == judge.TimeLimitExceeded {
			slowest.Verdict = cell.Verdict
		}
	}
	return slowest, len(r.Cells) > 0 && len(r.missing) == 0
}

// AnswerSpread tells how often the tests have each answer.
type AnswerSpread struct {
	Distinct int
	// Commonest has a few answers at most, and Others counts the tests with any other.
	Commonest []AnswerCount
	Others    int
}

// AnswerCount is the start of an answer, and how many tests have that answer.
type AnswerCount struct {
	Start string
	Cut   bool
	Tests int
	path  string
}

// AnswerSpread compares answers by their hashes, and reads only the start of the commonest.
func (d *Draft) AnswerSpread() (spread AnswerSpread, err error) {
	var counts []AnswerCount
	indexes := map[string]int{}
	for _, test := range d.Problem.Tests {
		file, answered := d.Files[test.Answer]
		if !answered {
			continue
		}
		if _, seen := indexes[file.Hash]; !seen {
			indexes[file.Hash], counts = len(counts), append(counts, AnswerCount{path: test.Answer})
		}
		counts[indexes[file.Hash]].Tests++
	}
	slices.SortStableFunc(counts, func(a, b AnswerCount) int { return cmp.Compare(b.Tests, a.Tests) })
	spread.Distinct = len(counts)
	for i, count := range counts {
		if i >= maxAnswersShown {
			spread.Others += count.Tests
			continue
		}
		start, err := fileio.Head(func() (io.ReadCloser, error) { return d.Problem.OpenText(count.path) }, answerStartBytes+1)
		if err != nil {
			return spread, err
		}
		count.Start, count.Cut = strings.TrimSpace(clip.Start(string(start), answerStartBytes)), len(start) > answerStartBytes
		spread.Commonest = append(spread.Commonest, count)
	}
	return spread, nil
}
