package clics

import "context"

type award struct {
	identified
	Citation string   `json:"citation"`
	TeamIDs  []string `json:"team_ids"`
}

// places are those of the World Finals.
var places = []struct {
	id, citation string
	first, last  int
}{
	{"winner", "Winner", 1, 1},
	{"gold-medal", "Gold medal", 1, 4},
	{"silver-medal", "Silver medal", 5, 8},
	{"bronze-medal", "Bronze medal", 9, 12},
}

// awards follow the viewer's leaderboard, and so its freeze. Practice has no end, and so no places.
func (v *view) awards(ctx context.Context) (listed []award, err error) {
	results, err := v.Viewer.Standings(ctx, v.Contest)
	if err != nil {
		return nil, err
	}
	give := func(to *award, entrantID int64) {
		if entrant := v.Entrant(entrantID); entrant != nil {
			to.TeamIDs = append(to.TeamIDs, v.teamID(entrant))
		}
	}
	for _, place := range places {
		given := award{identified{place.id}, place.citation, []string{}}
		for i := 0; i < len(results.Rows) && results.Rows[i].Rank <= place.last; i++ {
			if row := &results.Rows[i]; row.Rank >= place.first && len(row.Gains) > 0 {
				give(&given, row.ID)
			}
		}
		if !v.Contest.IsPractice() {
			listed = append(listed, given)
		}
	}
	firsts := len(listed)
	for _, entry := range results.Problems {
		listed = append(listed, award{identified{firstToSolveID(entry.ID)}, "First to solve problem " + entry.Label, []string{}})
	}
	for i := range results.Rows {
		for _, column := range results.Rows[i].Firsts {
			give(&listed[firsts+column], results.Rows[i].ID)
		}
	}
	return listed, nil
}

func firstToSolveID(problemID string) string {
	const prefix = "first-to-solve-"
	if id := prefix + idOf(problemID); keptID.MatchString(id) {
		return id
	}
	return prefix + digestOf(problemID)
}
