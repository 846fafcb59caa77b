package refusal

import (
	"net/http"
	"syscall"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/text"
)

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
