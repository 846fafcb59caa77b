// Package queue carries a submission to its judgement.
//
// The Queue dispatches: it hands out jobs, and records what becomes of them in the store. Whatever runs a job calls
// Next or Take, then Report as tests end, then one of Finish, Fail, Obstruct and Release. Work does that with a local
// judge, and package fleet with remote ones.
package queue

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// MaxAttempts is how often a job is started before it ends as a judge error.
	MaxAttempts = 5
	// A job waits for a fault of the machine to be mended for an hour, before that starts to use its attempts.
	postponement, maxPostponements = 15 * time.Second, 240
	waitForRoom                    = 3 * time.Second
	// keepsPlace is how often a job may be obstructed before it makes way. Each time may cost a worker its rest.
	keepsPlace = 2
	// MaxJobs is the depth past which submissions are refused.
	MaxJobs = 10_000
	// pollInterval paces retries while the store fails, and finds jobs that another process added.
	pollInterval = time.Second

	// JobAdded is signalled when there may be a job to take.
	JobAdded changes.Subject = "queue"
)

// Queue dispatches jobs. A data folder has one at a time.
type Queue struct {
	// OnJudged, if set before the first job, is told of each stored verdict.
	OnJudged func(verdict judge.Verdict, took time.Duration)

	store *store.Store
	hub   *changes.Hub
	log   *slog.Logger

	mutex   sync.Mutex
	running map[int64]*Progress

	suspects suspects
	// sharing is nil unless there are remote workers.
	sharing *sharing
}

// Progress is the state of a submission that is being judged.
type Progress struct {
	VersionID int64
	Tests     []judge.TestResult
	claim     string
}

// Open takes over the jobs that an earlier server left. Skills are nil unless there are remote workers.
func Open(ctx context.Context, records *store.Store, hub *changes.Hub, log *slog.Logger, skills *Skills) (*Queue, error) {
	q := &Queue{store: records, hub: hub, log: log, running: map[int64]*Progress{}}
	if skills != nil {
		q.sharing = &sharing{Skills: *skills, needs: map[int64][]string{}}
	}
	return q, q.recoverJobs(ctx, skills != nil)
}

// Add commits a submission and sets its id. From then on it is sure to be judged.
func (q *Queue) Add(ctx context.Context, submission *store.Submission, source []byte) error {
	if err := q.store.CheckRoom(); err != nil {
		return err
	}
	defer q.hub.Publish(JobAdded)
	defer q.hub.Publish(changes.Contest(submission.ContestID))
	return q.store.AddSubmission(ctx, submission, source, MaxJobs)
}

// Rejudge commits a rejudge and its jobs, as Store.StartRejudge does.
func (q *Queue) Rejudge(ctx context.Context, rejudge *store.Rejudge) (busy int64, err error) {
	defer q.hub.Publish(JobAdded)
	defer q.hub.Publish(changes.Contest(rejudge.ContestID))
	return q.store.StartRejudge(ctx, rejudge)
}

// Next waits for a job and claims it for the server's own judge. It fails only when ctx ends.
func (q *Queue) Next(ctx context.Context) (*store.ClaimedJob, error) {
	added, cancel := q.hub.Subscribe(JobAdded)
	defer cancel()
	for ctx.Err() == nil {
		if job := q.Take(ctx, q.localClaimant()); job != nil {
			return job, nil
		}
		pause(ctx, added)
	}
	return nil, ctx.Err()
}

// Take claims the first job that suits the claimant, or returns nil.
func (q *Queue) Take(ctx context.Context, by store.Claimant) *store.ClaimedJob {
	for ctx.Err() == nil {
		job, err := q.claim(context.WithoutCancel(ctx), by)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return nil
		case err != nil:
			q.log.Error("cannot claim a job", "error", err)
			return nil
		case job.Attempts > MaxAttempts:
			q.Fail(ctx, job, errors.New("the server stopped abruptly while judging this submission"))
		default:
			q.watch(job)
			return job
		}
	}
	return nil
}

// watch starts a job's Progress. A rejudge's has none, since the submission's author could watch it.
func (q *Queue) watch(job *store.ClaimedJob) {
	if job.RejudgeID == 0 {
		q.update(job, func() { q.running[job.SubmissionID] = &Progress{VersionID: job.VersionID, claim: job.Claim} })
	}
}

// Report notes finished tests, for those who watch. They follow the first few that were reported before.
func (q *Queue) Report(job *store.ClaimedJob, after int, tests ...judge.TestResult) {
	q.update(job, func() {
		if progress := q.progressOf(job); progress != nil && after <= len(progress.Tests) {
			progress.Tests = append(progress.Tests[:after], tests...)
		}
	})
}

// Progress returns the tests finished so far, if the submission is being judged.
func (q *Queue) Progress(submissionID int64) (Progress, bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	progress := q.running[submissionID]
	if progress == nil {
		return Progress{}, false
	}
	return Progress{VersionID: progress.VersionID, Tests: slices.Clone(progress.Tests)}, true
}

// Finish stores a job's result. A duplicate or late result changes nothing.
func (q *Queue) Finish(ctx context.Context, job *store.ClaimedJob, result judge.Result) {
	q.settle(ctx, job, func(ctx context.Context) error { return q.record(ctx, job, *store.NewJudgement(result)) })
}

// Fail records the judge's own failure. The job is tried again, or ends as a judge error.
func (q *Queue) Fail(ctx context.Context, job *store.ClaimedJob, cause error) {
	cause = q.locateDamage(ctx, job, cause)
	q.log.Error("judging failed", "submission", job.SubmissionID, "attempt", job.Attempts, "error", cause)
	// Whatever failed on a full disk is tried again, for as long as it stays full.
	if full := q.store.CheckRoom(); full != nil && job.Attempts <= MaxAttempts {
		q.settle(ctx, job, func(ctx context.Context) error { return q.store.PostponeJob(ctx, job, waitForRoom, full.Error()) })
		return
	}
	if judge.IsMachineFault(cause) && job.Postponements < maxPostponements {
		q.settle(ctx, job, func(ctx context.Context) error { return q.store.PostponeJob(ctx, job, postponement, cause.Error()) })
		return
	}
	if job.Attempts < MaxAttempts {
		q.giveBack(ctx, job, job.Attempts)
		return
	}
	judgement := store.NewJudgement(judge.Result{Verdict: judge.JudgeError})
	judgement.Fault = fmt.Sprintf("%v (%d attempts)", cause, MaxAttempts)
	q.settle(ctx, job, func(ctx context.Context) error { return q.record(ctx, job, *judgement) })
}

// Obstruct records a fault of a remote machine, or of the way there. Another worker may do better, so at first the job
// is offered again at once.
func (q *Queue) Obstruct(ctx context.Context, job *store.ClaimedJob, cause error) {
	if job.Postponements >= maxPostponements {
		q.Fail(ctx, job, cause)
		return
	}
	q.log.Warn("a job is put off", "submission", job.SubmissionID, "error", cause)
	wait := min(time.Duration(job.Postponements)*time.Second, postponement)
	q.settle(ctx, job, func(ctx context.Context) error {
		if job.Postponements >= keepsPlace {
			if err := q.store.SendJobBack(ctx, job); err != nil {
				return err
			}
		}
		return q.store.PostponeJob(ctx, job, wait, cause.Error())
	})
	q.hub.Publish(JobAdded)
}

// Release gives a job back without using up an attempt.
func (q *Queue) Release(ctx context.Context, job *store.ClaimedJob) {
	q.giveBack(ctx, job, job.Attempts-1)
}

func (q *Queue) giveBack(ctx context.Context, job *store.ClaimedJob, attempts int) {
	q.settle(ctx, job, func(ctx context.Context) error { return q.store.ReturnJob(ctx, job, attempts) })
	q.hub.Publish(JobAdded)
}

// settle ends a claim. It keeps trying while the store fails, as on a full disk; if ctx ends first, the next start
// recovers the job.
func (q *Queue) settle(ctx context.Context, job *store.ClaimedJob, write func(context.Context) error) {
	for {
		err := write(context.WithoutCancel(ctx))
		if err == nil || errors.Is(err, store.ErrStaleClaim) {
			break
		}
		q.log.Error("cannot record a job's outcome", "submission", job.SubmissionID, "error", err)
		if pause(ctx, nil); ctx.Err() != nil {
			break
		}
	}
	q.endClaim(job)
	if job.RejudgeID != 0 {
		q.hub.Publish(changes.Rejudge(job.RejudgeID))
		return
	}
	q.hub.Publish(changes.Contest(job.ContestID))
	q.update(job, func() {
		if q.progressOf(job) != nil {
			delete(q.running, job.SubmissionID)
		}
	})
}

// update changes q.running, and tells those who watch the job's submission.
func (q *Queue) update(job *store.ClaimedJob, change func()) {
	q.mutex.Lock()
	change()
	q.mutex.Unlock()
	q.hub.Publish(changes.Submission(job.SubmissionID))
}

// progressOf returns nil for a claim that has ended. The caller holds the mutex.
func (q *Queue) progressOf(job *store.ClaimedJob) *Progress {
	if progress := q.running[job.SubmissionID]; progress != nil && progress.claim == job.Claim {
		return progress
	}
	return nil
}

func pause(ctx context.Context, wake <-chan struct{}) {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(pollInterval):
	}
}
