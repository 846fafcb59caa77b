package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/scoring"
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

// ErrNoGenerators means that a problem has no source of fresh inputs: no generators, and too little to derive inputs from its tests.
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
	// It also overrides AllTests.
	SeededOnly bool
	// AllTests derives inputs from the secret tests too, so the result is for organizers only. It also allows a problem
	// without a validator, if that has two right solutions.
	AllTests bool
	// Progress is told the number of runs after each, one call at a time.
	Progress func(runs int)
}

func (o StressOptions) readsAllTests() bool { return o.AllTests && !o.SeededOnly }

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
	// Cause, ExitStatus, Signal and File are as in a TestResult.
	Cause      Cause  `json:"cause,omitempty"`
	ExitStatus int    `json:"exit_status,omitempty"`
	Signal     string `json:"signal,omitempty"`
	File       string `json:"file,omitempty"`
	// Detail says how the run failed, or what the checker has to say to the contestant.
	Detail string `json:"detail,omitempty"`
	// Diagnostic is the candidate's stderr, and what the checker has to say to organizers.
	Diagnostic string `json:"diagnostic,omitempty"`
	// Unvalidated marks an input that was derived from the tests of a problem without a validator, and may be illegal.
	Unvalidated bool `json:"unvalidated,omitempty"`
	// Group is set if the input is not valid for the last group of tests, but for this one.
	Group string `json:"group,omitempty"`
	// Doubt may be set whether or not something was found.
	Doubt Doubt `json:"doubt,omitzero"`

	on *answeredInput
	// borderlineCPU is the time of a run that ended by itself just past the limit, and so might pass on another day.
	borderlineCPU time.Duration
}

// CanStress reports whether Stress can search a problem without AllTests: it has generators, or samples and a
// validator, and something to answer inputs.
func CanStress(problem *problems.Problem) bool { return tools.Of(problem).CanSearch(false) }

// Stress searches fresh valid inputs for one on which the candidate fails, and makes that one small. The inputs come
// from generators, and are derived from the samples. Without AllTests, it reads no other test. The error may be
// ErrNoGenerators, ErrNoReference or a *NotCompiledError.
func (j *Judge) Stress(ctx context.Context, problem *problems.Problem, candidate Candidate, options StressOptions) (found Counterexample, err error) {
	if err := whyNoSearch(problem, options); err != nil {
		return found, err
	}
	own := *problem
	if own.Limits.Time = cmp.Or(own.Limits.Time, fallbackTimeLimit); options.WrongAnswersOnly {
		own = *scoring.WithTimeLimits(&own, func(limit time.Duration) time.Duration { return min(limit, patienceForWrongAnswers) })
	}
	options.Duration = cmp.Or(options.Duration, defaultStressTime)
	err = j.withCandidate(ctx, &own, candidate, func(t *tester) (err error) {
		inputs, err := j.openInputs(ctx, withoutSolution(&own, candidate.Solution), options)
		if err != nil {
			return err
		}
		if inputs.source = t.checker.code; candidate.Submission != nil {
			// That code may hold the problem's driver or included code, whose constants a contestant must not learn.
			inputs.source, _, _ = candidate.Submission.Code()
		}
		search := &search{inputs: inputs, options: options}
		defer func() { err = errors.Join(err, search.close()) }()
		if err = search.openTesters(ctx, t); err == nil {
			found, err = search.run(ctx)
		}
		return err
	})
	return found, err
}

// withoutSolution keeps a suspected solution from being a witness in its own case, if the problem has a reference.
func withoutSolution(problem *problems.Problem, suspect *problems.Solution) *problems.Problem {
	if suspect == nil || problem.Reference == nil || len(tools.Of(problem).RightSolutions()) <= tools.Of(problem).Agreeing() && len(problem.Generators) == 0 {
		return problem
	}
	own := *problem
	own.Solutions = slices.DeleteFunc(slices.Clone(own.Solutions), func(s problems.Solution) bool { return s.Path == suspect.Path })
	return &own
}

// withCandidate is withTester for a program that will not be rejudged.
func (j *Judge) withCandidate(ctx context.Context, problem *problems.Problem, candidate Candidate, work func(*tester) error) (err error) {
	var source buildable
	switch {
	case (candidate.Submission == nil) == (candidate.Solution == nil):
		err = errors.New("a candidate is either a submission or a solution")
	case candidate.Submission != nil:
		problem = candidate.Submission.sees(problem)
		source, err = j.readSubmission(problem, *candidate.Submission)
	default:
		problem = onStreams(problem, candidate.Solution.Function)
		source, err = j.readSolution(problem, *candidate.Solution)
	}
	if err != nil {
		return err
	}
	return j.withTester(ctx, problem, source, false, work)
}
