package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// explain returns the status and the message for an error. One that has no explanation is logged.
func (r *request) explain(err error) (status int, message string) {
	reason := refusal.Of(err)
	if exceeded, ok := errors.AsType[*ratelimit.ExceededError](err); ok {
		r.gin.Header("Retry-After", strconv.Itoa(exceeded.Seconds()))
		if reason == nil {
			reason = refusal.New(http.StatusTooManyRequests, "error.rate", "Count", exceeded.Seconds())
		}
	}
	if reason == nil {
		reason = refusal.New(http.StatusInternalServerError, "error.internal")
		r.logFailure(err)
	}
	return reason.Status, r.say(reason.ID, reason.Arguments...)
}

// logFailure names the route and not the URL, which may hold a secret.
func (r *request) logFailure(err error) {
	if r.ctx.Err() == nil {
		r.Log.Error("request failed", "method", r.gin.Request.Method, "route", r.gin.FullPath(), "error", err)
	}
}

type errorPage struct {
	Status  int
	Message string
	// LoginNext is where to come back to, if logging in may help.
	LoginNext string
	// Source is the code that the request brought, which would otherwise be lost.
	Source string
}

// unsentSource is an error that leaves no editor in which to show a posted source again.
type unsentSource struct {
	error
	code string
}

func (u unsentSource) Unwrap() error { return u.error }

func (r *request) showError(err error) {
	if r.gin.Writer.Written() {
		r.logFailure(err)
		return
	}
	status, message := r.explain(err)
	page := errorPage{Status: status, Message: message}
	if unsent, ok := errors.AsType[unsentSource](err); ok {
		page.Source = unsent.code
	}
	if r.viewer.User == nil && status == http.StatusForbidden {
		page.LoginNext = r.returnPath()
	}
	if err := r.render(status, "error", page); err != nil {
		r.logFailure(err)
		r.gin.String(status, "%s\n", message)
	}
}

// formStatus explains why a form is shown again, if it is.
func (r *request) formStatus(failure error) (status int, message string) {
	if failure == nil {
		return http.StatusOK, ""
	}
	return r.explain(failure)
}

// say translates a message. A missing one is logged, and comes out empty.
func (r *request) say(id string, arguments ...any) string {
	said, err := r.translator.Translate(id, arguments...)
	if err != nil {
		r.logFailure(err)
	}
	return said
}
