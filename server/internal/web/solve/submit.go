package solve

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const (
	styleCookie    = "umpire_function_style"
	languageCookie = "umpire_source_language"
)

type submitForm struct {
	Language, Source, Input, Error string
	Function                       bool
	// Origin says where the Source is from: fromPost, fromSubmission, or "" for a fresh page.
	Origin string
	// Owner names the account whose draft the editor keeps. The form carries it past the end of a login.
	Owner string
	Token string
	// Encoding is the site's, for the script that opens a file.
	Encoding text.Encoding
	// OtherFile names a file that was sent instead of the Source.
	OtherFile string
}

const (
	fromPost       = "post"
	fromSubmission = "submission"
)

func Submit(r *kit.Request) error {
	page, err := FindProblem(r)
	if err != nil {
		return withPostedSource(r, err)
	}
	posted, err := readSubmitForm(r)
	if err == nil {
		err = takeSubmission(r, page, posted)
	}
	if err == nil {
		return nil
	}
	status, message := r.Explain(page.withSizeLimit(err))
	page.Form = formAsPosted(r, posted)
	page.Form.Error = message
	return renderProblem(r, status, page)
}

// withPostedSource is for a problem that is out of reach, as an invited contest's is once the login has expired.
func withPostedSource(r *kit.Request, err error) error {
	posted, _ := readSubmitForm(r) // What could be read is still worth showing.
	return kit.UnsentSource{Cause: err, Code: formAsPosted(r, posted).Source}
}

func readSubmitForm(r *kit.Request) (kit.Form, error) {
	posted, err := r.ReadForm(kit.SourceFormBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = intake.ErrTooLarge
		// The own input is the field after the file, which is a plain field if none was chosen.
		if (posted.Has("file") || len(posted.Files) > 0) && !posted.Has("input") &&
			len(posted.Get("source"))+len(posted.Files["file"].Content) < kit.SourceFormBytes/2 {
			err = refusal.New(http.StatusRequestEntityTooLarge, "run.error.form_size")
		}
	}
	return posted, err
}

// withSizeLimit names the problem's limit if the error is about it.
func (p *ProblemPage) withSizeLimit(err error) error {
	if errors.Is(err, intake.ErrTooLarge) {
		return refusal.New(http.StatusRequestEntityTooLarge, "submit.error.size", "KiB", p.MaxSourceKiB())
	}
	return err
}

// formAsPosted shows a file as text, since a page cannot choose it again, but never in the place of typed text.
func formAsPosted(r *kit.Request, posted kit.Form) submitForm {
	shown := submitForm{
		Language: posted.Get("language"), Source: posted.Get("source"), Input: posted.Get("input"),
		Function: kit.IsFunctionStyle(posted), Origin: fromPost, Owner: posted.Get("owner"),
	}
	file := posted.Files["file"]
	switch code, _, err := r.CodeOf(file.Content); {
	case err != nil:
	case strings.TrimSpace(shown.Source) == "":
		shown.Source = code
	case kit.TypedText(shown.Source) != kit.TypedText(code):
		shown.OtherFile = file.Name
	}
	return shown
}

// formFromSubmission opens an earlier submission to the same problem.
func formFromSubmission(r *kit.Request, page *ProblemPage, number string) (submitForm, error) {
	id, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return submitForm{}, store.ErrNotFound
	}
	submission, code, err := submissionWithCode(r, id)
	if err != nil {
		return submitForm{}, err
	}
	if submission.ProblemID != page.Entry.ID {
		return submitForm{}, store.ErrNotFound
	}
	return submitForm{Language: submission.Language, Function: submission.Function, Source: code, Origin: fromSubmission}, nil
}

func takeSubmission(r *kit.Request, page *ProblemPage, posted kit.Form) error {
	if r.Viewer.User == nil {
		return refusal.New(http.StatusUnauthorized, "submit.error.login")
	}
	if posted.Get("hacks") == string(store.Told) {
		if err := r.Store.SetConsent(r.Ctx, store.OpeningOf(page.Contest.ID, page.Entry.ID), r.Viewer.User.ID, store.Told); err != nil {
			return err
		}
	}
	submission, err := r.Intake.Submit(r.Ctx, entryOf(r, page, posted))
	if err != nil {
		return err
	}
	rememberLanguage(r, submission.Language, submission.Function)
	return r.Redirect(fmt.Sprintf("/submissions/%d", submission.ID))
}

func entryOf(r *kit.Request, page *ProblemPage, posted kit.Form) intake.Entry {
	entry := intake.Entry{
		User: r.Viewer.User, Contest: page.Contest, Problem: page.problem, Token: posted.Get("token"),
		Language: posted.Get("language"), Function: kit.IsFunctionStyle(posted), Encoding: r.Catalog.Encoding(),
		// Browsers send a text area's line ends as CRLF, whatever was typed.
		Source: []byte(strings.ReplaceAll(posted.Get("source"), "\r\n", "\n")),
	}
	if file, chosen := posted.Files["file"]; chosen {
		entry.FileName, entry.Source = file.Name, file.Content
	}
	return entry
}

func rememberLanguage(r *kit.Request, language string, function bool) {
	r.SetCookie(styleCookie, strconv.FormatBool(function), kit.LongLifetime)
	r.SetCookie(languageCookie, language, kit.LongLifetime)
}
