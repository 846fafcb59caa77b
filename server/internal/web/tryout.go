package web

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

// runBeforeSubmitting answers the editor's script with the result alone, and a plain form with the whole page.
func runBeforeSubmitting(r *request) error {
	page, err := r.findProblem()
	if err != nil {
		return r.withPostedSource(err)
	}
	posted, err := r.readSubmitForm()
	if err == nil && posted.Get("locale") != "" {
		// The language switch sends the editor's form here, or the text would be lost without a script.
		err = r.chooseLanguage(posted.Get("locale"))
	} else if err == nil {
		page.Tryout, err = r.tryOut(page, posted)
	}
	status := http.StatusOK
	if err != nil {
		page.Tryout = &tryout{}
		status, page.Tryout.Error = r.explain(page.withSizeLimit(err))
	}
	if r.gin.Query("part") == "" || page.Tryout == nil {
		page.Form = r.formAsPosted(posted)
		return r.renderProblem(status, page)
	}
	html, err := r.fragment("problem", "tryout", page.Tryout)
	if err == nil {
		r.gin.Header("Umpire-Part", "tryout")
		r.gin.Data(status, "text/html; charset=utf-8", html)
	}
	return err
}

func (r *request) tryOut(page *problemPage, posted form) (*tryout, error) {
	if r.viewer.User == nil {
		return nil, refusal.New(http.StatusUnauthorized, "run.error.login")
	}
	if r.Judge == nil {
		return nil, refusal.New(http.StatusServiceUnavailable, "run.error.no_judge")
	}
	entry := r.entryOf(page, posted)
	language, err := r.Intake.Check(entry)
	if err != nil {
		return nil, err
	}
	options, err := r.tryoutOptions(page, posted)
	if err != nil {
		return nil, err
	}
	r.rememberLanguage(language.ID, entry.Function)
	ctx, cancel := r.tryoutContext()
	defer cancel()
	shown := &tryout{Blind: options.Blind, Interactive: page.problem.IsInteractive()}
	err = r.Intake.Runs.Do(ctx, r.viewer.User.ID, func() (err error) {
		shown.Tryout, err = r.Judge.Try(ctx, page.problem, entry.Program(language.ID), options)
		return err
	})
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return nil, refusal.New(http.StatusServiceUnavailable, "run.error.timeout", "Seconds", tryoutTime.Seconds())
	}
	if errors.Is(err, context.Canceled) {
		return nil, refusal.New(http.StatusServiceUnavailable, "run.error.network")
	}
	if err != nil {
		return nil, err
	}
	code, _, err := r.codeOf(entry.Source)
	if err != nil {
		return nil, err
	}
	file := language.CompiledName(page.problem, code, entry.Function)
	if r.formAsPosted(posted).OtherFile != "" {
		file = "" // The editor holds something else.
	}
	shown.LinkedOutput = markup.CompilerOutputForEditor(shown.CompileOutput, file, code)
	return shown, r.addCases(shown, page, options.Input != nil)
}

// tryoutContext also ends when the server stops, since no run may outlast the judge.
func (r *request) tryoutContext() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(judge.InBackground(r.ctx), tryoutTime)
	go func() {
		select {
		case <-r.Stopping:
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}

func (r *request) tryoutOptions(page *problemPage, posted form) (options judge.TryOptions, err error) {
	if posted.Get("on") != "input" {
		if !page.HasSamples() {
			err = refusal.New(http.StatusBadRequest, "run.error.no_samples")
		}
		return options, err
	}
	input := posted.Get("input")
	if len(input)-strings.Count(input, "\r\n") > maxOwnInputKiB<<10 {
		return options, refusal.New(http.StatusRequestEntityTooLarge, "run.error.input_size", "KiB", maxOwnInputKiB)
	}
	helped, err := r.viewer.GetsHelp(r.ctx, page.Entry.ID)
	return judge.TryOptions{Input: new(typedText(input)), Blind: !helped}, err
}

// addCases keeps to what the viewer may see, and opens the first failure.
func (r *request) addCases(shown *tryout, page *problemPage, own bool) error {
	version, err := r.Store.Version(r.ctx, page.Entry.VersionID)
	if err != nil {
		return err
	}
	opened := max(0, slices.IndexFunc(shown.Runs, func(run judge.TryRun) bool { return run.Verdict != judge.Accepted }))
	for i, run := range shown.Runs {
		next := tryoutCase{TryRun: run, Open: i == opened}
		if !own {
			next.Number = i + 1
			if next.Secret = !r.viewer.SeesTest(version, problems.Test{Name: run.Name}); next.Secret {
				next.TryRun = judge.TryRun{TestResult: r.viewer.TestResults(version, []judge.TestResult{run.TestResult})[0]}
			}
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
