package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/derive"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// maxStressFile bounds an input or an answer of a search, which holds them in memory.
	maxStressFile = 32 << 20
	// maxFruitless is how many draws in a row may be repeats or invalid before the sources count as used up.
	maxFruitless = 500
	spareTime    = 5 * time.Second
	// validatorChecks is how many tests a validator must refuse before it counts as broken.
	validatorChecks = 3
)

// freshInputs is a stream of valid inputs with their answers, on which any number of programs can be tried. It is safe
// for concurrent use.
type freshInputs struct {
	judge   *Judge
	problem *problems.Problem
	tools   tools.Set
	options StressOptions
	sources []inputSource
	// own is nil unless the problem has a search of its own, which can also simplify inputs.
	own tools.Search
	// rows are those of the uploaded generators, with the search's own seeds.
	rows []problems.PlanRow
	// originals are the tests' inputs that others are derived from.
	originals []string
	// models have the arguments that derived inputs are validated and checked with.
	models []problems.Test
	// source is that of the program under test, if there is only one.
	source string

	mutex            sync.Mutex
	lanes, idle      []*lane
	draws, fruitless int
	seen             seenInputs
	// given is set once an input was valid, and unusable says why the last that was not.
	given    bool
	unusable error
	doubted  Doubt
}

// answeredInput is a valid input, with the arguments and the answer that go with it.
type answeredInput struct {
	test          problems.Test
	input, answer string
	// derived is set for an input that no generator made.
	derived bool
	// group is set if the input is not valid for the last group, but for this one.
	group string
	// dull is set if too many derived inputs have an answer like this one.
	dull bool
	// These are how long the validators and the reference took.
	validating, answering time.Duration

	// The right solutions run on an input only once, when a program first fails on it.
	confirming         sync.Mutex
	checked, confirmed bool
}

// lane holds the boxes that one goroutine needs to make, answer and confirm an input.
type lane struct {
	bench  *Bench
	number int
	// deriver and witnesses are made when first needed. opened counts the solutions that were tried as witnesses.
	deriver   *derive.Deriver
	witnesses []*witness
	opened    int
	// refusals counts the derived inputs that were not valid for the last group.
	refusals int
}

// unusableError says why an input cannot be run.
type unusableError struct{ reason error }

func (e *unusableError) Error() string { return e.reason.Error() }
func (e *unusableError) Unwrap() error { return e.reason }

func isUnusable(err error) bool {
	_, unusable := errors.AsType[*unusableError](err)
	return unusable
}

// openInputs uses the options that choose inputs. The error may be ErrNoGenerators or ErrNoReference.
func (j *Judge) openInputs(ctx context.Context, problem *problems.Problem, options StressOptions) (*freshInputs, error) {
	if err := whyNoSearch(problem, options); err != nil {
		return nil, err
	}
	options.AllTests = options.readsAllTests()
	f := &freshInputs{judge: j, problem: problem, tools: tools.Of(problem), options: options, seen: seenInputs{}}
	if err := f.addSources(ctx); err != nil {
		return nil, err
	}
	first := f.borrow()
	defer f.giveBack(first)
	// Compiling is not a part of the search's time.
	err := first.bench.CheckPrograms(ctx)
	if err == nil {
		first.bench.reference, err = first.bench.openReference(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

func whyNoSearch(problem *problems.Problem, options StressOptions) error {
	switch set := tools.Of(problem); {
	case set.CanSearch(options.readsAllTests()):
		return nil
	case len(problem.Generators) == 0:
		return ErrNoGenerators
	}
	return ErrNoReference
}

func (f *freshInputs) close() (err error) {
	for _, lane := range f.lanes {
		err = errors.Join(err, lane.bench.Close())
		for _, witness := range lane.witnesses {
			err = errors.Join(err, witness.close())
		}
	}
	return err
}

// borrow prefers the lane that was used last, so that a caller without goroutines has one deriver, which learns it all.
func (f *freshInputs) borrow() (l *lane) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if last := len(f.idle) - 1; last >= 0 {
		l, f.idle = f.idle[last], f.idle[:last]
		return l
	}
	l = &lane{bench: f.judge.newBench(f.problem), number: len(f.lanes)}
	l.bench.validators = withFirst(l.bench.validators, func(v tools.Tool) bool { return isScript("validator", v.Program) })
	if limits := &l.bench.problem.Limits; len(f.problem.Generators) == 0 {
		// A validator or a reference may never end on an input that nobody foresaw, and must not take the search's time.
		limits.ValidationTime = min(cmp.Or(limits.ValidationTime, time.Minute), 2*scoring.WidestLimits(f.problem, "").Time+spareTime)
	}
	f.lanes = append(f.lanes, l)
	return l
}

func (f *freshInputs) giveBack(l *lane) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.idle = append(f.idle, l)
}

// next returns an input that it has not returned before, or nil if the sources are used up.
func (f *freshInputs) next(ctx context.Context) (*answeredInput, error) {
	l := f.borrow()
	defer f.giveBack(l)
	for number, more := f.nextDraw(); more && ctx.Err() == nil; number, more = f.nextDraw() {
		in, err := f.sources[number%len(f.sources)](ctx, l, number/len(f.sources))
		unusable := isUnusable(err)
		f.mutex.Lock()
		if unusable {
			f.unusable = err
		} else if in != nil && err == nil {
			f.given, f.fruitless = true, 0
		}
		f.mutex.Unlock()
		if !unusable && (in != nil || err != nil) {
			return in, err
		}
	}
	return nil, ctx.Err()
}

func (f *freshInputs) nextDraw() (number int, more bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.draws++
	f.fruitless++
	return f.draws - 1, f.fruitless <= maxFruitless
}

// whyNone explains a stream that has given no input, if the inputs were at fault.
func (f *freshInputs) whyNone(ctx context.Context) error {
	f.mutex.Lock()
	given, last := f.given, f.unusable
	f.mutex.Unlock()
	switch {
	case given || last == nil:
		return nil
	case len(f.problem.Generators) > 0:
		return message.Errorf("task.no_valid_input", "the generators made no valid input: %w", last)
	}
	l := f.borrow()
	defer f.giveBack(l)
	// The last input may have been refused with good reason, which would mislead.
	reason := cmp.Or(l.checkValidator(ctx, f.tools.Originals(f.options.AllTests)), last)
	return message.Errorf("task.no_derived_input", "no input that was derived from the tests could be used: %w", reason)
}

// checkValidator fails if the first of the tests are all refused, since a refusal then says nothing about another input.
func (l *lane) checkValidator(ctx context.Context, tests []problems.Test) (fault error) {
	for _, test := range tests[:min(len(tests), validatorChecks)] {
		reason, err := l.bench.ValidateMessage(ctx, test, storedCase(l.bench.problem, test).input)
		if err != nil || reason.Text == "" {
			return err
		}
		fault = message.New("task.refuses_tests", "the validator refuses the problem's own tests, such as %s: %v", test.Name, reason)
	}
	return fault
}

// isNew reports whether an input is small enough, and is asked about for the first time.
func (f *freshInputs) isNew(input string) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	known := f.seen.has(input)
	f.seen.add(input)
	return !known && (f.options.MaxInput == 0 || len(input) <= f.options.MaxInput)
}

// complete validates and answers an input. The error is an *unusableError if the input is at fault.
func (f *freshInputs) complete(ctx context.Context, l *lane, in *answeredInput) error {
	input, start := fileio.FromString(in.input), time.Now()
	reason, err := l.bench.ValidateMessage(ctx, in.test, input)
	if in.validating = time.Since(start); err != nil {
		return err
	}
	if l.bench.validatorFailed {
		f.addDoubt(in, message.New("task.validator_failed", "a validator failed: %v", reason))
	}
	if reason.Text != "" {
		return &unusableError{reason}
	}
	in.answer, err = collect(func(file io.Writer) error { return l.bench.Answer(ctx, in.test, input, file) })
	if in.answering = time.Since(start) - in.validating; err != nil {
		return f.excuse(ctx, in, message.Errorf("task.answering", "answering the input %.200q: %w", in.input, err))
	}
	return nil
}

// excuse turns the failure of a problem's program on a derived input into a doubt, so that the search goes on. The
// input may be one that the validator should have refused.
func (f *freshInputs) excuse(ctx context.Context, in *answeredInput, err error) error {
	if !in.derived || ctx.Err() != nil || IsMachineFault(err) || errors.Is(err, ErrNoReference) {
		return err
	}
	f.addDoubt(in, message.Of(err))
	return &unusableError{err}
}

// collect holds in memory what write writes.
func collect(write func(io.Writer) error) (string, error) {
	file := &head{size: maxStressFile + 1}
	if err := write(file); err != nil {
		return "", err
	}
	if len(file.kept) > maxStressFile {
		return "", &unusableError{fmt.Errorf("a search takes files of up to %d MiB", maxStressFile>>20)}
	}
	return string(file.kept), nil
}

// seenInputs is a set of inputs.
type seenInputs map[[sha256.Size]byte]bool

func (s seenInputs) add(input string) { s[sha256.Sum256([]byte(input))] = true }

func (s seenInputs) has(input string) bool { return s[sha256.Sum256([]byte(input))] }
