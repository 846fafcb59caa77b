// Package work schedules everything that runs outside a request: judging, runs before submitting, searches for failing
// inputs, hacks, organizers' tasks and checker probes. Each is a Kind, and each kind has a Queue.
//
// A machine with a free slot calls the queue's Take, which alone decides whose job is next. It calls Report while the
// job runs, and then one of Finish, Fail, Postpone and Release. The Scheduler does that for the server's own machine,
// and package remote for the workers.
package work

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/internal/slots"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// MaxAttempts is how often a job is started before it fails for good.
	MaxAttempts = 5
	// retryDelay, times the attempts used, passes before a submission that failed on the server is offered again.
	retryDelay = 100 * time.Millisecond
	// pollInterval paces retries while the store fails, and finds jobs that another process added.
	pollInterval = time.Second

	// JobAdded is signalled when there may be a job to take.
	JobAdded changes.Subject = "queue"
)

// Queue holds the jobs of one kind. A call about a claim that has ended changes nothing.
type Queue interface {
	// Take claims the next job that suits the claimant, or returns nil.
	Take(ctx context.Context, by store.Claimant) *Job
	Request(ctx context.Context, job *Job) (Request, error)
	Report(job *Job, progress Progress)
	Finish(ctx context.Context, job *Job, reply Reply)
	// Fail records that the job could not be done.
	Fail(ctx context.Context, job *Job, cause error)
	// Postpone records a fault of a worker or of the broker. Another worker may do better.
	Postpone(ctx context.Context, job *Job, cause error)
	// Release gives the job back without using up an attempt.
	Release(ctx context.Context, job *Job)
}

// Job is one claim on a piece of work. Only a job of Judging is in the database, and has all of ClaimedJob filled.
type Job struct {
	store.ClaimedJob
	Kind  *Kind
	Queue Queue
	// entry is nil for a job of Judging.
	entry *entry
}

// OnCancel calls drop once nobody waits for the job any more. That never happens to a submission.
func (j *Job) OnCancel(drop func()) {
	if j.entry != nil {
		context.AfterFunc(j.entry.ctx, drop)
	}
}

type Config struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Hub     *changes.Hub
	Log     *slog.Logger
	// Judge is nil if the server judges nothing itself. Otherwise it runs Slots submissions at once.
	Judge *judge.Judge
	Slots int
	// Languages is the whole table.
	Languages []judge.Language
	// Shared says that remote workers take jobs too.
	Shared bool
	// OnJudged, if set, is told of each stored verdict.
	OnJudged func(verdict judge.Verdict, took time.Duration)
}

// Scheduler has the queues, and runs their jobs on the server's own machine. A data folder has one at a time.
type Scheduler struct {
	Config
	Submissions *Submissions
	// Workers must be set before the first job, if the scheduler is Shared.
	Workers Workers

	pool     *slots.Pool
	queues   map[*Kind]*memoryQueue
	lifetime context.Context
	stop     context.CancelFunc
	running  sync.WaitGroup
	// mutex guards the memory queues and their entries.
	mutex sync.Mutex
	// needs holds each version's checker languages, by its id.
	needs sync.Map
}

// Open takes over the submissions that an earlier server left, and marks its tasks as interrupted. Jobs end with ctx.
func Open(ctx context.Context, config Config) (*Scheduler, error) {
	s := newScheduler(ctx, config)
	ctx = context.WithoutCancel(ctx)
	if err := s.Submissions.recoverJobs(ctx); err != nil {
		return nil, err
	}
	return s, s.Store.InterruptTasks(ctx)
}

func newScheduler(ctx context.Context, config Config) *Scheduler {
	s := &Scheduler{Config: config, pool: NewPool(config.Slots), queues: map[*Kind]*memoryQueue{}}
	s.lifetime, s.stop = context.WithCancel(ctx)
	s.Submissions = &Submissions{s: s, running: map[int64]*SubmissionProgress{}}
	for _, kind := range Kinds {
		if kind != Judging {
			s.queues[kind] = newMemoryQueue(s, kind)
		}
	}
	return s
}

func (s *Scheduler) Queue(kind *Kind) Queue {
	if kind == Judging {
		return s.Submissions
	}
	return s.queues[kind]
}

// Start begins to run jobs on this machine.
func (s *Scheduler) Start() {
	s.running.Go(s.advanceRejudges)
	s.running.Go(s.offerHacks)
	for _, kind := range Kinds {
		switch {
		case kind.Run == nil:
			s.running.Go(func() { s.serve(kind, math.MaxInt32) })
		case s.Judge == nil:
		case kind.Priority == Foreground:
			s.running.Go(func() { s.serve(kind, s.Slots+Guests(s.Slots)) })
		default:
			s.running.Go(func() { s.serve(kind, runtime.NumCPU()) })
		}
	}
}

// Close ends this machine's jobs, and waits until the submissions among them are back in their queue.
func (s *Scheduler) Close() {
	s.mutex.Lock()
	s.stop()
	s.mutex.Unlock()
	s.running.Wait()
}

// serve runs up to so many jobs of a kind at once.
func (s *Scheduler) serve(kind *Kind, atOnce int) {
	for busy := make(chan struct{}, atOnce); ; {
		busy <- struct{}{}
		job, err := s.next(s.lifetime, kind)
		if err != nil {
			return
		}
		s.running.Go(func() {
			s.handle(job)
			<-busy
		})
	}
}

// next waits for a job and claims it for this machine. It fails only when ctx ends.
func (s *Scheduler) next(ctx context.Context, kind *Kind) (*Job, error) {
	added, cancel := s.Hub.Subscribe(JobAdded)
	defer cancel()
	for ctx.Err() == nil {
		if job := s.Queue(kind).Take(ctx, s.localClaimant()); job != nil {
			return job, nil
		}
		clock.Pause(ctx, pollInterval, added)
	}
	return nil, ctx.Err()
}

func (s *Scheduler) handle(job *Job) {
	ctx := s.lifetime
	if job.entry != nil {
		ctx = job.entry.ctx
	}
	switch reply, err := s.run(ctx, job); {
	case ctx.Err() != nil && job.Kind.Run != nil:
		// Even a reply is dropped: the signal that stops the server may have reached the program too.
		job.Queue.Release(ctx, job)
	case err != nil:
		if job.Kind == Judging {
			clock.Pause(ctx, time.Duration(job.Attempts)*retryDelay, nil)
		}
		job.Queue.Fail(ctx, job, err)
	default:
		job.Queue.Finish(ctx, job, reply)
	}
}

func (s *Scheduler) run(ctx context.Context, job *Job) (reply Reply, err error) {
	defer panics.Recover(&err, message.New("role.job", "the %s", job.Kind.Name))
	report := func(progress Progress) { job.Queue.Report(job, progress) }
	if job.Kind.Run == nil {
		return reply, job.entry.local(job.Kind.prioritize(ctx), report)
	}
	problem, err := s.Catalog.Load(ctx, job.VersionID)
	if err != nil {
		return reply, err
	}
	request, err := job.Queue.Request(ctx, job)
	if err != nil {
		return reply, err
	}
	return job.Kind.Execute(ctx, s.Judge, s.pool, problem, request, report)
}

// persist repeats a write while the store fails, as on a full disk. If ctx ends first, the next start mends the record.
func (s *Scheduler) persist(ctx context.Context, write func(context.Context) error, complaint string, about ...any) {
	for {
		err := write(context.WithoutCancel(ctx))
		if err == nil || errors.Is(err, store.ErrStaleClaim) {
			return
		}
		s.Log.With(about...).Error(complaint, "error", err)
		if !clock.Pause(ctx, pollInterval, nil) {
			return
		}
	}
}
