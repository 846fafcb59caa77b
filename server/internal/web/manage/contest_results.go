package manage

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestResultsPage struct {
	manageFrame
	Pending, Categories []string
}

func loadContestResults(r *kit.Request, frame manageFrame) (any, error) {
	results, err := r.Viewer.Standings(r.Ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	pending, err := r.Contests.StillPending(r.Ctx, frame.Contest)
	return contestResultsPage{frame, describePending(r, pending), results.Categories}, err
}

func describePending(r *kit.Request, pending []contest.Pending) (causes []string) {
	for _, cause := range pending {
		causes = append(causes, r.Say(cause.MessageID, "Count", cause.Count))
	}
	return causes
}

func ThawContest(r *kit.Request, c *store.Contest, _ kit.Form) error {
	r.Audit("contest.thaw")
	return r.Contests.Thaw(r.Ctx, c.ID)
}

func FinalizeContest(r *kit.Request, c *store.Contest, _ kit.Form) error {
	r.Audit("contest.finalize")
	pending, err := r.Contests.Finalize(r.Ctx, c.ID)
	if err == nil && len(pending) > 0 {
		return refusal.New(http.StatusConflict, "manage.error.pending", "Causes", strings.Join(describePending(r, pending), "\n"))
	}
	return err
}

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
