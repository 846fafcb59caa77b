package web

import (
	"errors"
	"net/http"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func addSubmissionToDraft(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	submission, err := r.pathSubmission()
	if err != nil {
		return err
	}
	source, err := r.Store.Source(r.ctx, submission.ID)
	if err != nil {
		return err
	}
	err = r.Workshop.AddSubmission(r.ctx, submission.Submission, source, problems.Expectation(posted.Get("expected")))
	if errors.Is(err, workshop.ErrProgramKind) {
		return refusal.New(http.StatusBadRequest, "strength.error.expected")
	}
	if err != nil {
		return err
	}
	if posted.Get("tab") == "harden" {
		return r.redirect(draftPath(submission.ProblemID) + "/harden")
	}
	return r.redirect(draftPath(submission.ProblemID) + "/strength")
}
