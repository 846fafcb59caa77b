package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/work"
)

// dispatch fills every free slot, until ctx ends. A check wakes it too, which finds the jobs that were put off.
func (d *Dispatcher) dispatch(ctx context.Context) {
	added, cancelAdded := d.s.Hub.Subscribe(work.JobAdded)
	defer cancelAdded()
	freed, cancelFreed := d.s.Hub.Subscribe(roomMade)
	defer cancelFreed()
	for {
		for _, open := range d.openConsumers() {
			d.fillSlots(ctx, open)
		}
		select {
		case <-added:
		case <-freed:
		case <-ctx.Done():
			return
		}
	}
}

func (d *Dispatcher) fillSlots(ctx context.Context, open *consumer) {
	for ; open.room > 0 && d.canSend(open); open.room-- {
		job := d.s.Queue(open.kind).Take(ctx, store.Claimant{Remote: true, Languages: open.languages})
		if job == nil {
			return
		}
		// It is listed before it is sent, or a check could delete its message as an orphan.
		next := &assignment{job: job, consumer: open.name}
		d.mutex.Lock()
		d.assignments[job.Claim] = next
		d.mutex.Unlock()
		// The worker learns of a cancellation from the reply to its next heartbeat.
		job.OnCancel(func() { d.release(ctx, job) })
		d.working.Go(func() { d.deliver(ctx, next) })
	}
}

func (d *Dispatcher) canSend(open *consumer) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.trouble == nil && d.consumers[open.name] && d.Link.Conn.IsConnected()
}

func (d *Dispatcher) deliver(ctx context.Context, next *assignment) {
	job := next.job
	err := d.send(ctx, job, next.consumer)
	if err == nil {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		next.sentAt, next.heard = time.Now(), time.Now()
		return
	}
	// The message may have arrived, and only its receipt been lost. Then the worker is told to drop it.
	switch _, isDataFault := errors.AsType[dataFault](err); {
	case d.unassign(job.Claim) == nil:
	case ctx.Err() != nil || !d.Link.Conn.IsConnected():
		job.Queue.Release(ctx, job)
	case isDataFault:
		job.Queue.Fail(ctx, job, err)
	default:
		job.Queue.Postpone(ctx, job, fmt.Errorf("the broker does not take a job (see its log and its disk, or restart it): %w", err))
	}
}

func (d *Dispatcher) send(ctx context.Context, job *work.Job, consumer string) error {
	manifest, err := memo.Get(d.uploaded.Load(), strconv.FormatInt(job.VersionID, 10), func() (*blobs.File, error) { return d.upload(ctx, job.VersionID) })
	if err != nil {
		return err
	}
	request, err := job.Queue.Request(ctx, job)
	if err != nil {
		return dataFault{err}
	}
	content, err := json.Marshal(Job{
		Claim: job.Claim, SubmissionID: job.SubmissionID, Attempt: job.Attempts, Manifest: *manifest, Request: request,
	})
	if err != nil {
		return dataFault{err}
	}
	_, err = d.Link.Stream.Publish(ctx, jobSubject(consumer, job.Claim), content)
	return err
}
