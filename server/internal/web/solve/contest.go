// Package solve serves what a contestant works with: contests, problems, the editor and submissions.
package solve

import (
	"cmp"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestPage struct {
	kit.ContestFrame
	Problems kit.Paged[problemEntry]
	Filter   problemFilter
	// Entrant is the viewer's, or nil.
	Entrant *store.Entrant
	// Current holds the running and upcoming contests, on the front page.
	Current []contestLink
}

type problemEntry struct {
	store.ContestProblem
	Solvers int
	// Own is the viewer's result.
	Own standings.Cell
}

// entrantID is the viewer's, or 0.
func entrantID(r *kit.Request, contest *store.Contest) (int64, error) {
	entrant, err := r.Viewer.Entrant(r.Ctx, contest)
	if entrant == nil {
		return 0, err
	}
	return entrant.ID, nil
}

func ownCells(r *kit.Request, contest *store.Contest) ([]standings.Cell, error) {
	entrant, err := r.Viewer.Entrant(r.Ctx, contest)
	if entrant == nil {
		return nil, err
	}
	row, err := r.Viewer.OwnResults(r.Ctx, contest, entrant)
	if row == nil {
		return nil, err
	}
	return row.Cells, nil
}

// ShowContest shows practice where the path names no contest.
func ShowContest(r *kit.Request) error {
	frame, err := r.OpenContestByID(cmp.Or(r.Gin.Param("contest"), store.PracticeID), "problems")
	if err != nil {
		return err
	}
	contest := frame.Contest
	results, err := r.Viewer.Standings(r.Ctx, contest)
	if err != nil {
		return err
	}
	own, err := ownCells(r, contest)
	if err != nil {
		return err
	}
	entries := make([]problemEntry, len(results.Problems))
	for i, problem := range results.Problems {
		if entries[i] = (problemEntry{ContestProblem: problem, Solvers: results.Solvers[i]}); i < len(own) {
			entries[i].Own = own[i]
		}
	}
	filter := loadProblemFilter(r, contest, len(entries))
	page := contestPage{ContestFrame: frame, Problems: kit.PageOf(r, filter.apply(entries)), Filter: filter}
	if page.Entrant, err = r.Viewer.Entrant(r.Ctx, contest); err != nil {
		return err
	}
	if contest.IsPractice() {
		current, err := r.Viewer.UnendedContests(r.Ctx, kit.RecentShown)
		if err != nil {
			return err
		}
		page.Current = contestLinks(r, current, "/contests/")
	}
	return r.Render(http.StatusOK, "contest", page)
}
