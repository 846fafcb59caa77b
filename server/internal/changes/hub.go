// Package changes tells open pages that something changed. A signal carries no data: the listener reads the new state
// under its own visibility, so nothing can leak here, and a slow listener holds nobody up.
package changes

import (
	"strconv"
	"sync"
)

// Subject names something that can change.
type Subject string

// Submission is the subject of a submission's progress and verdict.
func Submission(id int64) Subject { return Subject("submission/" + strconv.FormatInt(id, 10)) }

// Contest is the subject of a contest's leaderboard, times and entrants. It is signalled for hidden verdicts too, so a
// listener must send only what has changed for its viewer.
func Contest(id string) Subject { return Subject("contest/" + id) }

// Rejudge is the subject of a rejudge's progress and state.
func Rejudge(id int64) Subject { return Subject("rejudge/" + strconv.FormatInt(id, 10)) }

// Hub passes signals from publishers to subscribers. The zero value is ready for use.
type Hub struct {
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
