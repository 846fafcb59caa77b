package visibility

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// isTrustedIn is true of a contest's staff, apart from a contestant on its jury, who may be an entrant of the very contest
// that holds a problem.
func (v Viewer) isTrustedIn(contestID string) bool {
	return v.Can(access.Preview, access.Contest(contestID)) && !v.Person().Role.Can(access.Compete, access.Site())
}

// To all but their readers, these are ErrNotFound.
var (
	// errHeldFromYou names the cause, since lists still show the problem.
	errHeldFromYou = refusal.New(http.StatusNotFound, "holds.error.own").Saying("a contest of yours holds the problem: %w", store.ErrNotFound)
	// These two are also for what does not exist, so they can mention holds and tell of none.
	errNoProblem    = refusal.New(http.StatusNotFound, "holds.error.problem").Saying("%w", store.ErrNotFound)
	errNoSubmission = refusal.New(http.StatusNotFound, "holds.error.submission").Saying("%w", store.ErrNotFound)
)

func ifNotFound(err, instead error) error {
	if errors.Is(err, store.ErrNotFound) {
		return instead
	}
	return err
}

// hidesWithheld reports whether one of a contest's problems is Withheld, and hidden from the viewer for that. The
// contest's staff keep it if they may edit it, or are trusted with every contest that holds it.
func (v Viewer) hidesWithheld(ctx context.Context, contest *store.Contest, problem *store.ContestProblem) (bool, error) {
	switch {
	case !problem.Withheld:
		return false, nil
	case !v.isTrustedIn(contest.ID):
		return true, nil
	case v.Can(access.EditProblems, access.Problem(problem.ID)):
		return false, nil
	}
	held, err := v.heldByOthers(ctx, problem.ID, access.Preview)
	return err != nil || held[problem.ID], err
}

// heldByOthers has the problems that are held from everyone by a contest in which the viewer may not do an action. With
// an id, it looks only at that problem.
func (v Viewer) heldByOthers(ctx context.Context, problemID string, action access.Action) (map[string]bool, error) {
	holds, err := v.store.Holds(ctx, problemID, v.Now)
	held := map[string]bool{}
	for _, hold := range holds {
		held[hold.ProblemID] = held[hold.ProblemID] || !v.Can(action, access.Contest(hold.ContestID))
	}
	return held, err
}

// checkUnheld fails if a contest must keep a problem from the viewer for another's sake.
func (v Viewer) checkUnheld(ctx context.Context, contestID, problemID string) error {
	if v.User == nil || v.isTrustedIn(contestID) {
		return nil
	}
	withheld, err := v.store.IsWithheldFrom(ctx, v.User.ID, contestID, problemID, v.Now)
	if withheld {
		return errHeldFromYou
	}
	return err
}

// WithheldFromEntrants lists the labels of the problems that some entrant cannot open, to warn the managers of a contest
// that has not ended. Nobody else gets any.
func (v Viewer) WithheldFromEntrants(ctx context.Context, contest *store.Contest) ([]string, error) {
	if !v.Can(access.ManageContest, access.Contest(contest.ID)) || contest.Window(nil).HasEnded(v.Now) {
		return nil, nil
	}
	return v.store.WithheldFromEntrants(ctx, contest.ID, v.Now)
}

// ReadsSources reports whether the viewer may read what anyone has submitted to a problem that a contest lists, or once had.
func (v Viewer) ReadsSources(ctx context.Context, contestID, problemID string) (bool, error) {
	if !v.Can(access.ReadSubmissions, access.Contest(contestID)) || !v.isTrustedIn(contestID) && strings.HasPrefix(problemID, aliasPrefix) {
		return false, nil
	}
	err := v.checkUnheld(ctx, contestID, problemID)
	if errors.Is(err, errHeldFromYou) {
		return false, nil
	}
	return err == nil, err
}

// staffSubmission finds a submission that one of the viewer's duties opens.
func (v Viewer) staffSubmission(ctx context.Context, id int64) (*store.SubmissionSummary, error) {
	if len(v.Person().Duties) == 0 {
		return nil, store.ErrNotFound
	}
	found, err := v.store.Submission(ctx, store.SubmissionFilter{}, id)
	if err != nil {
		return nil, err
	}
	if reads, err := v.ReadsSources(ctx, found.ContestID, found.ProblemID); !reads {
		return nil, cmp.Or[error](err, store.ErrNotFound)
	}
	return found, nil
}

// CheckMove fails unless the viewer may have a contest use a problem's published version, which may be a secret.
func (v Viewer) CheckMove(ctx context.Context, contest *store.Contest, problemID string) error {
	problem, err := v.store.ContestProblem(ctx, contest.ID, problemID, v.Now)
	if err == nil {
		err = v.CheckReads(ctx, contest, problem)
	}
	if err != nil || !contest.ByTeacher {
		return err
	}
	usable, err := v.UsableProblems(ctx)
	if err == nil && usable.Find(problemID) == nil {
		return refusal.New(http.StatusForbidden, "holds.error.version")
	}
	return err
}

// aliasPrefix starts no real id.
const aliasPrefix = "-"

// Aliases has the ids under which Problems lists those of a contest's problems that are withheld, by their real ids.
func (v Viewer) Aliases(ctx context.Context, contest *store.Contest) (map[string]string, error) {
	_, aliases, err := v.problems(ctx, contest)
	return aliases, err
}

// Uses are the other contests through which entrants may know a problem.
type Uses struct {
	// Known are those that the viewer knows of.
	Known []store.Contest
	// Of the rest, the viewer learns only whether a contest or a homework has yet to end.
	InContest, InHomework bool
}

func (v Viewer) OtherUses(ctx context.Context, problemID, exceptContestID string) (uses Uses, err error) {
	contests, err := v.store.OtherUses(ctx, problemID, exceptContestID)
	for _, contest := range contests {
		switch known, err := v.knows(ctx, &contest); {
		case err != nil:
			return Uses{}, err
		case known:
			uses.Known = append(uses.Known, contest)
		case !contest.Window(nil).HasEnded(v.Now):
			uses.InContest, uses.InHomework = uses.InContest || !contest.Homework, uses.InHomework || contest.Homework
		}
	}
	return uses, err
}
