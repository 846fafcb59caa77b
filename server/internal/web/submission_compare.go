package web

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/store"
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
func (r *request) comparableWith(submission *store.SubmissionSummary) ([]store.SubmissionSummary, error) {
	filter := store.SubmissionFilter{ProblemID: submission.ProblemID, UserID: submission.UserID}
	others, err := r.viewer.Submissions(r.ctx, filter, store.Page{Limit: comparableShown})
	return slices.DeleteFunc(others, func(other store.SubmissionSummary) bool { return other.ID == submission.ID }), err
}

func (r *request) submissionWithCode(id int64) (*store.SubmissionSummary, string, error) {
	submission, err := r.viewer.Submission(r.ctx, id)
	if err != nil {
		return nil, "", err
	}
	source, err := r.Store.Source(r.ctx, id)
	if err != nil {
		return nil, "", err
	}
	code, _, err := r.codeOf(source)
	return submission, code, err
}

func compareSubmissions(r *request) error {
	id, err := r.number("id")
	if err != nil {
		return err
	}
	other, err := strconv.ParseInt(r.gin.Query("with"), 10, 64)
	if err != nil {
		return store.ErrNotFound
	}
	var page changesPage
	var before, after string
	if page.Old, before, err = r.submissionWithCode(min(id, other)); err != nil {
		return err
	}
	if page.New, after, err = r.submissionWithCode(max(id, other)); err != nil {
		return err
	}
	lines := markup.Changes(before, after)
	page.Lines, page.Cut = lines[:min(len(lines), maxChangedLines)], len(lines) > maxChangedLines
	return r.render(http.StatusOK, "submission_compare", page)
}
