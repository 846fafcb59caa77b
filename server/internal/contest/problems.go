package contest

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// MaxProblems bounds the problems of a contest other than practice.
const MaxProblems = 100

var validLabel = regexp.MustCompile(`^[\pL\pN]{1,4}$`)

func slotOf(problemID string) func(store.Slot) bool {
	return func(slot store.Slot) bool { return slot.ProblemID == problemID }
}

// NoSuchProblem refuses one that is unknown, unpublished or someone else's secret, without telling which.
func NoSuchProblem(id string) error {
	return refusal.New(http.StatusBadRequest, "manage.error.problem", "Problem", clip.Runes(id, 100))
}

var errTooManyProblems = refusal.New(http.StatusConflict, "manage.error.problem_count", "Most", MaxProblems)

// checkProblems refuses more problems than a contest can have, and one that is not published.
func (s *Service) checkProblems(ctx context.Context, problemIDs []string) error {
	if len(problemIDs) > MaxProblems {
		return errTooManyProblems
	}
	for _, id := range problemIDs {
		problem, err := s.store.Problem(ctx, id)
		if errors.Is(err, store.ErrNotFound) || err == nil && problem.VersionID == 0 {
			return NoSuchProblem(id)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// AddProblems appends published problems under the first free letters, all or none. It passes over those that the contest has.
func (s *Service) AddProblems(ctx context.Context, by access.Person, contest *store.Contest, problemIDs []string) error {
	if err := s.checkProblems(ctx, problemIDs); err != nil {
		return err
	}
	return s.store.ChangeSlots(ctx, contest.ID, func(slots []store.Slot) ([]store.Slot, error) {
		if slots = withProblems(slots, problemIDs, by, contest.ByTeacher); len(slots) > MaxProblems {
			return nil, errTooManyProblems
		}
		return slots, nil
	})
}

func withProblems(slots []store.Slot, problemIDs []string, by access.Person, inTeachersContest bool) []store.Slot {
	for _, id := range problemIDs {
		if !slices.ContainsFunc(slots, slotOf(id)) {
			borrowed := inTeachersContest && !by.Can(access.EditProblems, access.Problem(id))
			slots = append(slots, store.Slot{ProblemID: id, Label: store.FreeLabel(slots), Borrowed: borrowed})
		}
	}
	return slots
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
