package manage

import (
	"fmt"

	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func IgnoreSubmission(r *kit.Request, submission *store.SubmissionSummary, posted kit.Form) error {
	ignored, action := posted.Get("ignored") != "false", "submission.ignore"
	if !ignored {
		action = "submission.restore"
	}
	if err := r.Store.SetIgnored(r.Ctx, &submission.Submission, ignored); err != nil {
		return err
	}
	r.Audit(action, "submission", submission.ID, "author", submission.Username)
	r.Audited.ContestID = submission.ContestID
	return r.Redirect(fmt.Sprintf("/submissions/%d", submission.ID))
}
