// Package changes keeps open pages and event feeds up to date.
//
// Whatever updates live is a Subject. For stored data, a trigger adds a row to the table changes, and Hub.Watch
// publishes it, whichever process wrote. Only progress that is kept in memory needs a call to Hub.Publish. Hub.Follow is
// the loop that every stream runs.
//
// A signal carries no data. Each reader loads the new state under its own visibility, so nothing can leak here, and a
// slow reader holds nobody up.
package changes

import (
	"context"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// Subject names something that can change.
type Subject string

// Stored is the subject of the rows that triggers add with this subject and subject_id.
func Stored(subject string, id int64) Subject {
	return Subject(subject + "/" + strconv.FormatInt(id, 10))
}

// Submission is the subject of a submission's progress and verdict.
func Submission(id int64) Subject { return Stored("submission", id) }

// Rejudge is the subject of a rejudge's progress and state.
func Rejudge(id int64) Subject { return Stored("rejudge", id) }

// Contest is the subject of every stored change in a contest. It is signalled for hidden verdicts too, so a stream must
// send only what has changed for its reader.
func Contest(id string) Subject { return Subject("contest/" + id) }

// Hub passes signals from publishers to subscribers. The zero value is ready for use.
type Hub struct {
	// Stopping is closed when the server shuts down, which ends the streams.
	Stopping <-chan struct{}

	mutex       sync.Mutex
	subscribers map[Subject]map[chan struct{}]bool
}

// Subscribe returns a channel that is signalled after changes. Signals that are not yet received merge into one.
func (h *Hub) Subscribe(subject Subject) (changed <-chan struct{}, cancel func()) {
	signal := make(chan struct{}, 1)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.subscribers == nil {
		h.subscribers = map[Subject]map[chan struct{}]bool{}
	}
	if h.subscribers[subject] == nil {
		h.subscribers[subject] = map[chan struct{}]bool{}
	}
	h.subscribers[subject][signal] = true
	return signal, func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		delete(h.subscribers[subject], signal)
		if len(h.subscribers[subject]) == 0 {
			delete(h.subscribers, subject)
		}
	}
}

// Publish signals a subject's subscribers. It never waits for them.
func (h *Hub) Publish(subject Subject) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for signal := range h.subscribers[subject] {
		select {
		case signal <- struct{}{}:
		default:
		}
	}
}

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
