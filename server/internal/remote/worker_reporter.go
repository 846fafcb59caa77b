package remote

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	// reportPace merges the tests that end faster than anyone can read.
	reportPace = 250 * time.Millisecond
	// maxReported keeps a report within a message.
	maxReported = 200
)

// reporter is a job's heartbeat, to JetStream and to the server. It carries the job's progress.
type reporter struct {
	worker    *Worker
	delivered *delivery
	drop      func()
	stop      func()

	mutex sync.Mutex
	tests []judge.TestResult
	// known is how many of them the server has.
	known       int
	done, total int
	// compiled is set until the server has that news.
	compiled bool
	// lastRound is when the reporter last woke, and frozen is set once that was too long ago.
	lastRound time.Time
	frozen    bool
}

// startReporter calls drop if the server wants no completion. It asks once before it returns, so that a job that has
// ended does not start, and one that kills the worker is counted.
func (w *Worker) startReporter(ctx context.Context, delivered *delivery, drop func()) *reporter {
	r := &reporter{worker: w, delivered: delivered, drop: drop, lastRound: time.Now()}
	r.report(ctx)
	ctx, cancel := context.WithCancel(ctx)
	var beating sync.WaitGroup
	beating.Go(func() {
		for last := time.Now(); clock.Pause(ctx, reportPace, nil); {
			r.wasFrozen()
			due := time.Since(last) >= heartbeatInterval()
			if due {
				_ = delivered.message.InProgress() // Timeout covers several that are lost.
				last = time.Now()
			}
			// Any job but a submission may be cancelled, which the worker learns only by reporting.
			if news := r.news(); due || delivered.kind != work.Judging || len(news.Tests) > 0 || news.Compiled {
				r.report(ctx)
			}
		}
	})
	r.stop = func() {
		cancel()
		beating.Wait()
	}
	return r
}

// wasFrozen reports whether the process has stood still during the job, as in a virtual machine that is being moved.
func (r *reporter) wasFrozen() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.frozen, r.lastRound = r.frozen || time.Since(r.lastRound) > Timeout/2, time.Now()
	return r.frozen
}

func (r *reporter) add(progress work.Progress) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.done, r.total, r.compiled = progress.Done, progress.Total, r.compiled || progress.Compiled
	for _, test := range progress.Tests {
		// Texts can be long, and come with the verdict.
		test.Detail, test.Diagnostic = "", ""
		r.tests = append(r.tests, test)
	}
}

func (r *reporter) restart() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.tests = nil
}

func (r *reporter) news() Progress {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	after := min(r.known, len(r.tests))
	return Progress{
		Claim: r.delivered.Claim, WorkerID: r.worker.Self.ID, Delivery: r.delivered.number,
		Progress: work.Progress{
			After: after, Tests: slices.Clone(r.tests[after:min(after+maxReported, len(r.tests))]), Done: r.done, Total: r.total, Compiled: r.compiled,
		},
	}
}

// report lets the job go on if no server answers.
func (r *reporter) report(ctx context.Context) {
	news := r.news()
	reply, err := ask[progressReply](ctx, r.worker.Link, progressSubject, news)
	if err != nil {
		return
	}
	if reply.Drop {
		r.drop()
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.known, r.compiled = reply.Known, r.compiled && !news.Compiled
}
