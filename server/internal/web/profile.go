package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type profilePage struct {
	*visibility.Profile
	Own    bool
	Viewer visibility.Viewer
	// Solved and Tried are practice's problems.
	Solved, Tried []profileProblem
	Contests      paged[visibility.Placing]
}

type profileProblem struct {
	store.ContestProblem
	Own standings.Cell
}

func showProfile(r *request) error {
	profile, err := r.viewer.Profile(r.ctx, r.gin.Param("username"))
	if err != nil {
		return err
	}
	page := profilePage{Profile: profile, Own: r.viewer.User != nil && r.viewer.User.Username == profile.Username, Viewer: r.viewer}
	if row := profile.Practice.Row; row != nil {
		for i, cell := range row.Cells {
			if entry := (profileProblem{ContestProblem: profile.Practice.Problems[i], Own: cell}); cell.Solved {
				page.Solved = append(page.Solved, entry)
			} else if cell.Tries > 0 {
				page.Tried = append(page.Tried, entry)
			}
		}
	}
	page.Contests, err = loadPage(r, func(page store.Page) ([]visibility.Placing, error) {
		return r.viewer.Placings(r.ctx, profile, page)
	})
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "profile", page)
}
