package clics

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// refuse returns a refusal without a message id, since the API speaks only English.
func refuse(status int, format string, arguments ...any) error {
	return (&refusal.Error{Status: status}).Saying(format, arguments...)
}

func (r *request) showError(err error) {
	status, message := http.StatusInternalServerError, "the server failed, and its log has the cause"
	if exceeded, ok := errors.AsType[*ratelimit.ExceededError](err); ok {
		status, message = http.StatusTooManyRequests, err.Error()
		r.gin.Header("Retry-After", strconv.Itoa(exceeded.Seconds()))
	} else if reason := refusal.Of(err); reason != nil {
		status, message = reason.Status, reason.Error()
	} else if r.ctx.Err() == nil {
		r.Log.Error("request failed", "method", r.gin.Request.Method, "route", r.gin.Request.URL.Path, "error", err)
	}
	if r.gin.Writer.Written() {
		panic(http.ErrAbortHandler) // Breaks the connection, so that the client does not take the reply for complete.
	}
	if status == http.StatusUnauthorized {
		r.gin.Header("WWW-Authenticate", `Basic realm="Umpire", charset="UTF-8"`)
	}
	r.gin.Header("Content-Type", jsonType)
	_ = r.reply(status, gin.H{"code": status, "message": message}) // A number and a string cannot fail.
}

// unreadable explains a failure to read the body.
func unreadable(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "the request is larger than the limit of %d KiB", maxBodyBytes>>10)
	}
	return refuse(http.StatusBadRequest, "the body is cut short or damaged: %v", err)
}
