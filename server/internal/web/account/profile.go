package account

import (
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type profilePage struct {
	*visibility.Profile
	Own    bool
	Viewer visibility.Viewer
	// Solved and Tried are practice's problems.
	Solved, Tried []profileProblem
	Contests      kit.Paged[visibility.Placing]
}

type profileProblem struct {
	store.ContestProblem
	Own standings.Cell
}

func ShowProfile(r *kit.Request) error {
	profile, err := r.Viewer.Profile(r.Ctx, r.Gin.Param("username"))
	if err != nil {
		return err
	}
	page := profilePage{Profile: profile, Own: r.Viewer.User != nil && r.Viewer.User.Username == profile.Username, Viewer: r.Viewer}
	if row := profile.Practice.Row; row != nil {
		for _, cell := range row.Cells() {
			if entry := (profileProblem{ContestProblem: profile.Practice.Problems[cell.Column], Own: cell}); cell.Solved {
				page.Solved = append(page.Solved, entry)
			} else if cell.Tries > 0 {
				page.Tried = append(page.Tried, entry)
			}
		}
	}
	page.Contests, err = kit.LoadPage(r, func(page store.Page) ([]visibility.Placing, error) {
		return r.Viewer.Placings(r.Ctx, profile, page)
	})
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "profile", page)
}
