package visibility

import (
	"context"
	"errors"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Profile is one person, as the leaderboards show them to the viewer.
type Profile struct {
	Username string
	Practice Placing
	// Private is set for the owner and organizers. Only they learn which entrant of a contest the person is.
	Private bool
	userID  int64
}

// Placing is a person's row on a leaderboard. Row is nil if there is none.
type Placing struct {
	*Standings
	Row *standings.Row
}

// Profile finds a person. Others find only someone whom practice's leaderboard or the submissions name to them anyway.
func (v Viewer) Profile(ctx context.Context, username string) (*Profile, error) {
	user, err := v.store.UserByName(ctx, username)
	if err != nil {
		return nil, err
	}
	practice, err := v.Contest(ctx, store.PracticeID)
	if err != nil {
		return nil, err
	}
	profile := &Profile{Username: user.Username, Private: v.Can(access.ManageAccounts, access.Site()) || v.User != nil && v.User.ID == user.ID, userID: user.ID}
	if profile.Practice, err = v.placing(ctx, practice, user.ID); err != nil {
		return nil, err
	}
	if !profile.Private && profile.Practice.Row == nil && !v.Can(access.ReadSubmissions, access.Site()) {
		return nil, store.ErrNotFound
	}
	return profile, nil
}

// Placings lists a person's contests, the latest first.
func (v Viewer) Placings(ctx context.Context, profile *Profile, page store.Page) ([]Placing, error) {
	if !profile.Private {
		return nil, nil
	}
	contests, err := v.store.ContestsOf(ctx, v.outsider(), profile.userID, page)
	placings := make([]Placing, len(contests))
	for i := 0; i < len(contests) && err == nil; i++ {
		placings[i], err = v.placing(ctx, &contests[i], profile.userID)
	}
	return placings, err
}

func (v Viewer) placing(ctx context.Context, contest *store.Contest, userID int64) (Placing, error) {
	results, err := v.Standings(ctx, contest)
	if errors.Is(err, ErrBoardHidden) {
		return Placing{Standings: &Standings{Contest: contest}}, nil
	} else if err != nil {
		return Placing{}, err
	}
	entrant, err := v.store.EntrantOf(ctx, contest.ID, userID)
	if errors.Is(err, store.ErrNotFound) {
		return Placing{Standings: results}, nil
	} else if err != nil {
		return Placing{}, err
	}
	return Placing{results, results.Find(entrant.ID)}, nil
}
