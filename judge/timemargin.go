package judge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/problems"
)

// marginUnmet starts the reason for a solution that times out, but too narrowly.
const marginUnmet = "time_limit_to_tle (time_safety_margin in a legacy package) is not met"

// timeBounds fills in what a solution's folder means in a legacy package.
func timeBounds(solution problems.Solution) []problems.TimeBound {
	switch {
	case solution.Untimed:
		return nil
	case len(solution.TimeBounds) > 0:
		return solution.TimeBounds
	case solution.Expected == problems.Accepted:
		return []problems.TimeBound{{}}
	case solution.Expected == problems.TimeLimitExceeded:
		return []problems.TimeBound{{Upper: true}}
	}
	return nil
}

func boundsFromBelow(solution problems.Solution, test problems.Test) bool {
	return slices.ContainsFunc(timeBounds(solution), func(bound problems.TimeBound) bool {
		return !bound.Upper && problems.Rule{Scope: bound.Scope}.Covers(test)
	})
}

// slowestBounding is the longest of the runs so far that bound the time limit from below.
func (r *judging) slowestBounding(problem *problems.Problem, solution problems.Solution) (slowest time.Duration) {
	for index, run := range r.runs {
		// An accepted solution may fail a test that does not count.
		if boundsFromBelow(solution, problem.Tests[index]) && (run.said.accepted || solution.Expected != problems.Accepted) {
			slowest = max(slowest, run.exit.CPU)
		}
	}
	return slowest
}

// unmetMultiplier says how a solution that must not time out comes too near the limit, or "" if it does not.
func (r *judging) unmetMultiplier(solution problems.Solution) string {
	limits, slowest := r.tester.problem.Limits, r.slowestBounding(r.tester.problem, solution)
	if float64(slowest)*limits.TimeMultiplier <= float64(limits.Time) {
		return ""
	}
	return fmt.Sprintf("ac_to_time_limit is not met: it takes %d ms, and %g times that is more than the limit of %v",
		slowest.Milliseconds(), limits.TimeMultiplier, limits.Time)
}

// unmetMargin says how a solution that must time out does so too narrowly, or "" if it does not.
func (r *judging) unmetMargin(ctx context.Context, solution problems.Solution) (string, error) {
	limits := r.tester.problem.Limits
	if limits.TimeMargin <= 1 {
		return "", nil
	}
	needed := time.Duration(float64(limits.Time) * limits.TimeMargin)
	for _, bound := range timeBounds(solution) {
		if !bound.Upper {
			continue
		}
		slowest, err := r.slowestUpTo(ctx, problems.Rule{Scope: bound.Scope}, needed)
		if err != nil {
			return "", err
		}
		if slowest < needed {
			return fmt.Sprintf("%s: it takes at most %d ms, but must take %g times the limit of %v",
				marginUnmet, slowest.Milliseconds(), limits.TimeMargin, limits.Time), nil
		}
	}
	return "", nil
}

// slowestUpTo runs a rule's tests under a longer limit, until one reaches it.
func (r *judging) slowestUpTo(ctx context.Context, rule problems.Rule, limit time.Duration) (slowest time.Duration, err error) {
	problem, patient := *r.tester.problem, *r.tester
	problem.Limits.Time, patient.problem = limit, &problem
	// The tests that have timed out come first, since they are the likeliest to settle it.
	for _, fresh := range []bool{false, true} {
		for index, test := range problem.Tests {
			before, done := r.runs[index]
			if done == fresh || !rule.Covers(test) || done && before.verdict(r.tester.problem.Limits) != TimeLimitExceeded {
				continue
			}
			run, err := patient.runStored(ctx, test)
			if err != nil || run.verdict(problem.Limits) == TimeLimitExceeded {
				return limit, err
			}
			slowest = max(slowest, run.exit.CPU)
		}
	}
	return slowest, nil
}
