package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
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

func submit(r *request) error {
	page, err := r.findProblem()
	if err != nil {
		return r.withPostedSource(err)
	}
	posted, err := r.readSubmitForm()
	if err == nil {
		err = r.takeSubmission(page, posted)
	}
	if err == nil {
		return nil
	}
	status, message := r.explain(page.withSizeLimit(err))
	page.Form = r.formAsPosted(posted)
	page.Form.Error = message
	return r.renderProblem(status, page)
}

// withPostedSource is for a problem that is out of reach, as an invited contest's is once the login has expired.
func (r *request) withPostedSource(err error) error {
	posted, _ := r.readSubmitForm() // What could be read is still worth showing.
	return unsentSource{err, r.formAsPosted(posted).Source}
}

func (r *request) readSubmitForm() (form, error) {
	posted, err := r.readForm(sourceFormBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = intake.ErrTooLarge
	}
	return posted, err
}

// withSizeLimit names the problem's limit if the error is about it.
func (p *problemPage) withSizeLimit(err error) error {
	if errors.Is(err, intake.ErrTooLarge) {
		return refusal.New(http.StatusRequestEntityTooLarge, "submit.error.size", "KiB", p.MaxSourceKiB())
	}
	return err
}

// formAsPosted shows a file as text, since a page cannot choose it again, but never in the place of typed text.
func (r *request) formAsPosted(posted form) submitForm {
	shown := submitForm{
		Language: posted.Get("language"), Source: posted.Get("source"), Input: posted.Get("input"),
		Function: isFunctionStyle(posted), Origin: fromPost, Owner: posted.Get("owner"),
	}
	file := posted.files["file"]
	switch code, _, err := r.codeOf(file.content); {
	case err != nil:
	case strings.TrimSpace(shown.Source) == "":
		shown.Source = code
	case typedText(shown.Source) != typedText(code):
		shown.OtherFile = file.name
	}
	return shown
}

// formFromSubmission opens an earlier submission to the same problem.
func (r *request) formFromSubmission(page *problemPage, number string) (submitForm, error) {
	id, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return submitForm{}, store.ErrNotFound
	}
	submission, err := r.viewer.Submission(r.ctx, id)
	if err != nil {
		return submitForm{}, err
	}
	if submission.ProblemID != page.Entry.ID {
		return submitForm{}, store.ErrNotFound
	}
	source, err := r.Store.Source(r.ctx, id)
	if err != nil {
		return submitForm{}, err
	}
	code, _, err := r.codeOf(source)
	return submitForm{Language: submission.Language, Function: submission.Function, Source: code, Origin: fromSubmission}, err
}

func (r *request) completeForm(shown *submitForm) {
	if shown.Origin == "" {
		shown.Language, shown.Function = r.cookie(languageCookie), r.cookie(styleCookie) == "true"
	}
	if user := r.viewer.User; user != nil {
		shown.Owner = fmt.Sprintf("%d:%s", user.ID, user.Username)
	}
	shown.Token, shown.Encoding = rand.Text(), r.Catalog.Encoding()
}

func (r *request) takeSubmission(page *problemPage, posted form) error {
	if r.viewer.User == nil {
		return refusal.New(http.StatusUnauthorized, "submit.error.login")
	}
	submission, err := r.Intake.Submit(r.ctx, r.entryOf(page, posted))
	if err != nil {
		return err
	}
	r.rememberLanguage(submission.Language, submission.Function)
	return r.redirect(fmt.Sprintf("/submissions/%d", submission.ID))
}

func (r *request) entryOf(page *problemPage, posted form) intake.Entry {
	entry := intake.Entry{
		User: r.viewer.User, Contest: page.Contest, Problem: page.problem, Token: posted.Get("token"),
		Language: posted.Get("language"), Function: isFunctionStyle(posted), Encoding: r.Catalog.Encoding(),
		// Browsers send a text area's line ends as CRLF, whatever was typed.
		Source: []byte(strings.ReplaceAll(posted.Get("source"), "\r\n", "\n")),
	}
	if file, chosen := posted.files["file"]; chosen {
		entry.FileName, entry.Source = file.name, file.content
	}
	return entry
}

func (r *request) rememberLanguage(language string, function bool) {
	r.setCookie(styleCookie, strconv.FormatBool(function), longLifetime)
	r.setCookie(languageCookie, language, longLifetime)
}
