package judge

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
)

const (
	// lookaheadAfter keeps a submission that is done in a moment from paying for more boxes.
	lookaheadAfter = 50 * time.Millisecond
	// lookaheadWindow is how far past the wanted test work may go. All of it is wasted if that test fails.
	lookaheadWindow = 16
	maxSpareCores   = 7
)

// lookahead runs a submission's next tests on the cores that nobody else wants. Results are still asked for in order,
// and one that is not asked for has no effect, so the verdict is that of running them one by one.
type lookahead struct {
	stop    context.CancelFunc
	workers sync.WaitGroup
	// faults has each spare core's error in cleaning up.
	faults []error
	// data has each test's testKey.data. A test does not start while one with the same runs, whose result it will take.
	data []string

	mutex   sync.Mutex
	changed *sync.Cond
	wanted  int
	slots   []slot
	running map[string]bool
	stopped bool
}

// slot is a test's state: free, running if it has a cancel function, or done.
type slot struct {
	cancel context.CancelFunc
	done   bool
	result testRun
	err    error
}

func startLookahead(ctx context.Context, t *tester) (_ schedule, err error) {
	spare := min(t.judge.machine.Cores-1, maxSpareCores, len(t.problem.Tests)-1)
	if spare < 1 {
		return onDemand{t}, nil
	}
	l := &lookahead{slots: make([]slot, len(t.problem.Tests)), faults: make([]error, spare), running: map[string]bool{}}
	defer panics.Recover(&err, "the judge")
	for _, test := range t.problem.Tests {
		l.data = append(l.data, t.known.keyOf(test).data)
	}
	l.changed = sync.NewCond(&l.mutex)
	ctx, l.stop = context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { l.change(func() { l.stopped = true }) })
	l.workers.Go(func() {
		for l.awaitWork() {
			_ = l.runNext(ctx, t, true)
		}
	})
	for i := range l.faults {
		l.workers.Go(func() { l.faults[i] = l.useSpareCore(toolchain.InBackground(ctx), t) })
	}
	return l, nil
}

func (l *lookahead) close() error {
	l.stop()
	l.workers.Wait()
	return errors.Join(l.faults...)
}

// useSpareCore takes a test only while it holds a core, so no test waits behind it. It returns only a fault in cleaning up:
// if it cannot help, the submission's own core does the work.
func (l *lookahead) useSpareCore(ctx context.Context, t *tester) error {
	clock.Pause(ctx, lookaheadAfter, nil)
	var helper *tester
	var fault error
	for fault == nil && l.awaitWork() {
		fault = t.judge.machine.Borrowing(ctx, func(ctx context.Context) (err error) {
			defer panics.Recover(&err, "the judge")
			if helper == nil {
				helper, err = t.another(ctx)
			}
			if err == nil {
				err = l.runNext(ctx, helper, false)
			}
			return err
		})
	}
	if helper == nil {
		return nil
	}
	return helper.close()
}

func (l *lookahead) change(edit func()) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	edit()
	l.changed.Broadcast()
}

// firstFree is -1 if there is nothing to do for now.
func (l *lookahead) firstFree() int {
	for index := l.wanted; index < min(len(l.slots), l.wanted+lookaheadWindow); index++ {
		if !l.slots[index].done && l.slots[index].cancel == nil && !l.running[l.data[index]] {
			return index
		}
	}
	return -1
}

// awaitWork returns false once the judging is over.
func (l *lookahead) awaitWork() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for !l.stopped && l.firstFree() < 0 {
		l.changed.Wait()
	}
	return !l.stopped
}

// runNext runs the first free test. If the run is stopped, the test becomes free again. So it does after an error on a
// spare core, whose box may be the cause: only an error on the submission's own core is final.
func (l *lookahead) runNext(ctx context.Context, t *tester, ownCore bool) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	index := -1
	l.change(func() {
		if index = l.firstFree(); index >= 0 {
			l.slots[index].cancel, l.running[l.data[index]] = cancel, l.data[index] != ""
		}
	})
	if index < 0 {
		return nil
	}
	var result testRun
	defer l.change(func() {
		if delete(l.running, l.data[index]); ctx.Err() != nil {
			l.slots[index], err = slot{}, nil
		} else {
			l.slots[index] = slot{done: err == nil || ownCore, result: result, err: err}
		}
	})
	defer panics.Recover(&err, "the judge")
	result, err = t.runStored(ctx, t.problem.Tests[index])
	return err
}

// runOf stops the earlier tests that are still running, since scoring has skipped them.
func (l *lookahead) runOf(ctx context.Context, index int) (testRun, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, skipped := range l.slots[min(l.wanted, index):index] {
		if skipped.cancel != nil {
			skipped.cancel()
		}
	}
	l.wanted = index
	l.changed.Broadcast()
	for !l.slots[index].done {
		if l.stopped {
			return testRun{}, ctx.Err()
		}
		l.changed.Wait()
	}
	return l.slots[index].result, l.slots[index].err
}
