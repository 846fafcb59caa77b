package work

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// suspectAfter is how many attempts a job must have used, at a start, to be suspected of killing the server.
	suspectAfter = 2
	// suspectDelay, times the attempts used beyond suspectAfter, is how long a suspect waits after a start.
	suspectDelay = 2 * time.Second
)

// suspects tells a job that kills the server from one that was only there when it died. A suspect runs alone, so that
// it is not blamed for another job, nor another for it. Its last attempts wait until the server has stayed up for a
// while without it, so that a server that keeps dying for some other reason does not use them up.
type suspects struct {
	mutex    sync.Mutex
	attempts map[int64]int
	claims   map[string]bool
	// closed stops all claims until the open ones have ended.
	closed bool
}

// recoverJobs takes over the jobs of an earlier server.
func (q *Submissions) recoverJobs(ctx context.Context) (err error) {
	q.suspects.claims = map[string]bool{}
	if err := q.s.Store.RecoverJobs(ctx, q.s.Shared); err != nil {
		return err
	}
	if q.suspects.attempts, err = q.s.Store.SuspectJobs(ctx, suspectAfter); err != nil {
		return err
	}
	for id, used := range q.suspects.attempts {
		if used > suspectAfter && used < MaxAttempts {
			if err := q.s.Store.DelayJob(ctx, id, time.Duration(used-suspectAfter)*suspectDelay); err != nil {
				return err
			}
		}
	}
	return nil
}

// claim takes the next job that may run now, or returns store.ErrNotFound.
func (q *Submissions) claim(ctx context.Context, by store.Claimant) (*Job, error) {
	if !by.Remote {
		by.Guest = q.s.Slots > 0 && !q.hasFreeSlot()
	}
	if by.Guest && !q.needsGuest(ctx, by) {
		return nil, store.ErrNotFound
	}
	if by.Remote {
		// Nothing that runs elsewhere can kill this server.
		return q.claimFitting(ctx, by)
	}
	s := &q.suspects
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return nil, store.ErrNotFound
	}
	job, err := q.claimFitting(ctx, by)
	if err != nil {
		return nil, err
	}
	s.closed = s.attempts[job.ID] > 0 && job.Attempts <= MaxAttempts
	// If the suspect cannot be given back it runs beside the others, since it would otherwise stay claimed and never run.
	if s.closed && len(s.claims) > 0 && q.s.Store.ReturnJob(ctx, &job.ClaimedJob, job.Attempts-1) == nil {
		return nil, store.ErrNotFound
	}
	if s.claims[job.Claim] = true; len(s.claims) == q.s.Slots {
		q.s.Hub.Publish(JobAdded) // The workers may now take guests.
	}
	return job, nil
}

// hasFreeSlot is about the server's own judge.
func (q *Submissions) hasFreeSlot() bool {
	q.suspects.mutex.Lock()
	defer q.suspects.mutex.Unlock()
	return !q.suspects.closed && len(q.suspects.claims) < q.s.Slots
}

// needsGuest reports whether a job waits that could be a guest, and for which no machine has a free slot. It only reads,
// since a full machine asks at every change of the queue, mostly in vain.
func (q *Submissions) needsGuest(ctx context.Context, by store.Claimant) bool {
	by.NotVersions = q.s.versionsBeyond(by.Languages)
	next, err := q.s.Store.NextJob(ctx, by)
	if err != nil || !q.s.Shared {
		return !errors.Is(err, store.ErrNotFound)
	}
	needs := q.s.Needs(ctx, next.Language, next.VersionID)
	fits := func(languages []string) bool { return hasAll(languages, needs) }
	return !slices.ContainsFunc(q.s.Workers.Vacancies(), fits) && (!q.hasFreeSlot() || !q.s.RunsHere(needs))
}

// claimFitting passes over the jobs whose checker is in a language that the claimant lacks.
func (q *Submissions) claimFitting(ctx context.Context, by store.Claimant) (*Job, error) {
	for {
		by.NotVersions = q.s.versionsBeyond(by.Languages)
		claimed, err := q.s.Store.ClaimJob(ctx, by)
		if err != nil {
			return nil, err
		}
		job := &Job{ClaimedJob: *claimed, Kind: Judging, Queue: q}
		fits := !q.s.Shared || hasAll(by.Languages, q.s.Needs(ctx, job.Language, job.VersionID))
		// A job that cannot be given back is run anyway. It fails, and returns to the queue that way.
		if fits || q.s.Store.ReturnJob(ctx, &job.ClaimedJob, job.Attempts-1) != nil {
			return job, nil
		}
		q.s.Hub.Publish(JobAdded)
	}
}

func (q *Submissions) endClaim(job *Job) {
	s := &q.suspects
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.claims, job.Claim)
	s.closed = s.closed && len(s.claims) > 0
	// A slot is free, and the account's next job may be a guest.
	q.s.Hub.Publish(JobAdded)
}
