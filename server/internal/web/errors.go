package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// refusal is an error that is explained to the user.
type refusal struct {
	status    int
	key       string
	arguments []any
}

// refuse takes a message's key, and its arguments as pairs of name and value.
func refuse(status int, key string, arguments ...any) *refusal {
	return &refusal{status, key, arguments}
}

func (r *refusal) Error() string { return r.key }

// explanations gives other packages' errors their messages. Each resource adds its own from init.
var explanations = map[error]*refusal{
	store.ErrNotFound: refuse(http.StatusNotFound, "error.not_found"),
}

// explain returns the status and the message for an error. One that has no explanation is logged.
func (r *request) explain(err error) (status int, message string) {
	reason := refusalOf(err)
	if exceeded, ok := errors.AsType[*ratelimit.ExceededError](err); ok {
		r.gin.Header("Retry-After", strconv.Itoa(exceeded.Seconds()))
		if reason == nil {
			reason = refuse(http.StatusTooManyRequests, "error.rate", "Count", exceeded.Seconds())
		}
	}
	if reason == nil {
		reason = refuse(http.StatusInternalServerError, "error.internal")
		r.logFailure(err)
	}
	message, err = r.translator.Translate(reason.key, reason.arguments...)
	if err != nil {
		r.logFailure(err)
	}
	return reason.status, message
}

func refusalOf(err error) *refusal {
	for cause, reason := range explanations {
		if errors.Is(err, cause) {
			return reason
		}
	}
	if refused, ok := errors.AsType[*workshop.CheckerError](err); ok {
		return refuse(http.StatusConflict, "checker.error.refused", "Cause", refused.Fault)
	}
	reason, _ := errors.AsType[*refusal](err)
	return reason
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
