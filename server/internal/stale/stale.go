// Package stale keeps a form that was opened some time ago from overwriting what has been saved since.
package stale

import (
	"crypto/sha256"
	"fmt"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// ErrChanged is the refusal of a form that changes what someone else has changed since it was opened.
var ErrChanged = refusal.New(http.StatusConflict, "error.stale").Saying("this was changed after the form was opened")

// Merge saves one field of a form, given what the form showed and what came back. A field that was left alone keeps
// its current value.
func Merge[T comparable](current *T, seen, sent T) error {
	switch {
	case sent == seen:
	case *current == seen || *current == sent:
		*current = sent
	default:
		return ErrChanged
	}
	return nil
}

// Digest stands for what a form showed, where that is saved as a whole and not field by field.
func Digest(shown ...string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", shown)))
}
