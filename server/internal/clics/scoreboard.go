package clics

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/capacity"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

// scoreboardHead is a scoreboard whose rows are yet to be written.
type scoreboardHead struct {
	Time        string   `json:"time"`
	ContestTime string   `json:"contest_time"`
	State       state    `json:"state"`
	Rows        struct{} `json:"rows,omitzero"`
}

// row is one whose problems are yet to be written.
type row struct {
	Rank     int      `json:"rank"`
	TeamID   string   `json:"team_id"`
	Score    total    `json:"score"`
	Problems struct{} `json:"problems,omitzero"`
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
	return r.Limits.Export(r.gin.Writer, r.gin.Request, capacity.ClientOf(r.viewer, r.gin.ClientIP()), func(out io.Writer) error {
		r.gin.Header("Content-Type", jsonType)
		return v.writeScoreboard(out, results, groups[i], r.gin.Query("sparse") == "true")
	})
}

// writeScoreboard ranks a group's teams among themselves, and writes one row at a time. If it is sparse, a row has only
// the problems that its team has tried.
func (v *view) writeScoreboard(out io.Writer, results *visibility.Standings, chosen group, sparse bool) error {
	members := map[string]bool{}
	for _, id := range chosen.teams {
		members[id] = true
	}
	var text jsonText
	problemIDs, untried := make([]string, len(results.Problems)), make([][]byte, len(results.Problems))
	for i, entry := range results.Problems {
		if problemIDs[i] = idOf(entry.ID); !sparse {
			text.element(v.cell(nil, standings.Cell{}, problemIDs[i]))
			untried[i] = bytes.Clone(text.Next(text.Len()))
		}
	}
	text.open(scoreboardHead{Time: timeOf(v.Viewer.Now), ContestTime: v.contestTime(v.Viewer.Now), State: v.state()}, "rows")
	var previous *standings.Row
	count, rank := 0, 0
	for i := range results.Rows {
		each := &results.Rows[i]
		entrant := v.Entrant(each.ID)
		inCategory := chosen.category != "" && chosen.category == each.Category
		if entrant == nil || !inCategory && !members[entrant.ExternalID] && chosen.ID != entryGroup(each.Unofficial) {
			continue
		}
		if count++; previous == nil || results.Rules.Compare(previous, each) != 0 {
			rank = count
		}
		if previous = each; count > 1 {
			text.WriteByte(',')
		}
		text.open(row{Rank: rank, TeamID: v.teamID(entrant), Score: v.total(each)}, "problems")
		rest := 0
		for _, tried := range each.Cells() {
			text.encoded(untried[rest:tried.Column])
			text.element(v.cell(each, tried, problemIDs[tried.Column]))
			rest = tried.Column + 1
		}
		text.encoded(untried[rest:])
		if err := text.closeAndSend(out); err != nil {
			return err
		}
	}
	return text.closeAndSend(out)
}

// jsonText builds objects whose last property is a long array. It keeps its first error.
type jsonText struct {
	bytes.Buffer
	err error
}

// element adds a value and a comma.
func (t *jsonText) element(value any) {
	encoded, err := json.Marshal(value)
	t.err = cmp.Or(t.err, err)
	t.encoded([][]byte{encoded, {','}})
}

func (t *jsonText) encoded(elements [][]byte) {
	for _, element := range elements {
		t.Write(element)
	}
}

// open adds an object, up to the bracket that opens its last property.
func (t *jsonText) open(object any, last string) {
	if t.element(object); t.err == nil {
		t.Truncate(t.Len() - len("},"))
		t.WriteString(`,"` + last + `":[`)
	}
}

func (t *jsonText) closeAndSend(out io.Writer) error {
	t.Truncate(len(bytes.TrimSuffix(t.Bytes(), []byte(","))))
	if t.WriteString("]}\n"); t.err == nil {
		_, t.err = t.WriteTo(out)
	}
	return t.err
}

// boardTime counts from the entrant's own start. It is in whole minutes, except in practice, where the very moment breaks ties.
func (v *view) boardTime(of *standings.Row, at time.Time) string {
	elapsed := max(0, at.Sub(cmp.Or(of.Window.Start, v.start)))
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
		shown.Time = new(v.boardTime(of, of.Gains[len(of.Gains)-1].At))
	}
	return shown
}

func (v *view) cell(of *standings.Row, result standings.Cell, problemID string) cell {
	shown, gained := cell{ProblemID: problemID, Judged: result.Tries, Pending: result.Pending, Solved: &result.Solved}, result.Solved
	if v.isScored() {
		shown.Solved, shown.Score, gained = nil, &result.Score, result.Score > 0
	}
	if gained {
		shown.Time = v.boardTime(of, result.SolvedAt)
	}
	return shown
}
