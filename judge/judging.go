package judge

import (
	"context"
	"errors"

	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

// judging is a compiled program on its way through a problem's tests.
type judging struct {
	Result
	tester   *tester
	schedule schedule
	// runs holds the tests that have been asked for, by index. Only they count, whatever else the schedule has run.
	runs  map[int]testRun
	total scoring.Total
}

// schedule decides when and on which core a test is run: onDemand, lookahead or allInAdvance.
type schedule interface {
	runOf(ctx context.Context, index int) (testRun, error)
	close() error
}

type startSchedule func(context.Context, *tester) (schedule, error)

// onDemand runs each test when it is asked for.
type onDemand struct{ tester *tester }

func startOnDemand(_ context.Context, t *tester) (schedule, error) { return onDemand{t}, nil }

func (s onDemand) runOf(ctx context.Context, index int) (testRun, error) {
	return s.tester.runStored(ctx, s.tester.problem.Tests[index])
}

func (onDemand) close() error { return nil }

// judge compiles a source, and lets work ask for its tests. If it does not compile, that is the verdict.
func (j *Judge) judge(
	ctx context.Context, problem *problems.Problem, source buildable, start startSchedule, work func(*judging) error,
) (judged *judging, err error) {
	defer j.machine.ClaimCore(ctx)()
	err = j.withTester(ctx, problem, source, true, func(t *tester) (err error) {
		judged = &judging{Result: Result{CompileOutput: t.program.Log}, tester: t, runs: map[int]testRun{}}
		if judged.schedule, err = start(ctx, t); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, judged.schedule.close()) }()
		return work(judged)
	})
	if failure, ok := errors.AsType[*NotCompiledError](err); ok {
		return &judging{Result: compileError(failure.Log)}, nil
	}
	return judged, err
}

// runOf runs a test, unless it has been run.
func (r *judging) runOf(ctx context.Context, index int) (run testRun, err error) {
	if run, done := r.runs[index]; done {
		return run, nil
	}
	// The schedule may have the result already, but whether a cancelled judging fails must not depend on that.
	if err := ctx.Err(); err != nil {
		return testRun{}, err
	}
	if run, err = r.schedule.runOf(ctx, index); err == nil {
		r.runs[index] = run
		progress.Add(ctx, 1)
	}
	return run, err
}

// score runs the tests that count, and fills in the Result.
func (r *judging) score(ctx context.Context, tell Progress) (err error) {
	problem := r.tester.problem
	r.total, err = scoring.Evaluate(problem, func(index int) (scoring.Test, error) {
		run, err := r.runOf(ctx, index)
		if err != nil {
			return scoring.Test{}, err
		}
		if run.kept != nil {
			r.Kept++
		}
		result := run.result(problem.Tests[index])
		if r.Tests = append(r.Tests, result); tell != nil {
			tell(result)
		}
		return scoring.Test{Passed: result.Verdict == Accepted, Score: run.said.score, Share: run.said.share}, nil
	})
	if err != nil {
		return err
	}
	if r.Verdict, r.Score = Accepted, r.total.Score; r.total.Failure >= 0 {
		r.Verdict = r.runs[r.total.Failure].verdict()
	}
	for _, subtask := range scoring.Subtasks(problem) {
		group := GroupResult{Name: subtask.Name, MaxScore: subtask.MaxScore}
		if r.total.Accepted {
			group.Score = r.total.GroupScores[subtask.Name]
		}
		r.Groups = append(r.Groups, group)
	}
	return nil
}
