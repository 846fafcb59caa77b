// Package solve serves what a contestant works with: contests, problems, the editor and submissions.
package solve

import (
	"cmp"
	"html/template"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestPage struct {
	kit.ContestFrame
	Problems kit.Paged[problemEntry]
	Filter   problemFilter
	// Entrant is the viewer's, or nil.
	Entrant *store.Entrant
	// Current holds the running and upcoming contests, on the front page.
	Current    []contestLink
	SiteNotice template.HTML
}

type problemEntry struct {
	store.ContestProblem
	Solvers int
	// Own is the viewer's result.
	Own standings.Cell
	// TriedLate and SolvedLate tell what the viewer did after the end.
	TriedLate, SolvedLate bool
}

// ShowContest shows practice where the path names no contest.
func ShowContest(r *kit.Request) error {
	frame, err := r.OpenContestByID(cmp.Or(r.Gin.Param("contest"), store.PracticeID), "problems")
	if err != nil {
		return err
	}
	contest := frame.Contest
	listed, err := r.Viewer.Problems(r.Ctx, contest)
	if err != nil {
		return err
	}
	page := contestPage{ContestFrame: frame, Filter: loadProblemFilter(r, contest, len(listed))}
	if page.Entrant, err = r.Viewer.Entrant(r.Ctx, contest); err != nil {
		return err
	}
	own := &standings.Row{}
	if page.Entrant != nil {
		if own, err = r.Viewer.OwnResults(r.Ctx, contest, page.Entrant); err != nil {
			return err
		}
	}
	upsolved, err := r.Viewer.Upsolved(r.Ctx, contest)
	if err != nil {
		return err
	}
	entries := make([]problemEntry, len(listed))
	for i, problem := range listed {
		entries[i] = problemEntry{ContestProblem: problem, Own: own.Cell(i)}
		entries[i].SolvedLate, entries[i].TriedLate = upsolved[problem.ID]
	}
	page.Problems = kit.PageOf(r, page.Filter.apply(entries))
	var shown []string
	for _, entry := range page.Problems.Items {
		shown = append(shown, entry.ID)
	}
	solvers, err := r.Viewer.Solvers(r.Ctx, contest, shown)
	if err != nil {
		return err
	}
	for i, count := range solvers {
		page.Problems.Items[i].Solvers = count
	}
	if contest.IsPractice() {
		current, err := r.Viewer.UnendedContests(r.Ctx, kit.RecentShown)
		if err != nil {
			return err
		}
		page.Current, page.SiteNotice = contestLinks(r, current, "/contests/"), r.Identity().NoticeHTML
	}
	return r.Render(http.StatusOK, "contest", page)
}

// maxUnfilteredProblems is how many problems a contest lists with no filter above them.
const maxUnfilteredProblems = 15

// problemFilter narrows a list of problems. Status is "solved", "unsolved" or "".
type problemFilter struct {
	Search, Status string
	Offered        bool
}

func loadProblemFilter(r *kit.Request, contest *store.Contest, count int) problemFilter {
	filter := problemFilter{Search: strings.TrimSpace(r.Gin.Query("q"))}
	if status := r.Gin.Query("status"); status == "solved" || status == "unsolved" {
		filter.Status = status
	}
	filter.Offered = filter.Active() || count > maxUnfilteredProblems || contest.IsPractice() && count > 0
	return filter
}

// Active reports whether the filter can leave a problem out.
func (f problemFilter) Active() bool { return f.Search != "" || f.Status != "" }

// apply searches the id and the titles in every language, ignoring case and width.
func (f problemFilter) apply(entries []problemEntry) []problemEntry {
	search := store.UsernameKey(f.Search)
	return slices.DeleteFunc(entries, func(entry problemEntry) bool {
		names := strings.Join(append(slices.Collect(maps.Values(entry.Titles)), entry.ID), "\n")
		return !strings.Contains(store.UsernameKey(names), search) || f.Status != "" && (entry.Own.Solved || entry.SolvedLate) != (f.Status == "solved")
	})
}
