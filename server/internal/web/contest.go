package web

import (
	"cmp"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type contestPage struct {
	contestFrame
	Problems paged[problemEntry]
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
func (r *request) entrantID(contest *store.Contest) (int64, error) {
	entrant, err := r.viewer.Entrant(r.ctx, contest)
	if entrant == nil {
		return 0, err
	}
	return entrant.ID, nil
}

func (r *request) ownCells(contest *store.Contest) ([]standings.Cell, error) {
	entrant, err := r.viewer.Entrant(r.ctx, contest)
	if entrant == nil {
		return nil, err
	}
	row, err := r.viewer.OwnResults(r.ctx, contest, entrant)
	if row == nil {
		return nil, err
	}
	return row.Cells, nil
}

// showContest shows practice where the path names no contest.
func showContest(r *request) error {
	frame, err := r.openContestByID(cmp.Or(r.gin.Param("contest"), store.PracticeID), "problems")
	if err != nil {
		return err
	}
	contest := frame.Contest
	results, err := r.viewer.Standings(r.ctx, contest)
	if err != nil {
		return err
	}
	own, err := r.ownCells(contest)
	if err != nil {
		return err
	}
	entries := make([]problemEntry, len(results.Problems))
	for i, problem := range results.Problems {
		if entries[i] = (problemEntry{ContestProblem: problem, Solvers: results.Solvers[i]}); i < len(own) {
			entries[i].Own = own[i]
		}
	}
	filter := r.problemFilter(contest, len(entries))
	page := contestPage{contestFrame: frame, Problems: pageOf(r, filter.apply(entries)), Filter: filter}
	if page.Entrant, err = r.viewer.Entrant(r.ctx, contest); err != nil {
		return err
	}
	if contest.IsPractice() {
		current, err := r.viewer.UnendedContests(r.ctx, recentShown)
		if err != nil {
			return err
		}
		page.Current = r.contestLinks(current, "/contests/")
	}
	return r.render(http.StatusOK, "contest", page)
}
