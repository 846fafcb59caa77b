// Package fleet gets jobs judged by remote workers, through NATS JetStream.
//
// The order of jobs stays in the database: one is claimed and sent only when a worker has a free slot. From then on
// JetStream delivers it, and delivers it again if its worker falls silent. Whatever the broker loses or cannot deliver is
// taken back, and is claimed anew. So the broker holds nothing that the database could not give it again.
package fleet

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/broker"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/queue"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// Topic is signalled at a steady pace, since the time of each worker's last contact always changes.
	Topic changes.Subject = "workers"
	// roomMade is signalled when a slot may have become free, and poolAdded when a pool may lack its consumer.
	roomMade, poolAdded changes.Subject = "workers/room", "workers/pool"

	checkPace = time.Second
)

// Services are the parts that a fleet stands on.
type Services struct {
	Link    *broker.Link
	Store   *store.Store
	Catalog *catalog.Catalog
	Blobs   *blobs.Store
	Queue   *queue.Queue
	Hub     *changes.Hub
	Log     *slog.Logger
}

// Fleet is a server's remote workers, and the jobs that are with them.
type Fleet struct {
	Services
	stop    context.CancelFunc
	working sync.WaitGroup
	tenure  tenure
	// lastWell is when a check last passed.
	lastWell time.Time
	uploads  singleflight.Group

	mutex sync.Mutex
	// workers are keyed by id, and flights by claim.
	workers map[string]*Worker
	flights map[string]*flight
	// languages are all that workers have had, by id.
	languages map[string]broker.Language
	// pools are those that have a consumer.
	pools map[string]bool
	// shipped holds the manifests of the versions whose files the broker has.
	shipped *memo.Cache
	// trouble is why no job can be sent now.
	trouble error
	// hearingSince is when the broker last failed a check. Nobody is blamed for a silence before that.
	hearingSince time.Time
}

// Start takes over the jobs that an earlier server left with the workers. It does not wait for a broker that is away.
func Start(ctx context.Context, services Services) (*Fleet, error) {
	f := &Fleet{
		Services: services, workers: map[string]*Worker{}, flights: map[string]*flight{}, shipped: &memo.Cache{},
		languages: map[string]broker.Language{}, hearingSince: time.Now(), lastWell: time.Now(),
	}
	jobs, err := f.Queue.Adopt(ctx)
	if err != nil {
		return nil, err
	}
	for _, job := range jobs {
		f.flights[job.Claim] = &flight{job: &job, sentAt: time.Now(), heard: time.Now(), adopted: true}
	}
	ctx, f.stop = context.WithCancel(context.WithoutCancel(ctx))
	if err := f.check(ctx); errors.Is(err, ErrSecondServer) {
		f.stop()
		return nil, err
	}
	f.working.Go(func() { f.keep(ctx) })
	f.working.Go(func() { f.dispatch(ctx) })
	f.working.Go(func() { f.collect(ctx) })
	return f, nil
}

// Close leaves the jobs that were sent with their workers. Their outcomes wait in the broker for the next start.
func (f *Fleet) Close() {
	f.stop()
	f.working.Wait()
}

func (f *Fleet) keep(ctx context.Context) {
	added, cancel := f.Hub.Subscribe(poolAdded)
	defer cancel()
	for ctx.Err() == nil {
		select {
		case <-time.After(checkPace):
		case <-added:
		case <-ctx.Done():
			return
		}
		_ = f.check(ctx) // It logs its own failure.
		f.Hub.Publish(Topic)
	}
}

// check makes the broker what it should be, and takes back the jobs that will not come back by themselves.
func (f *Fleet) check(ctx context.Context) error {
	err := f.linkFault()
	for _, step := range []func(context.Context) error{f.serve, f.prepare, f.reconcile} {
		if err == nil {
			err = step(ctx)
		}
	}
	f.mutex.Lock()
	before := f.trouble
	if f.trouble = err; err != nil {
		f.hearingSince = time.Now()
	}
	f.forgetDeparted()
	f.mutex.Unlock()
	if err != nil && ctx.Err() == nil && f.Link.Conn.IsConnected() && (before == nil || before.Error() != err.Error()) {
		f.Log.Warn("no job can be sent to workers", "error", err)
	}
	if err == nil {
		f.lastWell = time.Now()
	} else if time.Since(f.lastWell) > lastResort {
		f.recall(ctx)
	}
	f.Hub.Publish(roomMade)
	return err
}
