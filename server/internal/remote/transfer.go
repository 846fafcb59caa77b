package remote

import (
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

const maxAhead = 4 << 20

// transfer is a context that ends when no byte has moved for a while. The client offers only a limit on the whole time,
// which would be too short for a large file or too long for a broker that is gone.
type transfer struct {
	context.Context
	watchdog *time.Timer
	deadline atomic.Int64
}

func newTransfer(ctx context.Context) (t *transfer, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	t = &transfer{Context: ctx, watchdog: time.AfterFunc(Timeout, func() { cancel(fmt.Errorf("nothing moved for %v", Timeout)) })}
	t.moved()
	return t, func() {
		t.watchdog.Stop()
		cancel(nil)
	}
}

func (t *transfer) moved() {
	t.watchdog.Reset(Timeout)
	t.deadline.Store(time.Now().Add(Timeout).UnixNano())
}

// Deadline moves with the bytes. The client asks for it before each read.
func (t *transfer) Deadline() (time.Time, bool) { return time.Unix(0, t.deadline.Load()), true }

func (t *transfer) explain(err error) error {
	if err != nil && t.Err() != nil {
		return context.Cause(t.Context)
	}
	return err
}

func (t *transfer) through(content io.Reader) io.Reader { return movingReader{content, t} }

type movingReader struct {
	content  io.Reader
	transfer *transfer
}

func (r movingReader) Read(into []byte) (int, error) {
	count, err := r.content.Read(into)
	if count > 0 {
		r.transfer.moved()
	}
	return count, err
}

// pacedReader keeps an upload from running ahead of the broker's disk. The client would send up to 500 MiB unanswered,
// which the broker holds in memory or drops.
type pacedReader struct {
	content io.Reader
	catchUp func() error
	ahead   int
}

func (r *pacedReader) Read(into []byte) (int, error) {
	if r.ahead >= maxAhead {
		if err := r.catchUp(); err != nil {
			return 0, err
		}
		r.ahead = 0
	}
	count, err := r.content.Read(into)
	r.ahead += count
	return count, err
}
