package judge

import (
	"context"
	"path"

	"github.com/umpire-judge/umpire/problems"
)

// maxTimeouts is how often RunEveryTest waits for a solution that is too slow.
const maxTimeouts = 3

// SolutionRun is how a solution did on each test.
type SolutionRun struct {
	SolutionReport
	// Tests has one result for each of the problem's tests. Its Verdict is empty where the test was not run.
	Tests []TestResult `json:"tests"`
}

// RunEveryTest judges a solution as Verify does, but does not stop at a failure. A run may take twice the time limit, to
// show the margin. After three timeouts the remaining tests are left out, and count as timeouts; where there are
// partial scores, only those of the same group. A judge error is in the report: an error means that ctx has ended.
func (j *Judge) RunEveryTest(ctx context.Context, problem *problems.Problem, solution problems.Solution, progress Progress) (SolutionRun, error) {
	all := SolutionRun{Tests: make([]TestResult, len(problem.Tests))}
	for index, test := range problem.Tests {
		all.Tests[index].Name = test.Name
	}
	all.SolutionReport, _ = j.verifySolution(ctx, problem, solution, func(ctx context.Context, run *judging) error {
		return run.runAhead(ctx, all.Tests, progress)
	}, nil)
	for _, test := range all.Tests {
		all.CPUMillis = max(all.CPUMillis, test.CPUMillis)
	}
	return all, ctx.Err()
}

func (r *judging) runAhead(ctx context.Context, results []TestResult, progress Progress) error {
	problem := r.tester.problem
	r.tester.overtime = problem.Limits.Time
	var ahead []attempt
	// Each still counts only once it is asked for.
	r.fetch = func(_ context.Context, index int) (attempt, error) { return ahead[index], nil }
	timeouts := map[string][]attempt{}
	for index, test := range problem.Tests {
		group := ""
		if problem.Scoring {
			group = path.Dir(test.Name)
		}
		if len(timeouts[group]) == maxTimeouts {
			ahead = append(ahead, timeouts[group][0])
		} else {
			tried, err := r.tester.run(ctx, test)
			if err != nil {
				return err
			}
			ahead, results[index] = append(ahead, tried), tried.result(test, problem.Limits)
			if results[index].Verdict == TimeLimitExceeded {
				timeouts[group] = append(timeouts[group], tried)
			}
		}
		if progress != nil {
			progress(results[index])
		}
	}
	return nil
}
