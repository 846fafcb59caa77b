package remote

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
)

// ErrSecondServer means that the broker is in use. Two servers would delete each other's jobs.
var ErrSecondServer = errors.New("another Umpire server uses this broker: stop it and restart this one, or give each site a NATS account of its own")

// serve starts to answer workers, unless another server does. Two that began unaware of each other, as when the broker
// was away, meet on servingSubject, and the later one yields.
func (d *Dispatcher) serve(ctx context.Context) error {
	if d.servingSince != "" {
		return d.Link.Conn.Publish(servingSubject, []byte(d.servingSince))
	}
	if _, err := ask[string](ctx, d.Link, serverSubject, ""); err == nil {
		d.yield()
		return ErrSecondServer
	}
	d.servingSince = fmt.Sprintf("%020d %s", time.Now().UnixNano(), rand.Text())
	_, err := d.Link.Conn.Subscribe(servingSubject, func(other *nats.Msg) {
		if string(other.Data) < d.servingSince {
			d.yield()
		}
	})
	return errors.Join(err,
		answer(d.Link, serverSubject, func(string) string { return "" }),
		answer(d.Link, PresenceSubject, d.onPresence),
		answer(d.Link, progressSubject, d.onProgress),
	)
}

// yield leaves the broker for good. Otherwise this server would take it over when the other restarts.
func (d *Dispatcher) yield() {
	if !d.yielded.Swap(true) {
		d.s.Log.Error("leaving the broker", "error", ErrSecondServer)
		d.Link.Conn.Close()
	}
}

func (d *Dispatcher) linkFault() error {
	if d.yielded.Load() {
		return ErrSecondServer
	}
	return d.Link.Fault()
}
