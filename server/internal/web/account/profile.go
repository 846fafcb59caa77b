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
	Solved, Tried kit.Paged[profileProblem]
	SolvedCount   int
	HackCount     int
	Contests      kit.Paged[visibility.Placing]
}

// Pager is that of the longest list. The three lists turn their pages together.
func (p profilePage) Pager() any {
	longest := p.Solved
	if p.Tried.Next != "" || len(p.Tried.Items) > len(longest.Items) {
		longest = p.Tried
	}
	if p.Contests.Next != "" || len(p.Contests.Items) > len(longest.Items) {
		return p.Contests
	}
	return longest
}

type profileProblem struct {
	*store.ContestProblem
	Own *standings.Cell
}

func ShowProfile(r *kit.Request) error {
	profile, err := r.Viewer.Profile(r.Ctx, r.Gin.Param("username"))
	if err != nil {
		return err
	}
	page := profilePage{Profile: profile, Own: r.Viewer.User != nil && r.Viewer.User.Username == profile.Username, Viewer: r.Viewer}
	if page.HackCount, err = r.Viewer.CountHacks(r.Ctx, profile); err != nil {
		return err
	}
	var solved, tried []profileProblem
	if row := profile.Practice.Row; row != nil {
		cells := row.Cells()
		for i := range cells {
			if entry := (profileProblem{&profile.Practice.Problems[cells[i].Column], &cells[i]}); entry.Own.Solved {
				solved = append(solved, entry)
			} else if entry.Own.Tries > 0 {
				tried = append(tried, entry)
			}
		}
	}
	page.Solved, page.Tried, page.SolvedCount = kit.PageOf(r, solved), kit.PageOf(r, tried), len(solved)
	page.Contests, err = kit.LoadPage(r, func(page store.Page) ([]visibility.Placing, error) {
		return r.Viewer.Placings(r.Ctx, profile, page)
	})
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, "profile", page)
}
