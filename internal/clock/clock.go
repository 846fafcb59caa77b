// Package clock tells the time by which contests start and end. A test can move it, and so need not wait.
package clock

import (
	"context"
	"sync/atomic"
	"time"
)

// Clock runs with the system's time, some way ahead of it. A nil Clock is the system's.
type Clock struct{ ahead atomic.Int64 }

// Now returns the clock's time.
func (c *Clock) Now() time.Time {
	if c == nil {
		return time.Now()
	}
	return time.Now().Add(time.Duration(c.ahead.Load()))
}

// Set moves the clock, which runs on from there.
func (c *Clock) Set(to time.Time) { c.ahead.Store(int64(time.Until(to))) }

type key struct{}

// With returns a context under which a site is opened with the clock. It travels this way so that the server's
// exported Config need not name it.
func With(ctx context.Context, c *Clock) context.Context { return context.WithValue(ctx, key{}, c) }

// From returns a context's clock, or the system's.
func From(ctx context.Context) *Clock {
	c, _ := ctx.Value(key{}).(*Clock)
	return c
}

// Pause waits for a while, or until ctx ends or wake, which may be nil, is signalled. It reports whether ctx is alive.
func Pause(ctx context.Context, length time.Duration, wake <-chan struct{}) bool {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(length):
	}
	return ctx.Err() == nil
}
