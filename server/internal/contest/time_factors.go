package contest

import (
	"context"
	"maps"
	"net/http"
	"regexp"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const maxTimeFactor = 10

var validTimeFactor = regexp.MustCompile(`^\d{1,2}(\.\d{1,2})?$`)

// ParseTimeFactor reads one that was typed for a language. An empty one is 1.
func ParseTimeFactor(typed, languageName string) (float64, error) {
	if typed == "" {
		return 1, nil
	}
	factor, err := strconv.ParseFloat(typed, 64)
	if err != nil || !validTimeFactor.MatchString(typed) || factor < 1 || factor > maxTimeFactor {
		return 0, refusal.New(http.StatusBadRequest, "factors.error.range", "Language", languageName, "Most", maxTimeFactor)
	}
	return factor, nil
}

// SetTimeFactors changes those of some languages, by id. Submissions that have been judged keep their results until a rejudge.
func (s *Service) SetTimeFactors(ctx context.Context, id string, changed map[string]float64) error {
	_, err := s.edit(ctx, id, func(contest *store.Contest, _ store.Activity) error {
		if contest.Homework { // Its verdicts count in practice too, where everyone has the same limits.
			return refusal.New(http.StatusConflict, "factors.error.homework")
		}
		factors := map[string]float64{}
		maps.Copy(factors, contest.TimeFactors)
		maps.Copy(factors, changed)
		maps.DeleteFunc(factors, func(_ string, factor float64) bool { return factor == 1 })
		contest.TimeFactors = factors
		return nil
	})
	return err
}
