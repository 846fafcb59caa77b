package hacks

import (
	"bytes"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// MistakesPage has only the submissions that the viewer may read.
type MistakesPage struct {
	*Review
	workshop.Mistakes
	// Diagnosis is nil until a search has ended.
	Diagnosis *workshop.Diagnosis
	Listed    kit.Paged[*workshop.Cause]
	Readable  []store.SubmissionSummary
}

func (p *MistakesPage) CanSearch() bool { return p.InUse.Tools().CanSearch(true) }

func (*MistakesPage) MaxPrograms() int { return workshop.MaxDiagnosed }

// InOneLine is empty for an input that is too long for a heading.
func (*MistakesPage) InOneLine(input workshop.Excerpt) string {
	const longest = 40
	if input.Size > longest {
		return ""
	}
	return strings.ReplaceAll(strings.TrimSuffix(input.Start, "\n"), "\n", " ⏎ ")
}

// FindMistakes loads the last search of the problem that the path names.
func FindMistakes(r *kit.Request) (_ *MistakesPage, err error) {
	page := &MistakesPage{}
	if page.Review, err = FindReview(r); err != nil {
		return nil, err
	}
	if page.Readable, err = r.Viewer.StaffSubmissions(r.Ctx, page.Problem.ID, ""); err != nil {
		return nil, err
	}
	page.Tab, page.Readable = "mistakes", slices.DeleteFunc(page.Readable, func(s store.SubmissionSummary) bool { return !workshop.CanDiagnose(s) })
	search, err := r.Work.LastTask(r.Ctx, page.Problem.ID, workshop.MistakesTask)
	if search != nil {
		err = search.Decode(&page.Diagnosis)
	}
	if page.Diagnosis != nil {
		page.Mistakes = page.Diagnosis.Group(page.Readable)
	}
	return page, err
}

func ShowMistakes(r *kit.Request, page *MistakesPage) error {
	page.Listed = kit.PageOf(r, page.Causes)
	return r.Render(http.StatusOK, "admin_mistakes", page)
}

func SearchMistakes(r *kit.Request, page *MistakesPage) error {
	switch {
	case !page.CanSearch():
		return refusal.New(http.StatusConflict, "mistakes.unable")
	case len(page.Readable) == 0:
		return refusal.New(http.StatusConflict, "mistakes.nobody")
	}
	return page.reply(r, r.Workshop.FindMistakes(r.Ctx, page.Problem.ID, page.Readable))
}

func CancelSearch(r *kit.Request, page *MistakesPage) error {
	return page.reply(r, r.Work.CancelTask(r.Ctx, page.Problem.ID, workshop.MistakesTask))
}

func (p *MistakesPage) reply(r *kit.Request, err error) error {
	if err != nil {
		return err
	}
	return r.Redirect(p.Path() + "/mistakes")
}

// cause finds the one that the path names, with its whole input.
func (p *MistakesPage) cause(r *kit.Request) (*workshop.Cause, []byte, error) {
	at := slices.IndexFunc(p.Causes, func(cause *workshop.Cause) bool { return cause.Hash == r.Gin.Param("hash") })
	if at < 0 {
		return nil, nil, store.ErrNotFound
	}
	return p.Causes[at], p.Diagnosis.Inputs[p.Causes[at].Hash], nil
}

func DownloadCause(r *kit.Request, page *MistakesPage) error {
	_, input, err := page.cause(r)
	if err != nil {
		return err
	}
	return r.Download("mistake.in", int64(len(input)), bytes.NewReader(input))
}

func AddCauseToTests(r *kit.Request, page *MistakesPage) error {
	cause, input, err := page.cause(r)
	if err != nil {
		return err
	}
	description := message.New("purpose.cause", "Catches a mistake of submissions")
	return page.reply(r, r.Workshop.Extend(r.Ctx, page.Problem.ID, input, cause.Catch.Group, description))
}
