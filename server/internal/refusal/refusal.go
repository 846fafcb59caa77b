// Package refusal is the error that is explained to the person who caused it. Any other error is the server's own: it
// is logged, and the person learns only that something failed.
package refusal

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"syscall"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

// Error is a refusal. Pages show the message with its ID, in the reader's language.
type Error struct {
	// Status is the HTTP status of the reply.
	Status int
	ID     string
	// Arguments fill the message's placeholders, as pairs of name and value.
	Arguments []any
	english   error
}

// New takes a message's id, and its arguments as pairs of name and value.
func New(status int, id string, arguments ...any) *Error {
	return &Error{Status: status, ID: id, Arguments: arguments}
}

// Saying adds the English that commands, the API and the log give.
func (e *Error) Saying(format string, arguments ...any) error {
	e.english = fmt.Errorf(format, arguments...)
	return e
}

func (e *Error) Error() string { return cmp.Or(e.english, errors.New(e.ID)).Error() }

func (e *Error) Unwrap() error { return errors.Unwrap(e.english) }

// Of returns the outermost refusal in an error, or else the first of the foreign ones that it wraps, or else nil.
func Of(err error) *Error {
	if reason, ok := errors.AsType[*Error](err); ok {
		return reason
	}
	for _, known := range foreign {
		if errors.Is(err, known.cause) {
			reason := *known.reason
			reason.english = known.cause
			return &reason
		}
	}
	return nil
}

// foreign explains the errors of packages that know nothing of pages. The first that matches is taken.
var foreign = []struct {
	cause  error
	reason *Error
}{
	{syscall.EDQUOT, New(http.StatusInsufficientStorage, "error.disk_full")},
	{syscall.ENOSPC, New(http.StatusInsufficientStorage, "error.disk_full")},
	{convention.ErrUnknown, New(http.StatusBadRequest, "error.form")},
	{judge.ErrBinarySource, New(http.StatusBadRequest, "submit.error.binary")},
	{judge.ErrEmptySource, New(http.StatusBadRequest, "submit.error.empty")},
	{judge.ErrNeedsChecker, New(http.StatusForbidden, "run.error.needs_checker")},
	{judge.ErrSourceTooLarge, New(http.StatusRequestEntityTooLarge, "submit.error.size", "KiB", judge.MaxSourceSize>>10)},
	{problems.ErrIllegalMove, New(http.StatusBadRequest, "play.illegal_move")},
	{text.ErrEncoding, New(http.StatusBadRequest, "encoding.error.source")},
}
