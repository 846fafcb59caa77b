package changes

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// pollInterval is how soon another process's change is noticed. This process's own are noticed at once.
const pollInterval = 250 * time.Millisecond

// Watch publishes each stored change, to its own subject and to its contest's, until stop is called.
func (h *Hub) Watch(ctx context.Context, records *store.Store, log *slog.Logger) (stop func()) {
	revision, _ := records.LatestRevision(ctx) // Starting from 0 only wakes subscribers once more.
	ctx, cancel := context.WithCancel(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for poll, failing := time.Tick(pollInterval), false; ctx.Err() == nil; {
			changed, err := records.Changes(ctx, revision)
			if err != nil && !failing && ctx.Err() == nil {
				log.Error("cannot read what has changed", "error", err)
			}
			failing = err != nil
			for _, change := range changed {
				h.Publish(Stored(change.Subject, change.SubjectID))
				h.Publish(Contest(change.ContestID))
				revision = change.Revision
			}
			select {
			case <-records.Written():
			case <-poll:
			case <-ctx.Done():
			}
		}
	})
	return func() {
		cancel()
		watching.Wait()
	}
}
