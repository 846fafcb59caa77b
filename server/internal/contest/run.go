package contest

import (
	"cmp"
	"context"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// StartRun enters the viewer virtually in an ended contest, now. A team's run includes every teammate who could start one too.
func (s *Service) StartRun(ctx context.Context, viewer visibility.Viewer, contest *store.Contest, asTeam bool) error {
	if err := viewer.CheckRun(ctx, contest); err != nil {
		return err
	}
	user := viewer.User
	entrant, users := &store.Entrant{Name: cmp.Or(user.Name, user.Username), Organization: user.Organization}, []store.User{*user}
	entrant.Category = user.Category
	if asTeam {
		if user.Team == "" {
			return refusal.New(http.StatusBadRequest, "virtual.error.no_team")
		}
		mates, err := s.freeTeammates(ctx, user, contest)
		if err != nil {
			return err
		}
		entrant.Name, entrant.IsTeam, users = user.Team, true, append(users, mates...)
	}
	return s.store.StartRun(ctx, contest, entrant, users)
}

func (s *Service) freeTeammates(ctx context.Context, user *store.User, contest *store.Contest) (free []store.User, err error) {
	mates, err := s.store.Teammates(ctx, user)
	for _, mate := range mates {
		viewer := visibility.For(s.store, &mate)
		_, obstacle := viewer.Contest(ctx, contest.ID)
		if obstacle = cmp.Or(obstacle, viewer.CheckRun(ctx, contest)); obstacle == nil {
			free = append(free, mate)
		} else if refusal.Of(obstacle) == nil {
			return nil, obstacle
		}
	}
	return free, err
}

// EndRun ends the viewer's run before its time.
func (s *Service) EndRun(ctx context.Context, viewer visibility.Viewer, replay *store.Contest) error {
	entrant, err := viewer.Entrant(ctx, replay)
	if entrant == nil || !replay.IsReplay() {
		return cmp.Or[error](err, store.ErrNotFound)
	}
	return s.store.EndRun(ctx, entrant)
}
