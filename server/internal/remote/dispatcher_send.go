package remote

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/internal/fileio"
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
		job := d.s.Queue(open.kind).Take(ctx, store.Claimant{Remote: true, Guest: open.guests, Languages: open.languages})
		if job == nil {
			return
		}
		// It is listed before it is sent, or a check could delete its message as an orphan.
		next := &assignment{job: job, consumer: open.name}
		d.mutex.Lock()
		d.assignments[job.Claim] = next
		d.mutex.Unlock()
		if open.room == 1 {
			d.s.Hub.Publish(work.JobAdded) // Other machines may now take guests.
		}
		// The worker learns of a cancellation from the reply to its next heartbeat.
		job.OnCancel(func() { d.release(ctx, job) })
		d.working.Go(func() { d.deliver(ctx, next) })
	}
}

// Vacancies lists the languages of each pool that has a free slot for a submission.
func (d *Dispatcher) Vacancies() (vacancies [][]string) {
	for _, open := range d.openConsumers() {
		if open.kind == work.Judging && !open.guests && open.room > 0 && d.canSend(open) {
			vacancies = append(vacancies, open.languages)
		}
	}
	return vacancies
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
	message := Job{Claim: job.Claim, SubmissionID: job.SubmissionID, Attempt: job.Attempts, Manifest: *manifest, Request: request}
	content, err := json.Marshal(message)
	if int64(len(content)+headerRoom) > d.Link.Conn.MaxPayload() {
		message.Submission.Earlier = nil // Then every test runs, which only costs time.
		if err := d.uploadInput(ctx, &message); err != nil {
			return err
		}
		content, err = json.Marshal(message)
	}
	if err != nil {
		return dataFault{err}
	}
	_, err = d.Link.Stream.Publish(ctx, jobSubject(consumer, job.Claim), content)
	return err
}

// uploadInput moves a job's input, if it has one, from the message to a file.
func (d *Dispatcher) uploadInput(ctx context.Context, job *Job) error {
	input := job.Input
	if len(input) == 0 {
		return nil
	}
	files, err := d.Link.Files(ctx)
	if err != nil {
		return err
	}
	job.Input, job.InputFile = nil, fmt.Sprintf("%x", sha256.Sum256(input))
	return d.uploadFile(ctx, files, job.InputFile, fileio.FromString(string(input)))
}

const parallelUploads = 4

// dataFault is a failure to read the site's own data. Waiting for the broker would not mend it.
type dataFault struct{ error }

func (e dataFault) Unwrap() error { return e.error }

func (d *Dispatcher) forgetUploads() { d.uploaded.Store(&memo.Cache{}) }

// upload sees to it that the broker has a version's files, and returns its manifest.
func (d *Dispatcher) upload(ctx context.Context, versionID int64) (*blobs.File, error) {
	content, err := d.s.Store.VersionContent(ctx, versionID)
	if err != nil {
		return nil, dataFault{err}
	}
	listing, err := json.Marshal(Manifest{Definition: content.Definition, Files: content.Files})
	if err != nil {
		return nil, dataFault{err}
	}
	files, err := d.Link.Files(ctx)
	if err != nil {
		return nil, err
	}
	manifest := blobs.File{Path: "manifest", Hash: fmt.Sprintf("%x", sha256.Sum256(listing)), Size: int64(len(listing))}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelUploads)
	group.Go(func() error { return d.uploadFile(ctx, files, manifest.Hash, fileio.FromString(string(listing))) })
	tree := d.blobs.Tree(content.Files)
	for _, file := range content.Files {
		group.Go(func() error { return d.uploadFile(ctx, files, file.Hash, fileio.In(tree, file.Path)) })
	}
	return &manifest, group.Wait()
}

// uploadFile runs once at a time for a hash: a second upload would replace the file while workers read it.
func (d *Dispatcher) uploadFile(ctx context.Context, files Files, hash string, open fileio.Opener) error {
	_, err, _ := d.uploads.Do(hash, func() (any, error) {
		if _, err := files.store.GetInfo(ctx, hash); !errors.Is(err, jetstream.ErrObjectNotFound) {
			return nil, err
		}
		content, err := open()
		if err != nil {
			return nil, dataFault{err}
		}
		defer content.Close()
		digest := sha256.New()
		if err := files.Put(ctx, hash, io.TeeReader(content, digest)); err != nil {
			return nil, err
		}
		if hex.EncodeToString(digest.Sum(nil)) != hash {
			return nil, errors.Join(dataFault{fmt.Errorf("the file %s in the data folder is damaged", hash)}, files.Remove(ctx, hash))
		}
		return nil, nil
	})
	return err
}

// uploadAgain makes the next job check that the broker has its files. A file that could not be fetched twice is listed
// but empty or damaged, so it is removed.
func (d *Dispatcher) uploadAgain(ctx context.Context, hash string, failedBefore bool) {
	defer d.forgetUploads()
	if files, err := d.Link.Files(ctx); err == nil && failedBefore {
		_ = files.Remove(ctx, hash) // If it stays, the next worker reports it too.
	}
}
