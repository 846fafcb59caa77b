package remote

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/work"
)

const (
	// MaxWorkers bounds the workers that the server lists.
	MaxWorkers = 2000
	// MaxSlots bounds the jobs of a kind that one worker is given at once.
	MaxSlots = 1024
	// remembered is how long a worker that is gone stays listed.
	remembered = time.Hour
)

// The states that the server gives a worker, beside those that it reports.
const (
	Lost    State = "lost"
	Refused State = "refused"
)

// WorkerStatus is what the server knows of a worker.
type WorkerStatus struct {
	Presence
	LastContact time.Time
	// Judged counts its verdicts since the server started.
	Judged int
	pool   string
}

// onPresence takes a heartbeat, and returns a refusal or "".
func (d *Dispatcher) onPresence(presence Presence) (refusal string) {
	if presence.Protocol != Protocol {
		refusal = fmt.Sprintf("the worker speaks protocol %d and the server %d: run the same release on both", presence.Protocol, Protocol)
		presence.State, presence.Trouble = Refused, refusal
	}
	presence.Slots = min(presence.Slots, MaxSlots)
	d.mutex.Lock()
	defer d.mutex.Unlock()
	worker := d.workers[presence.ID]
	if worker == nil {
		if len(d.workers) >= MaxWorkers {
			return fmt.Sprintf("the server has its limit of %d workers", MaxWorkers)
		}
		worker = &WorkerStatus{pool: poolOf(presence.LanguageIDs())}
		d.workers[presence.ID] = worker
		if refusal == "" {
			for _, language := range presence.Languages {
				d.languages[language.ID] = language
			}
		}
	}
	changed := worker.State != presence.State
	worker.Presence, worker.LastContact = presence, time.Now()
	if changed {
		d.s.Log.Info("worker", "name", worker.Name, "state", worker.State, "slots", worker.Slots, "languages", worker.LanguageIDs())
		d.s.Hub.Publish(roomMade)
		if worker.State == Working && !d.consumers[consumerOf(worker.pool, work.Judging)] {
			d.s.Hub.Publish(poolAdded)
		}
	}
	return refusal
}

// silence is the time since something was heard, while the server could hear. The caller holds the mutex.
func (d *Dispatcher) silence(heard time.Time) time.Duration {
	return min(time.Since(heard), time.Since(d.hearingSince))
}

// IsGone reports whether a worker has left, or fallen silent.
func (w WorkerStatus) IsGone() bool { return w.State == Lost || w.State == Left }

// forgetDeparted marks silent workers as Lost. One that is gone is unlisted once another of its name has joined. The
// caller holds the mutex.
func (d *Dispatcher) forgetDeparted() {
	present := map[string]bool{}
	for _, worker := range d.workers {
		if !worker.IsGone() && d.silence(worker.LastContact) > Timeout {
			worker.State, worker.Busy = Lost, 0
			d.s.Log.Warn("a worker has fallen silent", "name", worker.Name)
		}
		present[worker.Name] = present[worker.Name] || !worker.IsGone()
	}
	crowded := len(d.workers) >= MaxWorkers
	maps.DeleteFunc(d.workers, func(_ string, worker *WorkerStatus) bool {
		return worker.IsGone() && (present[worker.Name] || crowded || time.Since(worker.LastContact) > remembered)
	})
}

// consumer is where the workers of one pool get the jobs of one kind.
type consumer struct {
	name      string
	kind      *work.Kind
	languages []string
	// room is how many more jobs they can take now.
	room int
}

// openConsumers lists those with a worker that takes jobs, by priority. Then those with few languages come first, so that
// the others stay free for what only they can run.
func (d *Dispatcher) openConsumers() []*consumer {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	open := map[string]*consumer{}
	for _, worker := range d.workers {
		for _, kind := range work.Kinds {
			if worker.State != Working || kind.Run == nil {
				continue
			}
			name := consumerOf(worker.pool, kind)
			if open[name] == nil {
				open[name] = &consumer{name: name, kind: kind, languages: worker.LanguageIDs()}
			}
			open[name].room += worker.Slots
		}
	}
	for _, current := range d.assignments {
		// A worker that takes no more jobs finishes its own, in slots that were not counted.
		holder := d.workers[current.workerID]
		if finishing := holder != nil && holder.State != Working && !holder.IsGone(); open[current.consumer] != nil && !finishing {
			open[current.consumer].room--
		}
	}
	return slices.SortedFunc(maps.Values(open), func(a, b *consumer) int {
		return cmp.Or(cmp.Compare(b.kind.Priority, a.kind.Priority), cmp.Compare(len(a.languages), len(b.languages)), cmp.Compare(b.room, a.room))
	})
}
