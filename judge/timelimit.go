package judge

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/problems"
)

const (
	// timingLimit is the time limit while the accepted solutions are timed.
	timingLimit = time.Minute
	// fallbackTimeLimit applies where none of them can be run. It is DOMjudge's.
	fallbackTimeLimit = 10 * time.Second
)

// inferTimeLimit sets the time limit of a problem that states none.
func (j *Judge) inferTimeLimit(ctx context.Context, problem *problems.Problem) (warnings []string, err error) {
	slowest, path, err := j.timeAccepted(ctx, *problem)
	if err != nil {
		return nil, err
	}
	limits := &problem.Limits
	if path == "" {
		limits.Time = fallbackTimeLimit
		return []string{fmt.Sprintf("no time limit is stated, and no accepted solution passes here, so it is %v: state it in .timelimit", limits.Time)}, nil
	}
	step := cmp.Or(limits.TimeStep, time.Second)
	limits.Time = step * time.Duration(max(1, math.Ceil(float64(slowest)*cmp.Or(limits.TimeMultiplier, 2)/float64(step))))
	return []string{fmt.Sprintf("no time limit is stated: %v is inferred from %s, which takes %d ms", limits.Time, path, slowest.Milliseconds())}, nil
}

// timeAccepted finds the slowest run among the accepted solutions that pass on this machine.
func (j *Judge) timeAccepted(ctx context.Context, generous problems.Problem) (slowest time.Duration, path string, err error) {
	generous.Limits.Time = timingLimit
	var mutex sync.Mutex
	err = j.eachSolution(ctx, &generous, func(ctx context.Context, _ int, solution problems.Solution) error {
		if solution.Expected != problems.Accepted || solution.Untimed {
			return nil
		}
		run, err := j.judgeSolution(ctx, &generous, solution, func(ctx context.Context, run *judging) error { return run.score(ctx, nil) })
		if isMissingLanguage(err) || err == nil && run.Verdict != Accepted {
			return nil
		}
		if err != nil {
			return fmt.Errorf("timing %s: %w", solution.Path, err)
		}
		mutex.Lock()
		defer mutex.Unlock()
		for _, tried := range run.attempts {
			if tried.said.accepted && tried.outcome.CPU >= slowest {
				slowest, path = tried.outcome.CPU, solution.Path
			}
		}
		return nil
	})
	return slowest, path, err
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
	ctx context.Context, problem *problems.Problem, solution problems.Solution, work func(context.Context, *judging) error,
) (*judging, error) {
	source, err := j.readSolution(problem, solution)
	if err != nil {
		return nil, err
	}
	return j.judge(ctx, problem, source, work)
}
