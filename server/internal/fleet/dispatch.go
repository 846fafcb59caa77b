package fleet

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/umpire-judge/umpire/server/internal/broker"
	"github.com/umpire-judge/umpire/server/internal/queue"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// dispatch fills every free slot, until ctx ends. A check wakes it too, which finds the jobs that were put off.
func (f *Fleet) dispatch(ctx context.Context) {
	added, cancelAdded := f.Hub.Subscribe(queue.JobAdded)
	defer cancelAdded()
	freed, cancelFreed := f.Hub.Subscribe(roomMade)
	defer cancelFreed()
	for {
		for _, open := range f.openPools() {
			f.fill(ctx, open)
		}
		select {
		case <-added:
		case <-freed:
		case <-ctx.Done():
			return
		}
	}
}

func (f *Fleet) fill(ctx context.Context, open *pool) {
	for ; open.room > 0 && f.reaches(open); open.room-- {
		job := f.Queue.Take(ctx, store.Claimant{Remote: true, Languages: open.languages})
		if job == nil {
			return
		}
		// It is listed before it is sent, or a check could take it for a stray.
		departing := &flight{job: job, pool: open.name}
		f.mutex.Lock()
		f.flights[job.Claim] = departing
		f.mutex.Unlock()
		f.working.Go(func() { f.launch(ctx, departing) })
	}
}

func (f *Fleet) reaches(open *pool) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.trouble == nil && f.pools[open.name] && f.Link.Conn.IsConnected()
}

func (f *Fleet) launch(ctx context.Context, departing *flight) {
	job := departing.job
	err := f.send(ctx, job, departing.pool)
	if err == nil {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		departing.sentAt, departing.heard = time.Now(), time.Now()
		return
	}
	// The message may have arrived, and only its receipt been lost. Then the worker is told to drop it.
	switch {
	case f.land(job.Claim) == nil:
	case ctx.Err() != nil || !f.Link.Conn.IsConnected():
		f.Queue.Release(ctx, job)
	case isOwnFault(err):
		f.Queue.Fail(ctx, job, err)
	default:
		f.Queue.Obstruct(ctx, job, fmt.Errorf("the broker does not take a job (see its log and its disk, or restart it): %w", err))
	}
}

func (f *Fleet) send(ctx context.Context, job *store.ClaimedJob, pool string) error {
	manifest, err := f.ship(ctx, job.VersionID)
	if err != nil {
		return err
	}
	program, err := f.Catalog.Program(ctx, job.SubmissionID, job.Language, job.Function)
	if err != nil {
		return ownFault{err}
	}
	content, err := json.Marshal(broker.Job{
		Claim: job.Claim, SubmissionID: job.SubmissionID, Attempt: job.Attempts, Manifest: *manifest,
		Submission: program,
	})
	if err != nil {
		return ownFault{err}
	}
	_, err = f.Link.Stream.Publish(ctx, broker.JobSubject(pool, job.Claim), content)
	return err
}
