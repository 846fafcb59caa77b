// Package progress lets long work say how far it has come, through its context. Unless someone watches that context,
// as the command line does on a terminal, nothing is counted.
package progress

import (
	"context"
	"slices"
	"sync"
)

// Step is a stretch of work. Its Total is 0 if its length is unknown.
type Step struct {
	// Name is a few fixed words in ASCII, and never a user's text.
	Name        string
	Done, Total int64
}

// Watcher knows the steps that are under way.
type Watcher struct {
	mutex sync.Mutex
	open  []*Step
}

// counter is what a context holds: a step, or a part of the whole above it.
type counter struct {
	Step
	watcher *Watcher
	whole   *counter
}

type counterKey struct{}

// Watch returns a context whose work the watcher follows, as a step of unknown length.
func Watch(ctx context.Context, name string) (context.Context, *Watcher) {
	first := &counter{Step: Step{Name: name}, watcher: &Watcher{}}
	first.watcher.open = []*Step{&first.Step}
	return context.WithValue(ctx, counterKey{}, first), first.watcher
}

// Latest is the step that began last, of those that have not ended.
func (w *Watcher) Latest() Step {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return *w.open[len(w.open)-1]
}

// Begin starts a step, which lasts until end is called. [Add] counts towards it, given the context that is returned.
func Begin(ctx context.Context, name string, total int64) (_ context.Context, end func()) {
	outer, watched := ctx.Value(counterKey{}).(*counter)
	if !watched {
		return ctx, func() {}
	}
	w := outer.watcher
	inner := &counter{Step: Step{Name: name, Total: total}, watcher: w}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.open = append(w.open, &inner.Step)
	return context.WithValue(ctx, counterKey{}, inner), func() {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.open = slices.DeleteFunc(w.open, func(step *Step) bool { return step == &inner.Step })
	}
}

// Part sets aside a share of the context's step, for work that may stop early or repeat itself. It never counts for more
// than its share, and for all of it once end is called.
func Part(ctx context.Context, share int64) (_ context.Context, end func()) {
	whole, watched := ctx.Value(counterKey{}).(*counter)
	if !watched {
		return ctx, func() {}
	}
	ctx = context.WithValue(ctx, counterKey{}, &counter{Step: Step{Total: share}, watcher: whole.watcher, whole: whole})
	return ctx, func() { Add(ctx, share) }
}

// Add counts work as done.
func Add(ctx context.Context, amount int64) {
	c, watched := ctx.Value(counterKey{}).(*counter)
	if !watched {
		return
	}
	w := c.watcher
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for ; c != nil; c = c.whole {
		amount = min(amount, c.Total-c.Done)
		c.Done += amount
	}
}
