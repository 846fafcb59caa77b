package intake

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Reasons for which a user cannot submit to a contest.
var (
	ErrNotStarted   = refusal.New(http.StatusForbidden, "submit.error.not_started").Saying("the contest has not started")
	ErrNotEntered   = refusal.New(http.StatusForbidden, "contest.error.not_invited").Saying("the account is not among the contest's entrants")
	ErrDisqualified = refusal.New(http.StatusForbidden, "submit.error.disqualified").Saying("the entrant is disqualified")
)

// admit returns whose submission it is, or nil for one that is off the board: an organizer's in a contest, or an
// outsider's after the end. In an open contest, the first submission is an entry.
func (d *Desk) admit(ctx context.Context, contest *store.Contest, user *store.User, received time.Time) (entrantID *int64, err error) {
	if user.Role == store.Organizer && !contest.IsPractice() {
		return nil, nil
	}
	if !contest.HasStarted(received) {
		return nil, ErrNotStarted
	}
	entrant, err := d.store.EntrantOf(ctx, contest.ID, user.ID)
	if errors.Is(err, store.ErrNotFound) {
		switch {
		case contest.HasEnded(received):
			return nil, nil
		case !contest.OpenEntry:
			return nil, ErrNotEntered
		}
		entrant, err = d.store.Enter(ctx, contest.ID, user)
	}
	if err != nil {
		return nil, err
	}
	if entrant.Disqualified && !contest.HasEnded(received) {
		return nil, ErrDisqualified
	}
	return &entrant.ID, nil
}
