package clics

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// practiceLength is the duration given for practice, since the standard has no contest without an end.
const practiceLength = 100 * 365 * 24 * time.Hour

// view turns what a viewer may have of one contest into the standard's objects.
type view struct {
	*visibility.ContestView
	service *service
	start   time.Time
}

func (s *service) open(ctx context.Context, viewer visibility.Viewer, contestID string) (*view, error) {
	found, err := viewer.Contest(ctx, contestID)
	if errors.Is(err, store.ErrNotFound) || err == nil && found.IsReplay() {
		return nil, refuse(http.StatusNotFound, "there is no contest %.60q", contestID)
	} else if err != nil {
		return nil, err
	}
	v := &view{service: s}
	if v.start, err = s.startOf(ctx, found); err != nil {
		return nil, err
	}
	v.ContestView, err = viewer.ContestView(ctx, found)
	return v, err
}

func (s *service) startOf(ctx context.Context, c *store.Contest) (time.Time, error) {
	if start := c.Window(nil).Start; !start.IsZero() {
		return start, nil
	}
	founded, err := s.Store.Founded(ctx)
	return founded.Truncate(time.Second), err
}

func (v *view) contestTime(at time.Time) string { return relTime(at.Sub(v.start)) }

// entrantTime is contestTime from an entrant's own start, from which its penalty counts.
func (v *view) entrantTime(entrantID int64, at time.Time) string {
	return relTime(at.Sub(cmp.Or(v.Contest.Window(v.Entrant(entrantID)).Start, v.start)))
}

func (v *view) isScored() bool { return v.Contest.Ranking.Has(standings.Score) }

type contestObject struct {
	identified
	Name       string  `json:"name"`
	FormalName string  `json:"formal_name"`
	Start      string  `json:"start_time"`
	Duration   string  `json:"duration"`
	Freeze     *string `json:"scoreboard_freeze_duration"`
	Thaw       *string `json:"scoreboard_thaw_time"`
	Type       string  `json:"scoreboard_type"`
	Penalty    string  `json:"penalty_time,omitempty"`
	MainGroup  string  `json:"main_scoreboard_group_id"`
	// DOMjudge's submit client reads these two.
	ShortName   string `json:"shortname"`
	AllowSubmit bool   `json:"allow_submit"`
}

func contestOf(c *store.Contest, start time.Time) contestObject {
	shown := contestObject{
		identified: identified{c.ID}, Name: c.Name, FormalName: c.Name, Start: timeOf(start), Duration: relTime(practiceLength),
		Thaw: optionalTime(c.ThawedAt), Type: "score", MainGroup: officialGroup, ShortName: c.ID, AllowSubmit: !c.Archived,
	}
	window := c.Window(nil)
	if !window.End.IsZero() {
		shown.Duration = relTime(window.End.Sub(start))
	}
	if !window.Freeze.IsZero() {
		shown.Freeze = new(relTime(max(0, window.End.Sub(window.Freeze))))
	}
	if !c.Ranking.Has(standings.Score) {
		shown.Type, shown.Penalty = "pass-fail", relTime(time.Duration(c.PenaltyMinutes)*time.Minute)
	}
	return shown
}

func listContests(r *request) error {
	matches, err := matcher(contestObject{}, r.gin.Request.URL.Query())
	if err != nil {
		return err
	}
	practice, err := r.viewer.Contest(r.ctx, store.PracticeID)
	if err != nil {
		return err
	}
	others, err := r.viewer.Contests(r.ctx, store.Page{Limit: math.MaxInt32})
	if err != nil {
		return err
	}
	listed := []contestObject{}
	for _, each := range append(others, *practice) {
		start, err := r.startOf(r.ctx, &each)
		if err != nil {
			return err
		}
		if shown := contestOf(&each, start); matches(shown) {
			listed = append(listed, shown)
		}
	}
	return r.reply(http.StatusOK, listed)
}

func showContest(r *request) error {
	return r.reply(http.StatusOK, contestOf(r.view.Contest, r.view.start))
}

type state struct {
	Started      *string `json:"started"`
	Frozen       *string `json:"frozen"`
	Ended        *string `json:"ended"`
	Thawed       *string `json:"thawed"`
	Finalized    *string `json:"finalized"`
	EndOfUpdates *string `json:"end_of_updates"`
}

func (v *view) state() state {
	c, window, now := v.Contest, v.Contest.Window(nil), v.Viewer.Now
	shown := state{Thawed: optionalTime(c.ThawedAt), Finalized: optionalTime(c.FinalizedAt)}
	if window.HasStarted(now) {
		shown.Started = optionalTime(&v.start)
	}
	if window.IsFrozen(now) || c.ThawedAt != nil && !window.Freeze.IsZero() {
		shown.Frozen = optionalTime(&window.Freeze)
	}
	if window.HasEnded(now) {
		shown.Ended = optionalTime(&window.End)
	}
	if c.FinalizedAt != nil && !window.IsFrozen(now) {
		if shown.EndOfUpdates = shown.Finalized; c.ThawedAt != nil && c.ThawedAt.After(*c.FinalizedAt) {
			shown.EndOfUpdates = shown.Thawed
		}
	}
	return shown
}

func showState(r *request) error { return r.reply(http.StatusOK, r.view.state()) }
