package clics

import (
	"context"
	"errors"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

type award struct {
	identified
	Citation string   `json:"citation"`
	TeamIDs  []string `json:"team_ids"`
}

const groupWinner = "group-winner-"

var medalCitations = [len(standings.Medals)]string{"Gold medal", "Silver medal", "Bronze medal"}

// awards follow the viewer's leaderboard, and so its freeze. Each is listed even while nobody has it.
func (v *view) awards(ctx context.Context) (listed []award, err error) {
	results, err := v.Viewer.Standings(ctx, v.Contest)
	if errors.Is(err, visibility.ErrBoardHidden) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	groups, err := v.groups(ctx)
	if err != nil {
		return nil, err
	}
	// Each map has places in listed.
	medals, categories := map[standings.Medal]int{}, map[string]int{}
	add := func(id, citation string) int {
		listed = append(listed, award{identified{id}, citation, []string{}})
		return len(listed) - 1
	}
	prizes := v.Contest.Prizes()
	if v.Contest.HasAwards() {
		add("winner", "Winner")
	}
	for kind, medal := range standings.Medals {
		if prizes.Medals[kind] > 0 {
			medals[medal] = add(string(medal)+"-medal", medalCitations[kind])
		}
	}
	for _, g := range groups {
		if _, used := slices.BinarySearch(results.Categories, g.category); used && g.category != "" && prizes.Categories {
			categories[g.category] = add(awardID(groupWinner, g.ID, g.ID), "Winner of "+g.Name)
		}
	}
	firsts := len(listed)
	for _, entry := range results.Problems {
		add(firstToSolveID(entry.ID), "First to solve problem "+entry.Label)
	}
	won := results.Awards()
	for i := range results.Rows {
		row := &results.Rows[i]
		give := func(place int, deserved bool) {
			if deserved && v.Entrant(row.ID) != nil {
				listed[place].TeamIDs = append(listed[place].TeamIDs, v.teamID(v.Entrant(row.ID)))
			}
		}
		give(0, v.Contest.HasAwards() && row.Rank == 1 && row.Contends())
		place, found := medals[won[row.ID].Medal]
		give(place, found)
		place, found = categories[won[row.ID].Category]
		give(place, found)
		for _, column := range row.Firsts {
			give(firsts+column, true)
		}
	}
	return listed, nil
}

func firstToSolveID(problemID string) string {
	return awardID("first-to-solve-", idOf(problemID), problemID)
}

// awardID ends in an object's id, or in a digest of its name if that would be too long.
func awardID(prefix, id, name string) string {
	if keptID.MatchString(prefix + id) {
		return prefix + id
	}
	return prefix + digestOf(name)
}
