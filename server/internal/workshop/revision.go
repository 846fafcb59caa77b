package workshop

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// ErrEditedMeanwhile stops a form from overwriting what was saved after it was opened.
var ErrEditedMeanwhile = refusal.New(http.StatusConflict, "draft.error.edited").
	Saying("this has been changed since the form was opened")

// Revision identifies what a form was filled from.
func Revision(content any) string { return shortDigest(content) }

// EnsureRevision passes a form that names no revision.
func EnsureRevision(seen string, content any) error {
	if seen != "" && seen != Revision(content) {
		return ErrEditedMeanwhile
	}
	return nil
}
