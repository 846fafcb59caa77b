package workshop

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	maxTitleLength = 200
	maxNewIDLength = 64
)

// ErrBadTitle refuses a title that is missing or too long.
var ErrBadTitle error = refusal.New(http.StatusBadRequest, "editor.error.title", "Max", maxTitleLength)

// CleanTitle makes a typed title one line.
func CleanTitle(typed string) (string, error) {
	title := strings.Join(strings.Fields(typed), " ")
	if utf8.RuneCountInString(title) > maxTitleLength || !utf8.ValidString(title) {
		return "", ErrBadTitle
	}
	return title, nil
}

// CreateEmpty adds a problem that has only a title and the usual limits.
func (w *Workshop) CreateEmpty(ctx context.Context, id, typedTitle string) error {
	title, err := CleanTitle(typedTitle)
	if err != nil || title == "" {
		return ErrBadTitle
	}
	// The route that creates a problem would hide the page of one called "new".
	if !catalog.ValidID(id) || len(id) > maxNewIDLength || id == "new" {
		return refusal.New(http.StatusBadRequest, "editor.error.id", "Max", maxNewIDLength)
	}
	content, err := json.Marshal(Draft{Files: map[string]blobs.File{}, Problem: &problems.Problem{
		ID: id, Titles: map[string]string{"en": title}, Limits: problems.Limits{Time: 2 * time.Second, MemoryMiB: 256, OutputMiB: 8},
	}})
	if err != nil {
		return err
	}
	return w.Store.CreateProblem(ctx, id, content)
}
