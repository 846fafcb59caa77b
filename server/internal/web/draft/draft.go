// Package draft serves the pages on which an organizer builds a problem's next version.
package draft

import (
	"context"
	"errors"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// draftTabs are a draft's pages, in the order of the work.
var draftTabs = []string{"settings", "statement", "programs", "tests", "plan", "strength", "harden", "publish"}

func ShowDraft(r *kit.Request) error { return redirectToDraft(r, "tests") }

// loadDraftFrame is what the "draft-frame" template shows above each of a draft's pages, which embed it.
type draftFrame struct {
	Draft *workshop.Draft
	Tab   string
	// Task is the problem's newest, or nil.
	Task *work.Task
	// Error explains why a form was refused.
	Error string
	// Seen is the revision of what the page's form edits.
	Seen string
}

// Path starts the address of each of the draft's pages.
func (f *draftFrame) Path() string { return kit.DraftPath(f.Draft.Problem.ID) }

func (f *draftFrame) Tabs() []string { return draftTabs }

// Busy reports whether a task is running, so that no other can start.
func (f *draftFrame) Busy() bool { return f.Task != nil && f.Task.IsRunning() }

// loadDraftFrame loads the draft that the path names.
func loadDraftFrame(r *kit.Request, tab string) (*draftFrame, error) {
	return frameOf(r, tab, r.Workshop.Draft)
}

func frameOf(r *kit.Request, tab string, load func(context.Context, string) (*workshop.Draft, error)) (frame *draftFrame, err error) {
	frame = &draftFrame{Tab: tab}
	if frame.Draft, err = load(r.Ctx, r.Gin.Param("problem")); err != nil {
		return nil, err
	}
	frame.Task, err = r.Work.LastTask(r.Ctx, frame.Draft.Problem.ID, "")
	return frame, err
}

// revisionOf is the revision that a form sends back, by which a save notices that someone else edited meanwhile. A form
// that was refused for another reason keeps its old one, or sending it again would overwrite that edit unannounced.
func revisionOf(r *kit.Request, content any, refused error) string {
	if seen := r.Gin.Query("seen"); seen != "" && refused != nil && !errors.Is(refused, workshop.ErrEditedMeanwhile) {
		return seen
	}
	return workshop.Revision(content)
}

func redirectToDraft(r *kit.Request, tab string) error {
	return r.Redirect(kit.DraftPath(r.Gin.Param("problem")) + "/" + tab)
}

// StreamTask ends with the task, and the page then loads itself again.
func StreamTask(r *kit.Request) error {
	id := r.Gin.Param("problem")
	return r.Stream(work.TaskSubject(id), func() (kit.Update, error) {
		task, err := r.Work.LastTask(r.Ctx, id, "")
		if err != nil || task == nil || !task.IsRunning() {
			return kit.Update{Final: true}, err
		}
		// Any page's set has the partials.
		html, err := r.Fragment("error", "task-progress", task)
		return kit.Update{HTML: string(html)}, err
	})
}

func CancelTask(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err := errors.Join(err, r.Work.CancelTask(r.Ctx, r.Gin.Param("problem"), "")); err != nil {
		return err
	}
	if tab := posted.Get("tab"); slices.Contains(draftTabs, tab) {
		return redirectToDraft(r, tab)
	}
	return redirectToDraft(r, "tests")
}
