package store

import (
	"cmp"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

// Window is when a contest is open to one entrant, and whether its verdicts are public.
type Window struct {
	standings.Window
	thawed bool
	// archived times are from another site's clock, so an archive is over whatever they say.
	archived bool
	told     []judge.Verdict
	// closedUntil keeps the problems from whoever has not pressed Start, for as long as anyone has time.
	closedUntil time.Time
}

// lastEnd is Window(nil).End in a query on contests.
const lastEnd = "COALESCE(overtime_ends_at, ends_at)"

// Window is the one place that turns a contest's settings into times. With a nil entrant it gives the contest's own
// window, which holds for visitors and spans that of every entrant. The freeze begins at one moment for all.
// Only a replay is different: each of its entrants has the whole window at a time of its own.
func (c Contest) Window(entrant *Entrant) Window {
	unset := &time.Time{}
	window := Window{thawed: c.ThawedAt != nil, archived: c.Archived, told: c.Ranking.Told()}
	window.Start, window.Freeze, window.End = *cmp.Or(c.StartsAt, unset), *cmp.Or(c.FreezesAt, unset), *cmp.Or(c.OvertimeEndsAt, c.EndsAt, unset)
	if window.told != nil {
		window.Freeze = window.Start
	}
	if entrant != nil && entrant.RunEndsAt != nil {
		return window.ofRun(entrant)
	}
	if c.PersonalMinutes > 0 && (entrant == nil || entrant.StartedAt == nil) {
		window.closedUntil = window.End
	}
	if entrant == nil || c.EndsAt == nil {
		return window
	}
	window.End = *c.EndsAt
	if c.PersonalMinutes > 0 && entrant.StartedAt != nil {
		window.Start = *entrant.StartedAt
		window.End = slices.MinFunc([]time.Time{window.End, window.Start.Add(time.Duration(c.PersonalMinutes) * time.Minute)}, time.Time.Compare)
	}
	window.End = window.End.Add(time.Duration(entrant.ExtraMinutes) * time.Minute)
	return window
}

// CommonWindow is that of an entrant who has neither pressed Start nor got extra time. It has the contest's dates.
func (c Contest) CommonWindow() Window { return c.Window(&Entrant{}) }

func (c Contest) Rules() standings.Rules {
	return standings.Rules{Rule: c.Ranking, Window: c.Window(nil).Window, PenaltyMinutes: c.PenaltyMinutes, Late: c.Late()}
}

// OnBoard returns what standings need of one of the contest's entrants.
func (c Contest) OnBoard(entrant *Entrant) standings.Entrant {
	return standings.Entrant{
		ID: entrant.ID, Name: entrant.Name, Organization: entrant.Organization, Category: entrant.Category, Unofficial: entrant.Unofficial,
		Window: c.Window(entrant).Window,
	}
}

// HasStarted is always true of practice.
func (w Window) HasStarted(at time.Time) bool { return w.archived || !at.Before(w.Start) }

// AwaitsStart reports whether the problems are kept back because Start has not been pressed.
func (w Window) AwaitsStart(at time.Time) bool { return at.Before(w.closedUntil) }

// ShowsProblems reports whether the time has come to read the problems.
func (w Window) ShowsProblems(at time.Time) bool { return w.HasStarted(at) && !w.AwaitsStart(at) }

// HasEnded is never true of practice.
func (w Window) HasEnded(at time.Time) bool {
	return w.archived || !w.End.IsZero() && !at.Before(w.End)
}

// AwaitsThaw reports whether there is a freeze, begun or not, that has not been lifted.
func (w Window) AwaitsThaw() bool { return !w.thawed && !w.Freeze.IsZero() }

// IsFrozen reports whether the freeze has begun, and has not been lifted.
func (w Window) IsFrozen(at time.Time) bool { return w.AwaitsThaw() && (w.archived || w.Freezes(at)) }

// TellsAll reports whether an entrant learns every verdict of its own.
func (w Window) TellsAll() bool { return w.told == nil || w.thawed }

// Tells reports whether an entrant learns this verdict of its own.
func (w Window) Tells(verdict judge.Verdict) bool {
	return w.TellsAll() || slices.Contains(w.told, verdict)
}
