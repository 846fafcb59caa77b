package visibility

import (
	"context"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Upsolved has an entry for each problem to which the viewer or the team has submitted since a contest's end. It is true
// for those that were solved then.
func (v Viewer) Upsolved(ctx context.Context, contest *store.Contest) (map[string]bool, error) {
	window, err := v.Window(ctx, contest)
	if err != nil || v.User == nil || !window.HasEnded(v.Now) {
		return nil, err
	}
	filter := store.SubmissionFilter{ContestID: contest.ID}
	if v.Can(access.ReadSubmissions, access.Contest(contest.ID)) {
		filter.UserID = v.User.ID
	}
	submissions, err := v.Submissions(ctx, filter, store.Page{Limit: -1})
	solved := map[string]bool{}
	for _, each := range submissions {
		if window.HasEnded(each.CreatedAt) {
			solved[each.ProblemID] = solved[each.ProblemID] || each.Verdict == judge.Accepted && !each.Partial
		}
	}
	return solved, err
}
