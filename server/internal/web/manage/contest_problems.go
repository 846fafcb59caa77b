package manage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestProblemsPage struct {
	manageFrame
	Problems []contestProblemEntry
	// Withheld has the labels of those that some entrant cannot open.
	Withheld []string
	// Others are the first of the problems that pass the query's filter and can be added. More is set if there are others.
	Others []*store.BankProblem
	More   bool
	Search string
	// Seen is the lineup that the form started from.
	Seen string
	// Kept are the problems that the contest could move to another version.
	Kept        []store.ContestProblem
	TimeFactors []timeFactorField
}

type contestProblemEntry struct {
	store.ContestProblem
	Position int
	Uses     visibility.Uses
}

func loadContestProblems(r *kit.Request, frame manageFrame) (any, error) {
	page := contestProblemsPage{manageFrame: frame}
	listed, err := r.Viewer.Problems(r.Ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	if page.Withheld, err = r.Viewer.WithheldFromEntrants(r.Ctx, frame.Contest); err != nil {
		return nil, err
	}
	page.Kept, page.TimeFactors = keptAmong(listed), timeFactorFields(r, frame)
	page.Seen = cmp.Or(frame.Form.Get("seen"), lineupDigest(listed))
	for i, problem := range listed {
		uses, err := r.Viewer.OtherUses(r.Ctx, problem.ID, frame.Contest.ID)
		if err != nil {
			return nil, err
		}
		page.Problems = append(page.Problems, contestProblemEntry{problem, i + 1, uses})
	}
	bank, err := r.Viewer.UsableProblems(r.Ctx)
	if err != nil {
		return nil, err
	}
	aliases, aliasesErr := r.Viewer.Aliases(r.Ctx, frame.Contest)
	found, err := r.SelectProblems(bank, "-number")
	taken := map[string]bool{}
	for _, problem := range listed {
		taken[problem.ID] = true
	}
	found = slices.DeleteFunc(found, func(problem *store.BankProblem) bool {
		return problem.VersionID == 0 || taken[cmp.Or(aliases[problem.ID], problem.ID)]
	})
	page.Search, page.Others, page.More = r.Gin.Query("q"), found[:min(len(found), problemsShown)], len(found) > problemsShown
	return page, cmp.Or(aliasesErr, err)
}

func lineupDigest(listed []store.ContestProblem) string {
	var shown []string
	for _, problem := range listed {
		shown = append(shown, problem.ID, problem.Label)
	}
	return stale.Digest(shown...)
}

// AddContestProblem adds the problem with an id, or all those whose ids or numbers were pasted.
func AddContestProblem(r *kit.Request, c *store.Contest, posted kit.Form) error {
	ids := []string{posted.Get("problem")}
	bank, err := r.Viewer.UsableProblems(r.Ctx)
	switch {
	case err != nil:
	case posted.Has("problems"):
		ids, err = kit.NamedProblems(bank, posted.Get("problems"))
	case bank.Find(ids[0]) == nil:
		err = contest.NoSuchProblem(ids[0])
	}
	if err != nil {
		return err
	}
	r.Audit("contest.add_problem", "problem", strings.Join(ids, " "))
	return r.Contests.AddProblems(r.Ctx, r.Viewer.Person(), c, ids)
}

func RemoveContestProblem(r *kit.Request, c *store.Contest, posted kit.Form) error {
	aliases, err := r.Viewer.Aliases(r.Ctx, c)
	if err != nil {
		return err
	}
	chosen := posted.Get("problem")
	for id, alias := range aliases {
		if alias == chosen {
			chosen = id
		}
	}
	r.Audit("contest.remove_problem", "problem", chosen)
	return r.Contests.RemoveProblem(r.Ctx, c, chosen)
}

func ArrangeContestProblems(r *kit.Request, c *store.Contest, posted kit.Form) error {
	listed, listedErr := r.Viewer.Problems(r.Ctx, c)
	aliases, err := r.Viewer.Aliases(r.Ctx, c)
	if err = cmp.Or(listedErr, err); err != nil {
		return err
	}
	if seen := posted.Get("seen"); seen != "" && seen != lineupDigest(listed) {
		return stale.ErrChanged
	}
	slots, err := r.Contests.Arrange(r.Ctx, c, posted.Has("reletter"), func(problemID string) (int, string) {
		problemID = cmp.Or(aliases[problemID], problemID)
		return posted.WholeNumber("position."+problemID, contest.MaxProblems), strings.TrimSpace(posted.Get("label." + problemID))
	})
	r.Audit("contest.arrange", "problems", slots)
	return err
}
