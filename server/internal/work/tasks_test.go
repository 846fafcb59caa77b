package work

import (
	"context"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/store"
)

func untilCancelled(ctx context.Context, report func(done, total int)) (any, error) {
	report(1, 2)
	<-ctx.Done()
	return "so far", ctx.Err()
}

func (f *fixture) startTask(problemID, kind string, do TaskFunc) error {
	return f.s.StartTask(f.t.Context(), problemID, kind, do, func() {})
}

func (f *fixture) awaitTask(problemID, kind string, holds func(*Task) bool) *Task {
	changed, cancel := f.s.Hub.Subscribe(TaskSubject(problemID))
	defer cancel()
	for ; ; <-changed {
		task, err := f.s.LastTask(f.t.Context(), problemID, kind)
		if f.must(err); holds(task) {
			return task
		}
	}
}

func (f *fixture) wantEnd(problemID, kind string, want store.TaskState) *Task {
	f.t.Helper()
	task := f.awaitTask(problemID, kind, func(task *Task) bool { return !task.IsRunning() })
	if task.State != want || task.ProblemID != problemID {
		f.t.Errorf("the task is %+v, want %s", task, want)
	}
	return task
}

func TestProblemHasOneTaskAndTheSiteOneOfEachKind(t *testing.T) {
	f := newFixture(t)
	f.s.Start()
	f.must(f.startTask("p", "a", untilCancelled))
	f.wantError(f.startTask("p", "b", untilCancelled), store.ErrTaskRunning)
	f.must(f.startTask("", "a", untilCancelled))
	f.must(f.startTask("", "b", untilCancelled))
	f.wantError(f.startTask("", "a", untilCancelled), store.ErrTaskRunning)

	f.awaitTask("", "a", func(task *Task) bool { return task.Done == 1 && task.Total == 2 })
	f.must(f.s.CancelTask(t.Context(), "", "a"))
	if task := f.wantEnd("", "a", store.TaskCancelled); string(task.Result) != `"so far"` {
		t.Errorf("the result is %s", task.Result)
	}
	f.s.Close()
	f.wantEnd("", "b", store.TaskInterrupted)
	f.wantEnd("p", "a", store.TaskInterrupted)
}

func TestTaskThatAKilledServerLeftIsInterrupted(t *testing.T) {
	f := newFixture(t)
	f.must(f.store.AddTask(t.Context(), &store.Task{ProblemID: "p", Kind: "a"}))
	f.restart()
	f.wantEnd("p", "a", store.TaskInterrupted)
}

func TestTaskThatPanicsFails(t *testing.T) {
	f := newFixture(t)
	f.s.Start()
	f.must(f.startTask("p", "a", func(context.Context, func(int, int)) (any, error) { panic("a bug") }))
	if task := f.wantEnd("p", "a", store.TaskFailed); task.Failure != "the task crashed: a bug" {
		t.Errorf("the failure is %q", task.Failure)
	}
}

func TestTaskThatIsCancelledBeforeItBeginsIsCleanedUp(t *testing.T) {
	f, cleaned := newFixture(t), false
	f.must(f.s.StartTask(t.Context(), "p", "a", untilCancelled, func() { cleaned = true }))
	f.must(f.s.CancelTask(t.Context(), "p", ""))
	f.wantEnd("p", "a", store.TaskCancelled)
	if f.s.Close(); !cleaned {
		t.Error("nothing was cleaned up")
	}
}
