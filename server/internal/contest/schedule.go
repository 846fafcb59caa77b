package contest

import (
	"net/http"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files.

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// WallLayout is how a browser's date and time field writes its value.
const WallLayout = "2006-01-02T15:04"

const MaxLength = 366 * 24 * time.Hour

var (
	ErrZone        = refusal.New(http.StatusBadRequest, "manage.error.zone").Saying("the time zone is unknown")
	ErrWallTime    = refusal.New(http.StatusBadRequest, "manage.error.start").Saying("the start is not a date and time")
	ErrSkipped     = refusal.New(http.StatusBadRequest, "manage.error.skipped").Saying("the clocks skip this time")
	ErrLength      = refusal.New(http.StatusBadRequest, "manage.error.length").Saying("the length is out of range")
	ErrLongFreeze  = refusal.New(http.StatusBadRequest, "manage.error.freeze").Saying("the freeze is longer than the contest")
	ErrOver        = refusal.New(http.StatusBadRequest, "manage.error.over").Saying("the end would be in the past")
	ErrStartFixed  = refusal.New(http.StatusConflict, "manage.error.start_fixed").Saying("entrants have submitted, so the start stays")
	ErrFreezeFixed = refusal.New(http.StatusConflict, "manage.error.freeze_fixed").Saying("the freeze has begun")
	ErrFreezePast  = refusal.New(http.StatusConflict, "manage.error.freeze_past").Saying("the freeze would cover verdicts that were public")
	ErrThawed      = refusal.New(http.StatusConflict, "manage.error.thawed").Saying("the results are public, so the times stay")
	ErrLateWork    = refusal.New(http.StatusConflict, "manage.error.late_work").Saying("submissions received after the end would count")
)

// Instant reads a wall-clock time in an IANA zone. Where the clocks go back and show it twice, it is the first,
// unless current, which may be nil, is shown as that time: saving a form unchanged moves nothing.
func Instant(wall, zoneName string, current *time.Time) (time.Time, error) {
	zone, err := time.LoadLocation(zoneName)
	if err != nil || zoneName == "" || zoneName == "Local" {
		return time.Time{}, ErrZone
	}
	if current != nil && current.In(zone).Format(WallLayout) == wall {
		return *current, nil
	}
	asUTC, err := time.Parse(WallLayout, wall)
	if err != nil {
		asUTC, err = time.Parse(WallLayout+":05", wall)
	}
	if err != nil || asUTC.Year() < 2000 || asUTC.Year() > 2200 {
		return time.Time{}, ErrWallTime
	}
	for _, side := range []time.Duration{-24 * time.Hour, 24 * time.Hour} {
		_, offset := asUTC.Add(side).In(zone).Zone()
		instant := asUTC.Add(-time.Duration(offset) * time.Second)
		if _, actual := instant.In(zone).Zone(); actual == offset {
			return instant, nil
		}
	}
	return time.Time{}, ErrSkipped
}

// Schedule is a contest's times as an organizer gives them. Freeze is counted back from the end, and 0 is none.
type Schedule struct {
	Start          time.Time
	Length, Freeze time.Duration
	// CountLate agrees that submissions received after the old end now count.
	CountLate bool
}

func ScheduleOf(contest *store.Contest) Schedule {
	window := contest.CommonWindow()
	schedule := Schedule{Start: window.Start, Length: window.End.Sub(window.Start)}
	if contest.FreezesAt != nil {
		schedule.Freeze = window.End.Sub(*contest.FreezesAt)
	}
	return schedule
}

// Apply gives a contest these times. A freeze that has begun stays where it is, and lasts until the new end.
func (s Schedule) Apply(contest *store.Contest, activity store.Activity, now time.Time) error {
	old, end := ScheduleOf(contest), s.Start.Add(s.Length)
	sameStart, sameEnd := s.Start.Equal(old.Start), end.Equal(contest.CommonWindow().End)
	begun := sameStart && contest.FreezesAt != nil && !now.Before(*contest.FreezesAt)
	switch {
	case s.Length < time.Second || s.Length > MaxLength:
		return ErrLength
	case sameStart && sameEnd && s.Freeze == old.Freeze:
		return nil
	case contest.ThawedAt != nil:
		return ErrThawed
	case !sameStart && activity.IsUnderWay():
		return ErrStartFixed
	case !sameEnd && !end.After(now):
		return ErrOver
	case !sameEnd && activity.Late > 0 && !s.CountLate:
		return ErrLateWork
	case begun && s.Freeze != old.Freeze:
		return ErrFreezeFixed
	case !begun && s.Freeze > s.Length:
		return ErrLongFreeze
	case !begun && s.Freeze > 0 && activity.OnBoard > 0 && end.Add(-s.Freeze).Before(now):
		return ErrFreezePast
	}
	contest.StartsAt, contest.EndsAt = &s.Start, &end
	if !begun {
		if contest.FreezesAt = nil; s.Freeze > 0 {
			contest.FreezesAt = new(end.Add(-s.Freeze))
		}
	}
	return nil
}
