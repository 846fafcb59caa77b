package clics

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// failure is an error as the caller gets it.
type failure struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func refuse(status int, format string, arguments ...any) *failure {
	return &failure{status, fmt.Sprintf(format, arguments...)}
}

func (r *failure) Error() string { return r.Message }

var errNoCredentials = refuse(http.StatusUnauthorized, "this needs a username and password, or a token")

// explain returns nil for an error that is the server's own.
func explain(err error) *failure {
	if reason, ok := errors.AsType[*failure](err); ok {
		return reason
	}
	if _, ok := errors.AsType[*ratelimit.ExceededError](err); ok {
		return &failure{http.StatusTooManyRequests, err.Error()}
	}
	if reason := refusal.Of(err); reason != nil {
		return &failure{reason.Status, reason.Error()}
	}
	return nil
}

func (r *request) showError(err error) {
	reason := explain(err)
	if reason == nil {
		reason = refuse(http.StatusInternalServerError, "the server failed, and its log has the cause")
		if r.ctx.Err() == nil {
			r.Log.Error("request failed", "method", r.gin.Request.Method, "route", r.gin.Request.URL.Path, "error", err)
		}
	}
	if r.gin.Writer.Written() {
		panic(http.ErrAbortHandler) // Breaks the connection, so that a part cannot pass for the whole.
	}
	if exceeded, ok := errors.AsType[*ratelimit.ExceededError](err); ok {
		r.gin.Header("Retry-After", strconv.Itoa(exceeded.Seconds()))
	}
	if reason.Code == http.StatusUnauthorized {
		r.gin.Header("WWW-Authenticate", `Basic realm="Umpire", charset="UTF-8"`)
	}
	r.gin.Header("Content-Type", jsonType)
	_ = r.reply(reason.Code, reason) // A failure is always JSON.
}

// unreadable explains a failure to read the body.
func unreadable(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "the request is larger than the limit of %d KiB", maxBodyBytes>>10)
	}
	return refuse(http.StatusBadRequest, "the body is cut short or damaged: %v", err)
}
