package scoring

import (
	"cmp"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/problems"
)

// LimitsOf returns the limits of a test. Each is the test's own, else the innermost group's, else the problem's.
func LimitsOf(problem *problems.Problem, test problems.Test) problems.OwnLimits {
	limits := problems.OwnLimits{Time: problem.Limits.Time, MemoryMiB: problem.Limits.MemoryMiB}
	replace := func(own problems.OwnLimits) {
		limits.Time, limits.MemoryMiB = cmp.Or(own.Time, limits.Time), cmp.Or(own.MemoryMiB, limits.MemoryMiB)
	}
	for _, group := range problem.Groups {
		if group.Limits != (problems.OwnLimits{}) && group.Contains(test.Name) {
			replace(group.Limits)
		}
	}
	replace(test.Limits)
	return limits
}

// HasOwnLimits reports whether any test has other limits than the problem.
func HasOwnLimits(problem *problems.Problem) bool {
	usual := LimitsOf(problem, problems.Test{})
	return slices.ContainsFunc(problem.Tests, func(test problems.Test) bool { return LimitsOf(problem, test) != usual })
}

// WidestLimits returns the highest limits that a test in a folder has, or that a new one would get there.
// The folder "" holds all tests.
func WidestLimits(problem *problems.Problem, folder string) problems.OwnLimits {
	widest := LimitsOf(problem, problems.Test{Name: folder + "/"})
	for _, test := range problem.Tests {
		if (problems.Group{Name: folder}).Contains(test.Name) {
			limits := LimitsOf(problem, test)
			widest.Time, widest.MemoryMiB = max(widest.Time, limits.Time), max(widest.MemoryMiB, limits.MemoryMiB)
		}
	}
	return widest
}

// WithTimeLimits returns a copy of a problem in which change has replaced every time limit, its groups' and tests' too.
func WithTimeLimits(problem *problems.Problem, change func(time.Duration) time.Duration) *problems.Problem {
	changed := *problem
	changed.Groups, changed.Tests = slices.Clone(problem.Groups), slices.Clone(problem.Tests)
	apply := func(limit *time.Duration) {
		if *limit != 0 {
			*limit = change(*limit)
		}
	}
	apply(&changed.Limits.Time)
	for i := range changed.Groups {
		apply(&changed.Groups[i].Limits.Time)
	}
	for i := range changed.Tests {
		apply(&changed.Tests[i].Limits.Time)
	}
	return &changed
}

// Stretched multiplies a time limit by a language's time factor, to the millisecond. A factor of 0 is none.
func Stretched(limit time.Duration, factor float64) time.Duration {
	if factor == 0 {
		return limit
	}
	return time.Duration(float64(limit) * factor).Round(time.Millisecond)
}
