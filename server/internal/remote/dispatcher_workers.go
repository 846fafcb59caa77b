package remote

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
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
		d.s.Log.Info("worker", "name", worker.Name, "version", worker.Version, "state", worker.State, "slots", worker.Slots, "languages", worker.LanguageIDs())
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
	guests    bool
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
			add := func(name string, guests bool, room int) {
				if open[name] == nil {
					open[name] = &consumer{name: name, kind: kind, guests: guests, languages: worker.LanguageIDs()}
				}
				open[name].room += room
			}
			if add(consumerOf(worker.pool, kind), false, worker.Slots); kind == work.Judging {
				add(consumerOf(worker.pool, kind)+guestSuffix, true, work.Guests(worker.Slots))
			}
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

// Trouble is why no job can be sent now, or nil.
func (d *Dispatcher) Trouble() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return cmp.Or(d.linkFault(), d.trouble)
}

// Workers lists them by name, with those that have lately gone.
func (d *Dispatcher) Workers() []WorkerStatus {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	workers := make([]WorkerStatus, 0, len(d.workers))
	for _, worker := range d.workers {
		workers = append(workers, *worker)
	}
	slices.SortFunc(workers, func(a, b WorkerStatus) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.ID, b.ID))
	})
	return workers
}

// Language returns a language as the latest worker to join with it has it. One that is gone counts too: submissions
// should wait for its return, and not be refused.
func (d *Dispatcher) Language(id string) (work.Language, bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	language, seen := d.languages[id]
	return language, seen
}

// Offers lists the languages of each worker that takes jobs, or soon will again.
func (d *Dispatcher) Offers() (offers [][]string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for _, worker := range d.workers {
		if worker.State == Working || worker.State == Resting {
			offers = append(offers, worker.LanguageIDs())
		}
	}
	return offers
}

// Unserved counts the waiting jobs that need the same languages, which no judge has together.
type Unserved struct {
	Languages []string
	Jobs      int64
}

// Unserved finds the jobs that will wait until another worker joins.
func (d *Dispatcher) Unserved(ctx context.Context) ([]Unserved, error) {
	demands, err := d.s.Store.Demands(ctx)
	byNeeds := map[string]Unserved{}
	for _, demand := range demands {
		needs := slices.Compact(slices.Sorted(slices.Values(d.s.Needs(ctx, demand.Language, demand.VersionID))))
		if !d.s.RunsHere(needs) && !d.s.RunsRemotely(needs) {
			key := strings.Join(needs, " ")
			byNeeds[key] = Unserved{needs, byNeeds[key].Jobs + demand.Jobs}
		}
	}
	return slices.SortedFunc(maps.Values(byNeeds), func(a, b Unserved) int { return slices.Compare(a.Languages, b.Languages) }), err
}
