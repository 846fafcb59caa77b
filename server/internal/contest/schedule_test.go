package contest_test

import (
	"errors"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestInstant(t *testing.T) {
	for _, c := range []struct {
		wall, zone, want string
		err              error
	}{
		{"2030-05-17T14:00", "Asia/Shanghai", "2030-05-17T06:00:00Z", nil},
		{"2030-05-17T14:00:30", "Asia/Kathmandu", "2030-05-17T08:15:30Z", nil},
		{"2030-03-31T01:59", "Europe/Berlin", "2030-03-31T00:59:00Z", nil},
		{"2030-03-31T02:30", "Europe/Berlin", "", contest.ErrSkipped},
		{"2030-03-31T03:00", "Europe/Berlin", "2030-03-31T01:00:00Z", nil},
		{"2030-10-27T02:30", "Europe/Berlin", "2030-10-27T00:30:00Z", nil},
		{"2030-11-03T01:30", "America/New_York", "2030-11-03T05:30:00Z", nil},
		{"2030-11-03T02:00", "America/New_York", "2030-11-03T07:00:00Z", nil},
		{"2030-02-30T10:00", "UTC", "", contest.ErrWallTime},
		{"2030-05-17T14:00", "Local", "", contest.ErrZone},
		{"2030-05-17T14:00", "", "", contest.ErrZone},
	} {
		got, err := contest.Instant(c.wall, c.zone, nil)
		if !errors.Is(err, c.err) || err == nil && got.Format(time.RFC3339) != c.want {
			t.Errorf("%s in %s is %v, %v; want %s, %v", c.wall, c.zone, got, err, c.want, c.err)
		}
	}
	second := time.Date(2030, 10, 27, 1, 30, 12, 0, time.UTC)
	if got, _ := contest.Instant("2030-10-27T02:30", "Europe/Berlin", &second); !got.Equal(second) {
		t.Errorf("an unchanged start moved to %v", got)
	}
}

func TestChangesOfPlan(t *testing.T) {
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	hours := func(count int) time.Duration { return time.Duration(count) * time.Hour }
	// The contest lasts 5 hours and freezes after 4. All numbers are hours, from the first start.
	for name, c := range map[string]struct {
		now, start, length, freeze, wantFreeze int
		late                                   int64
		err                                    error
	}{
		"extend before the freeze": {now: 3, length: 6, freeze: 1, wantFreeze: 5},
		"extend as it begins":      {now: 4, length: 6, freeze: 1, wantFreeze: 4},
		"extend after the end":     {now: 5, length: 6, freeze: 1, wantFreeze: 4},
		"extend over upsolving":    {now: 5, length: 6, freeze: 1, late: 1, err: contest.ErrLateWork},
		"drop a begun freeze":      {now: 4, length: 5, err: contest.ErrFreezeFixed},
		"freeze the past":          {now: 3, length: 5, freeze: 3, err: contest.ErrFreezePast},
		"end in the past":          {now: 3, length: 2, err: contest.ErrOver},
		"move the start":           {now: 3, start: 1, length: 5, freeze: 1, err: contest.ErrStartFixed},
	} {
		planned := &store.Contest{StartsAt: &start, FreezesAt: new(start.Add(4 * time.Hour)), EndsAt: new(start.Add(5 * time.Hour))}
		plan := contest.Schedule{Start: start.Add(hours(c.start)), Length: hours(c.length), Freeze: hours(c.freeze)}
		err := plan.Apply(planned, store.Activity{OnBoard: 1, Late: c.late}, start.Add(hours(c.now)))
		if !errors.Is(err, c.err) || err == nil && planned.FreezesAt.Sub(start) != hours(c.wantFreeze) {
			t.Errorf("%s: %v, with the freeze at %v", name, err, planned.FreezesAt)
		}
	}
}
