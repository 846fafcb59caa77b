package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

const defaultMutants = 200

// MutationOptions steer Mutate.
//
// Deprecated: It is exported only for Umpire's own use.
type MutationOptions struct {
	// Duration bounds the search for proofs, and is 30 s by default. Compiling and the tests come before it. Confirming
	// timeouts, shrinking and choosing tests come after it, and each may take a third as long, or 3 s if that is more.
	Duration time.Duration
	Seed     uint64
	// Most is the number of mutants at most, and is 200 by default.
	Most int
	// Known spares the runs whose results it has.
	Known mutant.Known
}

// Mutation tells what became of a solution's mutants.
//
// Deprecated: It is exported only for Umpire's own use.
type Mutation struct {
	// Code is the text whose lines the mutants name, and Language its family.
	Code, Language string
	Mutants        []MutantResult
	// Cover is a small set of inputs that rejects every mutant that is proved wrong.
	Cover []CoveringInput
	// Inputs counts those that the search drew. Obstacle says why there were none, and Doubt why some were passed over.
	Inputs   int
	Obstacle message.Message
	Doubt    Doubt
	Known    mutant.Known
}

// MutantResult is what became of one mutant.
//
// Deprecated: It is exported only for Umpire's own use.
type MutantResult struct {
	mutant.Mutant
	Status mutant.Status
	// Test names the test that rejects it.
	Test string
	// Proof is set for one that is proved wrong.
	Proof Counterexample
}

// CoveringInput is a mutant's proof, with the indexes of all the mutants that it rejects.
//
// Deprecated: It is exported only for Umpire's own use.
type CoveringInput struct {
	Counterexample
	Mutants []int
}

// mutation is one call of Mutate.
type mutation struct {
	judge   *Judge
	problem *problems.Problem
	options MutationOptions
	// original runs the solution itself. The mutex guards it while mutants are worked on.
	original      *tester
	originalMutex sync.Mutex
	mutants       []*trial
}

// trial is a mutant on its way. One goroutine at a time works on it.
type trial struct {
	MutantResult
	code string
	// build gives the whole program, and program is set once it has been compiled.
	build   func() (buildable, error)
	program *toolchain.Program
	// proof is the input of the Proof.
	proof *fairInput
	// slowOn holds the inputs on which it was cut off. flaky is set once a failure has not repeated.
	slowOn []*fairInput
	flaky  bool
}

// Mutate makes the slips that people make in a right solution, and runs them on the problem's tests. For each that
// passes, it searches for a small input that proves it wrong. The error may be a *NotCompiledError.
//
// Deprecated: It is exported only for Umpire's own use.
func (j *Judge) Mutate(ctx context.Context, problem *problems.Problem, right Candidate, options MutationOptions) (report Mutation, err error) {
	options.Duration = cmp.Or(options.Duration, defaultStressTime)
	source, err := j.readMutable(problem, right)
	if err != nil {
		return report, err
	}
	whole, err := source.with(source.code)
	if err != nil {
		return report, err
	}
	spec := whole.toolchain.Spec
	slips, err := mutant.Of(ctx, source.code, spec.Family(), spec.Source, cmp.Or(options.Most, defaultMutants))
	if err != nil {
		return report, err
	}
	searched := withReference(problem, right, spec.Source)
	problem = onStreams(problem, source.function)
	m := &mutation{judge: j, problem: problem, options: options}
	for _, slip := range slips {
		t := &trial{MutantResult: MutantResult{Mutant: slip}, code: slip.Apply(source.code)}
		t.build = func() (buildable, error) { return source.with(t.code) }
		m.mutants = append(m.mutants, t)
		defer t.dropProgram()
	}
	report = Mutation{Code: source.code, Language: spec.Family()}
	setup := j.setupOf(ctx, problem, whole)
	err = j.withTester(ctx, problem, whole, false, func(original *tester) (err error) {
		m.original = original
		if report.Known, err = m.runTests(ctx, setup); err != nil {
			return err
		}
		return m.prove(ctx, searched, &report)
	})
	for _, t := range m.mutants {
		report.Mutants = append(report.Mutants, t.MutantResult)
	}
	return report, cmp.Or(ctx.Err(), err)
}

// with returns the mutants that have a status.
func (m *mutation) with(status mutant.Status) []*trial {
	return slices.DeleteFunc(slices.Clone(m.mutants), func(t *trial) bool { return t.Status != status })
}

// each works on as many mutants at once as there are cores.
func (m *mutation) each(ctx context.Context, trials []*trial, work func(context.Context, *trial) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(m.judge.machine.Cores)
	for _, t := range trials {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			defer progress.Add(ctx, 1)
			return work(ctx, t)
		})
	}
	return group.Wait()
}

// open compiles a mutant if need be, and gives it a box for the length of work. Programs are kept, and boxes are not:
// each box is a process.
func (m *mutation) open(ctx context.Context, t *trial, problem *problems.Problem, work func(*tester) error) error {
	if t.program == nil {
		source, err := t.build()
		if err == nil {
			err = include(&source.source, problem, source.toolchain.Spec)
		}
		if err == nil {
			t.program, _, err = compileForOneUse(ctx, source)
		}
		if err != nil {
			return err
		}
	}
	opened, err := m.judge.newTester(ctx, problem, t.program, t.code)
	if err != nil {
		return err
	}
	return errors.Join(work(opened), opened.close())
}

func (t *trial) dropProgram() {
	if t.program != nil {
		_ = t.program.Close() // What cannot be removed now goes when the judge is closed.
		t.program = nil
	}
}
