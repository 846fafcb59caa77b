package web

import (
	"cmp"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const maxContestProblems = 100

var labelPattern = regexp.MustCompile(`^[\pL\pN]{1,4}$`)

func init() {
	manageTab{"problems", "/problems", loadLineup}.register(map[string]contestAction{
		"/problems": addToLineup, "/problems/arrange": arrangeLineup, "/problems/remove": removeFromLineup,
	})
}

type lineupPage struct {
	manageFrame
	Problems []lineupEntry
	Others   []store.Problem
}

type lineupEntry struct {
	store.ContestProblem
	Position int
	// Uses are the other contests through which entrants may know the problem.
	Uses []store.Contest
}

func loadLineup(r *request, frame manageFrame) (any, error) {
	page := lineupPage{manageFrame: frame}
	listed, err := r.viewer.Problems(r.ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	for i, problem := range listed {
		uses, err := r.Store.OtherUses(r.ctx, problem.ID, frame.Contest.ID)
		if err != nil {
			return nil, err
		}
		page.Problems = append(page.Problems, lineupEntry{problem, i + 1, uses})
	}
	page.Others, err = r.Store.ProblemsOutside(r.ctx, frame.Contest.ID)
	return page, err
}

func (r *request) changeLineup(contest *store.Contest, change func([]store.Slot) ([]store.Slot, error)) error {
	if contest.Archived {
		return store.ErrResultFinal
	}
	return r.Store.ChangeLineup(r.ctx, contest.ID, change)
}

func slotOf(problemID string) func(store.Slot) bool {
	return func(slot store.Slot) bool { return slot.ProblemID == problemID }
}

func addToLineup(r *request, contest *store.Contest, posted form) error {
	problem, err := r.Store.Problem(r.ctx, posted.Get("problem"))
	if errors.Is(err, store.ErrNotFound) || err == nil && problem.VersionID == 0 {
		return refusal.New(http.StatusBadRequest, "manage.error.problem")
	} else if err != nil {
		return err
	}
	r.audit("contest.add_problem", "problem", problem.ID)
	return r.changeLineup(contest, func(slots []store.Slot) ([]store.Slot, error) {
		switch {
		case slices.ContainsFunc(slots, slotOf(problem.ID)):
			return slots, nil
		case len(slots) >= maxContestProblems:
			return nil, refusal.New(http.StatusConflict, "manage.error.problem_count", "Most", maxContestProblems)
		}
		return append(slots, store.Slot{ProblemID: problem.ID, Label: store.FreeLabel(slots)}), nil
	})
}

func removeFromLineup(r *request, contest *store.Contest, posted form) error {
	r.audit("contest.remove_problem", "problem", posted.Get("problem"))
	return r.changeLineup(contest, func(slots []store.Slot) ([]store.Slot, error) {
		return slices.DeleteFunc(slots, slotOf(posted.Get("problem"))), nil
	})
}

func arrangeLineup(r *request, contest *store.Contest, posted form) error {
	return r.changeLineup(contest, func(slots []store.Slot) ([]store.Slot, error) {
		positions, taken := map[string]int{}, map[string]bool{}
		for _, slot := range slots {
			var ok bool
			if positions[slot.ProblemID], ok = posted.wholeNumber("position."+slot.ProblemID, maxContestProblems); !ok {
				return nil, refusal.New(http.StatusBadRequest, "manage.error.position", "Most", maxContestProblems)
			}
		}
		slices.SortStableFunc(slots, func(a, b store.Slot) int { return cmp.Compare(positions[a.ProblemID], positions[b.ProblemID]) })
		for i, slot := range slots {
			label := strings.TrimSpace(posted.Get("label." + slot.ProblemID))
			if posted.Has("reletter") {
				label = store.FreeLabel(slots[:i])
			}
			if !labelPattern.MatchString(label) || taken[strings.ToLower(label)] {
				return nil, refusal.New(http.StatusBadRequest, "manage.error.label", "Problem", slot.ProblemID)
			}
			slots[i].Label, taken[strings.ToLower(label)] = label, true
		}
		r.audit("contest.arrange", "problems", slots)
		return slots, nil
	})
}
