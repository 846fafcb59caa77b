package hall

import (
	"errors"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/statement"
)

type bookletPage struct {
	kit.ContestFrame
	Identity kit.Identity
	Problems []bookletProblem
}

type bookletProblem struct {
	*store.ContestProblem
	Statement statement.Page
}

// IsPDF is true of a statement that the booklet cannot hold, since a page cannot print a PDF within itself.
func (p bookletProblem) IsPDF() bool { return p.Statement.Text == "" && p.Statement.PDF != "" }

// ShowBooklet finds each problem as the problem's own page does, so it has exactly the statements that the viewer may read.
func ShowBooklet(r *kit.Request, frame kit.ContestFrame) error {
	listed, err := r.Viewer.Problems(r.Ctx, frame.Contest)
	if err != nil {
		return err
	}
	page := bookletPage{ContestFrame: frame, Identity: r.Identity()}
	for _, shown := range listed {
		entry, err := r.Viewer.Problem(r.Ctx, frame.Contest, shown.ID)
		if errors.Is(err, store.ErrNotFound) {
			continue
		} else if err != nil {
			return err
		}
		problem, err := r.Catalog.Load(r.Ctx, entry.VersionID)
		if err != nil {
			return err
		}
		text, err := statement.InContest(r, frame.Contest, entry, problem)
		if err != nil {
			return err
		}
		page.Problems = append(page.Problems, bookletProblem{entry, text})
	}
	if len(page.Problems) == 0 {
		return refusal.New(http.StatusNotFound, "booklet.error.empty")
	}
	return r.Render(http.StatusOK, "booklet", page)
}
