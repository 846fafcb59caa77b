package workshop

import (
	"context"
	"errors"
	"maps"
	"net/http"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Amend publishes a copy of the version in use, with the titles and limits that read returns for it. If those are the
// same, it adds no version. An open draft follows, or publishing it would undo the change.
func (w *Workshop) Amend(ctx context.Context, problemID string, read func(inUse *Draft) (map[string]string, problems.Limits, error)) error {
	w.changing.Lock()
	defer w.changing.Unlock()
	amended, err := w.draftOfVersionInUse(ctx, problemID)
	if err != nil {
		return err
	}
	titles, limits, err := read(amended)
	if err != nil || maps.Equal(titles, amended.Problem.Titles) && limits == amended.Problem.Limits {
		return err
	}
	before := *amended.Problem
	amended.Problem.Titles, amended.Problem.Limits = titles, limits
	if _, err := w.publishCopy(ctx, amended); err != nil {
		return err
	}
	err = w.change(context.WithoutCancel(ctx), problemID, nil, func(open *Draft) error {
		follow(open.Problem, &before, amended.Problem)
		return nil
	})
	if errors.Is(err, ErrNoDraft) {
		return nil
	}
	return err
}

func (w *Workshop) draftOfVersionInUse(ctx context.Context, problemID string) (*Draft, error) {
	record, err := w.Store.Problem(ctx, problemID)
	if err != nil {
		return nil, err
	}
	if record.VersionID == 0 {
		return nil, refusal.New(http.StatusConflict, "amend.error.unpublished")
	}
	return w.draftOf(ctx, &store.Version{ID: record.VersionID, Number: record.VersionNumber})
}

// follow makes the same change to a draft. Where the draft has a value of its own, Merge refuses, and that value stays.
func follow(open, before, after *problems.Problem) {
	_ = stale.Merge(&open.Limits.Time, before.Limits.Time, after.Limits.Time)
	_ = stale.Merge(&open.Limits.MemoryMiB, before.Limits.MemoryMiB, after.Limits.MemoryMiB)
	_ = stale.Merge(&open.Limits.OutputMiB, before.Limits.OutputMiB, after.Limits.OutputMiB)
	titles := map[string]string{}
	for _, problem := range []*problems.Problem{open, after} {
		for language := range problem.Titles {
			title := open.Titles[language]
			if _ = stale.Merge(&title, before.Titles[language], after.Titles[language]); title != "" {
				titles[language] = title
			}
		}
	}
	open.Titles = titles
}
