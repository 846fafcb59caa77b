package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"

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
	// Earlier, if set, has results that are kept wherever nothing that they depend on has changed.
	Earlier *Earlier `json:",omitempty"`
	// Terms are for Umpire's own server.
	Terms Terms `json:",omitzero"`
}

// Run judges a submission. An error is never the contestant's doing: it is a JudgeError, or the context has ended.
func (j *Judge) Run(ctx context.Context, problem *problems.Problem, submission Submission, progress Progress) (Result, error) {
	if problem = submission.sees(problem); submission.Terms.Exam {
		return j.runExam(ctx, problem, submission, progress)
	}
	return j.run(ctx, problem, submission, progress)
}

func (j *Judge) run(ctx context.Context, problem *problems.Problem, submission Submission, progress Progress) (Result, error) {
	source, err := j.readSubmission(problem, submission)
	if refused, ok := errors.AsType[*NotCompiledError](err); ok {
		return compileError(refused.Log), nil
	} else if err != nil {
		return Result{}, err
	}
	setup, earlier := j.setupOf(ctx, problem, source), submission.Earlier
	if earlier != nil && (setup == "" || setup != earlier.Setup) {
		earlier = nil
	}
	judged, err := j.judgeKeeping(ctx, problem, source, earlier, submission.Terms.OnCompiled, progress)
	if errors.Is(err, syscall.ENOSPC) {
		j.dropIdlePrograms()
	}
	if err != nil {
		return Result{}, j.diagnose(ctx, problem, submission.Language, err)
	}
	if len(judged.Tests) > 0 {
		judged.Setup, judged.TimeFactor = setup, source.timeFactor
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
	return buildable{installed, source, submission.Terms.TimeFactors[installed.Spec.ID]}, err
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
	return hint(submission.sees(problem), installed.Spec, code, submission.Function, result)
}

func compileError(log string) Result {
	return Result{Verdict: CompileError, CompileOutput: log, Tests: []TestResult{}}
}

var shortages = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.ENOMEM, syscall.EMFILE, syscall.ENFILE, syscall.EAGAIN}

// IsMachineFault reports whether an error comes from a missing or broken toolchain, or a shortage of disk, memory, descriptors or
// processes. It has nothing to do with the submission or the problem, so trying again at once is of no use.
//
// Deprecated: It is exported only for Umpire's own use.
func IsMachineFault(err error) bool {
	_, unavailable := errors.AsType[*toolchain.UnavailableError](err)
	return unavailable || slices.ContainsFunc(shortages, func(shortage error) bool { return errors.Is(err, shortage) })
}

// diagnose makes a failure a machine fault if a language that the run needed no longer passes its test. Otherwise a
// machine that broke would blame the submissions, one after another.
func (j *Judge) diagnose(ctx context.Context, problem *problems.Problem, languageID string, failure error) error {
	if ctx.Err() != nil || IsMachineFault(failure) {
		return failure
	}
	needed, _ := CheckerLanguages(j.languages, problem) // A checker that cannot be read is the failure itself.
	for _, installed := range j.toolchains {
		if id := installed.Spec.ID; id == languageID || slices.Contains(needed, id) {
			if fault := installed.Retest(ctx); fault != nil {
				return fault
			}
		}
	}
	return failure
}
