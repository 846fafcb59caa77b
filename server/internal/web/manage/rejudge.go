package manage

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type rejudgesPage struct {
	Frame     kit.ContestFrame
	Rejudges  kit.Paged[store.Rejudge]
	Choice    store.Rejudge
	Error     string
	Problems  []store.ContestProblem
	Entrants  []standings.Entrant
	Languages []judge.Language
	Verdicts  []judge.Verdict
}

func rejudgePath(rejudge *store.Rejudge) string {
	return fmt.Sprintf("/admin/contests/%s/rejudge/%d", rejudge.ContestID, rejudge.ID)
}

func ShowRejudges(r *kit.Request) error {
	return renderRejudges(r, store.Rejudge{ProblemID: r.Gin.Query("problem")}, nil)
}

func renderRejudges(r *kit.Request, choice store.Rejudge, failure error) error {
	frame, err := r.OpenContest("rejudge")
	if err != nil {
		return err
	}
	results, err := r.Viewer.Standings(r.Ctx, frame.Contest)
	if err != nil {
		return err
	}
	page := rejudgesPage{
		Frame: frame, Choice: choice, Problems: results.Problems, Languages: r.Languages, Verdicts: kit.Verdicts(),
		Entrants: slices.SortedFunc(slices.Values(results.Record().Entrants), func(a, b standings.Entrant) int { return cmp.Compare(a.Name, b.Name) }),
	}
	page.Rejudges, err = kit.LoadPage(r, func(part store.Page) ([]store.Rejudge, error) { return r.Store.Rejudges(r.Ctx, frame.Contest.ID, part) })
	if err != nil {
		return err
	}
	var status int
	status, page.Error = r.FormStatus(failure)
	return r.Render(status, "admin_rejudges", page)
}

func StartRejudge(r *kit.Request, contest *store.Contest, posted kit.Form) (err error) {
	choice := &store.Rejudge{
		ContestID: contest.ID, ProblemID: posted.Get("problem"), Language: posted.Get("language"), Verdict: judge.Verdict(posted.Get("verdict")),
	}
	for name, id := range map[string]*int64{"entrant": &choice.EntrantID, "submission": &choice.SubmissionID} {
		if *id, err = strconv.ParseInt(cmp.Or(posted.Get(name), "0"), 10, 64); err != nil {
			return refusal.New(http.StatusBadRequest, "error.form")
		}
	}
	busy, err := r.Work.Submissions.Rejudge(r.Ctx, choice)
	if err != nil {
		return renderRejudges(r, *choice, err)
	}
	r.Audit("rejudge.start", "rejudge", choice.ID)
	if busy > 0 {
		return r.Redirect(fmt.Sprintf("%s?busy=%d", rejudgePath(choice), busy))
	}
	return r.Redirect(rejudgePath(choice))
}
