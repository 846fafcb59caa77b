package solve

import (
	"context"
	"errors"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	maxOwnInputKiB = 64
	// tryoutTime includes the wait, and is less than the server's write timeout.
	tryoutTime = 100 * time.Second
)

// tryout is what the "tryout" template shows: an error, or the runs.
type tryout struct {
	judge.Tryout
	Error string
	Cases []tryoutCase
	// LinkedOutput is the compiler's, with links to the editor's lines.
	LinkedOutput template.HTML
	// Blind says that the contest keeps the answer back.
	Blind bool
	// Interactive problems have no output to show.
	Interactive bool
}

type tryoutCase struct {
	judge.TryRun
	// Number counts the samples from 1, and is 0 for the contestant's own input.
	Number       int
	Secret, Open bool
	Got, Want    []tryoutPiece
}

// tryoutPiece is a stretch of an output.
type tryoutPiece struct {
	Text    string
	Differs bool
}

// Passed counts the accepted runs.
func (t *tryout) Passed() (count int) {
	for _, run := range t.Runs {
		if run.Verdict == judge.Accepted {
			count++
		}
	}
	return count
}

// RunBeforeSubmitting answers the editor's script with the result alone, and a plain form with the whole page.
func RunBeforeSubmitting(r *kit.Request) error {
	page, err := FindProblem(r)
	if err != nil {
		return withPostedSource(r, err)
	}
	posted, err := readSubmitForm(r)
	if err == nil && posted.Get("locale") != "" {
		// The language switch sends the editor's form here, or the text would be lost without a script.
		err = r.ChooseLanguage(posted.Get("locale"))
	} else if err == nil {
		page.Tryout, err = tryOut(r, page, posted)
	}
	status := http.StatusOK
	if err != nil {
		page.Tryout = &tryout{}
		status, page.Tryout.Error = r.Explain(page.withSizeLimit(err))
	}
	if r.Gin.Query("part") == "" || page.Tryout == nil {
		page.Form = formAsPosted(r, posted)
		return renderProblem(r, status, page)
	}
	html, err := r.Fragment("problem", "tryout", page.Tryout)
	if err == nil {
		r.Gin.Header("Umpire-Part", "tryout")
		r.Gin.Data(status, "text/html; charset=utf-8", html)
	}
	return err
}

func tryOut(r *kit.Request, page *ProblemPage, posted kit.Form) (*tryout, error) {
	if r.Viewer.User == nil {
		return nil, refusal.New(http.StatusUnauthorized, "run.error.login")
	}
	if !r.Work.RunsPrograms() {
		return nil, refusal.New(http.StatusServiceUnavailable, "run.error.no_judge")
	}
	entry := entryOf(r, page, posted)
	language, err := r.Intake.Check(entry)
	if err != nil {
		return nil, err
	}
	request, err := tryoutRequest(r, page, posted)
	if err != nil {
		return nil, err
	}
	rememberLanguage(r, language.ID, entry.Function)
	ctx, cancel := context.WithTimeout(r.Ctx, tryoutTime)
	defer cancel()
	request.Submission = entry.Program(language.ID)
	request.Submission.Terms = page.Contest.Terms(page.Entry.BaseName)
	shown := &tryout{Blind: request.Blind, Interactive: page.problem.IsInteractive()}
	shown.Tryout, err = r.Work.Try(ctx, r.Viewer.User.ID, page.Entry.VersionID, request)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return nil, refusal.New(http.StatusServiceUnavailable, "run.error.timeout", "Seconds", tryoutTime.Seconds())
	}
	if errors.Is(err, context.Canceled) {
		return nil, refusal.New(http.StatusServiceUnavailable, "run.error.network")
	}
	if err != nil {
		return nil, err
	}
	code, _, err := r.CodeOf(entry.Source)
	if err != nil {
		return nil, err
	}
	file := language.CompiledName(page.problem, code, entry.Function)
	if formAsPosted(r, posted).OtherFile != "" {
		file = "" // The editor holds something else.
	}
	shown.LinkedOutput = markup.CompilerOutputForEditor(shown.CompileOutput, file, code)
	return shown, addCases(r, shown, page, request.Input != nil)
}

func tryoutRequest(r *kit.Request, page *ProblemPage, posted kit.Form) (request work.Request, err error) {
	if posted.Get("on") != "input" {
		if !page.HasSamples() {
			err = refusal.New(http.StatusBadRequest, "run.error.no_samples")
		}
		return request, err
	}
	input := posted.Get("input")
	if len(input)-strings.Count(input, "\r\n") > maxOwnInputKiB<<10 {
		return request, refusal.New(http.StatusRequestEntityTooLarge, "run.error.input_size", "KiB", maxOwnInputKiB)
	}
	helped, err := r.Viewer.GetsHelp(r.Ctx, page.Entry.ID)
	return work.Request{Input: []byte(kit.TypedText(input)), Blind: !helped}, err
}

// addCases keeps to what the viewer may see, and opens the first failure.
func addCases(r *kit.Request, shown *tryout, page *ProblemPage, own bool) error {
	version, err := r.Store.Version(r.Ctx, page.Entry.VersionID)
	if err != nil {
		return err
	}
	opened := max(0, slices.IndexFunc(shown.Runs, func(run judge.TryRun) bool { return run.Verdict != judge.Accepted }))
	for i, run := range shown.Runs {
		next := tryoutCase{TryRun: run, Open: i == opened}
		if !own {
			next.Number = i + 1
			if next.Secret = !r.Viewer.SeesTest(version, problems.Test{Name: run.Name}); next.Secret {
				next.TryRun = judge.TryRun{TestResult: r.Viewer.TestResults(version, []judge.TestResult{run.TestResult})[0]}
			}
		} else if shown.Interactive {
			// What the interactor tells the jury is no more for contestants here than on a sample.
			next.Diagnostic = r.Viewer.TestResults(version, []judge.TestResult{run.TestResult})[0].Diagnostic
		}
		next.Got, next.Want = markTokens(next.Output.Text, next.Differences), markTokens(next.Expected.Text, next.Differences)
		shown.Cases = append(shown.Cases, next)
	}
	return nil
}

// markTokens cuts a text around the tokens with the given numbers, which ascend.
func markTokens(text string, numbers []int) (pieces []tryoutPiece) {
	done, end := 0, 0
	for number, token := range strings.Fields(text) {
		start := len(text) - len(strings.TrimLeftFunc(text[end:], unicode.IsSpace))
		end = start + len(token)
		if _, differs := slices.BinarySearch(numbers, number); differs {
			pieces = append(pieces, tryoutPiece{Text: text[done:start]}, tryoutPiece{token, true})
			done = end
		}
	}
	return append(pieces, tryoutPiece{Text: text[done:]})
}
