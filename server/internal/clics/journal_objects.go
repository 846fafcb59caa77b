package clics

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
)

// smallObjects are all but submissions, judgements and runs. A journal keeps them whole, by type.
type smallObjects map[string]*objectSet

// objectSet holds the objects of one type.
type objectSet struct {
	// source sums up what the objects depend on. They are read again only when it changes.
	source  string
	step    int64
	entries map[string]*entry
}

// entry is an object as JSON, with the step of its last change and its place in the order. Its data is nil once it is deleted.
type entry struct {
	id          string
	data        []byte
	step, place int64
}

// sourceOf is empty for objects that are read each time.
func (v *view) sourceOf(name string) string {
	switch name {
	case "problems":
		return fmt.Sprint(v.Signature(), v.Problems, v.Contest.OpenEntry, v.Window().HasEnded(v.Viewer.Now))
	case "accounts":
		if !v.Can(access.ManageContest) {
			return "" // The caller's own is at hand, and may be older than the revision.
		}
		fallthrough
	case "groups", "organizations", "teams":
		return fmt.Sprint(v.Signature(), v.Revisions.Entrants, v.Revisions.Accounts, v.OffBoard)
	case "clarifications":
		return fmt.Sprint(v.Signature(), v.Revisions.Messages, v.Problems)
	case "languages":
		return fmt.Sprint(v.Signature(), v.Revisions.Submissions, v.service.Intake.Languages(), v.Contest.Languages)
	case "awards":
		return fmt.Sprint(v.Signature(), v.Revisions.Submissions, v.Revisions.Entrants, v.Problems, v.Contest.Prizes())
	}
	return ""
}

func isSmall(name string) bool {
	return name != "submissions" && name != "judgements" && name != "runs"
}

func (s smallObjects) ofType(name string) *objectSet {
	if s[name] == nil {
		s[name] = &objectSet{entries: map[string]*entry{}}
	}
	return s[name]
}

// update marks what differs with a step, and reports whether anything did.
func (s smallObjects) update(ctx context.Context, v *view, step int64) (changed bool, err error) {
	running := v.state()
	running.EndOfUpdates = nil // That is for a feed's last event.
	err = cmp.Or(s.ofType("contest").put("", contestOf(v.Contest, v.start), step), s.ofType("state").put("", running, step))
	for _, c := range collections {
		if err != nil || !isSmall(c.name) {
			continue
		}
		if kept, source := s.ofType(c.name), v.sourceOf(c.name); source == "" || source != kept.source {
			if err = kept.refill(ctx, v, c, step); err == nil {
				kept.source = source
			}
		}
	}
	for _, kept := range s {
		changed = changed || kept.step == step
	}
	return changed, err
}

func (s *objectSet) refill(ctx context.Context, v *view, c collection, step int64) error {
	present := make(map[string]bool, len(s.entries))
	err := c.list(v, ctx, nil, func(each object) error {
		present[each.id()] = true
		return s.put(each.id(), each, step)
	})
	for id, old := range s.entries {
		if err == nil && !present[id] && old.data != nil {
			old.data, old.step, s.step = nil, step, step
		}
	}
	return err
}

func (s *objectSet) put(id string, value any, step int64) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if s.entries[id] == nil {
		s.entries[id] = &entry{id: id, place: int64(len(s.entries))}
	}
	if old := s.entries[id]; !bytes.Equal(old.data, data) {
		old.data, old.step, s.step = data, step, step
	}
	return nil
}

// since returns the events for the objects of some types that have changed after a step, or for those that have gone.
func (s smallObjects) since(step int64, gone bool, names ...string) (events []event) {
	for _, name := range names {
		if s[name].step <= step {
			continue
		}
		var changed []*entry
		for _, each := range s[name].entries {
			if each.step > step && gone == (each.data == nil) {
				changed = append(changed, each)
			}
		}
		slices.SortFunc(changed, func(a, b *entry) int { return cmp.Compare(a.place, b.place) })
		for _, each := range changed {
			events = append(events, event{Type: name, ID: orNull(each.id), Data: json.RawMessage(each.data)})
		}
	}
	return events
}
