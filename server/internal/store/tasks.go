package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// ErrTaskRunning refuses a second task for a problem, or a second of one kind for the site.
var ErrTaskRunning = refusal.New(http.StatusConflict, "draft.error.busy").
	Saying("the problem has a task running")

type TaskState string

// The states of a task. It is interrupted if the server stopped.
const (
	TaskRunning     TaskState = "running"
	TaskDone        TaskState = "done"
	TaskFailed      TaskState = "failed"
	TaskCancelled   TaskState = "cancelled"
	TaskInterrupted TaskState = "interrupted"
)

// Task is a piece of an organizer's long work.
type Task struct {
	ID int64
	// ProblemID is empty for a task of the whole site.
	ProblemID string `gorm:"default:null"`
	Kind      string
	State     TaskState
	Failure   string
	// Message translates the Failure.
	Message message.Message `gorm:"serializer:json"`
	// Result is JSON.
	Result    []byte
	CreatedAt time.Time
}

// AddTask records a running task in the place of the problem's last one of its kind, and sets its id.
func (s *Store) AddTask(ctx context.Context, task *Task) error {
	task.State, task.Result = TaskRunning, []byte("null")
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Create(task).Error; err != nil {
			return ifDuplicate(err, ErrTaskRunning)
		}
		return tx.Exec("DELETE FROM tasks WHERE problem_id IS NULLIF(?, '') AND kind = ? AND id < ?", task.ProblemID, task.Kind, task.ID).Error
	})
}

func (s *Store) EndTask(ctx context.Context, task *Task) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Model(task).Select("state", "failure", "message", "result").Updates(task).Error
	})
}

// InterruptTasks ends the tasks that a dead server left.
func (s *Store) InterruptTasks(ctx context.Context) error {
	return s.exec(ctx, "UPDATE tasks SET state = ? WHERE state = ?", TaskInterrupted, TaskRunning)
}

// LastTask finds a problem's newest task of a kind, or of any if the kind is empty.
func (s *Store) LastTask(ctx context.Context, problemID, kind string) (*Task, error) {
	return one[Task](s.read(ctx).Where("problem_id IS NULLIF(?, '') AND ? IN (kind, '')", problemID, kind).Order("id DESC"))
}
