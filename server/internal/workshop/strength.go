package workshop

import (
	"cmp"
	"encoding/json"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Strength tells how the solutions fare on a draft as it is now.
type Strength struct {
	// Stale is set if something has not been run.
	Stale bool
	// FailingRight and SurvivingWrong hold paths of solutions.
	FailingRight, SurvivingWrong []string
	// Rows has the right solutions first, then those that are too slow.
	Rows []*Row
	// Mutants is nil until they have been run.
	Mutants *Mutants
}

// Status is what the tests make of a solution.
type Status string

// The statuses. A solution is Mislabelled if it fails in another way than expected, Misscored if it gets
// another score than expected, and Broken if it does not compile or the judge failed on it.
const (
	Passes      Status = "passes"
	Fails       Status = "fails"
	Caught      Status = "caught"
	Mislabelled Status = "mislabelled"
	Misscored   Status = "misscored"
	Survives    Status = "survives"
	Skipped     Status = "skipped"
	Broken      Status = "broken"
	NotRun      Status = "not_run"
)

// Cell is a solution's result on one test. It has no verdict if the test was not run.
type Cell struct {
	Verdict judge.Verdict `json:"v,omitempty"`
	Millis  int64         `json:"t,omitempty"`
}

// storedRun is what is kept under a solution's runKey.
type storedRun struct {
	// Cells is keyed by testKeys. One without a verdict was left out after several timeouts.
	Cells map[string]Cell `json:"cells"`
	// Report is the judge's on the last run, which may have had only some of the tests.
	Report judge.SolutionReport `json:"report"`
	// Set is the setKey at that time.
	Set string `json:"set"`
}

// Row is one solution's part of the report.
type Row struct {
	problems.Solution
	Status Status
	// Reason is the judge's, for a solution that is skipped, broken or against its rules.
	Reason string
	// Cells has an entry for each test.
	Cells []Cell
	// Rejections holds the indexes of the tests that it fails.
	Rejections []int
	Score      *Score

	key    string
	stored storedRun
	// missing holds the indexes of the tests that have to run.
	missing []int
}

// Message translates the Reason.
func (r *Row) Message() message.Message { return r.stored.Report.Message }

// IsRight reports whether the solution should pass.
func (r *Row) IsRight() bool { return r.Expected == problems.Accepted }

// IsTooSlow reports whether the time limit should stop the solution.
func (r *Row) IsTooSlow() bool {
	return r.Expected == problems.TimeLimitExceeded || r.Expected == problems.BruteForce
}

func (d *Draft) strengthFrom(runs []store.SolutionRun) (_ *Strength, err error) {
	contents := map[string][]byte{}
	for _, run := range runs {
		contents[run.RunKey] = run.Content
	}
	strength, tests := &Strength{}, d.testKeys()
	set := d.setKey(tests)
	for _, solution := range d.Problem.Solutions {
		row := &Row{Solution: solution, key: d.runKey(solution)}
		if content := contents[row.key]; content != nil {
			if err := json.Unmarshal(content, &row.stored); err != nil {
				return nil, err
			}
		}
		row.fill(d.Problem, tests, row.needsWholeSet(d.Problem) && row.stored.Set != set)
		row.Status, row.Reason = row.status(d.Problem)
		if row.Score = row.score(d.Problem); row.isMisscored(d.Problem) {
			row.Status = Misscored
		}
		strength.Rows = append(strength.Rows, row)
		strength.Stale = strength.Stale || row.Status == NotRun || row.Status == Broken && row.stored.Report.Verdict == judge.JudgeError
		if row.Status == Survives {
			strength.SurvivingWrong = append(strength.SurvivingWrong, row.Path)
		} else if row.Status == Fails || row.Status == Broken && row.IsRight() {
			strength.FailingRight = append(strength.FailingRight, row.Path)
		}
	}
	slices.SortStableFunc(strength.Rows, func(a, b *Row) int { return cmp.Compare(a.rank(), b.rank()) })
	strength.Mutants, err = d.mutantsFrom(contents[mutantsKey], tests)
	return strength, err
}

func (s *Strength) With(status Status) []*Row {
	return slices.DeleteFunc(slices.Clone(s.Rows), func(row *Row) bool { return row.Status != status })
}

func (r *Row) rank() int { return slices.Index([]bool{r.IsRight(), r.IsTooSlow(), true}, true) }

// needsWholeSet reports whether verdicts alone cannot tell if the solution does as expected, so that the judge must.
func (r *Row) needsWholeSet(problem *problems.Problem) bool {
	return len(r.Rules) > 0 || problem.Scoring && problem.Checker != nil ||
		slices.ContainsFunc(problem.Groups, func(group problems.Group) bool { return group.Aggregate == problems.Maximum })
}

func (r *Row) fill(problem *problems.Problem, testKeys []string, runAll bool) {
	// Where there are points, timeouts stand only for the other tests of their own group.
	rejected, groupOf := map[string]int{}, func(test int) string {
		if !problem.Scoring {
			return ""
		}
		return path.Dir(problem.Tests[test].Name)
	}
	r.Cells = make([]Cell, len(testKeys))
	for i, key := range testKeys {
		r.Cells[i] = r.stored.Cells[key]
		if verdict := r.Cells[i].Verdict; verdict != "" && verdict != judge.Accepted {
			r.Rejections = append(r.Rejections, i)
			rejected[groupOf(i)]++
		}
	}
	for i, key := range testKeys {
		// A test that was left out matters again once the timeouts before it are deleted.
		if cell, known := r.stored.Cells[key]; runAll || !known || cell.Verdict == "" && rejected[groupOf(i)] < 2 {
			r.missing = append(r.missing, i)
		}
	}
	if !runAll && len(r.missing) > 0 && r.needsWholeSet(problem) {
		r.Rejections, r.missing = nil, nil
		r.fill(problem, testKeys, true)
	}
}

func (r *Row) status(problem *problems.Problem) (status Status, reason string) {
	report := r.stored.Report
	switch {
	case len(r.missing) > 0:
		return unfinished(report)
	case len(r.Cells) > 0 && r.needsWholeSet(problem):
		return r.statusIf(report.OK, len(r.Rejections) > 0), report.Reason
	case r.IsRight():
		return r.statusIf(len(r.Rejections) == 0, true), ""
	}
	counted := slices.DeleteFunc(slices.Clone(r.Rejections), func(i int) bool { return isIgnored(problem, problem.Tests[i]) })
	asExpected := slices.ContainsFunc(counted, func(i int) bool { return r.expects(r.Cells[i].Verdict) })
	return r.statusIf(asExpected, len(counted) > 0), ""
}

// unfinished tells from the last run why tests have no result.
func unfinished(last judge.SolutionReport) (status Status, reason string) {
	switch {
	case last.Skipped:
		return Skipped, last.Reason
	case last.Verdict == judge.CompileError && last.OK:
		return Caught, ""
	case last.Verdict == judge.CompileError, last.Verdict == judge.JudgeError:
		return Broken, last.Reason
	}
	return NotRun, ""
}

func (r *Row) statusIf(asExpected, rejected bool) Status {
	switch {
	case r.IsRight() && asExpected:
		return Passes
	case r.IsRight():
		return Fails
	case asExpected:
		return Caught
	case rejected:
		return Mislabelled
	}
	return Survives
}

// expects reports whether a rejection is of the kind that the solution is known for.
func (r *Row) expects(verdict judge.Verdict) bool {
	switch kind := ExpectationOf(verdict); r.Expected {
	case problems.WrongAnswer, problems.TimeLimitExceeded, problems.RunTimeError:
		return kind == r.Expected
	case problems.BruteForce:
		return kind == problems.RunTimeError || kind == problems.TimeLimitExceeded
	}
	return true
}

func isIgnored(problem *problems.Problem, test problems.Test) bool {
	return slices.ContainsFunc(problem.Groups, func(group problems.Group) bool { return group.Ignored && group.Contains(test.Name) })
}

const (
	maxAnswersShown  = 6
	answerStartBytes = 60
)

// SoleRejections holds, by a test's index, the wrong solutions that would survive without that test.
func (s *Strength) SoleRejections() map[int][]*Row {
	byTest := map[int][]*Row{}
	for _, row := range s.Rows {
		if len(row.Rejections) == 1 && (row.Status == Caught || row.Status == Mislabelled || row.Status == Misscored) {
			byTest[row.Rejections[0]] = append(byTest[row.Rejections[0]], row)
		}
	}
	return byTest
}

// Slowest returns the run that came nearest to its time limit, that limit, and whether the row has all its results.
// A timeout is slower than any other run, since one that sleeps uses little CPU time.
func (r *Row) Slowest(problem *problems.Problem) (slowest Cell, limit time.Duration, known bool) {
	highest := -1.0
	for i, cell := range r.Cells {
		own := max(time.Millisecond, scoring.LimitsOf(problem, problem.Tests[i]).Time)
		share := float64(cell.Millis) / float64(own.Milliseconds())
		if cell.Verdict == judge.TimeLimitExceeded {
			share = max(share, 1)
		}
		if share > highest {
			slowest, limit, highest = cell, own, share
		}
	}
	return slowest, limit, len(r.Cells) > 0 && len(r.missing) == 0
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
