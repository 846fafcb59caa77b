package visibility

import (
	"context"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Participants lists the accounts that the viewer may know of in the contest. Whoever manages it has those of its
// entrants and staff, and an organizer also the organizers, or in practice everyone. Anyone else has only their own.
func (s *ContestView) Participants(ctx context.Context) ([]store.Participant, error) {
	v := s.Viewer
	switch {
	case v.User == nil:
		return nil, nil
	case s.SeesAll() && s.Contest.IsPractice():
		return v.store.Participants(ctx, s.Contest.ID, access.Roles())
	case s.SeesAll():
		return v.store.Participants(ctx, s.Contest.ID, access.RolesThatCan(access.ManageContest))
	case s.Can(access.ManageContest):
		return v.store.Participants(ctx, s.Contest.ID, nil)
	}
	own := store.Participant{User: *v.User}
	if s.Own != nil {
		own.EntrantID = s.Own.ID
	}
	return []store.Participant{own}, nil
}

// SeesSeats reports whether the viewer may know where the entrants sit.
func (s *ContestView) SeesSeats() bool { return s.Can(access.ReadSubmissions) }
