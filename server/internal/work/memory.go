package work

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// memoryQueue is the Queue of every kind but Judging. Its jobs run in order of arrival, and are lost at a restart.
type memoryQueue struct {
	s       *Scheduler
	kind    *Kind
	perUser *ratelimit.Limiter
	entries []*entry
}

// entry is a job from the time it is asked for until its end is recorded.
type entry struct {
	userID int64
	// key, unless 0, names the job within its kind. A job with the key of one under way is not added.
	key int64
	// subject, if set, is signalled whenever the job starts, moves on or ends.
	subject changes.Subject
	// A kind that has Run needs a version, a request and the languages to run it with. Any other needs local.
	versionID int64
	request   Request
	needs     []string
	local     func(ctx context.Context, report func(Progress)) error
	// ended, if set, is called once when no machine has the job any more. The job counts for the limits until it returns.
	ended func(Reply, error)

	ctx    context.Context
	cancel context.CancelFunc
	// changed is signalled when a claim ends, and gone is closed when the job has left the queue.
	changed, gone chan struct{}
	claim         string
	postponements int
	progress      Progress
	done          bool
	reply         Reply
	err           error
}

func newMemoryQueue(s *Scheduler, kind *Kind) *memoryQueue {
	q := &memoryQueue{s: s, kind: kind}
	if kind.Burst > 0 {
		q.perUser = ratelimit.New(kind.Burst, kind.Interval)
	}
	return q
}

// add queues a job, or refuses it at once. The end of ctx cancels it, and so does Close.
func (q *memoryQueue) add(ctx context.Context, e *entry) error {
	q.s.mutex.Lock()
	defer q.s.mutex.Unlock()
	switch kind := q.kind; {
	case q.find(e.key) != nil:
		return nil
	case kind.ErrBusy != nil && slices.ContainsFunc(q.entries, func(other *entry) bool { return other.userID == e.userID }):
		return kind.ErrBusy
	case kind.Limit > 0 && len(q.entries) >= kind.Limit || q.s.lifetime.Err() != nil:
		return cmp.Or(kind.ErrFull, q.s.lifetime.Err())
	case q.perUser != nil:
		if err := q.perUser.Take(strconv.FormatInt(e.userID, 10)); err != nil {
			return err
		}
	}
	e.ctx, e.cancel = context.WithCancel(q.s.lifetime)
	e.changed, e.gone = make(chan struct{}, 1), make(chan struct{})
	q.entries = append(q.entries, e)
	q.s.running.Go(func() {
		defer close(e.gone)
		defer e.cancel()
		defer context.AfterFunc(ctx, e.cancel)()
		q.await(e)
		if e.ended != nil {
			e.ended(e.reply, e.err)
		}
		q.update(e, func() { q.entries = slices.DeleteFunc(q.entries, func(other *entry) bool { return other == e }) })
	})
	q.s.Hub.Publish(JobAdded)
	return nil
}

// await returns once the job is done. One that waits is ended here if it is cancelled, or if no machine can run it.
func (q *memoryQueue) await(e *entry) {
	for wanted := e.ctx; ; clock.Pause(wanted, pollInterval, e.changed) {
		obstacle := e.ctx.Err()
		if obstacle != nil {
			wanted = context.Background() // The machine that has the job will end its claim.
		} else if !q.s.canRun(e.needs) {
			obstacle = ErrNoMachine
		}
		q.s.mutex.Lock()
		if !e.done && e.claim == "" && obstacle != nil {
			e.done, e.err = true, obstacle
		}
		done := e.done
		q.s.mutex.Unlock()
		if done {
			return
		}
	}
}

// find returns nil if no job has the key. The caller holds the mutex.
func (q *memoryQueue) find(key int64) *entry {
	if at := slices.IndexFunc(q.entries, func(e *entry) bool { return key != 0 && e.key == key }); at >= 0 {
		return q.entries[at]
	}
	return nil
}

// lookUp returns a copy of the job that has the key.
func (q *memoryQueue) lookUp(key int64) (_ entry, underWay bool) {
	q.s.mutex.Lock()
	defer q.s.mutex.Unlock()
	if e := q.find(key); e != nil {
		return *e, true
	}
	return entry{}, false
}

func (q *memoryQueue) update(e *entry, change func()) {
	q.s.mutex.Lock()
	defer q.s.mutex.Unlock()
	change()
	q.s.Hub.Publish(e.subject)
}

func (q *memoryQueue) Take(_ context.Context, by store.Claimant) *Job {
	q.s.mutex.Lock()
	defer q.s.mutex.Unlock()
	var next *entry
	running := 0
	for _, e := range q.entries {
		if e.claim != "" {
			running++
		} else if next == nil && !e.done && e.ctx.Err() == nil && (by.Languages == nil || hasAll(by.Languages, e.needs)) {
			next = e
		}
	}
	if next == nil || q.kind.AtOnce > 0 && running >= q.kind.AtOnce {
		return nil
	}
	next.claim, next.progress = rand.Text(), Progress{}
	q.s.Hub.Publish(next.subject)
	job := &Job{Kind: q.kind, Queue: q, entry: next}
	job.Claim, job.Attempts, job.Postponements = next.claim, 1, next.postponements
	job.VersionID, job.Language = next.versionID, next.request.Submission.Language
	return job
}

func (q *memoryQueue) Request(_ context.Context, job *Job) (Request, error) {
	return job.entry.request, nil
}

func (q *memoryQueue) Report(job *Job, progress Progress) {
	q.update(job.entry, func() {
		if job.entry.claim == job.Claim {
			job.entry.progress = progress
		}
	})
}

func (q *memoryQueue) Finish(_ context.Context, job *Job, reply Reply) {
	q.endClaim(job, func(e *entry) { e.done, e.reply = true, reply })
}

// Fail does not try again: whoever asked for the job is waiting, and can ask again.
func (q *memoryQueue) Fail(_ context.Context, job *Job, cause error) {
	q.endClaim(job, func(e *entry) { e.done, e.err = true, cause })
}

func (q *memoryQueue) Postpone(_ context.Context, job *Job, cause error) {
	q.endClaim(job, func(e *entry) {
		if e.postponements++; e.postponements >= MaxAttempts {
			e.done, e.err = true, cause
		}
	})
}

func (q *memoryQueue) Release(_ context.Context, job *Job) { q.endClaim(job, func(*entry) {}) }

func (q *memoryQueue) endClaim(job *Job, change func(*entry)) {
	defer q.s.Hub.Publish(JobAdded)
	q.update(job.entry, func() {
		if e := job.entry; e.claim == job.Claim {
			e.claim = ""
			change(e)
			select {
			case e.changed <- struct{}{}:
			default:
			}
		}
	})
}
