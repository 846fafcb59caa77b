package contest

import (
	"context"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// MaxMedals bounds the medals of each kind.
const MaxMedals = 10_000

// TakesPrizes reports whether a contest's can be changed. An archive's always can, since its feed does not say what they were.
func TakesPrizes(contest *store.Contest) bool {
	return contest.HasAwards() && (contest.FinalizedAt == nil || contest.Archived)
}

// SetPrizes replaces a contest's. If seen is set, it is what the organizer's form showed.
func (s *Service) SetPrizes(ctx context.Context, id string, seen *standings.Prizes, prizes standings.Prizes) error {
	sum := 0
	for _, number := range prizes.Medals {
		sum += number
	}
	switch {
	case slices.Min(prizes.Medals[:]) < 0 || slices.Max(prizes.Medals[:]) > MaxMedals:
		return refusal.New(http.StatusBadRequest, "awards.error.count", "Most", MaxMedals)
	case prizes.Percent && sum > 100:
		return refusal.New(http.StatusBadRequest, "awards.error.percent")
	}
	return s.store.ChangeContest(ctx, id, func(contest *store.Contest) error {
		if !contest.HasAwards() {
			return errIsHomework
		} else if !TakesPrizes(contest) {
			return store.ErrResultFinal
		}
		if seen == nil {
			contest.ChosenPrizes = &prizes
			return nil
		}
		contest.ChosenPrizes = new(contest.Prizes())
		return stale.Merge(contest.ChosenPrizes, *seen, prizes)
	})
}
