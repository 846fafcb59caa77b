package visibility

import (
	"context"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// newComments is for how long a comment is listed among the new ones.
const newComments = 14 * 24 * time.Hour

// openHomework lists the viewer's by deadline: all, or those that have a problem.
func (v Viewer) openHomework(ctx context.Context, problemID string) ([]store.OpenHomework, error) {
	if v.User == nil {
		return nil, nil
	}
	open, err := v.store.OpenHomework(ctx, v.User.ID, problemID, v.Now)
	return slices.DeleteFunc(open, func(each store.OpenHomework) bool { return each.Contest.Audience == access.Staff }), err
}

// Due is an open homework with the viewer's progress.
type Due struct {
	Contest          *store.Contest
	Deadline         time.Time
	Solved, Problems int
	// Overdue tells that only the late window is left.
	Overdue bool
}

// Due lists the viewer's open homework by deadline.
func (v Viewer) Due(ctx context.Context) (due []Due, err error) {
	open, err := v.openHomework(ctx, "")
	for _, each := range open {
		problems, aliases, err := v.problems(ctx, each.Contest)
		if err != nil {
			return nil, err
		}
		row, err := v.ownRow(ctx, boardFilter{contest: each.Contest, problems: problems, aliases: aliases}, each.Entrant)
		if err != nil {
			return nil, err
		}
		deadline := each.Contest.Deadline(each.Entrant)
		due = append(due, Due{each.Contest, deadline, row.Solved, len(problems), !v.Now.Before(deadline)})
	}
	return due, err
}

// HomeworkWith returns the open homework for which the viewer should solve a problem, or nil if there is none. Of
// several, it is the one that is due first, among those in which the problem is still unsolved if there are any.
func (v Viewer) HomeworkWith(ctx context.Context, problemID string) (*store.Contest, error) {
	open, err := v.openHomework(ctx, problemID)
	if len(open) == 0 {
		return nil, err
	}
	for i := 0; len(open) > 1 && i < len(open); i++ {
		only := []store.ContestProblem{{Problem: store.Problem{ID: problemID}}}
		if row, err := v.ownRow(ctx, boardFilter{contest: open[i].Contest, problems: only}, open[i].Entrant); err != nil || row.Solved == 0 {
			return open[i].Contest, err
		}
	}
	return open[0].Contest, nil
}

// NewComments lists the viewer's submissions that have lately got a comment.
func (v Viewer) NewComments(ctx context.Context, limit int) ([]store.SubmissionSummary, error) {
	if v.User == nil {
		return nil, nil
	}
	return v.store.Commented(ctx, &store.Reader{Outsider: v.asOutsider(), At: v.Now}, v.Now.Add(-newComments), limit)
}
