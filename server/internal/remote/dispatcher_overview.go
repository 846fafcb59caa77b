package remote

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/langinfo"
)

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
func (d *Dispatcher) Language(id string) (langinfo.Language, bool) {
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
