package solve

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// maxProblemChoices is the longest list of problems in the filter. Past it, the problem's id is typed.
const maxProblemChoices = 100

type submissionsPage struct {
	Submissions kit.Paged[store.SubmissionSummary]
	Filter      store.SubmissionFilter
	// User is the name that an organizer filters by.
	User string
	// These are the filter's choices.
	Verdicts  []judge.Verdict
	Languages []judge.Language
	Problems  []store.Problem
	Contests  []store.Contest
	// TypedProblem is set if there are too many problems to choose from.
	TypedProblem bool
	Everyone     bool
	// Shared is set if someone else's submission is listed.
	Shared bool
	// Frame is nil unless the list keeps to one contest.
	Frame *kit.ContestFrame
}

// Filtered leaves out the contest, which frames the page.
func (p submissionsPage) Filtered() bool {
	return p.Filter != store.SubmissionFilter{ContestID: p.Filter.ContestID}
}

func ListSubmissions(r *kit.Request) error {
	page := submissionsPage{Verdicts: kit.Verdicts(), Languages: r.Languages, Everyone: r.Viewer.Can(access.ReadSubmissions, access.Contest(r.Gin.Query("contest")))}
	err := page.readFilter(r)
	if err != nil {
		return err
	}
	page.Submissions, err = kit.LoadPageByID(r, func(rows store.Page) ([]store.SubmissionSummary, error) {
		return r.Viewer.Submissions(r.Ctx, page.Filter, rows)
	}, func(submission store.SubmissionSummary) int64 { return submission.ID })
	if err != nil {
		return err
	}
	for _, submission := range page.Submissions.Items {
		page.Shared = page.Shared || page.Everyone || submission.UserID != r.Viewer.User.ID
	}
	if err := page.loadChoices(r); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "submissions", page)
}

func (p *submissionsPage) readFilter(r *kit.Request) error {
	p.Filter = store.SubmissionFilter{
		ContestID: r.Gin.Query("contest"), ProblemID: strings.TrimSpace(r.Gin.Query("problem")),
		Verdict: judge.Verdict(r.Gin.Query("verdict")), Language: r.Gin.Query("language"),
	}
	if p.User = strings.TrimSpace(r.Gin.Query("user")); p.User == "" || !p.Everyone {
		return nil
	}
	user, err := r.Store.UserByName(r.Ctx, p.User)
	if errors.Is(err, store.ErrNotFound) {
		p.Filter.UserID = -1 // Nobody's.
		return nil
	} else if err == nil {
		p.Filter.UserID = user.ID
	}
	return err
}

// loadChoices offers what the viewer's submissions are for, and whatever is chosen already.
func (p *submissionsPage) loadChoices(r *kit.Request) (err error) {
	if p.Problems, p.TypedProblem, err = r.Viewer.SubmittedProblems(r.Ctx, p.Filter.ContestID, maxProblemChoices); err != nil {
		return err
	}
	if id := p.Filter.ProblemID; id != "" && !slices.ContainsFunc(p.Problems, func(problem store.Problem) bool { return problem.ID == id }) {
		p.Problems = append(p.Problems, store.Problem{ID: id})
	}
	if p.Contests, err = r.Viewer.SubmittedContests(r.Ctx); err != nil || p.Filter.ContestID == "" {
		return err
	}
	frame, err := r.OpenContestByID(p.Filter.ContestID, "submissions")
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(p.Contests, func(contest store.Contest) bool { return contest.ID == frame.Contest.ID }) {
		p.Contests = append(p.Contests, *frame.Contest)
	}
	p.Frame = &frame
	return nil
}
