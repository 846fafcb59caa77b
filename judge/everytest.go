package judge

import (
	"context"
	"path"

	"github.com/umpire-judge/umpire/internal/scoring"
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
// It serves Umpire's own server.
func (j *Judge) RunEveryTest(ctx context.Context, problem *problems.Problem, solution problems.Solution, progress Progress) (SolutionRun, error) {
	all := SolutionRun{Tests: make([]TestResult, len(problem.Tests))}
	for index, test := range problem.Tests {
		all.Tests[index].Name = test.Name
	}
	start := func(ctx context.Context, t *tester) (schedule, error) {
		return runAllInAdvance(ctx, t, all.Tests, progress)
	}
	all.SolutionReport, _ = j.verifySolution(ctx, problem, solution, start, nil)
	for _, test := range all.Tests {
		all.CPUMillis = max(all.CPUMillis, test.CPUMillis)
	}
	return all, ctx.Err()
}

// allInAdvance is the schedule that has run every test before the first is asked for.
type allInAdvance []testRun

func (s allInAdvance) runOf(_ context.Context, index int) (testRun, error) { return s[index], nil }

func (allInAdvance) close() error { return nil }

func runAllInAdvance(ctx context.Context, t *tester, results []TestResult, progress Progress) (all allInAdvance, err error) {
	problem := t.problem
	t.overtimePercent = 100
	timeouts := map[string][]testRun{}
	for index, test := range problem.Tests {
		group := ""
		if problem.Scoring {
			group = path.Dir(test.Name)
		}
		group += scoring.LimitsOf(problem, test).Time.String() // A timeout says nothing about a longer limit.
		if len(timeouts[group]) == maxTimeouts {
			all = append(all, timeouts[group][0])
		} else {
			run, err := t.runStored(ctx, test)
			if err != nil {
				return nil, err
			}
			all, results[index] = append(all, run), run.result(test)
			if results[index].Verdict == TimeLimitExceeded {
				timeouts[group] = append(timeouts[group], run)
			}
		}
		if progress != nil {
			progress(results[index])
		}
	}
	return all, nil
}
