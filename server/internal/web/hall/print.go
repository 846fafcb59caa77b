package hall

import (
	"errors"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/accountlist"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/printout"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// PrintPage is where a team sends text to be printed.
type PrintPage struct {
	kit.ContestFrame
	// Entrant is the viewer's, or nil.
	Entrant   *store.Entrant
	Printouts []store.Printout
	// Left is what remains of the quota.
	Left      int
	Languages []judge.Language
	// Closed says why nothing can be sent now, and Error why the form was refused.
	Closed, Error  string
	Text, Language string
}

func (PrintPage) Columns() int { return printout.Columns }
func (PrintPage) Rows() int    { return printout.Rows }

func OpenPrint(r *kit.Request) (page PrintPage, err error) {
	if page.ContestFrame, err = Open(r); err != nil {
		return page, err
	}
	if err := r.Viewer.CheckPlace(r.Ctx, page.Contest); err != nil {
		return page, err
	}
	page.Tab = "print"
	page.Entrant, err = r.Viewer.Entrant(r.Ctx, page.Contest)
	return page, err
}

// ShowPrint offers the language in which the viewer last submitted.
func ShowPrint(r *kit.Request, page PrintPage) error {
	latest, err := r.Viewer.Submissions(r.Ctx, store.SubmissionFilter{ContestID: page.Contest.ID, UserID: r.Viewer.User.ID}, store.Page{Limit: 1})
	if err != nil {
		return err
	}
	if len(latest) > 0 {
		page.Language = latest[0].Language
	}
	return renderPrint(r, http.StatusOK, page)
}

func renderPrint(r *kit.Request, status int, page PrintPage) (err error) {
	if page.Entrant != nil {
		if page.Printouts, err = r.Store.PrintoutsOf(r.Ctx, page.Entrant); err != nil {
			return err
		}
	}
	page.Left, page.Languages = page.Contest.PageQuota, r.Intake.Languages()
	for _, sent := range page.Printouts {
		page.Left = max(0, page.Left-sent.Pages)
	}
	_, page.Closed = r.Explain(r.Contests.CheckPrints(page.Contest, page.Entrant))
	return r.Render(status, "print", page)
}

func SendPrintout(r *kit.Request, page PrintPage) error {
	posted, err := r.ReadForm(kit.SourceFormBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = contest.ErrPrintoutTooLarge
	}
	var sent *store.Printout
	if err == nil {
		sent, err = printoutOf(r, posted)
	}
	if err == nil {
		err = r.Contests.Print(r.Ctx, page.Contest, page.Entrant, sent)
	}
	if err == nil {
		return r.Redirect("/contests/" + page.Contest.ID + "/print")
	}
	status, message := r.Explain(err)
	page.Error, page.Text, page.Language = message, posted.Get("text"), posted.Get("language")
	return renderPrint(r, status, page)
}

// printoutOf takes a file's language from its name, since the menu is for pasted text.
func printoutOf(r *kit.Request, posted kit.Form) (sent *store.Printout, err error) {
	sent = &store.Printout{UserID: r.Viewer.User.ID, Text: kit.TypedText(posted.Get("text"))}
	file, chosen := posted.Files["file"]
	if !chosen {
		for _, language := range r.Languages {
			if language.ID == posted.Get("language") {
				sent.Language = language.ID
			}
		}
		return sent, nil
	}
	if strings.TrimSpace(sent.Text) != "" {
		return nil, refusal.New(http.StatusBadRequest, "print.error.both")
	}
	language, _ := judge.LanguageOfFile(r.Languages, file.Name) // Any other file is plain text.
	sent.FileName, sent.Language = accountlist.Tidy(file.Name), language.ID
	sent.Text, _, err = r.Catalog.Encoding().Decode(file.Content)
	// A PDF can be all text, but nobody wants that text on paper.
	if errors.Is(err, text.ErrBinary) || strings.HasPrefix(string(file.Content), "%PDF-") {
		err = refusal.New(http.StatusBadRequest, "print.error.binary")
	}
	return sent, err
}
