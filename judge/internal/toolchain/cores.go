package toolchain

import (
	"context"
	"slices"
	"sync"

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
	claims           int
	waiting, holding []*coreWaiter
}

type coreWaiter struct {
	background bool
	granted    chan struct{}
	// evict is set for work that is Yielding.
	evict context.CancelFunc
}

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
		return nil, ctx.Err()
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
		if p.waiting[next].background && countBackground(p.holding)+p.claims >= p.size {
			return
		}
		close(p.waiting[next].granted)
		p.holding = append(p.holding, p.waiting[next])
		p.waiting = slices.Delete(p.waiting, next, next+1)
	}
	p.makeRoom()
}

// OnCore waits for a free core, and keeps it while work runs. All that runs under work's context shares that core.
func (m *Machine) OnCore(ctx context.Context, work func(context.Context) error) error {
	if holdsCore(ctx) {
		return work(ctx)
	}
	release, err := m.cores.acquire(ctx)
	if err != nil {
		return err
	}
	defer release()
	return work(context.WithValue(ctx, holdingKey{}, true))
}

// run executes a command once it has a core.
func (m *Machine) run(ctx context.Context, box *sandbox.Box, command sandbox.Command) (result sandbox.Result, err error) {
	err = m.OnCore(ctx, func(ctx context.Context) (err error) {
		result, err = box.Run(ctx, command)
		return err
	})
	return result, err
}

// ClaimCore keeps one core from background work until release, unless the caller is background work itself.
func (m *Machine) ClaimCore(ctx context.Context) (release func()) {
	if isBackground(ctx) {
		return func() {}
	}
	m.cores.change(func() { m.cores.claims++ })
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
