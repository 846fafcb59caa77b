// Package draft serves the pages on which an organizer builds a problem's next version.
package draft

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// draftTabs are a draft's pages, in the order of the work.
var draftTabs = []string{"settings", "statement", "programs", "tests", "plan", "strength", "harden", "publish"}

func ShowDraft(r *kit.Request) error { return redirectToDraft(r, "tests") }

// view is one of a draft's pages. Its load gives the template's data, which embeds the frame.
type view struct {
	tab, template string
	load          func(*kit.Request, *draftFrame) (any, error)
}

var (
	settingsView = view{"settings", "draft_settings", loadSettings}
	documentView = view{"statement", "draft_statement", loadDocument}
	programsView = view{"programs", "draft_programs", loadPrograms}
	programView  = view{"programs", "draft_program", loadProgram}
	testsView    = view{"tests", "draft_tests", loadTests}
	testView     = view{"tests", "draft_test", loadTest}
	planView     = view{"plan", "draft_plan", loadPlan}
	strengthView = view{"strength", "draft_strength", loadStrength}
	hardenView   = view{"harden", "draft_harden", loadHarden}
	publishView  = view{"publish", "draft_publish", loadPublish}
)

// show renders the page for the draft that the path names, with what was typed in a form and why that was refused.
func (v view) show(r *kit.Request, typed url.Values, refused error) (err error) {
	release, err := r.Workshop.Blobs.Hold() // The page reads files, and the draft may be discarded meanwhile.
	if err != nil {
		return err
	}
	defer release()
	frame := &draftFrame{Tab: v.tab, Saved: r.Gin.Query("saved") != "", typed: typed, refused: refused}
	if frame.Draft, err = r.Workshop.View(r.Ctx, r.Gin.Param("problem")); err != nil {
		return err
	}
	if frame.Task, err = r.Work.LastTask(r.Ctx, frame.Draft.Problem.ID, ""); err != nil {
		return err
	}
	page, err := v.load(r, frame)
	if err != nil {
		return err
	}
	status, explanation := r.Explain(frame.refused)
	frame.Error = explanation
	return r.Render(status, v.template, page)
}

// reply shows a refused form again, or else leads back to the tab.
func (v view) reply(r *kit.Request, typed url.Values, refused error) error {
	if refused != nil {
		return v.show(r, typed, refused)
	}
	return redirectToDraft(r, v.tab)
}

// start begins a task, and replies.
func (v view) start(r *kit.Request, kind string, do func(context.Context, workshop.Job) (any, error)) error {
	return v.reply(r, nil, r.Workshop.Start(r.Ctx, r.Gin.Param("problem"), kind, do))
}

// draftFrame is what the "draft-frame" template shows above each of a draft's pages, which embed it.
type draftFrame struct {
	Draft *workshop.Draft
	Tab   string
	// Task is the problem's newest, or nil.
	Task *work.Task
	// Error explains why a form was refused.
	Error string
	// Seen is the revision of what the page's form edits.
	Seen string
	// Saved is set on the page that a saved form leads to.
	Saved bool

	typed   url.Values
	refused error
}

// Path starts the address of each of the draft's pages.
func (f *draftFrame) Path() string { return kit.DraftPath(f.Draft.Problem.ID) }

func (f *draftFrame) Tabs() []string { return draftTabs }

// Busy reports whether a task is running, so that no other can start.
func (f *draftFrame) Busy() bool { return f.Task != nil && f.Task.IsRunning() }

// Known reports whether an expectation has a message. An imported solution's may be any label.
func (*draftFrame) Known(expected problems.Expectation) bool {
	return slices.Contains(workshop.Expectations, expected)
}

// These let the forms state their limits.
func (*draftFrame) MaxTests() int     { return workshop.MaxTests }
func (*draftFrame) MaxTestMiB() int   { return workshop.MaxTestMiB }
func (*draftFrame) MaxUploadGiB() int { return kit.MaxUploadGiB }
func (*draftFrame) MaxTypedKiB() int  { return typedTestBytes >> 10 }

// revisionOf is the revision that a form sends back, by which a save notices that someone else edited meanwhile. A form
// that was refused for another reason keeps its old one, or sending it again would overwrite that edit unannounced.
func revisionOf(r *kit.Request, content any, refused error) string {
	if seen := r.Gin.Query("seen"); seen != "" && refused != nil && !errors.Is(refused, workshop.ErrEditedMeanwhile) {
		return seen
	}
	return workshop.Revision(content)
}

// changeDraft reads a form of at most limit bytes, and applies it to the draft.
func changeDraft(r *kit.Request, limit int64, change func(*workshop.Draft, kit.Form) error) (kit.Form, error) {
	posted, err := r.ReadForm(limit)
	if err == nil {
		err = r.Workshop.Change(r.Ctx, r.Gin.Param("problem"), nil, func(draft *workshop.Draft) error { return change(draft, posted) })
	}
	return posted, err
}

func redirectToDraft(r *kit.Request, tab string) error {
	return r.Redirect(kit.DraftPath(r.Gin.Param("problem")) + "/" + tab)
}

func StreamTask(r *kit.Request) error { return r.StreamTask(r.Gin.Param("problem"), "") }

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

func StartDraft(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	number, err := strconv.ParseInt(posted.Get("from"), 10, 64)
	tests := cmp.Or(posted.Get("tests"), "keep")
	if err != nil || tests != "keep" && tests != "none" {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	version, err := r.Store.VersionByNumber(r.Ctx, r.Gin.Param("problem"), number)
	if err != nil {
		return err
	}
	if err := r.Workshop.Begin(r.Ctx, version, tests == "keep"); err != nil {
		return err
	}
	return redirectToDraft(r, "tests")
}

func DiscardDraft(r *kit.Request) error {
	id := r.Gin.Param("problem")
	if err := r.Workshop.Discard(r.Ctx, id); err != nil {
		return err
	}
	if _, err := r.Store.Problem(r.Ctx, id); errors.Is(err, store.ErrNotFound) {
		return r.Redirect("/admin")
	}
	return r.Redirect("/admin/problems/" + id)
}
