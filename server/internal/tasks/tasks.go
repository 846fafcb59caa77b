// Package tasks runs organizers' long work in the background: one task for a problem at a time, with progress and a
// way to cancel it.
package tasks

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Work does a task. Its result is kept as JSON, even beside an error, whose text organizers see.
type Work func(ctx context.Context, report Report) (result any, err error)

// Report tells how far a task is. It may be called from several goroutines.
type Report func(done, total int)

// Status is a task with its progress.
type Status struct {
	store.Task
	Done, Total int
}

// IsRunning reports whether the task is still under way.
func (s *Status) IsRunning() bool { return s.State == store.TaskRunning }

// Decode reads the task's result.
func (s *Status) Decode(result any) error { return json.Unmarshal(s.Result, result) }

// Runner runs tasks. A data folder has one at a time.
type Runner struct {
	store *store.Store
	hub   *changes.Hub
	log   *slog.Logger

	lifetime context.Context
	stop     context.CancelFunc
	ended    sync.WaitGroup

	mutex   sync.Mutex
	running map[int64]*progress
}

type progress struct {
	done, total int
	cancel      context.CancelFunc
}

// Topic is signalled when a problem's task moves on or ends.
func Topic(problemID string) changes.Subject { return changes.Subject("task/" + problemID) }

// Open marks what an earlier server left running as interrupted.
func Open(ctx context.Context, records *store.Store, hub *changes.Hub, log *slog.Logger) (*Runner, error) {
	r := &Runner{store: records, hub: hub, log: log, running: map[int64]*progress{}}
	r.lifetime, r.stop = context.WithCancel(context.Background())
	return r, records.InterruptTasks(ctx)
}

// Close interrupts the tasks, and waits for them.
func (r *Runner) Close() {
	r.stop()
	r.ended.Wait()
}

// Start returns store.ErrTaskRunning if the problem has a task already.
func (r *Runner) Start(ctx context.Context, problemID, kind string, work Work) error {
	task := &store.Task{ProblemID: problemID, Kind: kind}
	if err := r.store.AddTask(ctx, task); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(r.lifetime)
	state := &progress{cancel: cancel}
	r.update(task, func() { r.running[task.ID] = state })
	r.ended.Go(func() {
		defer cancel()
		result, err := guard(ctx, work, func(done, total int) { r.update(task, func() { state.done, state.total = done, total }) })
		r.end(ctx, task, result, err)
		r.update(task, func() { delete(r.running, task.ID) })
	})
	return nil
}

func guard(ctx context.Context, work Work, report Report) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the task crashed: %v", cause)
		}
	}()
	return work(ctx, report)
}

func (r *Runner) end(ctx context.Context, task *store.Task, result any, failure error) {
	if encoded, err := json.Marshal(result); err == nil {
		task.Result = encoded
	} else {
		failure = errors.Join(failure, err)
	}
	switch {
	case failure == nil:
		task.State = store.TaskDone
	case r.lifetime.Err() != nil:
		task.State = store.TaskInterrupted
	case ctx.Err() != nil:
		task.State = store.TaskCancelled
	default:
		task.State, task.Failure = store.TaskFailed, failure.Error()
	}
	// Until this is stored the problem can have no other task, so a full disk is waited out.
	for {
		err := r.store.EndTask(context.WithoutCancel(ctx), task)
		if err == nil || r.lifetime.Err() != nil {
			return
		}
		r.log.Error("cannot record a task's end", "problem", task.ProblemID, "error", err)
		time.Sleep(time.Second)
	}
}

func (r *Runner) update(task *store.Task, change func()) {
	r.mutex.Lock()
	change()
	r.mutex.Unlock()
	r.hub.Publish(Topic(task.ProblemID))
}

// Last returns a problem's newest task of a kind, or of any if the kind is empty. It is nil if there is none.
func (r *Runner) Last(ctx context.Context, problemID, kind string) (*Status, error) {
	task, err := r.store.LastTask(ctx, problemID, kind)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	status := &Status{Task: *task}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if state := r.running[task.ID]; state != nil {
		status.Done, status.Total = state.done, state.total
	}
	return status, nil
}

// Cancel asks a problem's running task to end.
func (r *Runner) Cancel(ctx context.Context, problemID string) error {
	last, err := r.Last(ctx, problemID, "")
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if last != nil && r.running[last.ID] != nil {
		r.running[last.ID].cancel()
	}
	return err
}
