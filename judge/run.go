package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall"

	"github.com/umpire-judge/umpire/judge/internal/scoring"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

// Submission is a contestant's program.
type Submission struct {
	// Language is an id of the language table.
	Language string
	// Source is the file as it was handed in.
	Source []byte
	// Function says that the source is only the problem's function, and needs its driver.
	Function bool
	// Encoding is the declared one, which applies if the source is neither UTF-8 nor UTF-16.
	Encoding text.Encoding
}

// Run judges a submission. An error is never the contestant's doing: it is a JudgeError, or the context has ended.
func (j *Judge) Run(ctx context.Context, problem *problems.Problem, submission Submission, progress Progress) (Result, error) {
	installed, err := j.toolchain(submission.Language)
	if err != nil {
		return Result{}, err
	}
	code, err := admit(problem, languageOf(installed.Spec), submission)
	if err != nil {
		return compileError(err.Error()), nil
	}
	source, err := asBuildable(problem, installed, code, submission.Function)
	if err != nil {
		return Result{}, err
	}
	judged, err := j.judge(ctx, problem, source, func(ctx context.Context, run *judging) error { return j.scoreOnSpareCores(ctx, run, progress) })
	if errors.Is(err, syscall.ENOSPC) {
		j.compiled.dropIdle()
	}
	if err != nil {
		return Result{}, j.diagnose(ctx, problem, submission.Language, err)
	}
	judged.Advice = hint(problem, installed.Spec, code, submission.Function, judged.Result)
	judged.Hint = judged.Advice.english()
	return judged.Result, nil
}

// admit returns a submission's code, or why the problem does not take it.
func admit(problem *problems.Problem, language Language, submission Submission) (string, error) {
	if !language.AllowedBy(problem) {
		return "", fmt.Errorf("this problem takes only these languages: %s", strings.Join(problem.Languages, ", "))
	}
	if limit := problem.Limits.SourceKiB; limit > 0 && len(submission.Source) > limit<<10 {
		return "", fmt.Errorf("the source is larger than this problem's limit of %d KiB", limit)
	}
	code, _, err := submission.Code()
	return code, err
}

func compileError(log string) Result {
	return Result{Verdict: CompileError, CompileOutput: log, Tests: []TestResult{}}
}

// judging is a compiled program on its way through a problem's tests.
type judging struct {
	Result
	program *toolchain.Program
	tester  *tester
	// fetch gets a test's attempt.
	fetch func(ctx context.Context, index int) (attempt, error)
	// attempts is keyed by the test's index.
	attempts map[int]attempt
	outcome  scoring.Outcome
}

// judge compiles a source, and lets work run its tests, unless it does not compile.
func (j *Judge) judge(
	ctx context.Context, problem *problems.Problem, source buildable, work func(context.Context, *judging) error,
) (run *judging, err error) {
	defer j.machine.ClaimCore(ctx)()
	if err := source.include(problem); err != nil {
		return nil, err
	}
	program, release, err := j.compiled.compileSubmission(ctx, source)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return &judging{Result: compileError(failure.Log)}, nil
	}
	if err != nil {
		return nil, err
	}
	defer release()
	run = &judging{Result: Result{CompileOutput: program.Log}, program: program, attempts: map[int]attempt{}}
	run.fetch = func(ctx context.Context, index int) (attempt, error) {
		return run.tester.run(ctx, problem.Tests[index])
	}
	if run.tester, err = j.newTester(ctx, problem, program); err != nil {
		return nil, err
	}
	return run, errors.Join(work(ctx, run), run.tester.close())
}

// attempt runs a test, unless it has been run.
func (r *judging) attempt(ctx context.Context, index int) (result attempt, err error) {
	result, done := r.attempts[index]
	if !done {
		if result, err = r.fetch(ctx, index); err == nil {
			r.attempts[index] = result
		}
	}
	return result, err
}

// score runs the tests that count, and fills in the Result.
func (r *judging) score(ctx context.Context, progress Progress) (err error) {
	problem := r.tester.problem
	r.outcome, err = scoring.Evaluate(problem, func(index int) (scoring.Test, error) {
		tried, err := r.attempt(ctx, index)
		if err != nil {
			return scoring.Test{}, err
		}
		result := tried.result(problem.Tests[index], problem.Limits)
		if r.Tests = append(r.Tests, result); progress != nil {
			progress(result)
		}
		return scoring.Test{Passed: result.Verdict == Accepted, Score: tried.said.score, Share: tried.said.share}, nil
	})
	if err != nil {
		return err
	}
	if r.Verdict, r.Score = Accepted, r.outcome.Score; r.outcome.Failure >= 0 {
		r.Verdict = r.attempts[r.outcome.Failure].verdict(problem.Limits)
	}
	for _, subtask := range scoring.Subtasks(problem) {
		group := GroupResult{Name: subtask.Name, MaxScore: subtask.MaxScore}
		if r.outcome.Accepted {
			group.Score = r.outcome.GroupScores[subtask.Name]
		}
		r.Groups = append(r.Groups, group)
	}
	return nil
}
