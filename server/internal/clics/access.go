package clics

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/contest"
)

type endpointAccess struct {
	Type       string   `json:"type"`
	Properties []string `json:"properties"`
}

func showAccess(r *request) error {
	v := r.view
	samples := map[string]any{"contest": contestObject{}, "state": state{}, "scoreboard": scoreboardHead{}, "event-feed": event{}}
	for _, c := range collections {
		samples[c.name] = c.sample
	}
	if r.caller == nil || v.Contest.Archived {
		delete(samples, "runs")
	}
	if r.caller == nil {
		delete(samples, "accounts")
	}
	if !contest.HasJury(v.Contest) {
		delete(samples, "clarifications")
	}
	var endpoints []endpointAccess
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		names := slices.Sorted(maps.Keys(properties(samples[name])))
		endpoints = append(endpoints, endpointAccess{name, slices.DeleteFunc(names, v.neverShows)})
	}
	return r.reply(http.StatusOK, map[string]any{"capabilities": v.capabilities(r.ctx), "endpoints": endpoints})
}

func (v *view) neverShows(property string) bool {
	switch property {
	case "penalty_time":
		return v.isScored()
	case "umpire_subtasks", "umpire_partial":
		return !v.isScored()
	case "max_score":
		return !v.isScored() || v.Contest.Archived
	case "time_limit", "memory_limit", "output_limit", "code_limit":
		return v.Contest.Archived
	case "location":
		return !v.SeesSeats()
	case "max_run_time":
		return v.Viewer.User == nil || v.Contest.Archived
	}
	return false
}

// capabilities, as the standard asks, include what the caller can do once the contest has started.
func (v *view) capabilities(ctx context.Context) []string {
	able, at := []string{}, slices.MaxFunc([]time.Time{v.Viewer.Now, v.Window().Start}, time.Time.Compare)
	if v.Viewer.User == nil {
		return able
	}
	if _, refused := contest.FootingOf(v.Contest, v.Viewer.Person(), v.Own, at); refused == nil {
		able = append(able, "team_submit")
	}
	if contest.HasJury(v.Contest) && (v.Can(access.AnswerQuestions) || contest.MayAsk(ctx, v.Viewer, v.Contest) == nil) {
		able = append(able, "post_clar")
	}
	return able
}
