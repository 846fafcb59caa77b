package kit

import (
	"bytes"
	"fmt"
	"html/template"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/locale"
)

// frame is what the layout gets. The page's own blocks get Page.
type frame struct {
	Viewer   visibility.Viewer
	Identity Identity
	// Name is the page's, such as "scoreboard". Next is where a login should lead.
	Name, Next string
	InContest  bool
	// CanRegister is false when registration is closed.
	CanRegister bool
	// PostedFrom is the page whose form led here, if one did.
	PostedFrom string
	// TokenField is for js/forms.js.
	TokenField string
	Page       any
}

// Fragment renders one block of a page.
func (r *Request) Fragment(page, block string, data any) ([]byte, error) {
	set, err := r.view(r.Translator, page, block)
	if err != nil {
		return nil, err
	}
	var rendered bytes.Buffer
	err = set.ExecuteTemplate(&rendered, block, data)
	return bytes.ToValidUTF8(rendered.Bytes(), []byte("\uFFFD")), err
}

// Render sends templates/pages/PAGE.html, whole or not at all.
func (r *Request) Render(status int, page string, data any) error {
	html, err := r.WholePage(page, data)
	if err != nil {
		return err
	}
	r.Gin.Data(status, "text/html; charset=utf-8", html)
	return nil
}

// WholePage renders a page for the viewer's account alone, since its forms name that.
func (r *Request) WholePage(page string, data any) ([]byte, error) {
	html, err := r.Fragment(page, "layout", frame{
		Viewer: r.Viewer, Name: page, Next: r.ReturnPath(), InContest: r.inContest, Page: data,
		PostedFrom: r.postedFrom(), TokenField: r.tokenField(),
		CanRegister: r.CanRegister(),
		Identity:    r.Identity(),
	})
	return r.addTokens(html), err
}

// CanRegister reports whether a page may offer to register: to a visitor, while registration is open.
func (r *Request) CanRegister() bool {
	return r.Viewer.User == nil && r.Auth.CheckRegistration(r.Ctx) == nil
}

// templateFunctions are what templates can call. T translates: {{T "key" "Name" value}}.
func (s *Site) templateFunctions(translator *locale.Translator) template.FuncMap {
	return template.FuncMap{
		"T":            translator.Translate,
		"say":          translator.Say,
		"recognize":    translator.Recognize,
		"lang":         func() string { return translator.Tag },
		"asset":        s.Assets.url,
		"languageName": s.LanguageName,
		"hasPrefix":    strings.HasPrefix,
		"join":         strings.Join,
		"escapePath":   EscapePath,
		"audiences":    access.Audiences,
		"can":          can,
		"points":       Points,
		"conventions":  convention.IDs,
		"testName":     translator.TestName,
		"baseName":     path.Base,
		"mebibytes":    func(kibibytes int64) string { return strconv.FormatFloat(float64(kibibytes)/1024, 'f', 1, 64) },
	}
}

// Points shows a score to four decimals at most.
func Points(score float64) string { return strconv.FormatFloat(math.Round(score*1e4)/1e4, 'f', -1, 64) }

// Verdicts lists them all, for a filter's choices.
func Verdicts() []judge.Verdict {
	return []judge.Verdict{
		judge.Accepted, judge.WrongAnswer, judge.TimeLimitExceeded, judge.MemoryLimitExceeded,
		judge.OutputLimitExceeded, judge.RunTimeError, judge.CompileError, judge.JudgeError,
	}
}

// can is the templates' way to ask about an action: on the site, or in the contest or the problem whose id follows.
func can(viewer visibility.Viewer, action access.Action, id ...string) (bool, error) {
	if !action.Exists() {
		return false, fmt.Errorf("there is no action %q", action)
	}
	// No action concerns both a contest and a problem, so the id can stand for either.
	return viewer.Can(action, access.Scope{ContestID: strings.Join(id, ""), ProblemID: strings.Join(id, "")}), nil
}
