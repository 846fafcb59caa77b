package contest

import (
	"context"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// MaxMinutes bounds a personal window, and an entrant's extra time.
const MaxMinutes = int(MaxLength / time.Minute)

// GiveExtraTime replaces an entrant's extra time, and returns the entrant. Whatever it has sent within that time counts.
func (s *Service) GiveExtraTime(ctx context.Context, contest *store.Contest, entrantID int64, minutes int) (*store.Entrant, error) {
	switch {
	case minutes < 0 || minutes > MaxMinutes:
		return nil, refusal.New(http.StatusBadRequest, "window.error.extra", "Most", MaxMinutes)
	case contest.ThawedAt != nil:
		return nil, ErrThawed
	}
	entrant, err := s.store.ContestEntrant(ctx, contest.ID, entrantID)
	if err != nil {
		return nil, err
	}
	return entrant, s.store.SetExtraMinutes(ctx, entrant, minutes)
}

// Begin starts the personal window of the viewer's entrant, and enters the viewer if need be. A second press changes nothing.
func (s *Service) Begin(ctx context.Context, viewer visibility.Viewer, contest *store.Contest) error {
	entrant, err := viewer.Entrant(ctx, contest)
	switch window := contest.Window(entrant); {
	case err != nil:
		return err
	case contest.PersonalMinutes == 0:
		return store.ErrNotFound
	case !viewer.Can(access.Compete, access.Contest(contest.ID)):
		return refusal.New(http.StatusForbidden, "entry.organizer")
	case !window.HasStarted(viewer.Now):
		return ErrNotStarted
	case window.HasEnded(viewer.Now):
		return refusal.New(http.StatusConflict, "entry.error.ended")
	case entrant == nil && !mayEnter(contest, viewer.Person(), viewer.Now):
		return ErrNotEntered
	}
	// The place comes first, so that the clock never runs for someone who cannot read the problems.
	if err := viewer.TakePlace(ctx, contest); err != nil {
		return err
	}
	if entrant, err = s.store.Enter(ctx, contest.ID, viewer.User); err != nil {
		return err
	} else if entrant.Disqualified {
		return ErrDisqualified
	}
	return s.store.StartEntrant(ctx, entrant, viewer.Now)
}
