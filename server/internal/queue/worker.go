package queue

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// retryDelay is multiplied by the attempts used.
const retryDelay = 100 * time.Millisecond

// Work judges jobs on this machine, one at a time, until ctx ends.
func Work(ctx context.Context, q *Queue, versions *catalog.Catalog, local *judge.Judge) {
	for {
		job, err := q.Next(ctx)
		if err != nil {
			return
		}
		result, err := run(ctx, q, versions, local, job)
		switch {
		case ctx.Err() != nil:
			// Even a result is dropped: the signal that stops the server may have reached the program too.
			q.Release(ctx, job)
		case err != nil:
			time.Sleep(time.Duration(job.Attempts) * retryDelay)
			q.Fail(ctx, job, err)
		default:
			q.Finish(ctx, job, result)
		}
	}
}

func run(ctx context.Context, q *Queue, versions *catalog.Catalog, local *judge.Judge, job *store.ClaimedJob) (result judge.Result, err error) {
	problem, err := versions.Load(ctx, job.VersionID)
	if err != nil {
		return result, err
	}
	submission, err := versions.Program(ctx, job.SubmissionID, job.Language, job.Function)
	if err != nil {
		return result, err
	}
	reported := 0
	return RunGuarded(ctx, local, problem, submission, func(test judge.TestResult) {
		q.Report(job, reported, test)
		reported++
	})
}

// Runner is the part of a judge that a job needs.
type Runner interface {
	Run(ctx context.Context, problem *problems.Problem, submission judge.Submission, progress judge.Progress) (judge.Result, error)
}

// RunGuarded turns every failure of the judge into an error, even a panic, or a damaged file that it passed over.
func RunGuarded(
	ctx context.Context, runner Runner, problem *problems.Problem, submission judge.Submission, progress judge.Progress,
) (result judge.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the judge crashed: %v", cause)
		}
	}()
	watched := *problem
	files, damage := blobs.Watch(problem.Files)
	watched.Files = files
	result, err = runner.Run(ctx, &watched, submission, progress)
	if met := damage(); met != nil && !errors.Is(err, met) {
		return judge.Result{}, met
	}
	if err == nil && result.Verdict == judge.JudgeError {
		err = errors.New("the judge could not reach a verdict")
	}
	return result, err
}
