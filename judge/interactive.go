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

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
)

// interactorExitTime is how long an interactor that has closed its output may take to be seen as ended.
const interactorExitTime = 2 * time.Second

// interact runs the submission with the interactor in place of its stdin and stdout. They take turns, so they share a core.
func (t *tester) interact(ctx context.Context, test testCase, submitted runSpec, limit time.Duration) (result testRun, err error) {
	interactor, later := t.checker.runners[0], t.checker.runners[1:]
	interacting := describeCheck(interactor, test.Test, path.Join(sandbox.WorkDir, interactorOutput))
	interacting.filesOut = []fileOut{{interactorOutput, t.checker.output}}
	if err := submitted.putFiles(t.runner.Box); err != nil {
		return result, err
	}
	submitted.Wall += limit // it also waits for the interactor
	err = t.judge.machine.OnCore(ctx, func(ctx context.Context) error {
		result, err = t.runBothSides(ctx, submitted.Command, interacting.Command)
		return err
	})
	if result.limit = limit; err != nil || len(later) == 0 || !result.said.accepted || !result.exit.Succeeded() {
		return result, err
	}
	// With testlib, a checker may follow, and reads what the interactor wrote.
	if err = interacting.takeFiles(interactor.Box); err == nil {
		result.said, err = t.checker.askEach(ctx, later, test)
	}
	return result, err
}

func (t *tester) runBothSides(ctx context.Context, submitted, interacting sandbox.Command) (result testRun, err error) {
	toSubmission, toInteractor := &channel{}, &channel{}
	defer toSubmission.close()
	defer toInteractor.close()
	if err := errors.Join(toSubmission.open(), toInteractor.open()); err != nil {
		return result, err
	}
	interactor := t.checker.runners[0]
	submitted.Dialogue = &sandbox.Dialogue{In: toSubmission.read, Out: toInteractor.write}
	interacting.Dialogue = &sandbox.Dialogue{In: toInteractor.read, Out: toSubmission.write, HandOver: true}
	interacting.Wall += submitted.Wall

	// Whichever side fails first decides. The host holds the submission's output open until it has noted that the
	// submission is over, so a rejection that follows from a crash cannot overtake it.
	submissionCtx, stopSubmission := context.WithCancel(ctx)
	defer stopSubmission()
	var submissionOver atomic.Bool
	interactorOver := make(chan struct{})
	var interactorErr error
	var sides sync.WaitGroup
	sides.Go(func() {
		var exit toolchain.Exit
		exit, interactorErr = interactor.Run(ctx, interacting)
		first := !submissionOver.Load()
		close(interactorOver)
		if interactorErr == nil {
			result.said, interactorErr = interactor.readFeedback(exit, "")
		}
		if result.rejectedFirst = first && !result.said.accepted; result.rejectedFirst {
			stopSubmission()
		}
		hangUp(toSubmission, toInteractor)
	})
	exit, err := t.runner.Run(submissionCtx, submitted)
	if !exit.Succeeded() && sandbox.IsHungUp(toSubmission.read) {
		// Nor may a crash at the end of the input overtake the rejection that ended the input.
		clock.Pause(context.Background(), interactorExitTime, interactorOver)
	}
	submissionOver.Store(true)
	hangUp(toInteractor, toSubmission)
	sides.Wait()
	if result.exit = exit; result.rejectedFirst && ctx.Err() == nil {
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

// hangUp closes the output of a side that has ended. It then reads what the other side still writes, so that this one
// neither blocks nor dies of a broken pipe.
func hangUp(outgoing, incoming *channel) {
	_ = outgoing.write.Close()
	_, _ = io.Copy(io.Discard, incoming.read)
}
