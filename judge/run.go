package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall"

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
	source, err := j.readSubmission(problem, submission)
	if refused, ok := errors.AsType[*NotCompiledError](err); ok {
		return compileError(refused.Log), nil
	} else if err != nil {
		return Result{}, err
	}
	judged, err := j.judge(ctx, problem, source, startLookahead, func(judged *judging) error { return judged.score(ctx, progress) })
	if errors.Is(err, syscall.ENOSPC) {
		j.dropIdlePrograms()
	}
	if err != nil {
		return Result{}, j.diagnose(ctx, problem, submission.Language, err)
	}
	judged.Advice = j.advise(problem, submission, judged.Result)
	judged.Hint = judged.Advice.english()
	return judged.Result, nil
}

// readSubmission returns a *NotCompiledError if the problem does not take the submission.
func (j *Judge) readSubmission(problem *problems.Problem, submission Submission) (buildable, error) {
	installed, err := j.toolchain(submission.Language)
	if err != nil {
		return buildable{}, err
	}
	code, err := admit(problem, languageOf(installed.Spec), submission)
	if err != nil {
		return buildable{}, &NotCompiledError{Log: err.Error()}
	}
	source, err := sourceOf(problem, installed.Spec, code, submission.Function)
	return buildable{installed, source}, err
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

func (j *Judge) advise(problem *problems.Problem, submission Submission, result Result) *Advice {
	installed, unknown := j.toolchain(submission.Language)
	code, _, unreadable := submission.Code()
	if unknown != nil || unreadable != nil {
		return nil
	}
	return hint(problem, installed.Spec, code, submission.Function, result)
}

func compileError(log string) Result {
	return Result{Verdict: CompileError, CompileOutput: log, Tests: []TestResult{}}
}
