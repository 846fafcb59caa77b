package web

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
)

type rejudgesPage struct {
	Frame     contestFrame
	Rejudges  paged[store.Rejudge]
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

func showRejudges(r *request) error {
	return renderRejudges(r, store.Rejudge{ProblemID: r.gin.Query("problem")}, nil)
}

func renderRejudges(r *request, choice store.Rejudge, failure error) error {
	frame, err := r.openContest("rejudge")
	if err != nil {
		return err
	}
	results, err := r.viewer.Standings(r.ctx, frame.Contest)
	if err != nil {
		return err
	}
	page := rejudgesPage{
		Frame: frame, Choice: choice, Problems: results.Problems, Languages: r.Languages, Verdicts: verdicts(),
		Entrants: slices.SortedFunc(slices.Values(results.Record().Entrants), func(a, b standings.Entrant) int { return cmp.Compare(a.Name, b.Name) }),
	}
	page.Rejudges, err = loadPage(r, func(part store.Page) ([]store.Rejudge, error) { return r.Store.Rejudges(r.ctx, frame.Contest.ID, part) })
	if err != nil {
		return err
	}
	var status int
	status, page.Error = r.formStatus(failure)
	return r.render(status, "admin_rejudges", page)
}

func (r *request) readRejudge(contest *store.Contest) (*store.Rejudge, error) {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return nil, err
	}
	choice := &store.Rejudge{
		ContestID: contest.ID, ProblemID: posted.Get("problem"), Language: posted.Get("language"), Verdict: judge.Verdict(posted.Get("verdict")),
	}
	for name, id := range map[string]*int64{"entrant": &choice.EntrantID, "submission": &choice.SubmissionID} {
		if *id, err = strconv.ParseInt(cmp.Or(posted.Get(name), "0"), 10, 64); err != nil {
			return nil, refusal.New(http.StatusBadRequest, "error.form")
		}
	}
	return choice, nil
}

func startRejudge(r *request) error {
	contest, err := r.pathContest()
	if err != nil {
		return err
	}
	choice, err := r.readRejudge(contest)
	if err != nil {
		return err
	}
	busy, err := r.Queue.Rejudge(r.ctx, choice)
	if err != nil {
		return renderRejudges(r, *choice, err)
	}
	r.audit("rejudge.start", "rejudge", choice.ID)
	if busy > 0 {
		return r.redirect(fmt.Sprintf("%s?busy=%d", rejudgePath(choice), busy))
	}
	return r.redirect(rejudgePath(choice))
}
