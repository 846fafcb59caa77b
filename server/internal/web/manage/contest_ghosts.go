package manage

import (
	"cmp"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// Ghosts matches an imported contest's problems to the site's, so that it can be entered virtually.
var Ghosts = Tab{"ghosts", "/ghosts", loadGhosts}

type ghostsPage struct {
	manageFrame
	Problems []ghostProblem
}

type ghostProblem struct {
	store.ContestProblem
	// Seen is the match that the form started from, and Typed is in its field.
	Seen, Typed string
	// Match is the site's problem that Typed names, or nil. A Suggested one is not saved yet.
	Match     *store.BankProblem
	Suggested bool
}

// ghostsOf returns an archive's problems, and those that they may be matched to.
func ghostsOf(r *kit.Request, c *store.Contest) ([]store.ContestProblem, *visibility.Bank, error) {
	if !c.Archived {
		return nil, nil, store.ErrNotFound
	}
	listed, listedErr := r.Viewer.Problems(r.Ctx, c)
	bank, err := r.Viewer.UsableProblems(r.Ctx)
	return listed, bank, cmp.Or(listedErr, err)
}

func loadGhosts(r *kit.Request, frame manageFrame) (any, error) {
	listed, bank, bankErr := ghostsOf(r, frame.Contest)
	matches, err := r.Store.Matches(r.Ctx, frame.Contest.ID)
	page := ghostsPage{manageFrame: frame}
	for i := 0; i < len(listed) && bankErr == nil; i++ {
		id := listed[i].ID
		entry := ghostProblem{ContestProblem: listed[i], Seen: matches[id], Typed: matches[id]}
		if frame.Form != nil {
			entry.Seen, entry.Typed = frame.Form.Get("seen."+id), frame.Form.Get("match."+id)
		} else if len(matches) == 0 {
			entry.Typed = likelyMatch(bank, listed[i].Problem)
			entry.Suggested = entry.Typed != ""
		}
		entry.Match = bank.Named(entry.Typed)
		page.Problems = append(page.Problems, entry)
	}
	return page, cmp.Or(bankErr, err)
}

// likelyMatch is the id of a published problem with the same title, or else with the same id.
func likelyMatch(bank *visibility.Bank, imported store.Problem) (id string) {
	for _, problem := range bank.Problems {
		switch {
		case problem.VersionID == 0:
		case strings.EqualFold(problem.Title("en"), imported.Title("en")):
			return problem.ID
		case problem.ID == imported.ID:
			id = problem.ID
		}
	}
	return id
}

func SaveGhosts(r *kit.Request, c *store.Contest, posted kit.Form) error {
	listed, bank, err := ghostsOf(r, c)
	if err != nil {
		return err
	}
	return r.Store.ChangeMatches(r.Ctx, c.ID, func(matches map[string]string) error {
		var described []string
		for _, problem := range listed {
			match, sent, seen := matches[problem.ID], strings.TrimSpace(posted.Get("match."+problem.ID)), matches[problem.ID]
			if posted.Has("seen." + problem.ID) {
				seen = posted.Get("seen." + problem.ID)
			}
			if found := bank.Named(sent); found != nil && found.VersionID != 0 {
				sent = found.ID
			} else if sent != "" && sent != seen {
				return contest.NoSuchProblem(sent)
			}
			if err := stale.Merge(&match, seen, sent); err != nil {
				return err
			}
			matches[problem.ID], described = match, append(described, problem.Label+"="+match)
		}
		r.Audit("contest.ghosts", "problems", strings.Join(described, " "))
		return nil
	})
}
