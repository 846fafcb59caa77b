package contest

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// MaxProblems bounds the problems of a contest other than practice.
const MaxProblems = 100

var validLabel = regexp.MustCompile(`^[\pL\pN]{1,4}$`)

func slotOf(problemID string) func(store.Slot) bool {
	return func(slot store.Slot) bool { return slot.ProblemID == problemID }
}

// AddProblem appends a published problem under the first free letter, unless the contest has it.
func (s *Service) AddProblem(ctx context.Context, contest *store.Contest, problemID string) error {
	problem, err := s.store.Problem(ctx, problemID)
	if errors.Is(err, store.ErrNotFound) || err == nil && problem.VersionID == 0 {
		return refusal.New(http.StatusBadRequest, "manage.error.problem")
	} else if err != nil {
		return err
	}
	return s.store.ChangeSlots(ctx, contest.ID, func(slots []store.Slot) ([]store.Slot, error) {
		switch {
		case slices.ContainsFunc(slots, slotOf(problemID)):
			return slots, nil
		case len(slots) >= MaxProblems:
			return nil, refusal.New(http.StatusConflict, "manage.error.problem_count", "Most", MaxProblems)
		}
		return append(slots, store.Slot{ProblemID: problemID, Label: store.FreeLabel(slots)}), nil
	})
}

// RemoveProblem takes a problem out. The others keep their labels.
func (s *Service) RemoveProblem(ctx context.Context, contest *store.Contest, problemID string) error {
	return s.store.ChangeSlots(ctx, contest.ID, func(slots []store.Slot) ([]store.Slot, error) {
		return slices.DeleteFunc(slots, slotOf(problemID)), nil
	})
}

// Arrange gives each problem the position and label that place returns. With reletter, the labels are A, B, C instead.
func (s *Service) Arrange(
	ctx context.Context, contest *store.Contest, reletter bool, place func(problemID string) (position int, label string),
) (arranged []store.Slot, err error) {
	err = s.store.ChangeSlots(ctx, contest.ID, func(slots []store.Slot) ([]store.Slot, error) {
		positions, taken := map[string]int{}, map[string]bool{}
		for i, slot := range slots {
			position, label := place(slot.ProblemID)
			if position < 0 || position > MaxProblems {
				return nil, refusal.New(http.StatusBadRequest, "manage.error.position", "Most", MaxProblems)
			}
			positions[slot.ProblemID], slots[i].Label = position, label
		}
		slices.SortStableFunc(slots, func(a, b store.Slot) int { return cmp.Compare(positions[a.ProblemID], positions[b.ProblemID]) })
		for i := range slots {
			if reletter {
				slots[i].Label = store.FreeLabel(slots[:i])
			}
			key := strings.ToLower(slots[i].Label)
			if !validLabel.MatchString(slots[i].Label) || taken[key] {
				return nil, refusal.New(http.StatusBadRequest, "manage.error.label", "Problem", slots[i].ProblemID)
			}
			taken[key] = true
		}
		arranged = slots
		return slots, nil
	})
	return arranged, err
}
