package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

const (
	// Inputs are drawn in batches, which all survivors share. A batch doubles from firstBatch up to these bounds.
	firstBatch, maxBatch = 16, 128
	maxBatchBytes        = 32 << 20
	// A failure is a proof only if it comes proofRuns times in a row. One that is far past the time limit need not repeat.
	proofRuns = 5
	// A mutant that has been cut off on maxCutOffs inputs leaves the search, and then gets the whole time limit on those.
	maxCutOffs = 6
	leastStep  = 3 * time.Second
)

// fairInput is an input of the search that the solution passes.
type fairInput struct {
	fairCase
	*answeredInput
}

// proving is the search for inputs on which the survivors fail.
type proving struct {
	*mutation
	inputs *freshInputs
}

// prove draws inputs for the searched problem, which may have one more right solution than the one that is judged.
func (m *mutation) prove(ctx context.Context, searched *problems.Problem, report *Mutation) (err error) {
	if len(m.with(mutant.Survived)) == 0 {
		return nil
	}
	p := proving{mutation: m}
	p.inputs, err = m.judge.openInputs(ctx, searched, StressOptions{Seed: m.options.Seed, AllTests: true})
	if errors.Is(err, ErrNoGenerators) || errors.Is(err, ErrNoReference) {
		report.Obstacle = message.New("task.mutant_inputs", "new inputs need a generator, an input validator or a second right solution")
		return nil
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.inputs.close()) }()
	if report.Inputs, err = p.search(ctx); err != nil {
		return err
	}
	report.Obstacle, report.Doubt = message.Of(p.inputs.whyNone(ctx)), p.inputs.doubt()
	slow := slices.DeleteFunc(m.with(mutant.Survived), func(t *trial) bool { return len(t.slowOn) == 0 })
	if err := p.step(ctx, "confirming timeouts", slow, p.confirmTimeout); err != nil {
		return err
	}
	if err := p.step(ctx, "shrinking", m.with(mutant.ProvedWrong), p.shrink); err != nil {
		return err
	}
	report.Cover, err = p.cover(ctx)
	return err
}

// step works on mutants after the search. Each is told when its share of the step's time ends.
func (p proving) step(ctx context.Context, name string, trials []*trial, work func(context.Context, *trial, time.Time) error) error {
	ctx, done := progress.Begin(ctx, name, int64(len(trials)))
	defer done()
	end := time.Now().Add(max(p.options.Duration/3, leastStep))
	return p.each(ctx, trials, func(ctx context.Context, t *trial) error {
		cores := p.judge.machine.Cores
		turns := (len(trials) - slices.Index(trials, t) + cores - 1) / cores
		if left := time.Until(end); left > 0 {
			return work(ctx, t, time.Now().Add(left/time.Duration(turns)))
		}
		return nil
	})
}

// search returns the number of inputs that it drew.
func (p proving) search(ctx context.Context) (drawn int, err error) {
	began := time.Now()
	end := began.Add(p.options.Duration)
	clock, done := progress.Begin(ctx, "searching", int64(p.options.Duration/time.Second))
	defer done()
	// The bar counts seconds, and not the mutants' turns.
	ctx, _ = progress.Part(clock, 0)
	for size, told := firstBatch, time.Duration(0); time.Now().Before(end); size = min(2*size, maxBatch) {
		open := slices.DeleteFunc(p.with(mutant.Survived), func(t *trial) bool { return t.flaky || len(t.slowOn) >= maxCutOffs })
		if len(open) == 0 {
			break
		}
		// The survivors need time to run on what is drawn.
		batch, err := p.draw(ctx, size, time.Now().Add(time.Until(end)/4))
		if drawn += len(batch); err != nil || len(batch) == 0 {
			return drawn, err
		}
		err = p.each(ctx, open, func(ctx context.Context, t *trial) error {
			// However short the search, each survivor gets the first batch.
			if size > firstBatch && time.Now().After(end) {
				return nil
			}
			return p.open(ctx, t, p.problem, func(opened *tester) error { return p.tryBatch(ctx, t, opened, batch) })
		})
		if err != nil {
			return drawn, err
		}
		seconds := time.Since(began) / time.Second
		progress.Add(clock, int64(seconds-told))
		told = seconds
	}
	return drawn, nil
}

// draw returns at least one input, unless they are used up.
func (p proving) draw(ctx context.Context, size int, end time.Time) (batch []*fairInput, err error) {
	for bytes, tries := 0, 0; tries < size && bytes < maxBatchBytes && (len(batch) == 0 || time.Now().Before(end)); tries++ {
		next, err := p.inputs.next(ctx)
		if err != nil || next == nil {
			return batch, err
		}
		fair, err := p.admit(ctx, next)
		if err != nil {
			return batch, err
		}
		if fair != nil {
			batch, bytes = append(batch, fair), bytes+len(next.input)+len(next.answer)
		}
	}
	return batch, nil
}

// admit runs the solution itself. It returns nil for an input that would be no fair test, since the solution is slow on it.
func (p proving) admit(ctx context.Context, in *answeredInput) (*fairInput, error) {
	test := newCase(p.problem, in.test, fileio.FromString(in.input), fileio.FromString(in.answer))
	p.originalMutex.Lock()
	defer p.originalMutex.Unlock()
	run, err := p.original.run(ctx, test)
	switch {
	case err != nil || run.verdict() == TimeLimitExceeded:
		return nil, err
	case run.verdict() == Accepted:
		return &fairInput{fairCase{test, run}, in}, nil
	}
	// The other right solutions may dispute the answer, and then the input is only passed over.
	failure, err := p.inputs.try(ctx, p.original, in)
	if err != nil || !failure.Found {
		return nil, err
	}
	return nil, message.New("task.mutant_wrong", "mutants need a right solution, and this one gets %s on the input %.200q", failure.Verdict, failure.Input)
}

func (p proving) tryBatch(ctx context.Context, t *trial, opened *tester, batch []*fairInput) error {
	for _, in := range batch {
		result, _, err := in.runMutant(ctx, opened, false)
		if err == nil && result == failed {
			err = p.confirm(ctx, t, opened, in)
		} else if result == cutOff {
			t.slowOn = append(t.slowOn, in)
		}
		if err != nil || t.proof != nil || t.flaky || len(t.slowOn) >= maxCutOffs {
			return err
		}
	}
	return nil
}

// confirm runs a mutant with the whole time limit, and makes the input its proof if it fails reliably.
func (p proving) confirm(ctx context.Context, t *trial, opened *tester, in *fairInput) error {
	opened.overtimePercent = clearTimeoutPercent
	defer func() { opened.overtimePercent = 0 }()
	failure, err := p.inputs.try(ctx, opened, in.answeredInput)
	if err != nil || !failure.Found {
		return cmp.Or(ctx.Err(), machineFault(err))
	}
	timeout := failure.Verdict == TimeLimitExceeded
	if timeout && 2*in.right.exit.CPU > scoring.LimitsOf(p.problem, in.test).Time {
		return nil // The solution itself has too thin a margin here.
	}
	if beyondDoubt := failure.Cause == OutOfCPUTime && failure.borderlineCPU == 0; !beyondDoubt {
		if repeats, err := in.failsAgain(ctx, opened, timeout); err != nil || !repeats {
			t.flaky = !timeout
			return err
		}
	}
	t.Status, t.Proof, t.proof = mutant.ProvedWrong, failure, in
	return nil
}

func machineFault(err error) error {
	if IsMachineFault(err) {
		return err
	}
	return nil
}

// failsAgain reports whether a failure repeats every time. Timeouts are costly, so they get fewer runs.
func (c fairCase) failsAgain(ctx context.Context, opened *tester, timeout bool) (bool, error) {
	runs := proofRuns
	if timeout {
		runs = borderlineRuns
	}
	for range runs - 1 {
		if result, _, err := c.runMutant(ctx, opened, timeout); err != nil || result != failed {
			return false, err
		}
	}
	return true, nil
}

// confirmTimeout tries first the inputs on which the solution itself works hardest.
func (p proving) confirmTimeout(ctx context.Context, t *trial, end time.Time) error {
	slices.SortStableFunc(t.slowOn, func(a, b *fairInput) int {
		return cmp.Or(cmp.Compare(b.right.exit.CPU.Milliseconds(), a.right.exit.CPU.Milliseconds()), cmp.Compare(b.size(), a.size()))
	})
	return p.open(ctx, t, p.problem, func(opened *tester) error {
		for _, in := range t.slowOn {
			if err := p.confirm(ctx, t, opened, in); err != nil || t.proof != nil || time.Now().After(end) {
				return err
			}
		}
		return nil
	})
}

func (in *fairInput) size() int { return len(in.input) }
