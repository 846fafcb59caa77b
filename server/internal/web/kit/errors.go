package kit

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Explain returns the status and the message for an error. One that has no explanation is logged. Without an error,
// the status is 200.
func (r *Request) Explain(err error) (status int, message string) {
	if err == nil {
		return http.StatusOK, ""
	}
	reason := refusal.Of(err)
	if exceeded, ok := errors.AsType[*ratelimit.ExceededError](err); ok {
		r.Gin.Header("Retry-After", strconv.Itoa(exceeded.Seconds()))
		if reason == nil {
			reason = refusal.New(http.StatusTooManyRequests, "error.rate", "Count", exceeded.Seconds())
		}
	}
	// A body that does not arrive in time ends the request's context, and so whatever the handler tried next.
	if reason == nil && r.Gin.Request.ContentLength != 0 && r.Gin.Request.Context().Err() != nil {
		reason = refusal.New(http.StatusRequestTimeout, "error.form")
	}
	if reason == nil {
		reason = refusal.New(http.StatusInternalServerError, "error.internal")
		r.logFailure(err)
	}
	return reason.Status, r.Say(reason.ID, reason.Arguments...)
}

// logFailure names the route and not the URL, which may hold a secret.
func (r *Request) logFailure(err error) {
	if r.Ctx.Err() == nil {
		r.Log.Error("request failed", "method", r.Gin.Request.Method, "route", r.Gin.FullPath(), "error", err)
	}
}

type errorPage struct {
	Status  int
	Message string
	// LoginNext is where to come back to, if logging in may help.
	LoginNext string
	// Back is where the person was, if known. With InHistory, the browser's Back leads there too, and is safe to use.
	Back      string
	InHistory bool
	// Source is the code that the request brought, which would otherwise be lost.
	Source string
}

// UnsentSource is an error that leaves no editor in which to show a posted source again.
type UnsentSource struct {
	Cause error
	Code  string
}

func (u UnsentSource) Error() string { return u.Cause.Error() }
func (u UnsentSource) Unwrap() error { return u.Cause }

func (r *Request) showError(err error) {
	if r.Gin.Writer.Written() {
		r.logFailure(err)
		return
	}
	status, message := r.Explain(err)
	page := errorPage{Status: status, Message: message, Back: r.previousPage(), InHistory: r.isFormInHistory()}
	if unsent, ok := errors.AsType[UnsentSource](err); ok {
		page.Source = unsent.Code
	}
	if r.Viewer.User == nil && status == http.StatusForbidden {
		page.LoginNext = r.ReturnPath()
	}
	if err := r.Render(status, "error", page); err != nil {
		r.logFailure(err)
		r.Gin.String(status, "%s\n", message)
	}
}

// Say translates a message. A missing one is logged, and comes out empty.
func (r *Request) Say(id string, arguments ...any) string {
	said, err := r.Translator.Translate(id, arguments...)
	if err != nil {
		r.logFailure(err)
	}
	return said
}
