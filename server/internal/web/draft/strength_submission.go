package draft

import (
	"errors"
	"net/http"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

func AddSubmissionToDraft(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	submission, err := r.PathSubmission()
	if err != nil {
		return err
	}
	source, err := r.Store.Source(r.Ctx, submission.ID)
	if err != nil {
		return err
	}
	err = r.Workshop.AddSubmission(r.Ctx, submission.Submission, source, problems.Expectation(posted.Get("expected")))
	if errors.Is(err, workshop.ErrProgramKind) {
		return refusal.New(http.StatusBadRequest, "strength.error.expected")
	}
	if err != nil {
		return err
	}
	if posted.Get("tab") == "harden" {
		return r.Redirect(kit.DraftPath(submission.ProblemID) + "/harden")
	}
	return r.Redirect(kit.DraftPath(submission.ProblemID) + "/strength")
}
