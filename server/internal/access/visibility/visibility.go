// Package visibility is the one rule of who may see what. Pages, live updates and exports read contests and
// submissions through a Viewer, to whom whatever is hidden is simply not found.
package visibility

import (
	"context"
	"errors"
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
	Place Place
	store *store.Store
	// entrants holds the user's *store.Entrant, or a nil one, by contest, so that a request reads it once.
	entrants *sync.Map
	// A Public view has no User, but keeps whether there was one, and is let in where the viewer behind it is.
	loggedIn bool
	behind   *Viewer
	// forRun marks the view from which a run's own board is made, and from which the run therefore hides nothing.
	forRun bool
}

// For returns the view of a user, or of a visitor if user is nil.
func For(records *store.Store, user *store.User) Viewer {
	return Viewer{User: user, Now: records.Now(), store: records, entrants: &sync.Map{}, loggedIn: user != nil}
}

// Again returns the same person's view at the present, for a stream.
func (v Viewer) Again() Viewer {
	if v.behind != nil {
		return v.behind.Again().Public()
	}
	return For(v.store, v.User).At(v.Place)
}

// Account is whose login lets the viewer in, also behind a Public view. It is nil for a visitor.
func (v Viewer) Account() *store.User { return v.self().User }

// userID is 0 for a visitor.
func (v Viewer) userID() int64 {
	if v.User == nil {
		return 0
	}
	return v.User.ID
}

func (v Viewer) Person() access.Person { return v.User.Person() }

func (v Viewer) Can(action access.Action, scope access.Scope) bool {
	return v.Person().Can(action, scope)
}

// Submission finds a submission. Whoever finds it may also read its source.
func (v Viewer) Submission(ctx context.Context, id int64) (*store.SubmissionSummary, error) {
	// A duty comes first: as authors, an exam's staff would not be told their own verdicts.
	if found, err := v.staffSubmission(ctx, id); !errors.Is(err, store.ErrNotFound) {
		return found, err
	}
	found, err := v.store.Submission(ctx, v.restrict(store.SubmissionFilter{}), id)
	if err != nil || found.ContestID == store.PracticeID {
		return found, ifNotFound(err, errNoSubmission)
	}
	contest, err := v.store.Contest(ctx, found.ContestID)
	if err == nil {
		err = v.CheckPlace(ctx, contest)
	}
	if err != nil {
		return nil, err
	}
	return found, nil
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
		filter.Reader = &store.Reader{Outsider: v.asOutsider(), At: v.Now}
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
	if !v.seesFaults(submission) {
		judgement.Fault = ""
	}
	return judgement, nil
}

// seesFaults needs the right to the problem too, since a judge error's cause can quote a test.
func (v Viewer) seesFaults(submission *store.SubmissionSummary) bool {
	return v.Can(access.ReadSubmissions, access.Contest(submission.ContestID)) && v.Can(access.EditProblems, access.Problem(submission.ProblemID))
}

// Judgements lists a submission's, newest first. Its author gets only those that have been current, and that the
// contest's rule tells.
func (v Viewer) Judgements(ctx context.Context, submission *store.SubmissionSummary) ([]store.JudgementSummary, error) {
	judgements, err := v.store.Judgements(ctx, submission.ID)
	for i := 0; i < len(judgements) && !v.seesFaults(submission); i++ {
		judgements[i].Fault = ""
	}
	if err != nil || v.Can(access.ReadSubmissions, access.Contest(submission.ContestID)) {
		return judgements, err
	}
	contest, err := v.Contest(ctx, submission.ContestID)
	if err != nil {
		return nil, err
	}
	return told(contest.Window(nil), submission.CreatedAt, judgements), nil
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
