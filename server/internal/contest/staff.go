package contest

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Privacy says who may know of a contest, and who may see its leaderboard.
type Privacy struct{ Audience, BoardAudience access.Audience }

// PrivacyOf returns a contest's privacy as it is.
func PrivacyOf(contest *store.Contest) Privacy {
	return Privacy{contest.Audience, contest.BoardAudience}
}

func (p Privacy) apply(contest *store.Contest) error {
	if !slices.Contains(access.Audiences(), p.Audience) || !slices.Contains(access.Audiences(), p.BoardAudience) {
		return refusal.New(http.StatusBadRequest, "error.form")
	}
	contest.Audience, contest.BoardAudience = p.Audience, p.BoardAudience
	return nil
}

// ChangePrivacy lets change edit a contest's privacy as it is now. It changes no result, so it works on a final contest too.
func (s *Service) ChangePrivacy(ctx context.Context, id string, change func(*Privacy) error) error {
	return s.store.ChangeContest(ctx, id, func(contest *store.Contest) error {
		privacy := PrivacyOf(contest)
		if err := change(&privacy); err != nil {
			return err
		}
		return privacy.apply(contest)
	})
}

// firstManagers returns the id of a new contest's creator, unless the role manages all contests anyway.
func firstManagers(creator *store.User) []int64 {
	if creator.Person().Can(access.ManageContest, access.Site()) {
		return nil
	}
	return []int64{creator.ID}
}

// Appoint gives an account a duty in a contest, and returns the account. A teacher gets one refusal for all whom they
// may not appoint, so that it does not tell which usernames exist.
func (s *Service) Appoint(ctx context.Context, by visibility.Viewer, contest *store.Contest, username string, duty access.Duty) (*store.User, error) {
	user, err := by.Appointable(ctx, strings.TrimSpace(username))
	switch {
	case errors.Is(err, store.ErrNotFound) && by.TeacherID() != 0:
		return nil, refusal.New(http.StatusBadRequest, "staff.error.not_yours")
	case errors.Is(err, store.ErrNotFound):
		return nil, refusal.New(http.StatusBadRequest, "staff.error.unknown")
	case err != nil:
		return nil, err
	case !user.Role.CanHold(duty):
		return nil, refusal.New(http.StatusBadRequest, "staff.error.role")
	}
	return user, s.store.Appoint(ctx, contest.ID, user.ID, duty)
}
