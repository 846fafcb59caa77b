package problems

import "slices"

// Solution is a program whose result is known.
type Solution struct {
	Program
	Expected Expectation `json:"expected"`
	// Rules, if there are any, take the place of what Expected means by default.
	Rules []Rule `json:"rules,omitempty"`
	// TimeBounds say how the solution bounds the time limit. Without any, an accepted solution bounds it from below, and
	// one that is too slow should be so by the TimeMargin.
	TimeBounds []TimeBound `json:"time_bounds,omitempty"`
	// Untimed keeps the solution from bounding the time limit.
	Untimed bool `json:"untimed,omitempty"`
	// Function says that the source is one file with only the problem's function, and needs its driver.
	Function bool `json:"function,omitempty"`
}

// TimeBound bounds the time limit by a solution's slowest run: from below, or from above if Upper is set.
type TimeBound struct {
	// Scope names the tests and groups whose runs count. If it is empty, all do.
	Scope []string `json:"scope,omitempty"`
	Upper bool     `json:"upper,omitempty"`
}

// Expectation is the kind of result that a solution is known to get. With Rules, it may be any label.
type Expectation string

// The expectations are named like the folders of a package's submissions/.
const (
	Accepted          Expectation = "accepted"
	WrongAnswer       Expectation = "wrong_answer"
	TimeLimitExceeded Expectation = "time_limit_exceeded"
	RunTimeError      Expectation = "run_time_error"
	// PartiallyAccepted gets a score, but not the best.
	PartiallyAccepted Expectation = "partially_accepted"
	// Rejected fails in any way.
	Rejected Expectation = "rejected"
	// BruteForce runs out of time or memory, and is never wrong.
	BruteForce Expectation = "brute_force"
)

// Rule is something that must hold for a solution's results. Its verdicts are AC, WA, TLE, RTE and CE: running out of
// memory counts as RTE, and too much output as WA.
type Rule struct {
	// Scope names the tests and groups that the rule is about. If it is empty, the rule is about all.
	Scope []string `json:"scope,omitempty"`
	// Permitted, if not empty, holds the only verdicts that may occur.
	Permitted []string `json:"permitted,omitempty"`
	// Required, if not empty, holds verdicts of which one must occur.
	Required []string `json:"required,omitempty"`
	// Score bounds the score of each group in the scope, or else the whole score.
	Score *[2]float64 `json:"score,omitempty"`
	// Message must be part of what the checker says about some test.
	Message string `json:"message,omitempty"`
}

// Covers reports whether a test is in the rule's scope.
func (r Rule) Covers(test Test) bool {
	return len(r.Scope) == 0 || slices.ContainsFunc(r.Scope, func(name string) bool {
		return name == test.Name || Group{Name: name}.Contains(test.Name)
	})
}
