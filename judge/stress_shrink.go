package judge

import (
	"context"
	"iter"
	"sync"
	"time"
)

// Shrinking takes at most shrinkTime, and gives up after shrinkPatience without a step forward.
const (
	shrinkTime     = 10 * time.Second
	shrinkPatience = 3 * time.Second
)

// shrink goes from the best failure to ever simpler inputs that fail with the same verdict.
func (s *search) shrink(ctx context.Context) {
	ctx, stop := context.WithTimeout(ctx, shrinkTime)
	defer stop()
	tried := seenInputs{}
	for s.shrinkOnce(ctx, tried) {
	}
}

func (s *search) shrinkOnce(ctx context.Context, tried seenInputs) bool {
	ctx, stop := context.WithTimeout(ctx, shrinkPatience)
	defer stop()
	next, done := iter.Pull(s.own.Simpler(s.best.Input))
	defer done()
	// The earliest input that fails wins, so that the result does not depend on which core is faster.
	var mutex sync.Mutex
	var simpler Counterexample
	taken, earliest := 0, 0
	take := func() (input string, rank int, more bool) {
		mutex.Lock()
		defer mutex.Unlock()
		for !simpler.Found && ctx.Err() == nil {
			if input, more = next(); !more || !tried.has(input) {
				taken++
				return input, taken, more
			}
		}
		return "", 0, false
	}
	var trying sync.WaitGroup
	for _, searcher := range s.searchers {
		trying.Go(func() {
			for input, rank, more := take(); more; input, rank, more = take() {
				result, err := searcher.try(ctx, drawnInput{test: s.bestTest, input: input})
				mutex.Lock()
				// An error must not lose the failure in hand.
				if err != nil || result.Verdict != s.best.Verdict {
					tried.add(input)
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
