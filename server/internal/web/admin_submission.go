package web

import (
	"fmt"

	"github.com/umpire-judge/umpire/server/internal/live"
)

func ignoreSubmission(r *request) error {
	submission, err := r.pathSubmission()
	if err != nil {
		return err
	}
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	ignored, action := posted.Get("ignored") != "false", "submission.ignore"
	if !ignored {
		action = "submission.restore"
	}
	if err := r.Store.SetIgnored(r.ctx, &submission.Submission, ignored); err != nil {
		return err
	}
	r.audit(action, "submission", submission.ID, "author", submission.Username)
	r.audited.ContestID = submission.ContestID
	r.Hub.Publish(live.Contest(submission.ContestID))
	return r.redirect(fmt.Sprintf("/submissions/%d", submission.ID))
}
