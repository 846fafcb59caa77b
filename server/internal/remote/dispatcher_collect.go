package remote

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const completionsAtOnce = 256

var workerVerdicts = []judge.Verdict{
	judge.Accepted, judge.WrongAnswer, judge.TimeLimitExceeded, judge.MemoryLimitExceeded, judge.OutputLimitExceeded,
	judge.RunTimeError, judge.CompileError,
}

// collect stores completions as they come, until ctx ends.
func (d *Dispatcher) collect(ctx context.Context) {
	for ctx.Err() == nil {
		if d.Trouble() == nil && d.collectSome(ctx) == nil {
			continue
		}
		// The next check names the fault, and mends it if it can.
		clock.Pause(ctx, checkInterval()/4, nil)
	}
}

func (d *Dispatcher) collectSome(ctx context.Context) error {
	waiting, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	consumer, err := d.Link.Stream.Consumer(waiting, completionStream, completionDurable)
	if err != nil {
		return err
	}
	batch, err := consumer.Fetch(completionsAtOnce, jetstream.FetchContext(waiting))
	if err != nil {
		return err
	}
	for message := range batch.Messages() {
		// A completion that may not have been stored waits for the next start. A second copy changes nothing.
		if d.settle(ctx, message.Data()); ctx.Err() == nil {
			_ = d.Link.acknowledge(ctx, message)
		} else {
			_ = message.Nak()
		}
	}
	return batch.Error()
}

// settle ends the claim that a completion names. It passes over one that is late, or a duplicate.
// The queue would refuse it too.
func (d *Dispatcher) settle(ctx context.Context, content []byte) {
	var completion Completion
	if err := json.Unmarshal(content, &completion); err != nil {
		d.s.Log.Error("a completion cannot be read", "error", err)
		return
	}
	if completion.File != "" {
		if completion = d.unpack(ctx, completion); ctx.Err() != nil {
			return
		}
	}
	if d.isSuperseded(completion) {
		return
	}
	ended := d.unassign(completion.Claim)
	if ended == nil {
		return
	}
	if completion.Unfetched != "" {
		d.uploadAgain(ctx, completion.Unfetched, ended.job.Postponements > 0)
	}
	hasVerdict := completion.Result != nil && slices.Contains(workerVerdicts, completion.Result.Verdict)
	if hasVerdict {
		d.countVerdict(ended.workerID)
	}
	if hasVerdict || ended.job.Kind != work.Judging && completion.Fault == "" {
		ended.job.Queue.Finish(ctx, ended.job, completion.Reply)
		return
	}
	fault := fmt.Errorf("on the worker %s: %s", completion.Worker, cmp.Or(completion.Fault, "no verdict was reached"))
	if ended.countDeliveries(completion.Delivery); completion.Temporary {
		ended.job.Queue.Postpone(ctx, ended.job, fault)
	} else {
		ended.job.Queue.Fail(ctx, ended.job, fault)
	}
}

// unpack fetches a completion that was too large for a message.
func (d *Dispatcher) unpack(ctx context.Context, pointer Completion) (completion Completion) {
	var content bytes.Buffer
	files, err := d.Link.Files(ctx)
	if err == nil {
		err = files.Get(ctx, pointer.File, &content)
	}
	if err == nil {
		err = json.Unmarshal(content.Bytes(), &completion)
	}
	if err != nil {
		pointer.Temporary, pointer.Fault = true, "its result was lost on the way: "+err.Error()
		return pointer
	}
	_ = files.Remove(ctx, pointer.File) // It expires anyway.
	return completion
}

// isSuperseded is true for a worker that was silent for so long that another took over. Its result is not trusted: if
// its machine was frozen, the program ran out of wall time through no fault of its own.
func (d *Dispatcher) isSuperseded(completion Completion) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	current := d.assignments[completion.Claim]
	return current != nil && completion.Delivery < current.delivery
}

func (d *Dispatcher) countVerdict(workerID string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if worker := d.workers[workerID]; worker != nil {
		worker.Judged++
	}
}
