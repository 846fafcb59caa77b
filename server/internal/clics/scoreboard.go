package clics

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// scoreboardHead is a scoreboard whose rows are yet to be written.
type scoreboardHead struct {
	Time        string   `json:"time"`
	ContestTime string   `json:"contest_time"`
	State       state    `json:"state"`
	Rows        struct{} `json:"rows,omitzero"`
}

type row struct {
	Rank     int    `json:"rank"`
	TeamID   string `json:"team_id"`
	Score    total  `json:"score"`
	Problems []cell `json:"problems"`
}

type total struct {
	Solved    *int     `json:"num_solved,omitempty"`
	TotalTime string   `json:"total_time,omitempty"`
	Score     *float64 `json:"score,omitempty"`
	Time      *string  `json:"time"`
}

type cell struct {
	ProblemID string   `json:"problem_id"`
	Judged    int      `json:"num_judged"`
	Pending   int      `json:"num_pending"`
	Solved    *bool    `json:"solved,omitempty"`
	Score     *float64 `json:"score,omitempty"`
	Time      string   `json:"time,omitempty"`
}

func showScoreboard(r *request) error {
	v, groupID := r.view, cmp.Or(r.gin.Query("group_id"), officialGroup)
	groups, err := v.groups(r.ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(groups, func(g group) bool { return g.ID == groupID })
	if i < 0 {
		return refuse(http.StatusBadRequest, "the contest has no group %.60q", groupID)
	}
	results, err := r.viewer.Standings(r.ctx, v.Contest)
	if err != nil {
		return err
	}
	key := fmt.Sprintf("rows %d %d %q", results.Serial, v.Revisions.Entrants, groupID)
	rows, err := store.Remember(r.ctx, r.Store, key, func(context.Context) (*[]byte, error) { return v.encodeRows(results, groups[i]) })
	if err != nil {
		return err
	}
	head, err := json.Marshal(scoreboardHead{Time: timeOf(r.viewer.Now), ContestTime: v.contestTime(r.viewer.Now), State: v.state()})
	if err != nil {
		return err
	}
	r.gin.Header("Content-Type", jsonType)
	parts := net.Buffers{head[:len(head)-1], []byte(`,"rows":`), *rows, []byte("}\n")}
	_, err = parts.WriteTo(r)
	return err
}

// encodeRows ranks a group's teams among themselves. Viewers share the JSON.
func (v *view) encodeRows(results *visibility.Standings, chosen group) (*[]byte, error) {
	members, problemIDs := map[string]bool{}, make([]string, len(results.Problems))
	for _, id := range chosen.teams {
		members[id] = true
	}
	for i, entry := range results.Problems {
		problemIDs[i] = idOf(entry.ID)
	}
	out := bytes.NewBufferString("[")
	var previous *standings.Row
	count, rank := 0, 0
	for i := range results.Rows {
		each := &results.Rows[i]
		entrant := v.Entrant(each.ID)
		if entrant == nil || !members[entrant.ExternalID] && chosen.ID != entryGroup(each.Unofficial) {
			continue
		}
		if count++; previous == nil || results.Rules.Compare(previous, each) != 0 {
			rank = count
		}
		if previous = each; count > 1 {
			out.WriteByte(',')
		}
		if err := json.NewEncoder(out).Encode(row{rank, v.teamID(entrant), v.total(each), v.cells(each, problemIDs)}); err != nil {
			return nil, err
		}
	}
	out.WriteByte(']')
	return new(out.Bytes()), nil
}

// boardTime is in whole minutes, except in practice, where the very moment breaks ties.
func (v *view) boardTime(at time.Time) string {
	elapsed := max(0, at.Sub(v.start))
	if !v.Contest.IsPractice() {
		elapsed = elapsed.Truncate(time.Minute)
	}
	return relTime(elapsed)
}

func (v *view) total(of *standings.Row) total {
	shown := total{Score: &of.Score}
	if !v.isScored() {
		shown = total{Solved: &of.Solved, TotalTime: relTime(time.Duration(of.Penalty) * time.Minute)}
	}
	if len(of.Gains) > 0 {
		shown.Time = new(v.boardTime(of.Gains[len(of.Gains)-1].At))
	}
	return shown
}

func (v *view) cells(of *standings.Row, problemIDs []string) []cell {
	cells := make([]cell, len(of.Cells))
	for i := range of.Cells {
		result := &of.Cells[i]
		cells[i] = cell{ProblemID: problemIDs[i], Judged: result.Tries, Pending: result.Pending, Solved: &result.Solved}
		gained := result.Solved
		if v.isScored() {
			cells[i].Solved, cells[i].Score, gained = nil, &result.Score, result.Score > 0
		}
		if gained {
			cells[i].Time = v.boardTime(result.SolvedAt)
		}
	}
	return cells
}
