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
}

// Window is the one place that turns a contest's settings into times. With a nil entrant it gives the contest's own
// window, which holds for visitors and spans that of every entrant. Today all entrants share it.
func (c Contest) Window(_ *Entrant) Window {
	unset := &time.Time{}
	window := Window{thawed: c.ThawedAt != nil, archived: c.Archived, told: c.Ranking.Told()}
	window.Start, window.Freeze, window.End = *cmp.Or(c.StartsAt, unset), *cmp.Or(c.FreezesAt, unset), *cmp.Or(c.EndsAt, unset)
	if window.told != nil {
		window.Freeze = window.Start
	}
	return window
}

func (c Contest) Rules() standings.Rules {
	return standings.Rules{Rule: c.Ranking, Window: c.Window(nil).Window, PenaltyMinutes: c.PenaltyMinutes}
}

// OnBoard returns what standings need of one of the contest's entrants.
func (c Contest) OnBoard(entrant *Entrant) standings.Entrant {
	return standings.Entrant{
		ID: entrant.ID, Name: entrant.Name, Organization: entrant.Organization, Unofficial: entrant.Unofficial,
		Window: c.Window(entrant).Window,
	}
}

// HasStarted is always true of practice.
func (w Window) HasStarted(at time.Time) bool { return w.archived || !at.Before(w.Start) }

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
