package remote

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/internal/slots"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	// aloneFrom is the attempt from which a job runs alone, so that one that kills workers does not use up the
	// attempts of others.
	aloneFrom  = 3
	retryPause = 250 * time.Millisecond
)

// Worker is the end on a judging machine.
type Worker struct {
	Link  *Link
	Judge work.Judge
	Cache *blobs.Cache
	Log   *slog.Logger
	// Self has the name, the version, the languages, the slots and the sandbox's weaknesses.
	Self Presence

	// busy counts the submissions under way, and rest may be long over.
	busy     atomic.Int64
	rest     atomic.Pointer[rest]
	problems memo.Cache
	slots    *slots.Pool
}

// Run takes jobs until ctx ends. Then it finishes those that it has.
func (w *Worker) Run(ctx context.Context) {
	w.rest.Store(&rest{})
	w.slots = work.NewPool(w.Self.Slots)
	defer w.announce(ctx)()
	var kinds sync.WaitGroup
	for _, kind := range work.Kinds {
		consumer, company := consumerOf(poolOf(w.Self.LanguageIDs()), kind), &sync.RWMutex{}
		if kind.Run != nil {
			kinds.Go(func() { w.serve(ctx, w.puller(kind, consumer), w.Self.Slots, company) })
		}
		if kind == work.Judging {
			kinds.Go(func() { w.serve(ctx, w.puller(kind, consumer+guestSuffix), work.Guests(w.Self.Slots), company) })
		}
	}
	kinds.Wait()
}

// serve runs up to so many jobs of one consumer at once. The jobs of a kind share company from before they are pulled,
// so while one has it alone, no other is on this worker.
func (w *Worker) serve(ctx context.Context, pull func(context.Context) *delivery, atOnce int, company *sync.RWMutex) {
	var running sync.WaitGroup
	defer running.Wait()
	for busy := make(chan struct{}, atOnce); ctx.Err() == nil; {
		select {
		case busy <- struct{}{}:
		case <-ctx.Done():
			return
		}
		company.RLock()
		switch delivered := pull(ctx); {
		case delivered == nil:
			company.RUnlock()
			<-busy
		case delivered.attempt() < aloneFrom:
			running.Go(func() {
				w.handle(ctx, delivered, func() {})
				company.RUnlock()
				<-busy
			})
		default:
			w.handle(ctx, delivered, func() {
				company.RUnlock()
				company.Lock()
			})
			company.Unlock()
			<-busy
		}
	}
}

// delivery is a job as JetStream handed it over.
type delivery struct {
	Job
	kind    *work.Kind
	message jetstream.Msg
	// number counts the deliveries of this claim from 1.
	number int
}

func (d *delivery) attempt() int { return d.Attempt + d.number - 1 }

// puller returns a function that waits a moment for one job, and returns nil if none comes. A job is asked for only when
// there is room, so none waits here while another worker is idle.
func (w *Worker) puller(kind *work.Kind, consumer string) func(context.Context) *delivery {
	var pool jetstream.Consumer
	pull := func(ctx context.Context) (_ jetstream.Msg, err error) {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		if pool == nil {
			if pool, err = w.Link.Stream.Consumer(ctx, jobStream, consumer); err != nil {
				return nil, err
			}
		}
		return pool.Next(jetstream.FetchContext(ctx))
	}
	return func(ctx context.Context) *delivery {
		if !clock.Pause(ctx, time.Until(w.rest.Load().until), nil) {
			return nil
		}
		message, err := pull(ctx)
		if err == nil {
			return w.read(kind, message)
		}
		if !errors.Is(err, nats.ErrTimeout) {
			// The link and the heartbeat log why: the broker is away, or no server has prepared it yet.
			clock.Pause(ctx, retryPause, nil)
		}
		return nil
	}
}

func (w *Worker) read(kind *work.Kind, message jetstream.Msg) *delivery {
	delivered := &delivery{kind: kind, message: message}
	about, err := message.Metadata()
	if err == nil {
		delivered.number, err = int(about.NumDelivered), json.Unmarshal(message.Data(), &delivered.Job)
	}
	if err != nil {
		w.Log.Error("a job cannot be read", "subject", message.Subject(), "error", err)
		_ = message.Term() // The server notices that it is gone.
		return nil
	}
	return delivered
}

// rest is a time without new jobs, after a fault of the machine.
type rest struct {
	until   time.Time
	trouble string
}

// presence is Leaving once ctx has ended.
func (w *Worker) presence(ctx context.Context) Presence {
	presence, latest := w.Self, w.rest.Load()
	switch presence.Busy = min(int(w.busy.Load()), presence.Slots); {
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
				w.Log.Info("stopping once the jobs under way are done; a second signal stops at once", "jobs", w.busy.Load())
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
