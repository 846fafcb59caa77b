// Package hacks serves the pages on which people break accepted submissions, and those on which organizers see what
// breaks a problem's submissions.
package hacks

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/work"
)

const maxInputMiB = 2

var errInputSize = refusal.New(http.StatusRequestEntityTooLarge, "hacks.error.size", "MiB", maxInputMiB)

// OpenProblem is a contest's problem that is open to hacks.
type OpenProblem struct {
	kit.ContestFrame
	Entry *store.ContestProblem
	// obstacle is set if the version in use cannot be hacked.
	obstacle error
}

// Path is the address of the problem's own page.
func (p *OpenProblem) Path() string { return "/contests/" + p.Contest.ID + "/problems/" + p.Entry.ID }

func (p *OpenProblem) opening() store.Opening { return store.OpeningOf(p.Contest.ID, p.Entry.ID) }

func (p *OpenProblem) targets(r *kit.Request, id int64, page store.Page) ([]store.HackTarget, error) {
	if p.obstacle != nil {
		return nil, p.obstacle
	}
	return r.Viewer.HackTargets(r.Ctx, p.Contest, p.Entry.ID, id, page)
}

// FindProblem finds the problem that the path names.
func FindProblem(r *kit.Request) (_ *OpenProblem, err error) {
	p := &OpenProblem{}
	if p.ContestFrame, err = r.OpenContest("problems"); err != nil {
		return nil, err
	}
	if p.Entry, err = r.Viewer.Problem(r.Ctx, p.Contest, r.Gin.Param("problem")); err != nil {
		return nil, err
	}
	if open, err := r.Store.IsOpenToHacks(r.Ctx, p.opening()); !open {
		return nil, cmp.Or[error](err, store.ErrNotFound)
	}
	obstacle, err := obstacleOf(r, p.Entry.VersionID)
	if obstacle != "" {
		p.obstacle = refusal.New(http.StatusConflict, obstacle)
	}
	return p, err
}

// obstacleOf returns the id of the message that says why a version cannot be hacked, or "".
func obstacleOf(r *kit.Request, versionID int64) (string, error) {
	problem, err := r.Catalog.Load(r.Ctx, versionID)
	if err != nil {
		return "", err
	}
	if name := tools.Of(problem).HackObstacle(); name != "" {
		return "hacks.obstacle." + name, nil
	}
	return "", nil
}

type targetsPage struct {
	*OpenProblem
	Targets kit.Paged[store.HackTarget]
	Sent    []store.Hack
	Consent store.Consent
	// Barred says why the viewer gets no targets. The choice of sharing is offered all the same.
	Barred string
}

func ShowTargets(r *kit.Request, problem *OpenProblem) (err error) {
	page := targetsPage{OpenProblem: problem}
	page.Targets, err = kit.LoadPage(r, func(part store.Page) ([]store.HackTarget, error) { return problem.targets(r, 0, part) })
	if err == nil {
		page.Sent, err = r.Viewer.SentHacks(r.Ctx, problem.Contest.ID, problem.Entry.ID, store.Page{Limit: 2 * kit.RecentShown})
	} else if refusal.Of(err) != nil {
		_, page.Barred = r.Explain(err)
		err = nil
	}
	if err != nil {
		return err
	}
	if page.Consent, err = r.Store.Consent(r.Ctx, problem.opening(), r.Viewer.User.ID); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "hack_targets", page)
}

func SetConsent(r *kit.Request, problem *OpenProblem, posted kit.Form) error {
	consent := store.Consent(posted.Get("consent"))
	if consent != store.Agreed && consent != store.NoConsent {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	if err := r.Store.SetConsent(r.Ctx, problem.opening(), r.Viewer.User.ID, consent); err != nil {
		return err
	}
	return r.Redirect(problem.Path() + "/hacks")
}

// TargetPage shows a source, and takes an input for it.
type TargetPage struct {
	*OpenProblem
	Target       store.HackTarget
	Source       template.HTML
	Typed, Error string
	Problem      *problems.Problem
}

func (*TargetPage) MaxInputMiB() int { return maxInputMiB }

func (p *TargetPage) InputHelp() message.Message { return tools.Of(p.Problem).InputHelp() }

// FindTarget finds the submission that the path names.
func FindTarget(r *kit.Request) (*TargetPage, error) {
	problem, err := FindProblem(r)
	if err != nil {
		return nil, err
	}
	found, err := problem.targets(r, r.Number("id"), store.Page{Limit: 1})
	if len(found) == 0 || found[0].ID != r.Number("id") {
		return nil, cmp.Or[error](err, store.ErrNotFound)
	}
	return &TargetPage{OpenProblem: problem, Target: found[0]}, nil
}

func ShowTarget(r *kit.Request, page *TargetPage) error { return page.render(r, nil) }

func (p *TargetPage) render(r *kit.Request, refused error) error {
	source, err := r.Store.Source(r.Ctx, p.Target.ID)
	if err != nil {
		return err
	}
	code, _, err := r.CodeOf(source)
	if err != nil {
		return err
	}
	if p.Source, err = markup.Source(r.Ctx, code, r.LanguageFamily(p.Target.Language)); err != nil {
		return err
	}
	if p.Problem, err = r.Catalog.Load(r.Ctx, p.Entry.VersionID); err != nil {
		return err
	}
	var status int
	status, p.Error = r.Explain(refused)
	return r.Render(status, "hack_target", p)
}

func SendHack(r *kit.Request, page *TargetPage) error {
	entrant, err := r.Viewer.Entrant(r.Ctx, page.Contest)
	if err != nil {
		return err
	}
	hack := &store.Hack{
		SubmissionID: page.Target.ID, ProblemID: page.Entry.ID, UserID: r.Viewer.User.ID,
		Own: page.Target.UserID == r.Viewer.User.ID || entrant != nil && entrant.ID == page.Target.EntrantID,
	}
	input, err := page.readInput(r)
	if err == nil {
		err = r.Work.SendHack(r.Ctx, hack, input)
	}
	if err != nil {
		return page.render(r, err)
	}
	return r.Redirect(fmt.Sprint("/hacks/", hack.ID))
}

// readInput takes the chosen file, or else the typed text, as a test would have it.
func (p *TargetPage) readInput(r *kit.Request) (string, error) {
	// UTF-16 and CRLF each make a file up to twice as long.
	posted, err := r.ReadForm(4*maxInputMiB<<20 + kit.SmallFormBytes)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return "", errInputSize
	} else if err != nil {
		return "", err
	}
	p.Typed = posted.Get("input")
	raw := []byte(p.Typed)
	if file, chosen := posted.Files["file"]; chosen {
		raw = file.Content
	}
	input, _, err := r.Catalog.Encoding().Decode(raw)
	switch input = kit.TypedText(input); {
	case err != nil:
		return "", refusal.New(http.StatusBadRequest, "hacks.error.text")
	case strings.TrimSpace(input) == "":
		return "", refusal.New(http.StatusBadRequest, "hacks.error.empty")
	case len(input) > maxInputMiB<<20:
		return "", errInputSize
	}
	return input, nil
}

// FindHack finds the hack that the path names.
func FindHack(r *kit.Request) (*store.Hack, error) { return r.Viewer.Hack(r.Ctx, r.Number("id")) }

func ShowHack(r *kit.Request, hack *store.Hack) error { return r.Render(http.StatusOK, "hack", hack) }

func StreamHack(r *kit.Request, followed *store.Hack) error {
	return r.Stream(work.HackSubject(followed.ID), func() (kit.Update, error) {
		hack, err := FindHack(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("hack", "hack-outcome", hack)
		return kit.Update{HTML: string(html), Final: !hack.IsWaiting()}, err
	})
}

func DownloadInput(r *kit.Request, hack *store.Hack) error {
	input, err := r.Store.HackInput(r.Ctx, hack.ID)
	if err != nil {
		return err
	}
	return r.Download(fmt.Sprintf("hack-%d.in", hack.ID), int64(len(input)), bytes.NewReader(input))
}
