package judge

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// Where nothing can shrink a failure, the search goes on for a smaller one, within these bounds.
	smallerTime  = 3 * time.Second
	smallerDraws = 300
	// maxFruitless is how many draws in a row may be repeats or invalid before the generators count as used up.
	maxFruitless = 500
	// A run just past the time limit is a weak counterexample, so the search goes on for a clear one. After
	// maxBorderline such runs it stops, and reports the slowest of them.
	maxBorderline = 8
)

// search is what the searchers of one Stress share.
type search struct {
	options StressOptions
	sources []inputSource
	// own is nil unless the problem has a search of its own, which can also simplify inputs.
	own       tools.Search
	searchers []searcher
	stop      context.CancelFunc
	// grace is how long the runs under way may outlast the search's time.
	grace time.Duration

	mutex                  sync.Mutex
	draws, runs, fruitless int
	// lastDraw ends the search for a smaller input, once something is found.
	lastDraw int
	seen     seenInputs
	unusable error
	best     Counterexample
	bestTest problems.Test
	// slowest is the slowest of the runs just past the time limit, and borderline counts those.
	slowest    Counterexample
	borderline int
}

func newSearch(problem *problems.Problem, options StressOptions) *search {
	own, rows := tools.Of(problem).Search()
	s := &search{options: options, own: own, sources: inputSources(problem, own, rows, options.Seed), seen: seenInputs{}}
	if !options.WrongAnswersOnly {
		// A run's wall-clock limit, with room to make and answer its input.
		s.grace = 3*problem.Limits.Time + 2*time.Second
	}
	return s
}

// openSearchers uses the given tester for the first core, and leaves it to the caller to close that one.
func (s *search) openSearchers(ctx context.Context, t *tester) (err error) {
	for core := range t.judge.machine.Cores {
		if core > 0 {
			if t, err = t.another(ctx); err != nil {
				return err
			}
		}
		if !s.options.WrongAnswersOnly {
			t.overtime = t.problem.Limits.Time * clearTimeoutPercent / 100
		}
		s.searchers = append(s.searchers, searcher{t.judge.newBench(t.problem), t})
	}
	return s.searchers[0].bench.CheckPrograms(ctx)
}

func (s *search) close() (err error) {
	for core, searcher := range s.searchers {
		if err = errors.Join(err, searcher.bench.Close()); core > 0 {
			err = errors.Join(err, searcher.tester.close())
		}
	}
	return err
}

func (s *search) run(ctx context.Context) (Counterexample, error) {
	err := s.explore(ctx)
	if s.best.Found && s.canShrink() && s.best.Verdict != TimeLimitExceeded { // a smaller input would only be nearer to passing
		s.shrink(ctx)
	}
	if !s.best.Found {
		s.best = s.slowest
	}
	s.best.Runs = s.runs
	switch {
	case ctx.Err() != nil:
		return Counterexample{Runs: s.runs}, ctx.Err()
	case s.best.Found:
		return s.best, nil
	case err == nil && s.runs == 0 && s.unusable != nil:
		err = message.Errorf("task.no_valid_input", "the generators made no valid input: %w", s.unusable)
	}
	return s.best, err
}

func (s *search) canShrink() bool { return s.own != nil }

func (s *search) explore(ctx context.Context) error {
	end := time.Now().Add(s.options.Duration)
	ctx, s.stop = context.WithDeadline(ctx, end.Add(s.grace))
	defer s.stop()
	group, ctx := errgroup.WithContext(ctx)
	for _, searcher := range s.searchers {
		group.Go(func() error {
			for number, more := s.nextDraw(); more && ctx.Err() == nil && time.Now().Before(end); number, more = s.nextDraw() {
				if err := s.try(ctx, searcher, number); err != nil && ctx.Err() == nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (s *search) nextDraw() (number int, more bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.draws++
	over := s.fruitless >= maxFruitless || s.best.Found && s.draws > s.lastDraw || s.options.MaxRuns > 0 && s.runs >= s.options.MaxRuns
	return s.draws - 1, !over
}

func (s *search) try(ctx context.Context, searcher searcher, number int) error {
	next, err := s.sources[number%len(s.sources)].draw(ctx, searcher.bench, number/len(s.sources), s.options)
	if err == nil && !s.isWorthTrying(next) {
		return nil
	}
	var failure Counterexample
	if err == nil {
		failure, err = searcher.try(ctx, next)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if _, unusable := errors.AsType[*unusableError](err); unusable {
		s.unusable = err
		return nil
	}
	if err == nil {
		s.record(next.test, failure)
	}
	return err
}

func (s *search) isWorthTrying(next drawnInput) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.fruitless++
	if next.unseeded || s.options.MaxInput > 0 && len(next.input) > s.options.MaxInput {
		return false
	}
	worth := s.isSmallest(next.input) && !s.seen.has(next.input)
	s.seen.add(next.input)
	return worth
}

func (s *search) isSmallest(input string) bool {
	return !s.best.Found || len(input) < len(s.best.Input)
}

// record notes a run. The mutex is held.
func (s *search) record(test problems.Test, failure Counterexample) {
	if s.runs, s.fruitless = s.runs+1, 0; s.options.Progress != nil {
		s.options.Progress(s.runs)
	}
	timeout := failure.Verdict == TimeLimitExceeded
	if !failure.Found || !s.isSmallest(failure.Input) || timeout && (s.options.WrongAnswersOnly || s.best.Found) {
		return
	}
	if failure.borderlineCPU > 0 {
		if failure.borderlineCPU > s.slowest.borderlineCPU {
			s.slowest = failure
		}
		if s.borderline++; s.borderline >= maxBorderline {
			s.stop()
		}
		return
	}
	if timeout || s.canShrink() {
		s.stop()
	} else if !s.best.Found {
		s.lastDraw = s.draws + smallerDraws
		time.AfterFunc(smallerTime, s.stop)
	}
	s.best, s.bestTest = failure, test
}
