package remote

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/sync/singleflight"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	// Subject is signalled at a steady pace, since the time of each worker's last contact always changes.
	Subject changes.Subject = "workers"
	// roomMade is signalled when a slot may have become free, and poolAdded when a pool may lack its consumers.
	roomMade, poolAdded changes.Subject = "workers/room", "workers/pool"
)

// Dispatcher is the server's end. It knows the workers, and the jobs that are with them.
type Dispatcher struct {
	Link  *Link
	s     *work.Scheduler
	blobs *blobs.Store

	stop    context.CancelFunc
	working sync.WaitGroup
	// servingSince is empty until this server answers workers. It sorts before that of any server that began later.
	servingSince string
	// yielded is set once this server has left the broker to another.
	yielded atomic.Bool
	// lastHealthy is when a check last passed.
	lastHealthy time.Time
	// unreplicated holds the streams that the log has said lack replicas.
	unreplicated map[string]bool
	uploads      singleflight.Group
	// uploaded holds the manifests of the versions whose files the broker has.
	uploaded atomic.Pointer[memo.Cache]

	mutex sync.Mutex
	// workers are keyed by id, and assignments by claim.
	workers     map[string]*WorkerStatus
	assignments map[string]*assignment
	// languages are all that workers have had, by id.
	languages map[string]work.Language
	// consumers are those that the broker has, by name.
	consumers map[string]bool
	// trouble is why no job can be sent now.
	trouble error
	// hearingSince is when the broker last failed a check. A worker's silence before that does not count.
	hearingSince time.Time
}

// Start takes over the jobs that an earlier server left with the workers. It does not wait for a broker that is away.
func Start(ctx context.Context, link *Link, scheduler *work.Scheduler, contents *blobs.Store) (*Dispatcher, error) {
	d := &Dispatcher{
		Link: link, s: scheduler, blobs: contents,
		workers: map[string]*WorkerStatus{}, assignments: map[string]*assignment{},
		languages: map[string]work.Language{}, hearingSince: time.Now(), lastHealthy: time.Now(), unreplicated: map[string]bool{},
	}
	d.forgetUploads()
	jobs, err := scheduler.Submissions.Adopt(ctx)
	if err != nil {
		return nil, err
	}
	for _, job := range jobs {
		d.assignments[job.Claim] = &assignment{job: job, sentAt: time.Now(), heard: time.Now(), adopted: true}
	}
	ctx, d.stop = context.WithCancel(context.WithoutCancel(ctx))
	if err := d.check(ctx); errors.Is(err, ErrSecondServer) {
		d.stop()
		return nil, err
	}
	scheduler.Workers = d
	d.working.Go(func() { d.monitor(ctx) })
	d.working.Go(func() { d.dispatch(ctx) })
	d.working.Go(func() { d.collect(ctx) })
	return d, nil
}

// Close leaves the jobs that were sent with their workers. Their completions wait in the broker for the next start.
func (d *Dispatcher) Close() {
	d.stop()
	d.working.Wait()
}

func (d *Dispatcher) monitor(ctx context.Context) {
	added, cancel := d.s.Hub.Subscribe(poolAdded)
	defer cancel()
	for clock.Pause(ctx, checkInterval(), added) {
		_ = d.check(ctx) // It logs its own failure.
		d.s.Hub.Publish(Subject)
	}
}

// check creates what the broker lacks, and takes back the jobs that no worker will finish.
func (d *Dispatcher) check(ctx context.Context) error {
	err := d.linkFault()
	for _, step := range []func(context.Context) error{d.serve, d.prepare, d.reconcile} {
		if err == nil {
			err = step(ctx)
		}
	}
	d.mutex.Lock()
	before := d.trouble
	if d.trouble = err; err != nil {
		d.hearingSince = time.Now()
	}
	d.forgetDeparted()
	d.mutex.Unlock()
	if err != nil && ctx.Err() == nil && d.Link.Conn.IsConnected() && (before == nil || before.Error() != err.Error()) {
		d.s.Log.Warn("no job can be sent to workers", "error", err)
	}
	if err == nil {
		d.lastHealthy = time.Now()
	} else if time.Since(d.lastHealthy) > maxSilence() {
		d.takeBackForServer(ctx)
	}
	d.s.Hub.Publish(roomMade)
	return err
}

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
