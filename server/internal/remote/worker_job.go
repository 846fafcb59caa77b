package remote

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/memo"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	// maxWaitAtStop is how long a worker that is stopping tries to hand a completion to a broker that is away.
	maxWaitAtStop = 30 * time.Second
	// headerRoom is room for a message's subject and headers.
	headerRoom = 1 << 10
)

// handle runs a job once awaitTurn has returned. The end of stopping does not interrupt it. The job is acknowledged
// only when the broker has its completion, or the server wants none.
func (w *Worker) handle(stopping context.Context, delivered *delivery, awaitTurn func()) {
	log := w.Log.With("kind", delivered.kind.Name)
	if delivered.kind == work.Judging {
		log = w.Log.With("submission", delivered.SubmissionID)
		w.busy.Add(1)
		defer w.busy.Add(-1)
	}
	wanted, drop := context.WithCancel(context.WithoutCancel(stopping))
	defer drop()
	reporter := w.startReporter(wanted, delivered, drop)
	defer reporter.stop()
	awaitTurn()
	began := time.Now()
	log.Info("judging", "attempt", delivered.attempt())
	reply, err := w.run(wanted, stopping, delivered, reporter)
	unsent := wanted.Err()
	if unsent == nil {
		unsent = w.send(wanted, stopping, w.completionOf(stopping, delivered, reply, err))
	}
	switch {
	case unsent != nil && wanted.Err() == nil:
		log.Error("the completion could not be sent, so the job will be judged again", "error", unsent)
		return
	case unsent != nil:
		log.Info("dropped a job that has ended or is with another worker")
	case err != nil:
		log.Error("judging failed", "error", err)
	case reply.Result == nil:
		log.Info("finished", "ms", time.Since(began).Milliseconds())
	default:
		log.Info("judged", "language", delivered.Submission.Language, "verdict", reply.Result.Verdict, "ms", time.Since(began).Milliseconds())
	}
	_ = w.Link.acknowledge(stopping, delivered.message) // If this is lost, the server has the next delivery dropped.
}

func (w *Worker) run(ctx, stopping context.Context, delivered *delivery, reporter *reporter) (work.Reply, error) {
	if ctx.Err() != nil {
		return work.Reply{}, ctx.Err()
	}
	if delivered.attempt() > work.MaxAttempts {
		return work.Reply{}, errors.New("workers stopped abruptly while judging this submission")
	}
	if err := w.fetchInput(ctx, &delivered.Job); err != nil {
		return work.Reply{}, err
	}
	problem, release, err := w.load(ctx, delivered.Manifest)
	if err != nil {
		return work.Reply{}, err
	}
	defer release()
	problem = catalog.WithEncoding(problem, delivered.Submission.Encoding)
	stoppedBefore := stopping.Err() != nil
	reply, err := delivered.kind.Execute(ctx, w.Judge, w.slots, problem, delivered.Request, reporter.add)
	// A service manager may send its signal to the compiler or the program too, and a freeze runs out the wall clock. So
	// unless every test passed, the job is run once more.
	disturbed := stopping.Err() != nil && !stoppedBefore || reporter.wasFrozen()
	if disturbed && ctx.Err() == nil && (err != nil || !flawless(reply.Result)) {
		reporter.restart()
		return delivered.kind.Execute(ctx, w.Judge, w.slots, problem, delivered.Request, reporter.add)
	}
	return reply, err
}

func flawless(result *judge.Result) bool {
	return result != nil && result.Verdict == judge.Accepted &&
		!slices.ContainsFunc(result.Tests, func(test judge.TestResult) bool { return test.Verdict != judge.Accepted })
}

func (w *Worker) completionOf(stopping context.Context, delivered *delivery, reply work.Reply, err error) Completion {
	completion := Completion{Claim: delivered.Claim, Worker: w.Self.Name, Delivery: delivered.number}
	if err == nil {
		completion.Reply = reply
		return completion
	}
	completion.Fault = err.Error()
	if judge.IsMachineFault(err) || errors.Is(err, errOutdated) || errors.Is(err, blobs.ErrUnusable) {
		completion.Temporary = true
		// Another kind of job may need a language that this machine never offered. That must not stop its judging.
		if delivered.kind == work.Judging {
			w.Cache.Clear()
			w.rest.Store(&rest{time.Now().Add(restTime()), err.Error()})
			// The server must know before it offers the job again.
			w.tell(stopping, w.presence(stopping))
		}
	} else if failure, ok := errors.AsType[*blobs.FetchError](err); ok {
		completion.Temporary, completion.Unfetched = true, failure.File.Hash
	}
	return completion
}

// send tries for as long as the completion is wanted, since the broker may be away, or empty until the server returns.
func (w *Worker) send(ctx, stopping context.Context, completion Completion) error {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	defer context.AfterFunc(stopping, func() { time.AfterFunc(maxWaitAtStop, giveUp) })()
	for tries := 0; ; tries++ {
		err := w.publish(ctx, completion)
		if err == nil || !clock.Pause(ctx, retryPause, nil) {
			return err
		}
		if tries == 0 {
			w.Log.Warn("the broker does not take a completion; trying until it does", "error", err)
		}
	}
}

func (w *Worker) publish(ctx context.Context, completion Completion) error {
	content, err := json.Marshal(completion)
	if err != nil {
		return err
	}
	if completion.File == "" && int64(len(content)+headerRoom) > w.Link.Conn.MaxPayload() {
		pointer := Completion{Claim: completion.Claim, Worker: completion.Worker, Delivery: completion.Delivery, File: "completion-" + rand.Text()}
		files, err := w.Link.Files(ctx)
		if err == nil {
			err = files.Put(ctx, pointer.File, bytes.NewReader(content))
		}
		if err != nil {
			return fmt.Errorf("storing a large completion: %w", err)
		}
		return w.publish(ctx, pointer)
	}
	// Once the server has the completion it says to drop the job, which ends ctx. That must not look like a failure to send.
	_, err = w.Link.Stream.Publish(context.WithoutCancel(ctx), CompletionPrefix+completion.Claim, content)
	return err
}

var errOutdated = errors.New("this worker cannot read the problem; upgrade it to the server's release")

type cachedProblem struct {
	*problems.Problem
	files []blobs.File
}

// load returns a problem whose files are all on this machine until release, so that no run waits for the network.
func (w *Worker) load(ctx context.Context, manifest blobs.File) (_ *problems.Problem, release func(), err error) {
	// Nothing is asked of the broker until a file is needed.
	open := sync.OnceValues(func() (Files, error) { return w.Link.Files(ctx) })
	fetch := func(ctx context.Context, file blobs.File, target io.Writer) error {
		files, err := open()
		if err != nil {
			return err
		}
		return files.Get(ctx, file.Hash, target)
	}
	problem, err := memo.Get(&w.problems, manifest.Hash, func() (*cachedProblem, error) { return w.readManifest(ctx, manifest, fetch) })
	if err != nil {
		return nil, nil, err
	}
	release, err = w.Cache.Hold(ctx, problem.files, fetch)
	return problem.Problem, release, err
}

func (w *Worker) readManifest(ctx context.Context, file blobs.File, fetch blobs.Fetch) (*cachedProblem, error) {
	release, err := w.Cache.Hold(ctx, []blobs.File{file}, fetch)
	if err != nil {
		return nil, err
	}
	defer release()
	content, err := fs.ReadFile(w.Cache.Tree([]blobs.File{file}), file.Path)
	if err != nil {
		return nil, err
	}
	var manifest Manifest
	if err := json.Unmarshal(content, &manifest); err != nil {
		return nil, err
	}
	// To pass over an unknown field would be to judge by other rules than the server's.
	problem, err := catalog.Decode(manifest.Definition, w.Cache.Tree(manifest.Files), true)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errOutdated, err)
	}
	return &cachedProblem{problem, manifest.Files}, nil
}

// fetchInput gets the input that was too large for the job's message, if there is one.
func (w *Worker) fetchInput(ctx context.Context, job *Job) error {
	if job.InputFile == "" {
		return nil
	}
	var content bytes.Buffer
	files, err := w.Link.Files(ctx)
	if err == nil {
		err = files.Get(ctx, job.InputFile, &content)
	}
	if err != nil {
		return &blobs.FetchError{File: blobs.File{Path: "input", Hash: job.InputFile}, Cause: err}
	}
	job.Input = content.Bytes()
	return nil
}
