package worker

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/broker"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/queue"
)

const (
	// lastTry is how long a worker that is stopping tries to hand an outcome to a broker that is away.
	lastTry = 30 * time.Second
	// envelope is room for a message's subject and headers.
	envelope = 1 << 10
)

// handle judges a job once turn is closed. The end of stopping does not interrupt it. The job is acknowledged only when
// the broker has its outcome, or the server wants none.
func (w *Worker) handle(stopping context.Context, delivered *delivery, turn <-chan struct{}) {
	w.status.countJob(1)
	defer w.status.countJob(-1)
	wanted, drop := context.WithCancel(context.WithoutCancel(stopping))
	defer drop()
	reporter := w.startReporter(wanted, delivered, drop)
	defer reporter.stop()
	<-turn
	began, log := time.Now(), w.Log.With("submission", delivered.SubmissionID)
	log.Info("judging", "attempt", delivered.attempt())
	result, err := w.judge(wanted, stopping, delivered, reporter)
	unsent := wanted.Err()
	if unsent == nil {
		unsent = w.send(wanted, stopping, w.outcomeOf(stopping, delivered, result, err))
	}
	switch {
	case unsent != nil && wanted.Err() == nil:
		log.Error("the outcome could not be sent, so the job will be judged again", "error", unsent)
		return
	case unsent != nil:
		log.Info("dropped a job that is settled or with another worker")
	case err != nil:
		log.Error("judging failed", "error", err)
	default:
		log.Info("judged", "language", delivered.Submission.Language, "verdict", result.Verdict, "ms", time.Since(began).Milliseconds())
	}
	_ = delivered.message.Ack() // If this is lost, the server has the next delivery dropped.
}

func (w *Worker) judge(ctx, stopping context.Context, delivered *delivery, reporter *reporter) (judge.Result, error) {
	if ctx.Err() != nil {
		return judge.Result{}, ctx.Err()
	}
	if delivered.attempt() > queue.MaxAttempts {
		return judge.Result{}, errors.New("workers stopped abruptly while judging this submission")
	}
	problem, release, err := w.load(ctx, delivered.Manifest)
	if err != nil {
		return judge.Result{}, err
	}
	defer release()
	problem = catalog.WithEncoding(problem, delivered.Submission.Encoding)
	stoppedBefore := stopping.Err() != nil
	result, err := queue.RunGuarded(ctx, w.Judge, problem, delivered.Submission, reporter.add)
	// A service manager may send its signal to the compiler or the program too, and a freeze runs out the wall clock. A
	// failure is then not believed.
	disturbed := stopping.Err() != nil && !stoppedBefore || reporter.wasFrozen()
	if disturbed && ctx.Err() == nil && (err != nil || !flawless(result)) {
		reporter.restart()
		return queue.RunGuarded(ctx, w.Judge, problem, delivered.Submission, reporter.add)
	}
	return result, err
}

func flawless(result judge.Result) bool {
	return result.Verdict == judge.Accepted &&
		!slices.ContainsFunc(result.Tests, func(test judge.TestResult) bool { return test.Verdict != judge.Accepted })
}

func (w *Worker) outcomeOf(stopping context.Context, delivered *delivery, result judge.Result, err error) broker.Outcome {
	outcome := broker.Outcome{Claim: delivered.Claim, Worker: w.Self.Name, Delivery: delivered.number}
	if err == nil {
		outcome.Result = &result
		return outcome
	}
	outcome.Fault = err.Error()
	if judge.IsMachineFault(err) || errors.Is(err, errOutdated) || errors.Is(err, blobs.ErrUnusable) {
		outcome.Passing = true
		w.Cache.Clear()
		w.status.startRest(err)
		// The server must know before it offers the job again.
		w.tell(stopping, w.presence(stopping))
	} else if failure, ok := errors.AsType[*blobs.FetchError](err); ok {
		outcome.Passing, outcome.Unfetched = true, failure.File.Hash
	}
	return outcome
}

// send tries for as long as the outcome is wanted, since the broker may be away, or empty until the server returns.
func (w *Worker) send(ctx, stopping context.Context, outcome broker.Outcome) error {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	defer context.AfterFunc(stopping, func() { time.AfterFunc(lastTry, giveUp) })()
	for tries := 0; ; tries++ {
		err := w.publish(ctx, outcome)
		if err == nil || !pause(ctx, retryPause) {
			return err
		}
		if tries == 0 {
			w.Log.Warn("the broker does not take an outcome; trying until it does", "error", err)
		}
	}
}

func (w *Worker) publish(ctx context.Context, outcome broker.Outcome) error {
	content, err := json.Marshal(outcome)
	if err != nil {
		return err
	}
	if outcome.Parcel == "" && int64(len(content)+envelope) > w.Link.Conn.MaxPayload() {
		parcel := broker.Outcome{Claim: outcome.Claim, Worker: outcome.Worker, Delivery: outcome.Delivery, Parcel: "outcome-" + rand.Text()}
		files, err := w.Link.Files(ctx)
		if err == nil {
			err = files.Put(ctx, parcel.Parcel, bytes.NewReader(content))
		}
		if err != nil {
			return fmt.Errorf("storing a large outcome: %w", err)
		}
		return w.publish(ctx, parcel)
	}
	// A drop that this very outcome causes must not make it look unsent.
	_, err = w.Link.Stream.Publish(context.WithoutCancel(ctx), broker.OutcomePrefix+outcome.Claim, content)
	return err
}
