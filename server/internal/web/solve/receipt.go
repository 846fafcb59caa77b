package solve

import (
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// receipt says when a submission was received, and whether it counts.
type receipt struct {
	kit.ContestFrame
	Submission *store.Submission
	// Standing is "counts", or why it does not: late, organizer, outsider, ignored, disqualified or removed.
	Standing string
	// Received is the window of the submission's entrant.
	Received store.Window
}

// Minute is the contest time of the receipt.
func (c receipt) Minute() int { return c.Received.Minute(c.Submission.CreatedAt) }

func receiptFor(r *kit.Request, submission *store.Submission) (shown receipt, err error) {
	shown.Submission = submission
	if shown.ContestFrame, err = r.OpenContestByID(submission.ContestID, "submissions"); err == nil {
		shown.Standing, shown.Received, err = r.Contests.Standing(r.Ctx, r.Viewer, shown.Contest, submission)
	}
	return shown, err
}
