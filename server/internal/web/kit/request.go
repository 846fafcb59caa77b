package kit

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/internal/panics"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/capacity"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	SessionCookie = "umpire_session"
	localeCookie  = "umpire_locale"
	// LongLifetime is that of a cookie that remembers a choice or a device.
	LongLifetime = 365 * 24 * time.Hour
)

var crossOrigin = http.NewCrossOriginProtection()

// numericParts are the names of the parts of routes that must be whole numbers.
var numericParts = []string{"id", "account", "entrant", "number"}

// Request is one HTTP request, with who asks and in which language.
type Request struct {
	*Site
	Gin        *gin.Context
	Ctx        context.Context
	Viewer     visibility.Viewer
	Translator *locale.Translator
	Audited    store.AuditEntry
	inContest  bool
	// token is the posted form's, and zero if there is none.
	token formToken
	// question is set by Confirm.
	question *confirmPage
}

// Serve makes a route of a handler. The action is asked about the contest and the problem that the path names.
// A form from one of the site's pages counts once, and only for the account that opened it.
func (s *Site) Serve(action access.Action, handle Handler) gin.HandlerFunc {
	return s.serve(action, handle, false)
}

// ServeRepeatable is Serve for a form that changes nothing. It runs each time, and stops when the browser leaves.
func (s *Site) ServeRepeatable(action access.Action, handle Handler) gin.HandlerFunc {
	return s.serve(action, handle, true)
}

func (s *Site) serve(action access.Action, handle Handler, repeatable bool) gin.HandlerFunc {
	return func(c *gin.Context) {
		r := &Request{Site: s, Gin: c, Ctx: c.Request.Context(), Viewer: visibility.For(s.Store, nil)}
		r.Translator = s.messages.Match(r.Cookie(localeCookie), c.GetHeader("Accept-Language"))
		c.Header("Vary", "Accept-Language, Cookie")
		if err := r.run(action, handle, repeatable); err != nil {
			r.showError(err)
		}
	}
}

func (r *Request) run(action access.Action, handle Handler, repeatable bool) (err error) {
	defer panics.Recover(&err, "the request")
	if err := r.identify(); err != nil {
		return err
	}
	release, err := r.Limits.AdmitBody(r.Gin.Writer, r.Gin.Request, r.client())
	if err != nil {
		return err
	}
	defer release()
	if crossOrigin.Check(r.Gin.Request) != nil {
		return refusal.New(http.StatusForbidden, "error.cross_origin")
	}
	switch body := r.openForm(); {
	case r.isForeignForm():
		return errForeignForm
	case body != nil && !repeatable:
		return r.once(body, func() error { return r.dispatch(action, handle) })
	}
	return r.dispatch(action, handle)
}

// dispatch calls the handler if the viewer may take the action.
func (r *Request) dispatch(action access.Action, handle Handler) error {
	if action != access.Arrive {
		if err := r.Viewer.CheckLogin(r.Ctx); errors.Is(err, visibility.ErrLoginRequired) {
			return r.forbid()
		} else if err != nil {
			return err
		}
	}
	switch {
	case !r.Viewer.Can(action, access.Scope{ContestID: r.Gin.Param("contest"), ProblemID: r.Gin.Param("problem")}):
		return r.forbid()
	case slices.ContainsFunc(r.Gin.Params, isBadNumber):
		return store.ErrNotFound
	}
	err := handle(r)
	if err == nil {
		r.recordAudit()
	}
	return err
}

// ErrForbidden refuses an action that the viewer lacks.
var ErrForbidden = refusal.New(http.StatusForbidden, "error.organizers_only")

// forbid sends a visitor to log in, and refuses anyone else.
func (r *Request) forbid() error {
	if r.Viewer.User == nil {
		return r.Redirect("/login?next=" + url.QueryEscape(r.ReturnPath()))
	}
	return ErrForbidden
}

func (r *Request) identify() error {
	place := r.Place()
	r.Viewer = r.Viewer.At(place)
	token := r.Cookie(SessionCookie)
	if token == "" {
		return nil
	}
	user, err := r.Auth.SessionUser(r.Ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	place.Browser = r.browser(token)
	r.Viewer = visibility.For(r.Store, user).At(place)
	return err
}

func (r *Request) client() capacity.Client { return capacity.ClientOf(r.Viewer, r.Gin.ClientIP()) }

// Number reads one of the path's numericParts. Serve has answered 404 if it is no number.
func (r *Request) Number(name string) int64 {
	value, _ := strconv.ParseInt(r.Gin.Param(name), 10, 64)
	return value
}

func isBadNumber(part gin.Param) bool {
	value, err := strconv.ParseInt(part.Value, 10, 64)
	return slices.Contains(numericParts, part.Key) && (err != nil || value < 0)
}

func (r *Request) Redirect(path string) error {
	r.Gin.Header("Location", path)
	r.Gin.Status(http.StatusSeeOther)
	return nil
}

func (r *Request) Cookie(name string) string {
	value, _ := r.Gin.Cookie(name)
	return value
}

// SetCookie deletes the cookie if the lifetime is negative.
func (r *Request) SetCookie(name, value string, lifetime time.Duration) {
	http.SetCookie(r.Gin.Writer, &http.Cookie{ //nolint:gosec // Secure would break plain HTTP on a LAN.
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.Gin.Request.TLS != nil,
	})
}

// PathSubmission finds the submission that the path names.
func (r *Request) PathSubmission() (*store.SubmissionSummary, error) {
	return r.Viewer.Submission(r.Ctx, r.Number("id"))
}

// SubmissionFor is PathSubmission for a viewer who must have an action in the submission's contest, or for its problem.
func SubmissionFor(action access.Action) func(*Request) (*store.SubmissionSummary, error) {
	return func(r *Request) (*store.SubmissionSummary, error) {
		found, err := r.PathSubmission()
		if err == nil && !r.Viewer.Can(action, access.Scope{ContestID: found.ContestID, ProblemID: found.ProblemID}) {
			return nil, ErrForbidden
		}
		return found, err
	}
}

// ChooseLanguage holds from this reply on.
func (r *Request) ChooseLanguage(tag string) error {
	translator := r.messages.Match(tag)
	if translator.Tag != tag {
		return refusal.New(http.StatusBadRequest, "locale.error.unknown")
	}
	r.Translator = translator
	r.SetCookie(localeCookie, tag, LongLifetime)
	return nil
}
