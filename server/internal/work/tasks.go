package work

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// tasks are organizers' long work. The database allows a problem one at a time. A task whose problem id is empty belongs
// to the site, which may have one of each kind.
var tasks = &Kind{Name: "task", Priority: Background}

// TaskFunc does a task. Its result is kept as JSON, even beside an error, whose text organizers see. It may call report
// from several goroutines.
type TaskFunc func(ctx context.Context, report func(done, total int)) (result any, err error)

// Task is a stored task with its progress.
type Task struct {
	store.Task
	Done, Total int
}

func (t *Task) IsRunning() bool { return t.State == store.TaskRunning }

// Label is the first word of the kind. The rest may say what a task of the site is about.
func (t *Task) Label() string {
	label, _, _ := strings.Cut(t.Kind, " ")
	return label
}

func (t *Task) Decode(result any) error { return json.Unmarshal(t.Result, result) }

// TaskSubject is signalled when a problem's task moves on or ends.
func TaskSubject(problemID string) changes.Subject { return changes.Subject("task/" + problemID) }

// StartTask returns store.ErrTaskRunning if the problem has a task already. Unless it fails, cleanUp is called when the
// task has ended, even one that was cancelled before do began.
func (s *Scheduler) StartTask(ctx context.Context, problemID, kind string, do TaskFunc, cleanUp func()) error {
	task := &store.Task{ProblemID: problemID, Kind: kind}
	if err := s.Store.AddTask(ctx, task); err != nil {
		return err
	}
	var result any
	e := &entry{key: task.ID, subject: TaskSubject(problemID)}
	e.local = func(ctx context.Context, report func(Progress)) (err error) {
		result, err = do(ctx, func(done, total int) { report(Progress{Done: done, Total: total}) })
		return err
	}
	e.ended = func(_ Reply, failure error) {
		cleanUp()
		s.endTask(e.ctx, task, result, failure)
	}
	return s.queues[tasks].add(s.lifetime, e)
}

func (s *Scheduler) endTask(ctx context.Context, task *store.Task, result any, failure error) {
	if encoded, err := json.Marshal(result); err == nil {
		task.Result = encoded
	} else {
		failure = errors.Join(failure, err)
	}
	switch {
	case failure == nil:
		task.State = store.TaskDone
	case s.lifetime.Err() != nil:
		task.State = store.TaskInterrupted
	case ctx.Err() != nil:
		task.State = store.TaskCancelled
	default:
		task.State, task.Failure, task.Message = store.TaskFailed, failure.Error(), message.Of(failure)
	}
	// Until this is stored the problem can have no other task.
	s.persist(s.lifetime, func(ctx context.Context) error { return s.Store.EndTask(ctx, task) }, "cannot record a task's end", "problem", task.ProblemID)
}

// LastTask returns a problem's newest task of a kind, or of any if the kind is empty. It is nil if there is none.
func (s *Scheduler) LastTask(ctx context.Context, problemID, kind string) (*Task, error) {
	task, err := s.Store.LastTask(ctx, problemID, kind)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	e, _ := s.queues[tasks].lookUp(task.ID)
	return &Task{Task: *task, Done: e.progress.Done, Total: e.progress.Total}, nil
}

// CancelTask asks the task that LastTask finds to end.
func (s *Scheduler) CancelTask(ctx context.Context, problemID, kind string) error {
	last, err := s.LastTask(ctx, problemID, kind)
	if last != nil {
		if e, underWay := s.queues[tasks].lookUp(last.ID); underWay {
			e.cancel()
		}
	}
	return err
}
