package workshop

import (
	"fmt"
	"math"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Score is what a solution gets on all the tests.
type Score struct {
	Points float64
	// AtLeast is set if the tests that were left out after timeouts could have given more.
	AtLeast bool
}

// score is nil until each test has its result, and where there are no points to tell of.
func (r *Row) score(problem *problems.Problem) *Score {
	if !problem.Scoring && r.ExpectedScore() == nil || len(r.missing) > 0 || len(r.Cells) == 0 {
		return nil
	}
	byVerdicts := func(leftOutPass bool) (scoring.Total, error) {
		return scoring.Evaluate(problem, func(test int) (scoring.Test, error) {
			verdict := r.Cells[test].Verdict
			return scoring.Test{Passed: verdict == judge.Accepted || verdict == "" && leftOutPass}, nil
		})
	}
	// These fail only where a checker must give the scores, which the judge's report then has.
	least, _ := byVerdicts(false)
	most, err := byVerdicts(true)
	score := &Score{least.Score, most.Score > least.Score || err != nil && slices.Contains(r.Cells, Cell{})}
	if r.needsWholeSet(problem) {
		score.Points = r.stored.Report.Score
	}
	return score
}

// isOffItsScore reports whether the solution has a score, and another is expected.
func (r *Row) isOffItsScore() bool {
	expected := r.ExpectedScore()
	return expected != nil && r.Score != nil && (r.Score.Points < expected[0] || r.Score.Points > expected[1])
}

// isMisscored reports whether the score is the first thing to mend: a right solution that fails a test, and a wrong
// one that gets all the points, have a graver fault.
func (r *Row) isMisscored(problem *problems.Problem) bool {
	if !r.isOffItsScore() {
		return false
	}
	if r.IsRight() {
		return len(r.Rejections) == 0
	}
	best, bounded := problem.MaxScore()
	return !bounded || r.Score.Points < best
}

// ExpectedScore is nil if any score will do.
func (r *Row) ExpectedScore() *ScoreRange { return ExpectedScore(r.Solution) }

// ScoreRange holds the least and the most points that a solution should get.
type ScoreRange [2]float64

const rangeMark = ".."

// String gives what parseScoreRange reads.
func (s *ScoreRange) String() string {
	switch {
	case s == nil:
		return ""
	case s[0] == s[1]:
		return fmt.Sprint(s[0])
	}
	return fmt.Sprint(s[0], rangeMark, s[1])
}

// parseScoreRange reads "30" or "20..40". For a blank it returns nil.
func parseScoreRange(typed string) (*ScoreRange, error) {
	if strings.TrimSpace(typed) == "" {
		return nil, nil
	}
	ends := strings.SplitN(typed, rangeMark, 2)
	least, leastErr := strconv.ParseFloat(strings.TrimSpace(ends[0]), 64)
	most, mostErr := strconv.ParseFloat(strings.TrimSpace(ends[len(ends)-1]), 64)
	if inOrder := least <= most; leastErr != nil || mostErr != nil || !inOrder || math.IsInf(least, 0) || math.IsInf(most, 0) {
		return nil, refusal.New(http.StatusBadRequest, "programs.error.score")
	}
	return &ScoreRange{least, most}, nil
}

// ExpectedScore returns the range that all of a solution's rules allow for its whole score, or nil.
func ExpectedScore(solution problems.Solution) (expected *ScoreRange) {
	for _, rule := range solution.Rules {
		switch {
		case rule.Score == nil || len(rule.Scope) > 0:
		case expected == nil:
			expected = &ScoreRange{rule.Score[0], rule.Score[1]}
		default:
			expected[0], expected[1] = max(expected[0], rule.Score[0]), min(expected[1], rule.Score[1])
		}
	}
	return expected
}

// expectScore writes a typed score into the rules of the solution with a path.
func (d *Draft) expectScore(name, typed string) error {
	solution := &d.Problem.Solutions[slices.IndexFunc(d.Problem.Solutions, func(s problems.Solution) bool { return s.Path == name })]
	if typed == ExpectedScore(*solution).String() {
		return nil
	}
	expected, err := parseScoreRange(typed)
	if err != nil {
		return err
	}
	// Any rule takes the place of what the expected verdict means, so that has to be spelled out.
	usual := []problems.Rule{scoring.UsualRule(solution.Expected)}
	if solution.Expected == problems.Accepted {
		usual[0].Permitted = []string{string(judge.Accepted)}
	}
	if len(solution.Rules) == 0 {
		solution.Rules = slices.Clone(usual)
	}
	for i, rule := range solution.Rules {
		if len(rule.Scope) == 0 {
			solution.Rules[i].Score = nil
		}
	}
	solution.Rules[0].Score = (*[2]float64)(expected) // The first rule is about all tests.
	if reflect.DeepEqual(solution.Rules, usual) {
		solution.Rules = nil
	}
	return nil
}
