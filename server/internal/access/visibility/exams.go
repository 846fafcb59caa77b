package visibility

import (
	"context"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/store"
)

// told leaves the judgements that an entrant may learn of. Until all may be, each has the time of its submission: the
// real one would tell how long the programs before it in the queue have run.
func told(window store.Window, received time.Time, judgements []store.JudgementSummary) []store.JudgementSummary {
	judgements = slices.DeleteFunc(judgements, func(j store.JudgementSummary) bool { return j.IsPreview || !window.Tells(j.Verdict) })
	for i := 0; i < len(judgements) && !window.TellsAll(); i++ {
		judgements[i].CreatedAt = received
	}
	return judgements
}

// HandedIn returns, by problem, the submission that counts for the viewer's entrant in an exam.
func (v Viewer) HandedIn(ctx context.Context, contest *store.Contest) (map[string]*store.SubmissionSummary, error) {
	entrant, err := v.Entrant(ctx, contest)
	if entrant == nil || !contest.Ranking.IsExam() {
		return nil, err
	}
	listed, err := v.Submissions(ctx, store.SubmissionFilter{ContestID: contest.ID, EntrantID: entrant.ID}, store.Page{Limit: -1})
	last, window := map[string]*store.SubmissionSummary{}, contest.Window(entrant)
	for i, each := range listed { // The highest id is first, and wins at equal times.
		if later := last[each.ProblemID]; !each.Ignored && window.Counts(each.CreatedAt) && (later == nil || each.CreatedAt.After(later.CreatedAt)) {
			last[each.ProblemID] = &listed[i]
		}
	}
	return last, err
}
