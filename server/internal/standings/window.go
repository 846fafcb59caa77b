package standings

import "time"

// Window is the time in which submissions count. A zero time sets no bound.
type Window struct{ Start, Freeze, End time.Time }

// Counts reports whether something received at this time is within the window. Its end is not.
func (w Window) Counts(received time.Time) bool {
	return !received.Before(w.Start) && (w.End.IsZero() || received.Before(w.End))
}

// Freezes reports whether the verdict of something received at this time is kept from the public until the thaw.
func (w Window) Freezes(received time.Time) bool {
	return !w.Freeze.IsZero() && !received.Before(w.Freeze)
}

// Minute is the contest time, rounded down.
func (w Window) Minute(at time.Time) int { return int(at.Sub(w.Start) / time.Minute) }
