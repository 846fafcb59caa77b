package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// ErrBalloonMoved refuses a step for a balloon that is no longer as the runner saw it.
var ErrBalloonMoved = refusal.New(http.StatusConflict, "balloons.error.moved").Saying("the balloon's state has changed")

// BalloonClaim says that a runner is bringing a balloon, or has brought it.
type BalloonClaim struct {
	ContestID string
	EntrantID int64
	ProblemID string
	// RunnerID is 0, and Runner is empty, if the account has been deleted.
	RunnerID  int64
	Runner    string
	Delivered bool
	ChangedAt time.Time
}

func (s *Store) BalloonClaims(ctx context.Context, contestID string) ([]BalloonClaim, error) {
	return all[BalloonClaim](s.read(ctx).Where("contest_id = ?", contestID).Joins("LEFT JOIN users ON users.id = runner_id").
		Select("contest_id, entrant_id, problem_id, IFNULL(runner_id, 0) AS runner_id, IFNULL(username, '') AS runner, delivered, changed_at"))
}

// BalloonStep is what a runner does with a balloon.
type BalloonStep string

const (
	ClaimBalloon   BalloonStep = "claim"
	DeliverBalloon BalloonStep = "deliver"
	// UndoDelivery makes a delivered balloon the runner's claim.
	UndoDelivery BalloonStep = "undo"
	// ReleaseBalloon drops a claim, which may be another runner's.
	ReleaseBalloon BalloonStep = "release"
	// TakeBackBalloon forgets a delivery.
	TakeBackBalloon BalloonStep = "take_back"
)

const thisBalloon = " WHERE entrant_id = @entrant AND problem_id = @problem AND "

// balloonSteps each hold the state that they start from as a condition, so of two runners only one succeeds.
var balloonSteps = map[BalloonStep]string{
	ClaimBalloon: `INSERT INTO balloon_claims (contest_id, entrant_id, problem_id, runner_id, delivered, changed_at)
		VALUES (@contest, @entrant, @problem, @runner, FALSE, @now ) ON CONFLICT DO NOTHING`,
	DeliverBalloon:  "UPDATE balloon_claims SET delivered = TRUE, changed_at = @now" + thisBalloon + "runner_id = @runner AND NOT delivered",
	UndoDelivery:    "UPDATE balloon_claims SET delivered = FALSE, runner_id = @runner, changed_at = @now" + thisBalloon + "delivered",
	ReleaseBalloon:  "DELETE FROM balloon_claims" + thisBalloon + "IFNULL(runner_id, 0) = @seen AND NOT delivered",
	TakeBackBalloon: "DELETE FROM balloon_claims" + thisBalloon + "delivered",
}

// MoveBalloon takes a step for a runner. Seen names the balloon, and the runner whose claim was shown.
func (s *Store) MoveBalloon(ctx context.Context, seen BalloonClaim, step BalloonStep, runnerID int64) error {
	if balloonSteps[step] == "" {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	return s.write(ctx, func(tx *gorm.DB) error {
		done := tx.Exec(balloonSteps[step], map[string]any{
			"contest": seen.ContestID, "entrant": seen.EntrantID, "problem": seen.ProblemID, "seen": seen.RunnerID,
			"runner": runnerID, "now": tx.NowFunc(),
		})
		if done.Error == nil && done.RowsAffected == 0 {
			return ErrBalloonMoved
		}
		return done.Error
	})
}
