package judge

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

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
	return timings, j.eachSolution(ctx, &generous, func(ctx context.Context, i int, solution problems.Solution) (err error) {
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
			verdict := run.verdict(problem.Limits)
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
	timed.slowest = judged.slowestBounding(problem, solution)
	return timed, nil
}

// eachSolution works on as many solutions at once as there are cores.
func (j *Judge) eachSolution(ctx context.Context, problem *problems.Problem, work func(context.Context, int, problems.Solution) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(j.machine.Cores)
	for i, solution := range problem.Solutions {
		group.Go(func() error { return work(ctx, i, solution) })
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
	return j.judge(ctx, problem, source, start, work)
}
