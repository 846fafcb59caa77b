package judge

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/umpire-judge/umpire/internal/fileio"
)

const (
	// leastTimedRuns is how many runs it takes to tell a slow program from a busy machine.
	leastTimedRuns = 8
	// These bound the dull inputs that are put off, and the bytes of each one's answer.
	maxPutOff, maxPutOffAnswer = 2000, 4 << 10
	// maxScreening bounds the time between two inputs that are validated first.
	maxScreening = time.Second
)

// pacer feeds one tester. Where one step takes far longer than the others, as the start of an interpreter does, it
// spends up to half the time on choosing the inputs that deserve that step.
type pacer struct {
	inputs *freshInputs
	tester *tester
	runs   int
	// These are the shortest times of the steps.
	validating, answering, trying time.Duration
	// lastTry is how long the next call may put off dull inputs.
	lastTry time.Duration
	putOff  []*answeredInput
	// screening is how long the next call may look for a failure without the validators.
	screening time.Duration
}

func (p *pacer) isSlow(step time.Duration) bool {
	return p.runs >= leastTimedRuns && step > timeStep && 3*step > 2*(p.validating+p.answering+p.trying)
}

func (p *pacer) try(ctx context.Context, in *answeredInput) (Counterexample, error) {
	start := time.Now()
	failure, err := p.inputs.try(ctx, p.tester, in)
	lower := func(shortest *time.Duration, took time.Duration) { *shortest = min(cmp.Or(*shortest, took), took) }
	p.lastTry = time.Since(start)
	lower(&p.trying, p.lastTry)
	lower(&p.validating, in.validating)
	lower(&p.answering, in.answering)
	p.runs++
	return failure, err
}

// next returns nil if the inputs are used up. A slow program gets the dull ones last.
func (p *pacer) next(ctx context.Context) (*answeredInput, error) {
	if in, err := p.screen(ctx); in != nil || err != nil {
		return in, err
	}
	start := time.Now()
	in, err := p.inputs.next(ctx)
	for in != nil && err == nil && in.dull && p.isSlow(p.trying) && time.Since(start) < p.lastTry {
		if len(p.putOff) < maxPutOff && len(in.answer) <= maxPutOffAnswer {
			p.putOff = append(p.putOff, in)
		}
		in, err = p.inputs.next(ctx)
	}
	if in == nil && err == nil && len(p.putOff) > 0 {
		in, p.putOff = p.putOff[0], p.putOff[1:]
	}
	if in != nil && in.derived && p.isSlow(p.validating) {
		p.screening = min(time.Since(start), maxScreening)
	}
	return in, err
}

// screen spares slow validators the derived inputs that the program passes. What it returns has been validated and
// answered like any other input.
func (p *pacer) screen(ctx context.Context) (*answeredInput, error) {
	end := time.Now().Add(p.screening)
	p.screening = 0
	l := p.inputs.borrow()
	defer p.inputs.giveBack(l)
	for time.Now().Before(end) && ctx.Err() == nil {
		input, ok := p.inputs.deriverOf(l).Likely()
		if !ok {
			break
		}
		if p.passesQuickly(ctx, l, input) {
			continue
		}
		if in, err := p.inputs.completeDerived(ctx, l, input); !isUnusable(err) {
			return in, err
		}
	}
	return nil, nil
}

// passesQuickly waits no longer than the validators would take, since an illegal input may make a program loop.
func (p *pacer) passesQuickly(ctx context.Context, l *lane, input string) bool {
	ctx, stop := context.WithTimeout(ctx, p.validating)
	defer stop()
	test := p.inputs.models[0]
	answer, err := collect(func(file io.Writer) error { return l.bench.Answer(ctx, test, fileio.FromString(input), file) })
	if err != nil {
		return false
	}
	failure, err := p.tester.fail(ctx, &answeredInput{test: test, input: input, answer: answer})
	return err == nil && !failure.Found
}
