// Package contest holds the rules of a contest's life: its settings, who may enter, submit and ask, its problems, and
// how its result is thawed and made final. Pages and the API only read a request, and call this package.
//
// When a contest is open to an entrant is told by store.Contest.Window, and how attempts count by standings.Rule.
package contest

import (
	"context"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// Service changes contests.
type Service struct{ store *store.Store }

// New returns the service over a store.
func New(records *store.Store) *Service { return &Service{records} }

// IsEditable is false once the result is final, and for an archive.
func IsEditable(contest *store.Contest) bool { return contest.FinalizedAt == nil && !contest.Archived }

// edit changes a contest as it is now, and returns it as it then is. No submission can arrive meanwhile.
func (s *Service) edit(ctx context.Context, id string, change func(*store.Contest, store.Activity) error) (edited *store.Contest, err error) {
	err = s.store.ChangeContest(ctx, id, func(contest *store.Contest) error {
		if edited = contest; !IsEditable(contest) {
			return store.ErrResultFinal
		}
		activity, err := s.store.ContestActivity(ctx, contest)
		if err != nil {
			return err
		}
		return change(contest, activity)
	})
	return edited, err
}
