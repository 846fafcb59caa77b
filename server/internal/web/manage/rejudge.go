package manage

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/contest"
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
	var entrants []standings.Entrant
	for _, row := range results.Rows {
		entrants = append(entrants, row.Entrant)
	}
	page := rejudgesPage{
		Frame: frame, Choice: choice, Problems: results.Problems, Languages: r.Languages, Verdicts: kit.Verdicts(),
		Entrants: slices.SortedFunc(slices.Values(entrants), func(a, b standings.Entrant) int { return cmp.Compare(a.Name, b.Name) }),
	}
	page.Rejudges, err = kit.LoadPage(r, func(part store.Page) ([]store.Rejudge, error) { return r.Store.Rejudges(r.Ctx, frame.Contest.ID, part) })
	if err != nil {
		return err
	}
	var status int
	status, page.Error = r.Explain(failure)
	return r.Render(status, "admin_rejudges", page)
}

func StartRejudge(r *kit.Request, contest *store.Contest, posted kit.Form) (err error) {
	choice := &store.Rejudge{
		ContestID: contest.ID, ProblemID: posted.Get("problem"), Language: posted.Get("language"), Verdict: judge.Verdict(posted.Get("verdict")),
		Keep: posted.Get("keep") == "true",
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

type RejudgePage struct {
	Frame   kit.ContestFrame
	Rejudge *store.Rejudge
	contest.RejudgePreview
	// Listed is a page of the failures and the changes.
	Listed kit.Paged[store.Rejudged]
	Path   string
	// Labels are the problems', by id.
	Labels map[string]string
	// Busy counts the submissions that were left out because another rejudge has them.
	Busy int
}

// FindRejudge finds the rejudge that the path names.
func FindRejudge(r *kit.Request) (*store.Rejudge, error) {
	return r.Store.Rejudge(r.Ctx, r.Gin.Param("contest"), r.Number("id"))
}

func LoadRejudgePage(r *kit.Request) (*RejudgePage, error) {
	frame, err := r.OpenContest("rejudge")
	if err != nil {
		return nil, err
	}
	page := &RejudgePage{Frame: frame, Labels: map[string]string{}}
	// The progress is read before the results, so that a rejudge that is shown as done has them all.
	if page.Rejudge, err = FindRejudge(r); err != nil {
		return nil, err
	}
	results, err := r.Store.Rejudged(r.Ctx, page.Rejudge.ID)
	if err != nil {
		return nil, err
	}
	current, err := r.Viewer.Standings(r.Ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	for _, problem := range current.Problems {
		page.Labels[problem.ID] = problem.Label
	}
	record, err := current.Record(r.Ctx)
	if err != nil {
		return nil, err
	}
	page.RejudgePreview, page.Path = contest.PreviewRejudge(record, results), rejudgePath(page.Rejudge)
	page.Listed = kit.PageOf(r, slices.Concat(page.Failures, page.Changes))
	return page, nil
}

func ShowRejudge(r *kit.Request, page *RejudgePage) error {
	page.Busy, _ = strconv.Atoi(r.Gin.Query("busy"))
	return r.Render(http.StatusOK, "admin_rejudge", page)
}

func StreamRejudge(r *kit.Request, followed *store.Rejudge) error {
	return r.Stream(changes.Rejudge(followed.ID), func() (kit.Update, error) {
		page, err := LoadRejudgePage(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("admin_rejudge", "preview", page)
		return kit.Update{HTML: string(html), Final: !page.Rejudge.Running()}, err
	})
}

func ApplyRejudge(r *kit.Request, rejudge *store.Rejudge) error {
	return closeRejudge(r, rejudge, "rejudge.apply", r.Store.ApplyRejudge)
}

func DiscardRejudge(r *kit.Request, rejudge *store.Rejudge) error {
	return closeRejudge(r, rejudge, "rejudge.discard", r.Store.DiscardRejudge)
}

func closeRejudge(r *kit.Request, closing *store.Rejudge, action string, end func(ctx context.Context, contestID string, id int64) error) error {
	if err := end(r.Ctx, closing.ContestID, closing.ID); err != nil {
		return err
	}
	r.Audit(action, "rejudge", closing.ID, "submissions", closing.Total)
	return r.Redirect(rejudgePath(closing))
}
