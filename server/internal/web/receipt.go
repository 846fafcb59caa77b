package web

import (
	"github.com/umpire-judge/umpire/server/internal/store"
)

// receipt says when a submission was received, and whether it counts.
type receipt struct {
	contestFrame
	Submission *store.Submission
	// Standing is "counts", or why it does not: late, organizer, outsider, ignored, disqualified or removed.
	Standing string
	// Received is the window of the submission's entrant.
	Received store.Window
}

// Minute is the contest time of the receipt.
func (c receipt) Minute() int { return c.Received.Minute(c.Submission.CreatedAt) }

func (r *request) receiptFor(submission *store.Submission) (shown receipt, err error) {
	shown.Submission = submission
	if shown.contestFrame, err = r.openContestByID(submission.ContestID, "submissions"); err == nil {
		shown.Standing, shown.Received, err = r.Contests.Standing(r.ctx, r.viewer, shown.Contest, submission)
	}
	return shown, err
}
