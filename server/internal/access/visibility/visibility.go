// Package visibility is the one rule of who may see what. Pages, live updates and exports read contests and
// submissions through a Viewer, to whom whatever is hidden is simply not found.
package visibility

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Viewer reads the store as one person.
type Viewer struct {
	// User is nil for a visitor who is not logged in.
	User *store.User
	// Now is the one moment at which all of a request's decisions are made.
	Now   time.Time
	store *store.Store
	// entrants holds the user's *store.Entrant, or a nil one, by contest, so that a request reads it once.
	entrants *sync.Map
}

// For returns the view of a user, or of a visitor if user is nil.
func For(records *store.Store, user *store.User) Viewer {
	return Viewer{user, records.Now(), records, &sync.Map{}}
}

// Public returns the view of a visitor, at the same moment.
func (v Viewer) Public() Viewer { return Viewer{Now: v.Now, store: v.store} }

// Again returns the same person's view at the present, for a stream.
func (v Viewer) Again() Viewer { return For(v.store, v.User) }

// Role is access.Visitor for someone who is not logged in.
func (v Viewer) Role() access.Role {
	if v.User == nil {
		return access.Visitor
	}
	return v.User.Role
}

func (v Viewer) Can(action access.Action, scope access.Scope) bool {
	return v.Role().Can(action, scope)
}

// Submission finds a submission. Whoever finds it may also read its source.
func (v Viewer) Submission(ctx context.Context, id int64) (*store.SubmissionSummary, error) {
	return v.store.Submission(ctx, v.restrict(store.SubmissionFilter{}), id)
}

// Submissions lists submissions: everyone's for whoever may read them, otherwise the viewer's own and the team's.
func (v Viewer) Submissions(ctx context.Context, filter store.SubmissionFilter, page store.Page) ([]store.SubmissionSummary, error) {
	return v.store.Submissions(ctx, v.restrict(filter), page)
}

// SubmittedProblems lists the problems of the submissions that the viewer can list, in one contest or, with "", in all.
// If there are more than most, it lists none.
func (v Viewer) SubmittedProblems(ctx context.Context, contestID string, most int) (listed []store.Problem, tooMany bool, err error) {
	return v.store.SubmittedProblems(ctx, v.restrict(store.SubmissionFilter{ContestID: contestID}).Reader, contestID, most)
}

// SubmittedContests lists the contests of the submissions that the viewer can list.
func (v Viewer) SubmittedContests(ctx context.Context) ([]store.Contest, error) {
	return v.store.SubmittedContests(ctx, v.restrict(store.SubmissionFilter{}).Reader)
}

// restrict also hides a submission along with its problem, so that an old solution is of no use in a contest.
func (v Viewer) restrict(filter store.SubmissionFilter) store.SubmissionFilter {
	if !v.Can(access.ReadSubmissions, access.Contest(filter.ContestID)) {
		if filter.Reader = (&store.Reader{At: v.Now}); v.User != nil {
			filter.Reader.UserID = v.User.ID
		}
	}
	return filter
}

// Judgement returns a submission's current judgement, without what is for organizers only.
func (v Viewer) Judgement(ctx context.Context, submission *store.SubmissionSummary) (*store.Judgement, error) {
	judgement, err := v.store.Judgement(ctx, submission.JudgementID)
	if err != nil {
		return nil, err
	}
	version, err := v.store.Version(ctx, judgement.VersionID)
	if err != nil {
		return nil, err
	}
	judgement.Tests = v.TestResults(version, judgement.Tests)
	if !v.Can(access.ReadSubmissions, access.Contest(submission.ContestID)) {
		judgement.Fault = ""
	}
	return judgement, nil
}

// Judgements lists a submission's, newest first. Its author gets only those that have been current, and that the
// contest's rule tells.
func (v Viewer) Judgements(ctx context.Context, submission *store.SubmissionSummary) ([]store.JudgementSummary, error) {
	judgements, err := v.store.Judgements(ctx, submission.ID)
	if err != nil || v.Can(access.ReadSubmissions, access.Contest(submission.ContestID)) {
		return judgements, err
	}
	contest, err := v.Contest(ctx, submission.ContestID)
	if err != nil {
		return nil, err
	}
	for i := range judgements {
		judgements[i].Fault = ""
	}
	window := contest.Window(nil)
	return slices.DeleteFunc(judgements, func(j store.JudgementSummary) bool { return j.IsPreview || !window.Tells(j.Verdict) }), nil
}

// SeesProgress reports whether the viewer may watch a submission's tests as they end.
func (v Viewer) SeesProgress(ctx context.Context, submission *store.SubmissionSummary) (bool, error) {
	contest, err := v.Contest(ctx, submission.ContestID)
	return err == nil && (contest.Window(nil).TellsAll() || v.Can(access.ReadSubmissions, access.Contest(contest.ID))), err
}

// TestResults returns a copy of the results that quotes no test hidden from the viewer.
func (v Viewer) TestResults(version *store.Version, results []judge.TestResult) []judge.TestResult {
	visible := slices.Clone(results)
	for i, result := range visible {
		if !v.SeesTest(version, problems.Test{Name: result.Name}) {
			visible[i].Message = message.Message{}
			// A program can put a byte of the test in its exit status.
			if visible[i].Diagnostic, visible[i].ExitStatus = "", 0; result.Cause != "" {
				visible[i].Detail = ""
			}
		}
	}
	return visible
}

// SeesTest reports whether the viewer may read a test's input and answer. Those of an interactive problem's samples
// are the checker's secret.
func (v Viewer) SeesTest(version *store.Version, test problems.Test) bool {
	return test.IsSample() && !version.Interactive || v.Can(access.EditProblems, access.Problem(version.ProblemID))
}
