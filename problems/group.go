package problems

import "strings"

// Group says how the results of its children combine. A test or a group is the child of the group with the longest
// name that contains it. Children are judged in the order of the problem's tests.
type Group struct {
	// Name is a folder below data/, such as "secret/small". The root's is "".
	Name string `json:"name"`
	// Continue goes on after a child is rejected.
	Continue  bool      `json:"continue,omitempty"`
	Aggregate Aggregate `json:"aggregate"`
	// Accept says when the group as a whole is accepted. A rejected root scores nothing.
	Accept Acceptance `json:"accept,omitempty"`
	// Ignored keeps the group's verdict and score from its parent. Its tests still run.
	Ignored bool `json:"ignored,omitempty"`
	// TestScore is what an accepted test gets, unless the checker gives a score or a share of this one.
	TestScore float64 `json:"test_score,omitempty"`
	// RoundsDown makes a whole number of the points of a test that gets only a share of them.
	RoundsDown bool `json:"rounds_down,omitempty"`
	// RejectScore is what a rejected test gets.
	RejectScore float64 `json:"reject_score,omitempty"`
	// TestScoreIsMax makes it a judge error for the checker to give a test more than TestScore, and to score a test
	// that it rejects or that lies in a PassFail group.
	TestScoreIsMax bool `json:"test_score_is_max,omitempty"`
	// NeedsScore makes it a judge error for the checker to accept a test without a score, or to reject one with a score.
	NeedsScore bool `json:"needs_score,omitempty"`
	// MaxScore is the most that the group can get, or nil if there is no bound.
	MaxScore *float64 `json:"max_score,omitempty"`
	// Requires names earlier groups. Unless all their tests pass, this group is skipped and scores nothing.
	Requires []string `json:"requires,omitempty"`
	// RequiresFullPoints also skips it if one of those tests passes with only a share of its points.
	RequiresFullPoints bool `json:"requires_full_points,omitempty"`
	// Limits hold for the group's tests, unless a group within it has its own.
	Limits OwnLimits `json:"limits,omitzero"`
}

// Aggregate is how a group's score follows from its children's.
type Aggregate string

// The aggregates. PassFail gives MaxScore if every test passes, and otherwise nothing.
const (
	Sum      Aggregate = "sum"
	Average  Aggregate = "avg"
	Minimum  Aggregate = "min"
	Maximum  Aggregate = "max"
	PassFail Aggregate = "pass-fail"
)

// Acceptance is how a group's verdict follows from its children's.
type Acceptance string

// A group is accepted if all its children are, if any is, or always.
const (
	IfAll  Acceptance = ""
	IfAny  Acceptance = "any"
	Always Acceptance = "always"
)

// Contains reports whether a test or another group lies in this one, at any depth.
func (g Group) Contains(name string) bool {
	return g.Name == "" && name != "" || strings.HasPrefix(name, g.Name+"/")
}

// MaxScore is the best score that a submission can get, if there is a bound.
func (p *Problem) MaxScore() (score float64, bounded bool) {
	if !p.Scoring || len(p.Groups) == 0 {
		return 100, true
	}
	if limit := p.Groups[0].MaxScore; limit != nil {
		return *limit, true
	}
	return 0, false
}
