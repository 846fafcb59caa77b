package manage

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestProblemsPage struct {
	manageFrame
	Problems []contestProblemEntry
	Others   []store.Problem
	// Seen is the lineup that the form started from.
	Seen string
}

type contestProblemEntry struct {
	store.ContestProblem
	Position int
	// Uses are the other contests through which entrants may know the problem.
	Uses []store.Contest
}

func loadContestProblems(r *kit.Request, frame manageFrame) (any, error) {
	page := contestProblemsPage{manageFrame: frame}
	listed, err := r.Viewer.Problems(r.Ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	page.Seen = cmp.Or(frame.Form.Get("seen"), lineupDigest(listed))
	for i, problem := range listed {
		uses, err := r.Store.OtherUses(r.Ctx, problem.ID, frame.Contest.ID)
		if err != nil {
			return nil, err
		}
		page.Problems = append(page.Problems, contestProblemEntry{problem, i + 1, uses})
	}
	page.Others, err = r.Store.ProblemsOutside(r.Ctx, frame.Contest.ID)
	return page, err
}

func lineupDigest(listed []store.ContestProblem) string {
	digest := sha256.New()
	for _, problem := range listed {
		fmt.Fprintln(digest, problem.ID, problem.Label)
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

func AddContestProblem(r *kit.Request, c *store.Contest, posted kit.Form) error {
	r.Audit("contest.add_problem", "problem", posted.Get("problem"))
	return r.Contests.AddProblem(r.Ctx, c, posted.Get("problem"))
}

func RemoveContestProblem(r *kit.Request, c *store.Contest, posted kit.Form) error {
	r.Audit("contest.remove_problem", "problem", posted.Get("problem"))
	return r.Contests.RemoveProblem(r.Ctx, c, posted.Get("problem"))
}

func ArrangeContestProblems(r *kit.Request, c *store.Contest, posted kit.Form) error {
	listed, err := r.Viewer.Problems(r.Ctx, c)
	if err != nil {
		return err
	}
	if seen := posted.Get("seen"); seen != "" && seen != lineupDigest(listed) {
		return stale.ErrChanged
	}
	slots, err := r.Contests.Arrange(r.Ctx, c, posted.Has("reletter"), func(problemID string) (int, string) {
		return posted.WholeNumber("position."+problemID, contest.MaxProblems), strings.TrimSpace(posted.Get("label." + problemID))
	})
	r.Audit("contest.arrange", "problems", slots)
	return err
}
