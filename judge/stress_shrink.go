package judge

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/derive"
	"github.com/umpire-judge/umpire/problems"
)

// Shrinking takes at most shrinkTime, and gives up after shrinkPatience without a step forward.
const (
	shrinkTime     = 10 * time.Second
	shrinkPatience = 3 * time.Second
	// shorterDraws is how many more inputs the generators make, where a find cannot be edited.
	shorterDraws = 300
)

// shrinking is the work on one failure.
type shrinking struct {
	*freshInputs
	testers []*tester
	best    Counterexample
	simpler func(input string) iter.Seq[string]
	tried   seenInputs
	// edits is set if the simpler inputs are derived, and not generated.
	edits bool
}

// shrink goes from a failure that try returned to ever simpler inputs that fail with the same verdict. The testers
// are of one program, and work side by side.
func (f *freshInputs) shrink(ctx context.Context, found Counterexample, testers ...*tester) Counterexample {
	// An input that is smaller than one with a timeout is only nearer to passing.
	if !found.Found || found.Verdict == TimeLimitExceeded {
		return found
	}
	ctx, stop := context.WithTimeout(ctx, shrinkTime)
	defer stop()
	s := &shrinking{freshInputs: f, testers: testers, best: found, tried: seenInputs{}, edits: true}
	switch {
	case f.own != nil:
		s.simpler, s.edits = f.own.Simpler, false
	case !found.on.derived && !f.tools.HasValidator(): // A generated input is known to be legal, and an edited one is not.
		s.simpler, s.edits = f.shorterGenerated(ctx, found.on.test), false
	case len(f.originals) > 0:
		l := f.borrow()
		defer f.giveBack(l)
		s.simpler = f.deriverOf(l).Simpler
	default:
		s.simpler = derive.New([]string{found.Input}, derive.Options{}).Simpler
	}
	for s.step(ctx) {
	}
	return s.best
}

// shorterGenerated gives further inputs of the generators, from the rows that are checked like a test. Each call goes
// on where the last one stopped, for shrinkPatience in all.
func (f *freshInputs) shorterGenerated(ctx context.Context, like problems.Test) func(than string) iter.Seq[string] {
	rows := slices.DeleteFunc(slices.Clone(f.rows), func(row problems.PlanRow) bool {
		return !slices.Equal(testLike(f.problem, row.Group).CheckerArgs, like.CheckerArgs)
	})
	drawn, end := 0, time.Now().Add(shrinkPatience)
	return func(than string) iter.Seq[string] {
		return func(yield func(string) bool) {
			for len(rows) > 0 && drawn < shorterDraws && ctx.Err() == nil && time.Now().Before(end) {
				row, number := rows[drawn%len(rows)], drawn/len(rows)
				row.Seed = ^row.Seed // The search's own seed would first give what the program has passed.
				drawn++
				l := f.borrow()
				input, usable, _ := f.generate(ctx, l, row, number) // An error must not lose the failure in hand.
				if f.giveBack(l); usable && len(input) < len(than) && !yield(input) {
					return
				}
			}
		}
	}
}

func (s *shrinking) step(ctx context.Context) bool {
	ctx, stop := context.WithTimeout(ctx, shrinkPatience)
	defer stop()
	next, done := iter.Pull(s.simpler(s.best.Input))
	defer done()
	// The earliest input that fails wins, so that the result does not depend on which core is faster.
	var mutex sync.Mutex
	var simpler Counterexample
	taken, earliest := 0, 0
	take := func() (input string, rank int, more bool) {
		mutex.Lock()
		defer mutex.Unlock()
		for !simpler.Found && ctx.Err() == nil {
			if input, more = next(); !more || !s.tried.has(input) {
				taken++
				return input, taken, more
			}
		}
		return "", 0, false
	}
	var trying sync.WaitGroup
	for _, t := range s.testers {
		trying.Go(func() {
			for input, rank, more := take(); more; input, rank, more = take() {
				result, err := s.retry(ctx, t, input)
				mutex.Lock()
				// An error must not lose the failure in hand.
				if err != nil || result.Verdict != s.best.Verdict {
					s.tried.add(input)
				} else if !simpler.Found || rank < earliest {
					simpler, earliest = result, rank
				}
				mutex.Unlock()
			}
		})
	}
	if trying.Wait(); simpler.Found {
		s.best = simpler
	}
	return simpler.Found
}

// retry tries another input in the place of the best.
func (s *shrinking) retry(ctx context.Context, t *tester, input string) (Counterexample, error) {
	in := &answeredInput{test: s.best.on.test, group: s.best.on.group, input: input, derived: s.edits}
	l := s.borrow()
	err := s.complete(ctx, l, in)
	if s.giveBack(l); err != nil {
		return Counterexample{}, err
	}
	return s.try(ctx, t, in)
}
