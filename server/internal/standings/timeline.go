package standings

import (
	"slices"
	"sort"
	"time"
)

// Timeline is a record that can be ranked as it stood at any minute. It never changes, so many can read it.
type Timeline struct {
	// record has no attempts. They are in attempts, by entrant and in order of arrival.
	record   Record
	attempts map[int64][]Attempt
}

// Moment is the ranking of the attempts that came before a minute began, on each entrant's own clock.
type Moment struct {
	Minute int
	*Ranking
}

func (r Record) Timeline() Timeline {
	attempts := r.AttemptsByEntrant()
	for _, own := range attempts {
		slices.SortFunc(own, byArrival)
	}
	r.Attempts = nil
	return Timeline{r, attempts}
}

// Start is the moment before any attempt.
func (t Timeline) Start() Moment { return Moment{0, t.record.Ranking()} }

// Move goes from one moment to another, forward or back. It counts again only the entrants that made an attempt in between.
func (t Timeline) Move(from Moment, minute int) Moment {
	var part Record
	for _, entrant := range t.record.Entrants {
		if earlier := t.before(entrant, minute); len(earlier) != len(t.before(entrant, from.Minute)) {
			part.Entrants, part.Attempts = append(part.Entrants, entrant), append(part.Attempts, earlier...)
		}
	}
	return Moment{minute, from.With(part, nil)}
}

func (t Timeline) before(entrant Entrant, minute int) []Attempt {
	own, cut := t.attempts[entrant.ID], t.record.windowOf(entrant).Start.Add(time.Duration(minute)*time.Minute)
	return own[:sort.Search(len(own), func(i int) bool { return !own[i].SubmittedAt.Before(cut) })]
}

// FreezingAs returns a copy in which each entrant's freeze begins as long after its own start as a window's does.
func (r Record) FreezingAs(window Window) Record {
	r.Entrants = slices.Clone(r.Entrants)
	for i, entrant := range r.Entrants {
		own := r.windowOf(entrant)
		own.Freeze = window.Shifted(own.Start.Sub(window.Start)).Freeze
		r.Entrants[i].Window = own
	}
	return r
}

// Shifted returns the same window at another time.
func (w Window) Shifted(by time.Duration) Window {
	for _, at := range []*time.Time{&w.Start, &w.Freeze, &w.End} {
		if !at.IsZero() {
			*at = at.Add(by)
		}
	}
	return w
}
