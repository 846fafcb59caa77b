// Package standings ranks entrants. Everything here is a pure function of its arguments.
package standings

import (
	"cmp"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

// Rules say which attempts count, and how. The Window is the contest's own, and holds for each entrant that has none.
type Rules struct {
	Rule Rule
	Window
	PenaltyMinutes int
	Late           Late
}

// windowOf returns the window in which an entrant's attempts count.
func (r Rules) windowOf(entrant Entrant) Window { return cmp.Or(entrant.Window, r.Window) }

// Entrant is a person or a team.
type Entrant struct {
	ID                 int64
	Name, Organization string
	Category           string
	// An Unofficial entrant is listed, but takes no rank and no first solve.
	Unofficial bool
	Window     Window
}

// Attempt is a submission with its current judgement.
type Attempt struct {
	SubmissionID int64
	EntrantID    int64
	ProblemID    string
	Language     string
	SubmittedAt  time.Time
	// Verdict is empty while the submission is pending.
	Verdict judge.Verdict
	Score   float64
	// MaxScore is the best score on the version judged on, or 0 if that has none.
	MaxScore  float64
	Subtasks  []judge.GroupResult `gorm:"serializer:json"`
	CPUMillis int64
	// Partial marks an accepted attempt with less than the best score.
	Partial bool
}

func (a Attempt) Solves() bool { return a.Verdict == judge.Accepted && !a.Partial }

func (a Attempt) undecided() bool { return a.Verdict == "" || a.Verdict == judge.JudgeError }

// Pending returns the attempt as it was before it was judged.
func (a Attempt) Pending() Attempt {
	return Attempt{SubmissionID: a.SubmissionID, EntrantID: a.EntrantID, ProblemID: a.ProblemID, Language: a.Language, SubmittedAt: a.SubmittedAt}
}

// Record is all that a leaderboard follows from. Attempts may be in any order. Those of other entrants, on other
// problems or outside their entrant's window are left out.
type Record struct {
	Rules
	ProblemIDs []string
	Entrants   []Entrant
	Attempts   []Attempt
}

// Frozen returns the record as the public has it in the freeze: nothing in it depends on a hidden verdict.
func (r Record) Frozen() Record {
	return r.Hiding(r.inFreeze())
}

// inFreeze returns a test for the attempts that were received in their entrant's freeze.
func (r Record) inFreeze() func(Attempt) bool {
	windows := make(map[int64]Window, len(r.Entrants))
	for _, entrant := range r.Entrants {
		windows[entrant.ID] = entrant.Window
	}
	return func(attempt Attempt) bool {
		return cmp.Or(windows[attempt.EntrantID], r.Window).Freezes(attempt.SubmittedAt)
	}
}

// Hiding returns a copy in which some attempts are pending.
func (r Record) Hiding(hidden func(Attempt) bool) Record {
	r.Attempts = slices.Clone(r.Attempts)
	for i, attempt := range r.Attempts {
		if hidden(attempt) {
			r.Attempts[i] = attempt.Pending()
		}
	}
	return r
}

// arrival puts attempts in order. A ranking holds two for each solve, so it is kept smaller than a time.Time.
type arrival struct{ unixNanos, submissionID int64 }

func (a Attempt) arrival() arrival { return arrival{a.SubmittedAt.UnixNano(), a.SubmissionID} }

func (a arrival) compare(b arrival) int {
	return cmp.Or(cmp.Compare(a.unixNanos, b.unixNanos), cmp.Compare(a.submissionID, b.submissionID))
}

func byArrival(a, b Attempt) int { return a.arrival().compare(b.arrival()) }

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
