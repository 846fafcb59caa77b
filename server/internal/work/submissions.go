package work

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/slots"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// While the machine has a fault, a job is tried every 15 s for an hour. Only then do its failures count as attempts.
	postponement, maxPostponements = 15 * time.Second, 240
	waitForRoom                    = 3 * time.Second
	// keepsPlace is how often a job may be postponed before it goes to the back of the queue. A worker rests after each
	// fault, so a job that causes faults and stayed in front would keep every worker from the other jobs.
	keepsPlace = 2
	// MaxJobs is the depth past which submissions are refused.
	MaxJobs = 10_000
)

// Judging gives a submission its judgement.
var Judging = &Kind{
	Name: "judging", Priority: Foreground,
	Run: func(ctx context.Context, j Judge, problem *problems.Problem, request Request, report func(Progress)) (Reply, error) {
		reported, exam := 0, request.Submission.Terms.Exam
		if exam {
			request.Submission.Terms.OnCompiled = func() { report(Progress{Compiled: true}) }
		}
		result, err := j.Run(ctx, problem, request.Submission, func(test judge.TestResult) {
			report(Progress{After: reported, Tests: []judge.TestResult{test}})
			reported++
		})
		if err == nil && result.Verdict == judge.JudgeError {
			err = errors.New("the judge could not reach a verdict")
		}
		return Reply{Result: &result, Compiled: exam && result.Verdict != judge.CompileError}, err
	},
}

// Submissions is the Queue of Judging. It is kept in the database, where users take turns by the time that they
// have used, and rejudges come last.
type Submissions struct {
	s        *Scheduler
	suspects suspects

	mutex   sync.Mutex
	running map[int64]*SubmissionProgress
}

// SubmissionProgress is the state of a submission that is being judged.
type SubmissionProgress struct {
	VersionID int64
	Tests     []judge.TestResult
	claim     string
}

// Add commits a submission and sets its id. From then on it is sure to be judged.
func (q *Submissions) Add(ctx context.Context, submission *store.Submission, source []byte) error {
	if err := q.s.Store.CheckRoom(); err != nil {
		return err
	}
	defer q.s.Hub.Publish(JobAdded)
	return q.s.Store.AddSubmission(ctx, submission, source, MaxJobs)
}

// AddCollected queues all of some submissions, or none.
func (q *Submissions) AddCollected(ctx context.Context, contestID string, collected []*store.Collected) error {
	if err := q.s.Store.CheckRoom(); err != nil {
		return err
	}
	defer q.s.Hub.Publish(JobAdded)
	return q.s.Store.AddCollected(ctx, contestID, collected, MaxJobs)
}

// Rejudge commits a rejudge and its jobs, as Store.StartRejudge does.
func (q *Submissions) Rejudge(ctx context.Context, rejudge *store.Rejudge) (busy int64, err error) {
	defer q.s.Hub.Publish(JobAdded)
	return q.s.Store.StartRejudge(ctx, rejudge)
}

func (q *Submissions) Take(ctx context.Context, by store.Claimant) *Job {
	for ctx.Err() == nil {
		job, err := q.claim(context.WithoutCancel(ctx), by)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return nil
		case err != nil:
			q.s.Log.Error("cannot claim a job", "error", err)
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

// Adopt returns the jobs that an earlier server left with remote workers. The caller must end their claims.
func (q *Submissions) Adopt(ctx context.Context) (jobs []*Job, err error) {
	sent, err := q.s.Store.SentJobs(ctx)
	for _, claimed := range sent {
		claimed.ClaimedAt = time.Now()
		job := &Job{ClaimedJob: claimed, Kind: Judging, Queue: q}
		q.watch(job)
		jobs = append(jobs, job)
	}
	return jobs, err
}

// watch starts a job's progress. A rejudge's has none, since the submission's author could watch it.
func (q *Submissions) watch(job *Job) {
	if job.RejudgeID == 0 {
		q.update(job, func() { q.running[job.SubmissionID] = &SubmissionProgress{VersionID: job.VersionID, claim: job.Claim} })
	}
}

func (q *Submissions) Request(ctx context.Context, job *Job) (Request, error) {
	program, err := q.program(ctx, job)
	request := Request{Account: job.UserID, Submission: program}
	if job.RejudgeID != 0 {
		request.Account = slots.Rejudge
	}
	return request, err
}

// Report notes finished tests, for those who watch.
func (q *Submissions) Report(job *Job, news Progress) {
	if news.Compiled {
		_ = q.s.Store.NoteCompiled(q.s.lifetime, job.SubmissionID) // Finish tries again.
	}
	q.update(job, func() {
		if progress := q.progressOf(job); progress != nil && news.After <= len(progress.Tests) {
			progress.Tests = append(progress.Tests[:news.After], news.Tests...)
		}
	})
}

// Progress returns the tests finished so far, if the submission is being judged.
func (q *Submissions) Progress(submissionID int64) (SubmissionProgress, bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	progress := q.running[submissionID]
	if progress == nil {
		return SubmissionProgress{}, false
	}
	return SubmissionProgress{VersionID: progress.VersionID, Tests: slices.Clone(progress.Tests)}, true
}

// Finish stores a job's result. A duplicate or late result changes nothing.
func (q *Submissions) Finish(ctx context.Context, job *Job, reply Reply) {
	if job.Used = reply.Used; reply.Compiled {
		q.s.persist(ctx, func(ctx context.Context) error { return q.s.Store.NoteCompiled(ctx, job.SubmissionID) },
			"cannot note that a program compiled", "submission", job.SubmissionID)
	}
	q.record(ctx, job, store.NewJudgement(*reply.Result))
}

// Fail records the judge's own failure. The job is tried again, or ends as a judge error.
func (q *Submissions) Fail(ctx context.Context, job *Job, cause error) {
	if _, damaged := errors.AsType[*blobs.DamageError](cause); damaged {
		if version, err := q.s.Store.Version(ctx, job.VersionID); err == nil {
			cause = fmt.Errorf("%s, version %d: %w", version.ProblemID, version.Number, cause)
		}
	}
	q.s.Log.Error("judging failed", "submission", job.SubmissionID, "attempt", job.Attempts, "error", cause)
	putOff := func(wait time.Duration, why error) {
		q.settle(ctx, job, func(ctx context.Context) error { return q.s.Store.PostponeJob(ctx, &job.ClaimedJob, wait, why.Error()) })
	}
	switch full := q.s.Store.CheckRoom(); {
	case full != nil && job.Attempts <= MaxAttempts:
		// Whatever failed on a full disk is tried again, for as long as it stays full.
		putOff(waitForRoom, full)
	case judge.IsMachineFault(cause) && job.Postponements < maxPostponements:
		putOff(postponement, cause)
	case job.Attempts < MaxAttempts:
		q.giveBack(ctx, job, job.Attempts)
	default:
		judgement := store.NewJudgement(judge.Result{Verdict: judge.JudgeError})
		judgement.Fault = fmt.Sprintf("%v (%d attempts)", cause, MaxAttempts)
		q.record(ctx, job, judgement)
	}
}

// Postpone offers the job again: at once the first time, and then after longer and longer waits.
func (q *Submissions) Postpone(ctx context.Context, job *Job, cause error) {
	if job.Postponements >= maxPostponements {
		q.Fail(ctx, job, cause)
		return
	}
	q.s.Log.Warn("a job is put off", "submission", job.SubmissionID, "error", cause)
	wait := min(time.Duration(job.Postponements)*time.Second, postponement)
	q.settle(ctx, job, func(ctx context.Context) error {
		if job.Postponements >= keepsPlace {
			if err := q.s.Store.SendJobBack(ctx, &job.ClaimedJob); err != nil {
				return err
			}
		}
		return q.s.Store.PostponeJob(ctx, &job.ClaimedJob, wait, cause.Error())
	})
	q.s.Hub.Publish(JobAdded)
}

func (q *Submissions) Release(ctx context.Context, job *Job) {
	q.giveBack(ctx, job, job.Attempts-1)
}

func (q *Submissions) giveBack(ctx context.Context, job *Job, attempts int) {
	q.settle(ctx, job, func(ctx context.Context) error { return q.s.Store.ReturnJob(ctx, &job.ClaimedJob, attempts) })
	q.s.Hub.Publish(JobAdded)
}

// record stores a job's judgement, and tells the log and OnJudged of it.
func (q *Submissions) record(ctx context.Context, job *Job, judgement *store.Judgement) {
	q.settle(ctx, job, func(ctx context.Context) error {
		if err := q.s.Store.FinishJob(ctx, &job.ClaimedJob, *judgement); err != nil {
			return err
		}
		took := time.Since(job.ClaimedAt)
		q.s.Log.Info("judged", "submission", job.SubmissionID, "language", job.Language, "verdict", judgement.Verdict, "ms", took.Milliseconds())
		if q.s.OnJudged != nil {
			q.s.OnJudged(judgement.Verdict, took)
		}
		return nil
	})
}

// settle ends a claim with a write to the store, and tells those who watch.
func (q *Submissions) settle(ctx context.Context, job *Job, write func(context.Context) error) {
	q.s.persist(ctx, write, "cannot record a job's end", "submission", job.SubmissionID)
	q.endClaim(job)
	if job.RejudgeID != 0 {
		return
	}
	q.update(job, func() {
		if q.progressOf(job) != nil {
			delete(q.running, job.SubmissionID)
		}
	})
}

// update changes q.running, and tells those who watch the job's submission.
func (q *Submissions) update(job *Job, change func()) {
	q.mutex.Lock()
	change()
	q.mutex.Unlock()
	q.s.Hub.Publish(changes.Submission(job.SubmissionID))
}

// progressOf returns nil for a claim that has ended. The caller holds the mutex.
func (q *Submissions) progressOf(job *Job) *SubmissionProgress {
	if progress := q.running[job.SubmissionID]; progress != nil && progress.claim == job.Claim {
		return progress
	}
	return nil
}
