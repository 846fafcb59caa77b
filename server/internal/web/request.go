package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	sessionCookie = "umpire_session"
	// longLifetime is that of a cookie that remembers a choice or a device.
	longLifetime = 365 * 24 * time.Hour
)

// request is one HTTP request, with who asks and in which language.
type request struct {
	*site
	gin        *gin.Context
	ctx        context.Context
	viewer     visibility.Viewer
	translator *locale.Translator
	audited    store.AuditEntry
	inContest  bool
}

// serve makes a route of a handler. The action is asked about the contest and the problem that the path names.
func (s *site) serve(action access.Action, handle handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		r := &request{
			site: s, gin: c, ctx: c.Request.Context(), viewer: visibility.For(s.Store, nil),
			translator: s.views.messages.Match(chosenLanguage(c), c.GetHeader("Accept-Language")),
		}
		c.Header("Vary", "Accept-Language, Cookie")
		if err := r.run(action, handle); err != nil {
			r.showError(err)
		} else {
			r.recordAudit()
		}
	}
}

func (r *request) run(action access.Action, handle handler) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := r.identify(); err != nil {
		return err
	}
	switch {
	case crossOrigin.Check(r.gin.Request) != nil:
		return refusal.New(http.StatusForbidden, "error.cross_origin")
	case r.viewer.Can(action, access.Scope{ContestID: r.gin.Param("contest"), ProblemID: r.gin.Param("problem")}):
		return handle(r)
	case r.viewer.User == nil:
		return r.redirect("/login?next=" + url.QueryEscape(r.returnPath()))
	}
	return refusal.New(http.StatusForbidden, "error.organizers_only")
}

func (r *request) identify() error {
	token := r.cookie(sessionCookie)
	if token == "" {
		return nil
	}
	user, err := r.Auth.SessionUser(r.ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	r.viewer = visibility.For(r.Store, user)
	return err
}

// returnPath is where to come back to after logging in.
func (r *request) returnPath() string {
	switch path := r.gin.Request.URL.Path; {
	case path == "/login" || path == "/register":
		return localPath(r.gin.Query("next"))
	case path == "/setup":
		return "/"
	case r.gin.Request.Method != http.MethodGet:
		return localPath(r.postedFrom())
	}
	return r.gin.Request.URL.RequestURI()
}

// number reads a numeric part of the path.
func (r *request) number(name string) (int64, error) {
	value, err := strconv.ParseInt(r.gin.Param(name), 10, 64)
	if err != nil || value < 0 {
		return 0, store.ErrNotFound
	}
	return value, nil
}

func (r *request) redirect(path string) error {
	r.gin.Header("Location", path)
	r.gin.Status(http.StatusSeeOther)
	return nil
}

func (r *request) cookie(name string) string {
	value, _ := r.gin.Cookie(name)
	return value
}

// setCookie deletes the cookie if the lifetime is negative.
func (r *request) setCookie(name, value string, lifetime time.Duration) {
	http.SetCookie(r.gin.Writer, &http.Cookie{ //nolint:gosec // Secure would break plain HTTP on a LAN.
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.gin.Request.TLS != nil,
	})
}

// pathSubmission finds the submission that the path names.
func (r *request) pathSubmission() (*store.SubmissionSummary, error) {
	id, err := r.number("id")
	if err != nil {
		return nil, err
	}
	return r.viewer.Submission(r.ctx, id)
}
