package toolchain

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/umpire-judge/umpire/internal/slots"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

type backgroundKey struct{}

// InBackground marks work that gets only the cores that no submission has a claim on.
func InBackground(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

func isBackground(ctx context.Context) bool { return ctx.Value(backgroundKey{}) == true }

// corePool hands out cores in order of arrival, to background work last.
type corePool struct {
	size int

	mutex sync.Mutex
	// claims counts the submissions under way. Without them, background work would take the core between two tests.
	// Only as many of them count as their pool has slots.
	claims, slots    int
	waiting, holding []*coreWaiter
}

type coreWaiter struct {
	background bool
	granted    chan struct{}
	// evict is set for work that is Yielding, or that can be paused.
	evict context.CancelFunc
}

// acquire waits for a core. Calling release after an error does no harm.
func (p *corePool) acquire(ctx context.Context) (release func(), err error) {
	waiter := &coreWaiter{background: isBackground(ctx), granted: make(chan struct{})}
	waiter.evict, _ = ctx.Value(evictKey{}).(context.CancelFunc)
	release = func() {
		isOwn := func(w *coreWaiter) bool { return w == waiter }
		p.change(func() {
			p.waiting, p.holding = slices.DeleteFunc(p.waiting, isOwn), slices.DeleteFunc(p.holding, isOwn)
		})
	}
	p.change(func() { p.waiting = append(p.waiting, waiter) })
	select {
	case <-waiter.granted:
		return release, nil
	case <-ctx.Done():
		release()
		return release, ctx.Err()
	}
}

func countBackground(waiters []*coreWaiter) (count int) {
	for _, waiter := range waiters {
		if waiter.background {
			count++
		}
	}
	return count
}

func (p *corePool) change(edit func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	edit()
	for len(p.holding) < p.size && len(p.waiting) > 0 {
		next := max(0, slices.IndexFunc(p.waiting, func(w *coreWaiter) bool { return !w.background }))
		if p.waiting[next].background && countBackground(p.holding)+min(p.claims, p.slots) >= p.size {
			return
		}
		close(p.waiting[next].granted)
		p.holding = append(p.holding, p.waiting[next])
		p.waiting = slices.Delete(p.waiting, next, next+1)
	}
	p.makeRoom()
}

// OnCore waits for the job's slot and a free core, and keeps them while work runs. All that runs under work's context
// shares that core.
func (m *Machine) OnCore(ctx context.Context, work func(context.Context) error) error {
	if holdsCore(ctx) {
		return work(ctx)
	}
	if !isBackground(ctx) {
		end, err := slots.Of(ctx).Run(ctx)
		if err != nil {
			return err
		}
		defer end()
	}
	release, err := m.cores.acquire(ctx)
	if err != nil {
		return err
	}
	defer release()
	return work(context.WithValue(ctx, holdingKey{}, true))
}

// run executes a command once it has a core. Background work that cannot start over, such as a reference on a
// contestant's input, is paused while a submission needs the core. Measured runs are Yielding, and so never paused.
func (m *Machine) run(ctx context.Context, box *sandbox.Box, command sandbox.Command) (result sandbox.Result, err error) {
	if isBackground(ctx) && !holdsCore(ctx) && ctx.Value(evictKey{}) == nil {
		var evicted atomic.Bool
		ctx = context.WithValue(ctx, evictKey{}, context.CancelFunc(func() { evicted.Store(true) }))
		return m.runWithPauses(ctx, box, command, evicted.Load, func(context.Context) error {
			evicted.Store(false)
			return nil
		})
	}
	err = m.OnCore(ctx, func(ctx context.Context) (err error) {
		result, err = box.Run(ctx, command)
		return err
	})
	return result, err
}

// compile is run for a compiler, which may take far longer than a test. So it is paused while its slot is another's.
func (m *Machine) compile(ctx context.Context, box *sandbox.Box, command sandbox.Command) (sandbox.Result, error) {
	seat := slots.Of(ctx)
	if seat == nil || isBackground(ctx) || holdsCore(ctx) {
		return m.run(ctx, box, command)
	}
	defer seat.Compile()()
	return m.runWithPauses(ctx, box, command, seat.Displaced, seat.Await)
}

// runWithPauses gives up its core whenever a pause is due. It calls await before each wait for a core.
func (m *Machine) runWithPauses(
	ctx context.Context, box *sandbox.Box, command sandbox.Command, due func() bool, await func(context.Context) error,
) (sandbox.Result, error) {
	release := func() {}
	defer func() { release() }()
	// A wait fails only when ctx has ended, and then the box runs nothing.
	awaitCore := func() {
		release()
		if release = func() {}; await(ctx) == nil {
			release, _ = m.cores.acquire(ctx)
		}
	}
	awaitCore()
	command.Pause = &sandbox.Pause{Due: due, Wait: awaitCore}
	return box.Run(ctx, command)
}

// ClaimCore keeps one core from background work until release, unless the caller is background work itself.
func (m *Machine) ClaimCore(ctx context.Context) (release func()) {
	if isBackground(ctx) {
		return func() {}
	}
	m.cores.change(func() { m.cores.claims, m.cores.slots = m.cores.claims+1, slots.Of(ctx).Slots() })
	return func() { m.cores.change(func() { m.cores.claims-- }) }
}

type (
	evictKey   struct{}
	holdingKey struct{}
)

func holdsCore(ctx context.Context) bool { return ctx.Value(holdingKey{}) != nil }

// Borrowing keeps one core for all that work runs. In the background, work's context ends as soon as a submission waits
// for the core; that is no error, and work is not done again.
func (m *Machine) Borrowing(ctx context.Context, work func(context.Context) error) error {
	loan, evict := context.WithCancel(ctx)
	defer evict()
	err := m.OnCore(context.WithValue(loan, evictKey{}, evict), work)
	if loan.Err() != nil {
		return ctx.Err()
	}
	return err
}

// Yielding does work that can start over. In the background it is stopped as soon as a submission waits for its core,
// and done again later.
func Yielding(ctx context.Context, work func(context.Context) error) error {
	if !isBackground(ctx) || holdsCore(ctx) {
		return work(ctx)
	}
	for {
		try, evict := context.WithCancel(ctx)
		err := work(context.WithValue(try, evictKey{}, evict))
		evicted := try.Err() != nil && ctx.Err() == nil
		evict()
		if !evicted {
			return err
		}
	}
}

// makeRoom stops one yielding holder for each submission that waits. The latest has the least to lose.
func (p *corePool) makeRoom() {
	wanted := len(p.waiting) - countBackground(p.waiting)
	for _, holder := range slices.Backward(p.holding) {
		if wanted > 0 && holder.background && holder.evict != nil {
			holder.evict()
			wanted--
		}
	}
}
