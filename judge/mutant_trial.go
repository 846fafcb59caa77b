package judge

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// On the search's many inputs, a mutant is first cut off after cutoffFactor times the solution's own time, and cutoffSlack more.
const (
	cutoffFactor = 10
	cutoffSlack  = 100 * time.Millisecond
)

// fairCase is a test or an input that the solution passes.
type fairCase struct {
	testCase
	// right is the solution's run.
	right testRun
}

// outcome is how a mutant did on a case.
type outcome int

const (
	passed outcome = iota
	failed
	// cutOff leaves open whether it would have ended within the time limit.
	cutOff
	// unjudged means that the checker failed on its output.
	unjudged
)

func (c fairCase) cutoff() time.Duration { return cutoffFactor*c.right.exit.CPU + cutoffSlack }

// runMutant runs a mutant up to the case's cutoff, or if it is to be patient, up to the time limit.
func (c fairCase) runMutant(ctx context.Context, t *tester, patient bool) (outcome, testRun, error) {
	hurried := !patient && c.cutoff() < scoring.LimitsOf(t.problem, c.Test).Time
	if hurried {
		c.Limits.Time = c.cutoff()
	}
	run, err := t.run(ctx, c.testCase)
	switch {
	case ctx.Err() != nil || IsMachineFault(err):
		return unjudged, run, cmp.Or(ctx.Err(), err)
	case err != nil:
		return unjudged, run, nil
	case run.verdict() == Accepted:
		return passed, run, nil
	case run.verdict() == TimeLimitExceeded && hurried:
		return cutOff, run, nil
	}
	return failed, run, nil
}

// killer is one of the problem's tests.
type killer struct {
	fairCase
	key   string
	size  int64
	kills int
}

// killers are the tests that mutants run on.
type killers struct {
	// bySize never changes.
	bySize []*killer
	// mutex guards each test's kills.
	mutex sync.Mutex
}

// runTests gives each mutant its status on the tests alone. The setup is the solution's.
func (m *mutation) runTests(ctx context.Context, setup string) (known mutant.Known, err error) {
	tests, err := m.runSolution(ctx)
	if err != nil {
		return known, err
	}
	earlier, byKey := m.options.Known, map[string]*killer{}
	for _, test := range tests.bySize {
		byKey[test.key], known.Tests = test, append(known.Tests, test.key)
	}
	passedEarlier := map[string]bool{}
	for _, key := range earlier.Tests {
		passedEarlier[key] = true
	}
	ctx, end := progress.Begin(ctx, "running the mutants", int64(len(m.mutants)))
	defer end()
	known.Mutants = map[string]string{}
	err = m.each(ctx, m.mutants, func(ctx context.Context, t *trial) (err error) {
		key := digest(setup, t.code)
		was := earlier.Mutants[key]
		rejecting, toRun := byKey[was], tests.bestFirst()
		if was == string(mutant.Survived) {
			toRun = slices.DeleteFunc(toRun, func(test *killer) bool { return passedEarlier[test.key] })
		}
		if t.Status = mutant.Survived; was == string(mutant.NotCompiled) {
			t.Status = mutant.NotCompiled
		} else if rejecting == nil && len(toRun) > 0 {
			err = m.open(ctx, t, m.problem, func(opened *tester) (err error) {
				rejecting, err = firstRejecting(ctx, opened, toRun)
				return err
			})
		}
		if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
			t.Status, err = mutant.NotCompiled, nil
		}
		tests.mutex.Lock()
		defer tests.mutex.Unlock()
		if known.Mutants[key] = string(t.Status); rejecting != nil {
			t.Status, t.Test, known.Mutants[key] = mutant.Rejected, rejecting.Name, rejecting.key
			rejecting.kills++
			t.dropProgram()
		}
		return err
	})
	return known, err
}

// runSolution runs it on the tests that count, all of which it must pass.
func (m *mutation) runSolution(ctx context.Context) (*killers, error) {
	counted := slices.DeleteFunc(slices.Clone(m.problem.Tests), func(test problems.Test) bool {
		return slices.ContainsFunc(m.problem.Groups, func(group problems.Group) bool { return group.Ignored && group.Contains(test.Name) })
	})
	if len(counted) == 0 {
		counted = m.problem.Tests
	}
	if len(counted) == 0 {
		return nil, errors.New("the problem has no tests")
	}
	ctx, end := progress.Begin(ctx, "running the solution", int64(len(counted)))
	defer end()
	tests, keys := &killers{}, m.original.known.keys
	for _, test := range counted {
		run, err := m.original.runStored(ctx, test)
		if err != nil {
			return nil, err
		}
		if verdict := run.verdict(); verdict != Accepted {
			return nil, message.New("task.mutant_fails", "mutants need a right solution, and this one gets %s on the test %s", verdict, test.Name)
		}
		progress.Add(ctx, 1)
		key := digest(keys.of(test), scoring.LimitsOf(m.problem, test))
		tests.bySize = append(tests.bySize, &killer{fairCase: fairCase{storedCase(m.problem, test), run}, key: key, size: keys.inputSize(test)})
	}
	slices.SortStableFunc(tests.bySize, func(a, b *killer) int { return cmp.Compare(a.size, b.size) })
	return tests, nil
}

// bestFirst orders the tests by how many mutants they have rejected, and then by size.
func (s *killers) bestFirst() []*killer {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.SortedStableFunc(slices.Values(s.bySize), func(a, b *killer) int { return cmp.Compare(b.kills, a.kills) })
}

// firstRejecting returns nil if the mutant passes all the tests. Another score than the solution's is no pass. The
// mutant gets the whole time limit, since even on a short input one that is slow cannot be told from one that is endless.
func firstRejecting(ctx context.Context, t *tester, tests []*killer) (*killer, error) {
	for _, test := range tests {
		result, run, err := test.runMutant(ctx, t, true)
		said, right := run.said, test.right.said
		if err != nil || result != passed || !reflect.DeepEqual(said.score, right.score) || !reflect.DeepEqual(said.share, right.share) {
			return test, err
		}
	}
	return nil, nil
}
