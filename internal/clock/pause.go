package clock

import (
	"context"
	"time"
)

// Pause waits for a while, or until ctx ends or wake, which may be nil, is signalled. It reports whether ctx is alive.
func Pause(ctx context.Context, length time.Duration, wake <-chan struct{}) bool {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(length):
	}
	return ctx.Err() == nil
}
