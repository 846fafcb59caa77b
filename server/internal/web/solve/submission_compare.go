package solve

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const (
	maxChangedLines = 2000
	comparableShown = 30
)

type changesPage struct {
	Old, New *store.SubmissionSummary
	Lines    []markup.ChangedLine
	Cut      bool
}

// comparableWith lists the author's latest other submissions for the same problem.
func comparableWith(r *kit.Request, submission *store.SubmissionSummary) ([]store.SubmissionSummary, error) {
	filter := store.SubmissionFilter{ProblemID: submission.ProblemID, UserID: submission.UserID}
	if !r.Viewer.Can(access.ReadSubmissions, access.Site()) && r.Viewer.Can(access.ReadSubmissions, access.Contest(submission.ContestID)) {
		filter.ContestID = submission.ContestID // A duty opens that contest's alone.
	}
	others, err := r.Viewer.Submissions(r.Ctx, filter, store.Page{Limit: comparableShown})
	return slices.DeleteFunc(others, func(other store.SubmissionSummary) bool { return other.ID == submission.ID }), err
}

func submissionWithCode(r *kit.Request, id int64) (*store.SubmissionSummary, string, error) {
	submission, err := r.Viewer.Submission(r.Ctx, id)
	if err != nil {
		return nil, "", err
	}
	source, err := r.Store.Source(r.Ctx, id)
	if err != nil {
		return nil, "", err
	}
	code, _, err := r.CodeOf(source)
	return submission, code, err
}

func CompareSubmissions(r *kit.Request) error {
	id := r.Number("id")
	other, err := strconv.ParseInt(r.Gin.Query("with"), 10, 64)
	if err != nil {
		return store.ErrNotFound
	}
	var page changesPage
	var before, after string
	if page.Old, before, err = submissionWithCode(r, min(id, other)); err != nil {
		return err
	}
	if page.New, after, err = submissionWithCode(r, max(id, other)); err != nil {
		return err
	}
	lines := markup.Changes(before, after)
	page.Lines, page.Cut = lines[:min(len(lines), maxChangedLines)], len(lines) > maxChangedLines
	return r.Render(http.StatusOK, "submission_compare", page)
}
