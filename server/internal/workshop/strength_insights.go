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

// SoleRejection is a test without which some wrong solutions would survive.
type SoleRejection struct {
	// Test is an index.
	Test int
	Rows []*Row
}

// SoleRejections are in the order of the tests.
func (s *Strength) SoleRejections() (sole []SoleRejection) {
	byTest := map[int][]*Row{}
	for _, row := range s.Rows {
		if len(row.Rejections) == 1 && (row.Status == Caught || row.Status == Mislabelled) {
			byTest[row.Rejections[0]] = append(byTest[row.Rejections[0]], row)
		}
	}
	for test, rows := range byTest {
		sole = append(sole, SoleRejection{test, rows})
	}
	slices.SortFunc(sole, func(a, b SoleRejection) int { return cmp.Compare(a.Test, b.Test) })
	return sole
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
		if count.Start, count.Cut, err = d.answerStart(count.path); err != nil {
			return spread, err
		}
		spread.Commonest = append(spread.Commonest, count)
	}
	return spread, nil
}

func (d *Draft) answerStart(path string) (start string, cut bool, err error) {
	content, err := fileio.Head(func() (io.ReadCloser, error) { return d.Problem.OpenText(path) }, answerStartBytes+1)
	excerpt := excerptOf(string(content), answerStartBytes)
	return strings.TrimSpace(excerpt.Start), excerpt.Cut, err
}

// Excerpt is the start of a text of Size bytes.
type Excerpt struct {
	Start string `json:"start"`
	Size  int    `json:"size"`
	Cut   bool   `json:"cut,omitempty"`
}

func excerptOf(text string, limit int) Excerpt {
	return Excerpt{Start: clip.Start(text, limit), Size: len(text), Cut: len(text) > limit}
}
