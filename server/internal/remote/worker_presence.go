package remote

import (
	"context"
	"crypto/rand"
	"sync"
	"time"
)

// status is what changes in a worker's presence.
type status struct {
	mutex     sync.Mutex
	busy      int
	restUntil time.Time
	trouble   string
}

func (s *status) countJob(by int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.busy += by
}

func (s *status) startRest(cause error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.restUntil, s.trouble = time.Now().Add(restTime()), cause.Error()
}

func (s *status) restLeft() time.Duration {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return time.Until(s.restUntil)
}

// presence is Leaving once ctx has ended.
func (w *Worker) presence(ctx context.Context) Presence {
	s, presence := &w.status, w.Self
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch presence.Busy = s.busy; {
	case ctx.Err() != nil:
		presence.State = Leaving
	case time.Now().Before(s.restUntil):
		presence.State, presence.Trouble = Resting, s.trouble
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
