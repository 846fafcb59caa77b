package contest

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var validBaseName = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_-]{0,39}$`)

// Conditions are the settings that exams usually have. A contest of any rule can use them.
type Conditions struct {
	// PersonalMinutes, Languages and NamedFiles are as in store.Contest.
	PersonalMinutes int
	Languages       []string
	NamedFiles      bool
	// BaseNames are by problem. A problem that is left out keeps its own, and an empty one stands for its id.
	BaseNames map[string]string
}

// SetConditions changes nothing if it refuses. Submissions that have been judged keep their results until a rejudge.
func (s *Service) SetConditions(ctx context.Context, contest *store.Contest, conditions Conditions) error {
	if contest.Homework {
		return errIsHomework
	}
	// Problems and settings are saved one after the other, so the settings are tried on a copy first.
	activity, err := s.store.ContestActivity(ctx, contest)
	if err := cmp.Or(err, conditions.apply(new(*contest), activity)); err != nil {
		return err
	}
	if err := s.store.ChangeSlots(ctx, contest.ID, conditions.rename); err != nil {
		return err
	}
	_, err = s.edit(ctx, contest.ID, conditions.apply)
	return err
}

func (c Conditions) apply(contest *store.Contest, activity store.Activity) error {
	switch was, is := contest.PersonalMinutes, c.PersonalMinutes; {
	case is == was:
	case is < 0 || is > int(ScheduleOf(contest).Length.Minutes()):
		return refusal.New(http.StatusBadRequest, "window.error.length")
	case contest.ThawedAt != nil:
		return ErrThawed
	case activity.IsUnderWay() && (was == 0 || is < was):
		return refusal.New(http.StatusConflict, "window.error.fixed")
	}
	contest.PersonalMinutes, contest.Languages, contest.NamedFiles = c.PersonalMinutes, c.Languages, c.NamedFiles
	return nil
}

func (c Conditions) rename(slots []store.Slot) ([]store.Slot, error) {
	taken := map[string]bool{}
	for i, slot := range slots {
		name, given := c.BaseNames[slot.ProblemID]
		if given {
			slots[i].BaseName = name
		}
		name = cmp.Or(slots[i].BaseName, slot.ProblemID)
		if name != slot.ProblemID && !validBaseName.MatchString(name) || taken[strings.ToLower(name)] {
			return nil, refusal.New(http.StatusBadRequest, "exam.error.base_name", "Label", slot.Label)
		}
		taken[strings.ToLower(name)] = true
	}
	return slots, nil
}

// isReplaced reports whether an exam counts a later submission in the place of one that was received in time.
func (s *Service) isReplaced(ctx context.Context, contest *store.Contest, entrant *store.Entrant, submission *store.Submission) (bool, error) {
	if !contest.Ranking.IsExam() {
		return false, nil
	}
	attempts, err := s.store.Attempts(ctx, contest, entrant.ID)
	last := standings.LastAttempts(attempts, contest.Window(entrant).Window)
	return !slices.ContainsFunc(last, func(attempt standings.Attempt) bool { return attempt.SubmissionID == submission.ID }), err
}
