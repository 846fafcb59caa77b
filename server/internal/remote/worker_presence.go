package remote

import (
	"context"
	"crypto/rand"
	"sync"
	"time"
)

// rest is a time without new jobs, after a fault of the machine.
type rest struct {
	until   time.Time
	trouble string
}

// presence is Leaving once ctx has ended.
func (w *Worker) presence(ctx context.Context) Presence {
	presence, latest := w.Self, w.rest.Load()
	switch presence.Busy = int(w.busy.Load()); {
	case ctx.Err() != nil:
		presence.State = Leaving
	case time.Now().Before(latest.until):
		presence.State, presence.Trouble = Resting, latest.trouble
	default:
		presence.State = Working
	}
	return presence
}

// tell returns what keeps the server from giving this worker jobs, or "".
func (w *Worker) tell(ctx context.Context, presence Presence) string {
	refusal, err := ask[string](context.WithoutCancel(ctx), w.Link, PresenceSubject, presence)
	if err != nil {
		return "no server answers through the broker: is `umpire serve --nats` running?"
	}
	return refusal
}

// announce sends heartbeats until leave.
func (w *Worker) announce(ctx context.Context) (leave func()) {
	w.Self.Protocol, w.Self.ID = Protocol, rand.Text()
	left := make(chan struct{})
	var beating sync.WaitGroup
	beating.Go(func() {
		stopping, last := ctx.Done(), "unknown"
		for {
			obstacle := w.tell(ctx, w.presence(ctx))
			if obstacle != last && obstacle == "" {
				w.Log.Info("joined the server")
			} else if obstacle != last {
				w.Log.Warn("waiting for jobs", "cause", obstacle)
			}
			last = obstacle
			select {
			case <-time.After(heartbeatInterval()):
			case <-stopping:
				stopping = nil
				w.Log.Info("stopping once the jobs under way are done; a second signal stops at once", "jobs", w.presence(ctx).Busy)
			case <-left:
				return
			}
		}
	})
	return func() {
		close(left)
		beating.Wait()
		last := w.presence(ctx)
		last.State = Left
		w.tell(ctx, last)
	}
}
