package web

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type submissionsPage struct {
	Submissions paged[store.SubmissionSummary]
	Filter      store.SubmissionFilter
	// User is the name that an organizer filters by.
	User string
	// These are the filter's choices.
	Verdicts  []judge.Verdict
	Languages []judge.Language
	Problems  []store.Problem
	Contests  []store.Contest
	Everyone  bool
	// Shared is set if someone else's submission is listed.
	Shared bool
	// Frame is nil unless the list keeps to one contest.
	Frame *contestFrame
}

// Filtered leaves out the contest, which frames the page.
func (p submissionsPage) Filtered() bool {
	return p.Filter != store.SubmissionFilter{ContestID: p.Filter.ContestID}
}

func listSubmissions(r *request) error {
	page := submissionsPage{Verdicts: verdicts(), Languages: r.Languages, Everyone: r.viewer.Can(access.ReadSubmissions, access.Contest(r.gin.Query("contest")))}
	err := page.readFilter(r)
	if err != nil {
		return err
	}
	page.Submissions, err = loadPage(r, func(rows store.Page) ([]store.SubmissionSummary, error) {
		return r.viewer.Submissions(r.ctx, page.Filter, rows)
	})
	if err != nil {
		return err
	}
	for _, submission := range page.Submissions.Items {
		page.Shared = page.Shared || page.Everyone || submission.UserID != r.viewer.User.ID
	}
	if err := page.loadChoices(r); err != nil {
		return err
	}
	return r.render(http.StatusOK, "submissions", page)
}

func (p *submissionsPage) readFilter(r *request) error {
	p.Filter = store.SubmissionFilter{
		ContestID: r.gin.Query("contest"), ProblemID: r.gin.Query("problem"),
		Verdict: judge.Verdict(r.gin.Query("verdict")), Language: r.gin.Query("language"),
	}
	if p.User = strings.TrimSpace(r.gin.Query("user")); p.User == "" || !p.Everyone {
		return nil
	}
	user, err := r.Store.UserByName(r.ctx, p.User)
	if errors.Is(err, store.ErrNotFound) {
		p.Filter.UserID = -1 // Nobody's.
		return nil
	} else if err == nil {
		p.Filter.UserID = user.ID
	}
	return err
}

// loadChoices offers what the viewer's submissions are for, and whatever is chosen already.
func (p *submissionsPage) loadChoices(r *request) (err error) {
	if p.Problems, err = r.viewer.SubmittedProblems(r.ctx, p.Filter.ContestID); err != nil {
		return err
	}
	if id := p.Filter.ProblemID; id != "" && !slices.ContainsFunc(p.Problems, func(problem store.Problem) bool { return problem.ID == id }) {
		p.Problems = append(p.Problems, store.Problem{ID: id})
	}
	if p.Contests, err = r.viewer.SubmittedContests(r.ctx); err != nil || p.Filter.ContestID == "" {
		return err
	}
	frame, err := r.openContestByID(p.Filter.ContestID, "submissions")
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(p.Contests, func(contest store.Contest) bool { return contest.ID == frame.Contest.ID }) {
		p.Contests = append(p.Contests, *frame.Contest)
	}
	p.Frame = &frame
	return nil
}
