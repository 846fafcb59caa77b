package judge

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// timingLimit is the time limit while the solutions are timed.
	timingLimit = time.Minute
	// fallbackTimeLimit applies where none of them can be run. It is DOMjudge's.
	fallbackTimeLimit = 10 * time.Second
)

// timing is the slowest of a solution's runs that bound the time limit from below.
type timing struct {
	// counts is false if the solution could not be timed.
	counts   bool
	slowest  time.Duration
	solution problems.Solution
	// endless means that a run went past timingLimit.
	endless bool
}

// inferTimeLimit sets the time limit of a problem that states none.
func (j *Judge) inferTimeLimit(ctx context.Context, problem *problems.Problem) (warnings []string, err error) {
	timings, err := j.timeSolutions(ctx, *problem)
	if err != nil {
		return nil, err
	}
	var slowest timing
	var passes, usedPyPy bool
	for i, timed := range timings {
		solution := problem.Solutions[i]
		if timed.endless {
			warnings = append(warnings, fmt.Sprintf("%s does not end within %v, so it does not bound the time limit", solution.Path, timingLimit))
		}
		if timed.counts && timed.slowest >= slowest.slowest {
			slowest = timed
		}
		// Wrong solutions alone say little of the time that a right one needs, unless the jury has chosen so.
		passes = passes || solution.Expected == problems.Accepted && (timed.counts || solution.Untimed)
		usedPyPy = usedPyPy || timed.counts && timed.solution.Language == pypy
	}
	limits := &problem.Limits
	if !slowest.counts || !passes {
		limits.Time = fallbackTimeLimit
		return append(warnings, fmt.Sprintf("no time limit is stated, and no accepted solution passes here, so it is %v: state it in .timelimit", limits.Time)), nil
	}
	step := cmp.Or(limits.TimeStep, time.Second)
	limits.Time = step * time.Duration(max(1, math.Ceil(float64(slowest.slowest)*cmp.Or(limits.TimeMultiplier, 2)/float64(step))))
	inferred := fmt.Sprintf("no time limit is stated: %v is inferred from %s, which takes %d ms", limits.Time, slowest.solution.Path, slowest.slowest.Milliseconds())
	if usedPyPy {
		inferred += "; Python was timed with PyPy, and may need longer with CPython"
	}
	return append([]string{inferred}, warnings...), nil
}

// timeSolutions returns one timing for each solution.
func (j *Judge) timeSolutions(ctx context.Context, generous problems.Problem) ([]timing, error) {
	generous.Limits.Time = timingLimit
	timings := make([]timing, len(generous.Solutions))
	return timings, j.eachSolution(ctx, "inferring the time limit", &generous, func(ctx context.Context, i int, solution problems.Solution) (err error) {
		if !slices.ContainsFunc(generous.Tests, func(test problems.Test) bool { return boundsFromBelow(solution, test) }) {
			return nil
		}
		if onPyPy, ok := j.onPyPy(ctx, &generous, solution); ok {
			if timings[i], err = j.timeSolution(ctx, &generous, onPyPy); err != nil || timings[i].counts {
				return err
			}
		}
		timings[i], err = j.timeSolution(ctx, &generous, solution)
		return err
	})
}

func (j *Judge) timeSolution(ctx context.Context, problem *problems.Problem, solution problems.Solution) (timing, error) {
	timed, right := timing{solution: solution}, true
	judged, err := j.judgeSolution(ctx, problem, solution, startOnDemand, func(judged *judging) error {
		if len(solution.TimeBounds) == 0 {
			err := judged.score(ctx, nil)
			right = judged.Verdict == Accepted
			return err
		}
		// A wrong solution may be slowest on a test behind its first failure.
		for index, test := range problem.Tests {
			if !boundsFromBelow(solution, test) {
				continue
			}
			run, err := judged.runOf(ctx, index)
			if err != nil {
				return err
			}
			verdict := run.verdict()
			timed.endless = verdict == TimeLimitExceeded
			if right = verdict == Accepted || !timed.endless && solution.Expected != problems.Accepted; !right {
				break
			}
		}
		return nil
	})
	switch {
	case isMissingLanguage(err):
		return timed, nil
	case err != nil:
		return timed, fmt.Errorf("timing %s: %w", solution.Path, err)
	}
	timed.counts = right && judged.Verdict != CompileError && (solution.Language != pypy || !beyondPyPy(judged))
	timed.slowest = judged.slowestBounding(problem, solution, problem.Limits.Time)
	return timed, nil
}

// eachSolution works on as many solutions at once as there are cores. Its progress is shown under the step's name.
func (j *Judge) eachSolution(ctx context.Context, step string, problem *problems.Problem, work func(context.Context, int, problems.Solution) error) error {
	ctx, end := progress.Begin(ctx, step, int64(len(problem.Solutions)*len(problem.Tests)))
	defer end()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(j.machine.Cores)
	for i, solution := range problem.Solutions {
		group.Go(func() error {
			ctx, end := progress.Part(ctx, int64(len(problem.Tests)))
			defer end()
			return work(ctx, i, solution)
		})
	}
	return group.Wait()
}

func (j *Judge) judgeSolution(
	ctx context.Context, problem *problems.Problem, solution problems.Solution, start startSchedule, work func(*judging) error,
) (*judging, error) {
	source, err := j.readSolution(problem, solution)
	if err != nil {
		return nil, err
	}
	return j.judge(ctx, onStreams(problem, solution.Function), source, start, work)
}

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

// slowestBounding is the longest of the runs so far that bound one of the problem's time limits from below.
func (r *judging) slowestBounding(problem *problems.Problem, solution problems.Solution, limit time.Duration) (slowest time.Duration) {
	for index, run := range r.runs {
		// An accepted solution may fail a test that does not count.
		test := problem.Tests[index]
		if run.limit == limit && boundsFromBelow(solution, test) && (run.said.accepted || solution.Expected != problems.Accepted) {
			slowest = max(slowest, run.exit.CPU)
		}
	}
	return slowest
}

// unmetMultiplier says how a solution that must not time out comes too near the limit, or "" if it does not.
func (r *judging) unmetMultiplier(solution problems.Solution) string {
	problem, limits := r.tester.problem, map[time.Duration]bool{}
	for _, run := range r.runs {
		limits[run.limit] = true
	}
	for _, limit := range slices.Sorted(maps.Keys(limits)) {
		if slowest := r.slowestBounding(problem, solution, limit); float64(slowest)*problem.Limits.TimeMultiplier > float64(limit) {
			return fmt.Sprintf("ac_to_time_limit is not met: it takes %d ms, and %g times that is more than the limit of %v",
				slowest.Milliseconds(), problem.Limits.TimeMultiplier, limit)
		}
	}
	return ""
}

// unmetMargin says how a solution that must time out does so too narrowly, or "" if it does not.
func (r *judging) unmetMargin(ctx context.Context, solution problems.Solution) (string, error) {
	limits := r.tester.problem.Limits
	if limits.TimeMargin <= 1 {
		return "", nil
	}
	for _, bound := range timeBounds(solution) {
		if !bound.Upper {
			continue
		}
		slowest, limit, met, err := r.slowestUpTo(ctx, problems.Rule{Scope: bound.Scope}, limits.TimeMargin)
		if err != nil {
			return "", err
		}
		if !met {
			return fmt.Sprintf("%s: it takes at most %d ms, but must take %g times the limit of %v",
				marginUnmet, slowest.Milliseconds(), limits.TimeMargin, limit), nil
		}
	}
	return "", nil
}

// slowestUpTo runs a rule's tests under margin times their limits, until one times out. If none does, it returns the
// slowest run's time, and that test's usual limit.
func (r *judging) slowestUpTo(ctx context.Context, rule problems.Rule, margin float64) (slowest, limit time.Duration, timedOut bool, err error) {
	t, problem, known := r.tester, r.tester.problem, r.tester.known
	t.problem = scoring.WithTimeLimits(problem, func(limit time.Duration) time.Duration { return time.Duration(float64(limit) * margin) })
	t.known, limit = newKnownRuns(t.problem), problem.Limits.Time
	defer func() {
		t.known.close()
		t.problem, t.known = problem, known
	}()
	// The tests that have timed out come first, since they are the likeliest to settle it.
	for _, fresh := range []bool{false, true} {
		for index, test := range t.problem.Tests {
			before, done := r.runs[index]
			if done == fresh || !rule.Covers(test) || done && before.verdict() != TimeLimitExceeded {
				continue
			}
			run, err := t.runStored(ctx, test)
			if err != nil || run.verdict() == TimeLimitExceeded {
				return 0, 0, true, err
			}
			if run.exit.CPU > slowest {
				slowest, limit = run.exit.CPU, scoring.LimitsOf(problem, problem.Tests[index]).Time
			}
		}
	}
	return slowest, limit, false, nil
}
