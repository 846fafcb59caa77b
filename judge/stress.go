package judge

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

const (
	defaultStressTime = 30 * time.Second
	// patienceForWrongAnswers is the time limit of a search that does not look for timeouts.
	patienceForWrongAnswers = time.Second
	// A run that lasts clearTimeoutPercent past the time limit is too slow beyond doubt.
	clearTimeoutPercent = 50
)

// ErrNoGenerators means that a problem has no source of fresh inputs.
var ErrNoGenerators error = message.New("task.no_generators", "the problem has no generators")

// NotCompiledError means that a candidate does not compile.
type NotCompiledError struct{ Log string }

func (e *NotCompiledError) Error() string { return e.Unwrap().Error() + "\n" + e.Log }

// Unwrap returns the error without its log.
func (e *NotCompiledError) Unwrap() error {
	return message.New("task.source", "the source does not compile:")
}

// Candidate is the program under stress. One of the two is set.
type Candidate struct {
	Submission *Submission
	Solution   *problems.Solution
}

// StressOptions steer a search.
type StressOptions struct {
	// Duration bounds the search, and is 30 s by default. Compiling comes before it, and up to 10 s of shrinking after.
	// A search for timeouts lets the runs under way end.
	Duration time.Duration
	// MaxRuns, if set, also ends the search after so many inputs.
	MaxRuns int
	// Seed chooses the inputs.
	Seed uint64
	// WrongAnswersOnly keeps to small inputs, and passes over timeouts. A crash still counts.
	WrongAnswersOnly bool
	// MaxInput, if set, passes over the inputs that have more bytes.
	MaxInput int
	// SeededOnly passes over an uploaded generator's input if another seed gives the same: it may be a stored test.
	SeededOnly bool
	// Progress is told the number of runs after each, one call at a time.
	Progress func(runs int)
}

// Counterexample is the result of a search.
type Counterexample struct {
	Found    bool   `json:"found"`
	Input    string `json:"input"`
	Expected string `json:"expected"`
	// Got is the first 64 KiB of the candidate's output. It is empty for an interactive problem.
	Got string `json:"got"`
	// Runs counts the inputs that the search tried, without those of shrinking.
	Runs    int     `json:"runs"`
	Verdict Verdict `json:"verdict,omitempty"`
	// Cause, ExitStatus and Signal are as in a TestResult.
	Cause      Cause  `json:"cause,omitempty"`
	ExitStatus int    `json:"exit_status,omitempty"`
	Signal     string `json:"signal,omitempty"`
	// Detail says how the run failed, or what the checker has to say to the contestant.
	Detail string `json:"detail,omitempty"`
	// Diagnostic is the candidate's stderr, and what the checker has to say to organizers.
	Diagnostic string `json:"diagnostic,omitempty"`

	// borderlineCPU is the time of a run that ended by itself just past the limit, and so might pass on another day.
	borderlineCPU time.Duration
}

// CanStress reports whether a problem has generators, and something to answer their inputs.
func CanStress(problem *problems.Problem) bool {
	set := tools.Of(problem)
	return len(set.Generators()) > 0 && (len(set.References()) > 0 || tools.CheckerTalks(problem))
}

// Stress searches fresh valid inputs for one on which the candidate fails, and makes that one small. It reads none of
// the problem's tests. The error may be ErrNoGenerators, ErrNoReference or a *NotCompiledError.
func (j *Judge) Stress(ctx context.Context, problem *problems.Problem, candidate Candidate, options StressOptions) (found Counterexample, err error) {
	switch {
	case CanStress(problem):
	case len(problem.Generators) == 0:
		return found, ErrNoGenerators
	default:
		return found, ErrNoReference
	}
	own := *problem
	if own.Limits.Time = cmp.Or(own.Limits.Time, fallbackTimeLimit); options.WrongAnswersOnly {
		own.Limits.Time = min(own.Limits.Time, patienceForWrongAnswers)
	}
	options.Duration = cmp.Or(options.Duration, defaultStressTime)
	err = j.withCandidate(ctx, &own, candidate, func(t *tester) (err error) {
		search := newSearch(&own, options)
		defer func() { err = errors.Join(err, search.close()) }()
		if err = search.openSearchers(ctx, t); err == nil {
			found, err = search.run(ctx)
		}
		return err
	})
	return found, err
}

// withCandidate is withTester for a program that will not be rejudged.
func (j *Judge) withCandidate(ctx context.Context, problem *problems.Problem, candidate Candidate, work func(*tester) error) (err error) {
	var source buildable
	switch {
	case (candidate.Submission == nil) == (candidate.Solution == nil):
		err = errors.New("a candidate is either a submission or a solution")
	case candidate.Submission != nil:
		source, err = j.readSubmission(problem, *candidate.Submission)
	default:
		source, err = j.readSolution(problem, *candidate.Solution)
	}
	if err != nil {
		return err
	}
	return j.withTester(ctx, problem, source, false, work)
}
