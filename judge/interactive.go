package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"path"
	"sync"
	"sync/atomic"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// interactorExitTime is how long an interactor that has closed its output may take to be seen as ended.
const interactorExitTime = 2 * time.Second

// converse runs the submission against the interactor. They take turns, so they share a core.
func (t *tester) converse(ctx context.Context, test problems.Test) (result attempt, err error) {
	err = t.machine.OnCore(ctx, func() error {
		result, err = t.talk(ctx, test)
		return err
	})
	if err != nil || len(t.checker.runners) == 1 || !result.said.accepted || !result.outcome.Succeeded() {
		return result, err
	}
	// With testlib, a checker may follow, and reads what the interactor wrote.
	_, err = toolchain.Take(t.checker.runners[0].Box, interactorOutput, func(file io.Reader) error {
		_, err := io.Copy(t.output, file)
		return err
	})
	if err == nil {
		result.said, err = t.checker.check(ctx, t.checker.runners[1:], test, t.output)
	}
	return result, err
}

func (t *tester) talk(ctx context.Context, test problems.Test) (result attempt, err error) {
	toSubmission, toInteractor := &channel{}, &channel{}
	defer toSubmission.close()
	defer toInteractor.close()
	if err := errors.Join(toSubmission.open(), toInteractor.open()); err != nil {
		return result, err
	}
	interactor := t.checker.runners[0]
	submitted, judging := t.command(test), checkerCommand(interactor, test, path.Join(sandbox.WorkDir, interactorOutput))
	submitted.Dialogue = &sandbox.Dialogue{In: toSubmission.read, Out: toInteractor.write}
	judging.Dialogue = &sandbox.Dialogue{In: toInteractor.read, Out: toSubmission.write, HandOver: true}
	submitted.Wall += t.problem.Limits.Time // it also waits for the interactor
	judging.Wall += submitted.Wall

	// Whichever side fails first decides. The host holds the submission's output open until it has noted that the
	// submission is over, so a rejection that follows from a crash cannot overtake it.
	submissionCtx, stopSubmission := context.WithCancel(ctx)
	defer stopSubmission()
	var submissionOver atomic.Bool
	interactorOver := make(chan struct{})
	var interactorErr error
	var sides sync.WaitGroup
	sides.Go(func() {
		var outcome toolchain.Outcome
		outcome, interactorErr = interactor.RunOnOwnCore(ctx, judging)
		first := !submissionOver.Load()
		close(interactorOver)
		if interactorErr == nil {
			result.said, interactorErr = t.checker.readFeedback(interactor, test, outcome, "")
		}
		if result.rejectedFirst = first && !result.said.accepted; result.rejectedFirst {
			stopSubmission()
		}
		hangUp(toSubmission, toInteractor)
	})
	outcome, err := t.runner.RunOnOwnCore(submissionCtx, submitted)
	if !outcome.Succeeded() && sandbox.IsHungUp(toSubmission.read) {
		// Nor may a crash at the end of the input overtake the rejection that ended the input.
		select {
		case <-interactorOver:
		case <-time.After(interactorExitTime):
		}
	}
	submissionOver.Store(true)
	hangUp(toInteractor, toSubmission)
	sides.Wait()
	if result.outcome = outcome; result.rejectedFirst && ctx.Err() == nil {
		err = nil // it was stopped
	}
	return result, errors.Join(err, interactorErr)
}

// channel is a pipe from one side to the other.
type channel struct{ read, write *os.File }

func (c *channel) open() (err error) {
	c.read, c.write, err = sandbox.Pipe()
	return err
}

func (c *channel) close() {
	_ = c.read.Close()
	_ = c.write.Close()
}

// hangUp stands in for a side that is over, until the other is too: what that one still writes must not block or kill it.
func hangUp(outgoing, incoming *channel) {
	_ = outgoing.write.Close()
	_, _ = io.Copy(io.Discard, incoming.read)
}
