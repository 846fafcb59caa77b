package web

import (
	"strings"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func problemsTab() manageTab { return manageTab{"problems", "/problems", loadContestProblems} }

func showContestProblems(r *request) error { return problemsTab().show(r) }

type contestProblemsPage struct {
	manageFrame
	Problems []contestProblemEntry
	Others   []store.Problem
}

type contestProblemEntry struct {
	store.ContestProblem
	Position int
	// Uses are the other contests through which entrants may know the problem.
	Uses []store.Contest
}

func loadContestProblems(r *request, frame manageFrame) (any, error) {
	page := contestProblemsPage{manageFrame: frame}
	listed, err := r.viewer.Problems(r.ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	for i, problem := range listed {
		uses, err := r.Store.OtherUses(r.ctx, problem.ID, frame.Contest.ID)
		if err != nil {
			return nil, err
		}
		page.Problems = append(page.Problems, contestProblemEntry{problem, i + 1, uses})
	}
	page.Others, err = r.Store.ProblemsOutside(r.ctx, frame.Contest.ID)
	return page, err
}

func addContestProblem(r *request) error {
	return problemsTab().act(r, func(r *request, c *store.Contest, posted form) error {
		r.audit("contest.add_problem", "problem", posted.Get("problem"))
		return r.Contests.AddProblem(r.ctx, c, posted.Get("problem"))
	})
}

func removeContestProblem(r *request) error {
	return problemsTab().act(r, func(r *request, c *store.Contest, posted form) error {
		r.audit("contest.remove_problem", "problem", posted.Get("problem"))
		return r.Contests.RemoveProblem(r.ctx, c, posted.Get("problem"))
	})
}

func arrangeContestProblems(r *request) error {
	return problemsTab().act(r, func(r *request, c *store.Contest, posted form) error {
		slots, err := r.Contests.Arrange(r.ctx, c, posted.Has("reletter"), func(problemID string) (int, string) {
			return posted.wholeNumber("position."+problemID, contest.MaxProblems), strings.TrimSpace(posted.Get("label." + problemID))
		})
		r.audit("contest.arrange", "problems", slots)
		return err
	})
}
