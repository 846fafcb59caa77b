package feed

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

type contest struct {
	ID         id
	Name       string
	FormalName string   `json:"formal_name"`
	Start      *instant `json:"start_time"`
	Duration   *span
	Freeze     *span    `json:"scoreboard_freeze_duration"`
	Type       string   `json:"scoreboard_type"`
	Penalty    *minutes `json:"penalty_time"`
	MainGroup  id       `json:"main_scoreboard_group_id"`
	line       int
}

type state struct {
	Started, Frozen, Ended, Thawed, Finalized *instant
	EndOfUpdates                              *instant `json:"end_of_updates"`
	line                                      int
}

type judgementType struct{ Solved, Penalty bool }

type problem struct {
	Label, Name string
	Ordinal     int
	RGB, Color  string
	MaxScore    *float64 `json:"max_score"`
}

type group struct {
	Name, Type string
	Hidden     bool
}

type organization struct {
	Name       string
	FormalName string `json:"formal_name"`
}

type team struct {
	Name         string
	DisplayName  string `json:"display_name"`
	Organization id     `json:"organization_id"`
	Groups       []id   `json:"group_ids"`
	Hidden       bool
}

type submission struct {
	Team        id `json:"team_id"`
	Problem     id `json:"problem_id"`
	Language    id `json:"language_id"`
	Time        *instant
	ContestTime *span `json:"contest_time"`
}

type judgement struct {
	Submission id       `json:"submission_id"`
	Type       id       `json:"judgement_type_id"`
	Start      *instant `json:"start_time"`
	End        *instant `json:"end_time"`
	Score      float64
	// Valid is DOMjudge's older name for Current.
	Current, Valid *bool
	// Subtasks and Partial are Umpire's own. The standard has one score for a whole submission.
	Subtasks []judge.GroupResult `json:"umpire_subtasks"`
	Partial  *bool               `json:"umpire_partial"`
}

// object is the latest that a feed says of an id.
type object[T any] struct {
	id      id
	line    int
	deleted bool
	data    T
}

// collection remembers what was deleted, to tell it from what never existed.
type collection[T any] struct {
	noun    string
	limit   int
	objects map[id]*object[T]
}

func newCollection[T any](noun string, limit int) *collection[T] {
	return &collection[T]{noun, limit, map[id]*object[T]{}}
}

func (c *collection[T]) apply(e event) error {
	switch {
	case e.deletes() && e.Op == "" && e.ID != "":
		return c.keep(&object[T]{id: e.ID, line: e.line, deleted: true})
	case e.deletes() && e.Op == "":
		return fmt.Errorf("the event names no %s", c.noun)
	case len(e.Data) == 0 || e.Data[0] != '[':
		return c.put(e)
	}
	var items []json.RawMessage
	if err := json.Unmarshal(e.Data, &items); err != nil {
		return err
	}
	for _, old := range c.objects {
		old.deleted = true
	}
	for _, item := range items {
		if err := c.put(event{Data: item, line: e.line}); err != nil {
			return err
		}
	}
	return nil
}

func (c *collection[T]) put(e event) error {
	var named struct{ ID id }
	next := &object[T]{line: e.line, deleted: e.Op == "delete"}
	if err := cmp.Or(json.Unmarshal(e.Data, &named), json.Unmarshal(e.Data, &next.data)); err != nil {
		return err
	}
	// In old feeds, whose events have an op, the event's id names the event and not the object.
	if next.id = named.ID; e.Op == "" {
		if next.id = cmp.Or(named.ID, e.ID); e.ID != "" && next.id != e.ID {
			return fmt.Errorf("the event is for %.60q, but holds %.60q", e.ID, next.id)
		}
	}
	if next.id == "" {
		return fmt.Errorf("the %s has no id", c.noun)
	}
	return c.keep(next)
}

func (c *collection[T]) keep(next *object[T]) error {
	if len(next.id) > maxIDBytes {
		return errors.New("the id is too long")
	}
	if c.objects[next.id] = next; len(c.objects) > c.limit {
		return fmt.Errorf("the limit is %d %ss", c.limit, c.noun)
	}
	return nil
}

// present lists what is not deleted, in an order that does not depend on that of the events.
func (c *collection[T]) present() []*object[T] {
	objects := slices.DeleteFunc(slices.Collect(maps.Values(c.objects)), func(o *object[T]) bool { return o.deleted })
	// Shorter ids go first, so 9 is before 10.
	slices.SortFunc(objects, func(a, b *object[T]) int { return cmp.Or(cmp.Compare(len(a.id), len(b.id)), cmp.Compare(a.id, b.id)) })
	return objects
}

// find looks up an id that the given line of the feed refers to.
func (c *collection[T]) find(target id, line int) (*object[T], error) {
	if found := c.objects[target]; found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("line %d: the feed has no %s %.60q", line, c.noun, target)
}

// findOptional is find for a reference that may be empty, to a collection that a feed may leave out.
func (c *collection[T]) findOptional(target id, line int) (data T, err error) {
	if target == "" || len(c.objects) == 0 {
		return data, nil
	}
	found, err := c.find(target, line)
	if err == nil && !found.deleted {
		data = found.data
	}
	return data, err
}

// id is a string, or in old feeds a number.
type id string

func (i *id) UnmarshalJSON(raw []byte) error {
	if '0' <= raw[0] && raw[0] <= '9' {
		*i = id(raw)
		return nil
	}
	return json.Unmarshal(raw, (*string)(i))
}

// instant is a TIME.
type instant struct{ time.Time }

func (i *instant) UnmarshalJSON(raw []byte) (err error) {
	for _, zone := range []string{"Z07:00", "Z07", "Z0700"} {
		if i.Time, err = time.Parse(`"2006-01-02T15:04:05`+zone+`"`, string(raw)); err == nil {
			return nil
		}
	}
	return fmt.Errorf("%.60s is not a time such as \"2026-03-01T09:30:00Z\"", raw)
}

func (i *instant) pointer() *time.Time {
	if i == nil {
		return nil
	}
	return new(i.UTC())
}

// span is a RELTIME.
type span struct{ time.Duration }

var spanPattern = regexp.MustCompile(`^"(-?\d{1,6}):([0-5]\d):([0-5]\d(?:\.\d{1,9})?)"$`)

func (s *span) UnmarshalJSON(raw []byte) (err error) {
	parts := spanPattern.FindSubmatch(raw)
	if parts == nil {
		return fmt.Errorf("%.60s is not a length of time such as \"1:05:00\"", raw)
	}
	s.Duration, err = time.ParseDuration(fmt.Sprintf("%sh%sm%ss", parts[1], parts[2], parts[3]))
	return err
}

// minutes is a number, or since release 2026-01 a RELTIME.
type minutes int

func (m *minutes) UnmarshalJSON(raw []byte) error {
	var length span
	var whole uint16
	if json.Unmarshal(raw, &whole) == nil {
		*m = minutes(whole)
		return nil
	}
	if length.UnmarshalJSON(raw) != nil || length.Duration < 0 || length.Duration%time.Minute != 0 {
		return fmt.Errorf("the penalty %.60s is not a whole number of minutes", raw)
	}
	*m = minutes(length.Duration / time.Minute)
	return nil
}
