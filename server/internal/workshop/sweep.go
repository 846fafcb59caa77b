package workshop

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/server/internal/blobs"
	"github.com/umpire-judge/umpire/server/internal/changes"
)

const (
	// A sweep lists every stored file, so it does not follow each small edit of a draft.
	sweepInterval = time.Hour
	// sweepRetry passes before a sweep that found the files in use is tried again.
	sweepRetry = time.Second

	// draftEnded is signalled when a draft is discarded or published.
	draftEnded changes.Subject = "draft-ended"
)

// StartSweeping removes the stored files that nothing names: now, whenever a draft ends, and every sweepInterval.
func (w *Workshop) StartSweeping(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	ended, unsubscribe := w.Work.Hub.Subscribe(draftEnded)
	var running sync.WaitGroup
	running.Go(func() {
		for rest := time.Duration(0); clock.Pause(ctx, rest, ended); {
			removed, err := w.Blobs.Sweep(ctx, w.Store.NamedBlobs)
			if removed > 0 {
				w.Work.Log.Info("removed stored files that nothing uses", "files", removed)
			}
			if rest = sweepInterval; errors.Is(err, blobs.ErrHeld) {
				rest = sweepRetry
			} else if err != nil && ctx.Err() == nil {
				w.Work.Log.Warn("cannot remove the stored files that nothing uses", "error", err)
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
		unsubscribe()
	}
}

// deleteDraft also asks for a sweep.
func (w *Workshop) deleteDraft(ctx context.Context, problemID string) error {
	defer w.Work.Hub.Publish(draftEnded)
	return w.Store.DeleteDraft(ctx, problemID)
}
