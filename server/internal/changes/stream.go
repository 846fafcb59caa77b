package changes

import (
	"context"
	"errors"
	"time"
)

// keepAliveInterval is short enough that proxies do not close a silent connection.
const keepAliveInterval = 25 * time.Second

// ErrEnd, from one of a Stream's functions, ends it without a failure.
var ErrEnd = errors.New("the stream has ended")

// Stream describes a reply that stays open and follows a subject.
type Stream struct {
	Subject Subject
	// Pace is the least time between two updates. Changes that come faster are merged.
	Pace time.Duration
	// Lifetime, if set, ends the stream after that long.
	Lifetime time.Duration
	// CheckLogin, if set, runs before each update, and fails once the reader's login no longer holds.
	CheckLogin func() error
	// Update sends what the reader lacks, which may be nothing. It returns how soon to run again if nothing is
	// published, since some things change with time alone.
	Update func() (recheck time.Duration, err error)
	// KeepAlive sends something that the reader ignores. It runs on a fixed schedule, which reveals no hidden change.
	KeepAlive func() error
}

// Follow runs a stream: one update at once, and another after each change. It returns nil when the stream ends, the
// reader leaves or the server stops.
func (h *Hub) Follow(ctx context.Context, s Stream) (err error) {
	changed, unsubscribe := h.Subscribe(s.Subject)
	defer unsubscribe()
	keepAlive, expired := time.Tick(keepAliveInterval), time.Tick(s.Lifetime) // Tick(0) never fires.
	wait := func(signal <-chan struct{}, timer <-chan time.Time) error {
		for {
			select {
			case <-signal:
				return nil
			case <-timer:
				return nil
			case <-keepAlive:
				if err := s.KeepAlive(); err != nil {
					return err
				}
			case <-expired:
				return ErrEnd
			case <-ctx.Done():
				return ErrEnd
			case <-h.Stopping:
				return ErrEnd
			}
		}
	}
	for err == nil {
		select {
		case <-changed: // The coming update covers it.
		default:
		}
		paced := time.After(s.Pace)
		var recheck time.Duration
		if recheck, err = s.update(); err == nil {
			err = wait(changed, time.After(recheck))
		}
		if err == nil {
			err = wait(nil, paced)
		}
	}
	if errors.Is(err, ErrEnd) {
		return nil
	}
	return err
}

func (s Stream) update() (recheck time.Duration, err error) {
	if s.CheckLogin != nil {
		if err := s.CheckLogin(); err != nil {
			return 0, err
		}
	}
	return s.Update()
}
