package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/toolchain"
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
var ErrNoGenerators = errors.New("the problem has no generators")

// NotCompiledError means that a candidate does not compile.
type NotCompiledError struct{ Log string }

func (e *NotCompiledError) Error() string { return "the source does not compile:\n" + e.Log }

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
	// Detail says how the run failed, or what the checker has to say to the contestant.
	Detail string `json:"detail,omitempty"`
	// Diagnostic is the candidate's stderr, and what the checker has to say to organizers.
	Diagnostic string `json:"diagnostic,omitempty"`

	// narrowCPU is set for a timeout that ended by itself, and so might pass on another day.
	narrowCPU time.Duration
}

// CanStress reports whether a problem has generators, and something to answer their inputs.
func CanStress(problem *problems.Problem) bool {
	return problems.BuiltinTools(problem.Builtin) != nil ||
		len(problem.Generators) > 0 && (problem.Reference != nil || talks(problem) || slices.ContainsFunc(problem.Solutions, isAccepted))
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
	program, err := j.compileCandidate(ctx, problem, candidate)
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, program.Close()) }()
	own := *problem
	if own.Limits.Time = cmp.Or(own.Limits.Time, fallbackTimeLimit); options.WrongAnswersOnly {
		own.Limits.Time = min(own.Limits.Time, patienceForWrongAnswers)
	}
	options.Duration = cmp.Or(options.Duration, defaultStressTime)
	search := newSearch(&own, options)
	defer func() { err = errors.Join(err, search.close()) }()
	for range j.machine.Cores {
		prober, err := j.newProber(ctx, &own, program)
		if err != nil {
			return found, err
		}
		if !options.WrongAnswersOnly {
			prober.tester.overtime = own.Limits.Time * clearTimeoutPercent / 100
		}
		search.probers = append(search.probers, prober)
	}
	return search.run(ctx)
}

func (j *Judge) compileCandidate(ctx context.Context, problem *problems.Problem, candidate Candidate) (*toolchain.Program, error) {
	source, err := j.readCandidate(problem, candidate)
	if err == nil {
		err = source.include(problem)
	}
	if err != nil {
		return nil, err
	}
	var program *toolchain.Program
	err = toolchain.Yielding(ctx, func(ctx context.Context) (err error) {
		if program == nil { // A build may end just as it is told to yield.
			program, err = source.toolchain.Build(ctx, source.source)
		}
		return err
	})
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return nil, &NotCompiledError{Log: failure.Log}
	}
	if program != nil {
		program = withCode(program, source.source)
	}
	return program, err
}

func (j *Judge) readCandidate(problem *problems.Problem, candidate Candidate) (buildable, error) {
	submission := candidate.Submission
	if (submission == nil) == (candidate.Solution == nil) {
		return buildable{}, errors.New("a candidate is either a submission or a solution")
	}
	if submission == nil {
		return j.readSolution(problem, *candidate.Solution)
	}
	installed, err := j.toolchain(submission.Language)
	if err != nil {
		return buildable{}, err
	}
	code, err := admit(problem, languageOf(installed.Spec), *submission)
	if err != nil {
		return buildable{}, &NotCompiledError{Log: err.Error()}
	}
	return asBuildable(problem, installed, code, submission.Function)
}
