package web

import (
	"context"
	"errors"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/tasks"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// draftTabs are a draft's pages, in the order of the work.
var draftTabs = []string{"settings", "statement", "programs", "tests", "plan", "strength", "harden", "publish"}

func showDraft(r *request) error { return r.redirectToDraft("tests") }

// draftFrame is what the "draft-frame" template shows above each of a draft's pages, which embed it.
type draftFrame struct {
	Draft *workshop.Draft
	Tab   string
	// Task is the problem's newest, or nil.
	Task *tasks.Status
	// Error explains why a form was refused.
	Error string
	// Seen is the revision of what the page's form edits.
	Seen string
}

// Path starts the address of each of the draft's pages.
func (f *draftFrame) Path() string { return draftPath(f.Draft.Problem.ID) }

func (f *draftFrame) Tabs() []string { return draftTabs }

// Busy reports whether a task is running, so that no other can start.
func (f *draftFrame) Busy() bool { return f.Task != nil && f.Task.IsRunning() }

// draftFrame loads the draft that the path names.
func (r *request) draftFrame(tab string) (*draftFrame, error) {
	return r.frameOf(tab, r.Workshop.Draft)
}

func (r *request) frameOf(tab string, load func(context.Context, string) (*workshop.Draft, error)) (frame *draftFrame, err error) {
	frame = &draftFrame{Tab: tab}
	if frame.Draft, err = load(r.ctx, r.gin.Param("problem")); err != nil {
		return nil, err
	}
	frame.Task, err = r.Workshop.Tasks.Last(r.ctx, frame.Draft.Problem.ID, "")
	return frame, err
}

// revisionOf keeps a refused form's revision until the organizer has been told that it is outdated.
func (r *request) revisionOf(content any, refused error) string {
	if seen := r.gin.Query("seen"); seen != "" && refused != nil && !errors.Is(refused, workshop.ErrEditedMeanwhile) {
		return seen
	}
	return workshop.Revision(content)
}

func (r *request) redirectToDraft(tab string) error {
	return r.redirect(draftPath(r.gin.Param("problem")) + "/" + tab)
}

// streamTask ends with the task, and the page then loads itself again.
func streamTask(r *request) error {
	id := r.gin.Param("problem")
	return r.stream(tasks.Topic(id), func() (update, error) {
		task, err := r.Workshop.Tasks.Last(r.ctx, id, "")
		if err != nil || task == nil || !task.IsRunning() {
			return update{Final: true}, err
		}
		// Any page's set has the partials.
		html, err := r.fragment("error", "task-progress", task)
		return update{HTML: string(html)}, err
	})
}

func cancelTask(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err := errors.Join(err, r.Workshop.Tasks.Cancel(r.ctx, r.gin.Param("problem"))); err != nil {
		return err
	}
	if tab := posted.Get("tab"); slices.Contains(draftTabs, tab) {
		return r.redirectToDraft(tab)
	}
	return r.redirectToDraft("tests")
}
