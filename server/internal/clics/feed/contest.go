package feed

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const usualPenalty = 20

var contestID = regexp.MustCompile(`^\w([\w.-]{0,34}[\w-])?$`)

func (f *feed) settings() (store.Contest, error) {
	c := f.contest
	if c == nil {
		return store.Contest{}, errors.New("the feed has no contest event")
	}
	start := cmp.Or(f.state.Started, c.Start)
	if err := c.check(start); err != nil {
		return store.Contest{}, fmt.Errorf("line %d: %w", c.line, err)
	}
	end := start.Add(c.Duration.Duration).UTC()
	if cmp.Or(f.state.Ended, f.state.Thawed, f.state.Finalized, f.state.EndOfUpdates) == nil {
		if cmp.Or(f.state.Started, f.state.Frozen) != nil {
			return store.Contest{}, fmt.Errorf("line %d: the last state event has no \"ended\": the feed is cut short, or the contest has not ended", f.state.line)
		}
		if end.After(time.Now()) {
			return store.Contest{}, fmt.Errorf("line %d: the contest has not ended", c.line)
		}
		f.warnings = append(f.warnings, "the feed never says that the contest ended, so it may be incomplete")
	}
	result := store.Contest{
		ID: string(c.ID), Name: cmp.Or(c.Name, c.FormalName, string(c.ID)), Ranking: standings.IOI, Archived: true,
		StartsAt: start.pointer(), EndsAt: &end, FreezesAt: f.state.Frozen.pointer(), FinalizedAt: f.state.Finalized.pointer(),
	}
	if c.Type != "score" {
		result.Ranking, result.PenaltyMinutes = standings.ICPC, int(*cmp.Or(c.Penalty, new(minutes(usualPenalty))))
	}
	// The state's times are on the wall clock, which also runs in removed intervals.
	if c.Freeze != nil && c.Freeze.Duration > 0 {
		result.FreezesAt = new(end.Add(-c.Freeze.Duration))
	}
	if result.FreezesAt != nil {
		result.ThawedAt = f.state.Thawed.pointer()
		if f.state.Frozen == nil && result.ThawedAt == nil {
			result.ThawedAt = f.state.EndOfUpdates.pointer() // It never froze.
		}
	}
	return result, nil
}

func (c *contest) check(start *instant) error {
	if err := CheckID(string(c.ID)); err != nil {
		return err
	}
	switch {
	case start == nil:
		return errors.New("the contest has no start_time")
	case c.Duration == nil || c.Duration.Duration <= 0:
		return errors.New("the contest has no duration")
	case c.Freeze != nil && (c.Freeze.Duration < 0 || c.Freeze.Duration > c.Duration.Duration):
		return errors.New("the freeze does not fit into the contest")
	case c.Type != "" && c.Type != "pass-fail" && c.Type != "score":
		return fmt.Errorf("the scoreboard_type %.60q is neither pass-fail nor score", c.Type)
	}
	return nil
}

// CheckID says why a contest cannot have an id.
func CheckID(id string) error {
	switch {
	case !contestID.MatchString(id):
		return fmt.Errorf("the contest's id %.60q is not 1 to 36 letters, digits or _ . -", id)
	case id == "new":
		return errors.New(`the contest's id "new" is the address of the form for a new contest: change it`)
	}
	return nil
}
