package judge

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// A run just past the time limit is a weak counterexample, so the search goes on for a clear one. After maxBorderline
// such runs it stops, and reports the slowest of them.
const maxBorderline = 8

// drawGrace is how long the making of an input may outlast the search's time.
const drawGrace = 2 * time.Second

// search tries one program on fresh inputs, with a tester for each core.
type search struct {
	options StressOptions
	inputs  *freshInputs
	testers []*tester
	stop    context.CancelFunc

	mutex sync.Mutex
	runs  int
	best  Counterexample
	// slowest is the slowest of the runs just past the time limit, and borderline counts those.
	slowest    Counterexample
	borderline int
}

// openTesters uses the given tester for the first core, and leaves it to the caller to close that one.
func (s *search) openTesters(ctx context.Context, t *tester) (err error) {
	for core := range t.judge.machine.Cores {
		if core > 0 {
			if t, err = t.another(ctx); err != nil {
				return err
			}
		}
		if !s.options.WrongAnswersOnly {
			t.overtimePercent = clearTimeoutPercent
		}
		s.testers = append(s.testers, t)
	}
	return nil
}

func (s *search) close() error {
	err := s.inputs.close()
	for _, t := range s.testers[1:] {
		err = errors.Join(err, t.close())
	}
	return err
}

func (s *search) run(ctx context.Context) (Counterexample, error) {
	err := s.explore(ctx)
	found := s.slowest
	if s.best.Found {
		found = s.inputs.shrink(ctx, s.best, s.testers...)
	}
	// Results are compared, and must not differ by an address.
	found.Runs, found.Doubt, found.on = s.runs, s.inputs.doubt(), nil
	switch {
	case ctx.Err() != nil:
		return Counterexample{Runs: s.runs}, ctx.Err()
	case found.Found:
		return found, nil
	}
	return found, cmp.Or(err, s.inputs.whyNone(ctx))
}

// explore ends at the first clear failure. The runs under way may outlast the search's time: a failure must be
// confirmed, and a timeout must be waited for.
func (s *search) explore(ctx context.Context) error {
	end := time.Now().Add(s.options.Duration)
	ctx, s.stop = context.WithCancel(ctx)
	defer s.stop()
	group, ctx := errgroup.WithContext(ctx)
	drawing, stop := context.WithDeadline(ctx, end.Add(drawGrace))
	defer stop()
	for _, t := range s.testers {
		group.Go(func() error {
			p := &pacer{inputs: s.inputs, tester: t}
			for s.wantsMore() && time.Now().Before(end) {
				in, err := p.next(drawing)
				if drawing.Err() != nil || in == nil && err == nil {
					return nil
				}
				var failure Counterexample
				if err == nil {
					failure, err = p.try(ctx, in)
				}
				if err == nil {
					s.record(failure)
				} else if ctx.Err() == nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (s *search) wantsMore() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.options.MaxRuns == 0 || s.runs < s.options.MaxRuns
}

func (s *search) record(failure Counterexample) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.runs++; s.options.Progress != nil {
		s.options.Progress(s.runs)
	}
	switch {
	case !failure.Found, s.best.Found, failure.Verdict == TimeLimitExceeded && s.options.WrongAnswersOnly:
	case failure.borderlineCPU == 0:
		s.best = failure
		s.stop()
	default:
		if failure.borderlineCPU > s.slowest.borderlineCPU {
			s.slowest = failure
		}
		if s.borderline++; s.borderline >= maxBorderline {
			s.stop()
		}
	}
}
