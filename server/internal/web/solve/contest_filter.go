package solve

import (
	"maps"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// maxUnfilteredProblems is how many problems a contest lists with no filter above them.
const maxUnfilteredProblems = 15

// loadProblemFilter narrows a list of problems. Status is "solved", "unsolved" or "".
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
		return !strings.Contains(store.UsernameKey(names), search) || f.Status != "" && entry.Own.Solved != (f.Status == "solved")
	})
}
