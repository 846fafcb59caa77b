package visibility

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

var (
	errHacksPaused = refusal.New(http.StatusForbidden, "hacks.error.paused").Saying("the problem is in a contest that is not over")
	errNotSolved   = refusal.New(http.StatusForbidden, "hacks.error.unsolved").Saying("only those who have solved the problem can hack")
)

// checkHacksUnpaused fails while a contest holds the problem from the viewer, while one that has it is running or still
// frozen, and while the viewer has it in a virtual run. A contest that only borrows it does not pause others' hacks.
func (v Viewer) checkHacksUnpaused(ctx context.Context, contestID, problemID string) error {
	if raced, err := v.racesProblem(ctx, problemID); err != nil || raced {
		return cmp.Or[error](err, errHacksPaused)
	}
	if held, err := v.store.IsHeldFrom(ctx, v.userID(), problemID, v.Now); err != nil || held {
		return cmp.Or[error](err, errHacksPaused)
	}
	contests, err := v.store.ContestsWith(ctx, problemID, contestID)
	if slices.ContainsFunc(contests, func(contest store.Contest) bool {
		window := contest.Window(nil)
		return window.HasStarted(v.Now) && (!window.HasEnded(v.Now) || window.AwaitsThaw())
	}) {
		return errHacksPaused
	}
	return err
}

// HackTargets lists the submissions that the viewer may read in order to hack them, or finds the one with an id other
// than 0. The contest is one that the viewer has found.
func (v Viewer) HackTargets(ctx context.Context, contest *store.Contest, problemID string, id int64, page store.Page) ([]store.HackTarget, error) {
	if open, err := v.store.IsOpenToHacks(ctx, store.OpeningOf(contest.ID, problemID)); !open {
		return nil, cmp.Or[error](err, store.ErrNotFound)
	}
	if sees, err := v.SeesBoard(ctx, contest); !sees {
		return nil, cmp.Or[error](err, ErrBoardHidden)
	}
	if err := v.checkHacksUnpaused(ctx, contest.ID, problemID); err != nil {
		return nil, err
	}
	own := store.SubmissionFilter{ProblemID: problemID, Verdict: judge.Accepted, Reader: &store.Reader{Outsider: v.asOutsider(), At: v.Now}}
	accepted, err := v.store.Submissions(ctx, own, store.Page{Limit: -1})
	if !slices.ContainsFunc(accepted, func(s store.SubmissionSummary) bool { return !s.Partial && !s.Ignored }) {
		return nil, cmp.Or[error](err, errNotSolved)
	}
	return v.store.HackTargets(ctx, contest.ID, problemID, id, page)
}

// Hack finds one for its sender, and for whoever edits its problem. A successful one is also for those who can open the
// hacked submission.
func (v Viewer) Hack(ctx context.Context, id int64) (*store.Hack, error) {
	hack, err := v.store.Hack(ctx, id)
	switch {
	case err != nil:
	case v.Can(access.EditProblems, access.Problem(hack.ProblemID)):
	case v.isSender(hack):
		if _, err = v.Contest(ctx, hack.ContestID); err == nil {
			err = v.checkHacksUnpaused(ctx, hack.ContestID, hack.ProblemID)
		}
	case hack.IsSuccessful():
		if _, err = v.Submission(ctx, hack.SubmissionID); err == nil {
			err = v.checkHacksUnpaused(ctx, hack.ContestID, hack.ProblemID)
		}
	default:
		err = store.ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return v.trimHack(hack), nil
}

func (v Viewer) isSender(hack *store.Hack) bool { return v.User != nil && v.User.ID == hack.UserID }

// trimHack takes out what is for staff only. Someone who only edits the problem gets the input, but learns of neither person.
func (v Viewer) trimHack(hack *store.Hack) *store.Hack {
	edits := v.Can(access.EditProblems, access.Problem(hack.ProblemID))
	if hack.State == store.HackFailed && !edits {
		hack.Report.Reason = message.Message{}
	}
	if !v.Can(access.ReadSubmissions, access.Contest(hack.ContestID)) {
		if hack.Hacker = ""; edits && !v.isSender(hack) {
			hack.ContestID, hack.SubmissionID, hack.Report.Got = "", 0, ""
		}
	}
	return hack
}

// HacksOf lists the successful hacks of a submission that the viewer has found.
func (v Viewer) HacksOf(ctx context.Context, submission *store.SubmissionSummary) ([]store.Hack, error) {
	const most = 5
	hacks, err := v.hacks(ctx, store.HackFilter{SubmissionID: submission.ID, States: []store.HackState{store.HackSuccessful}}, store.Page{Limit: most})
	if len(hacks) == 0 || v.Can(access.EditProblems, access.Problem(submission.ProblemID)) {
		return hacks, err
	}
	if err = v.checkHacksUnpaused(ctx, submission.ContestID, submission.ProblemID); errors.Is(err, errHacksPaused) {
		return nil, nil
	}
	return hacks, err
}

// SentHacks lists the viewer's own, where HackTargets has let the viewer in.
func (v Viewer) SentHacks(ctx context.Context, contestID, problemID string, page store.Page) ([]store.Hack, error) {
	return v.hacks(ctx, store.HackFilter{UserID: v.User.ID, ContestID: contestID, ProblemID: problemID}, page)
}

// HacksToReview lists those that show a gap in a problem's tests or a fault in its programs, for whoever edits it.
func (v Viewer) HacksToReview(ctx context.Context, problemID string, page store.Page) ([]store.Hack, error) {
	if !v.Can(access.EditProblems, access.Problem(problemID)) {
		return nil, store.ErrNotFound
	}
	return v.hacks(ctx, store.HackFilter{ProblemID: problemID, States: []store.HackState{store.HackSuccessful, store.HackFailed}}, page)
}

func (v Viewer) hacks(ctx context.Context, filter store.HackFilter, page store.Page) ([]store.Hack, error) {
	hacks, err := v.store.Hacks(ctx, filter, page)
	for i := range hacks {
		v.trimHack(&hacks[i])
	}
	return hacks, err
}

// CountHacks counts the submissions of others that a person has hacked, where the viewer sees the leaderboard.
func (v Viewer) CountHacks(ctx context.Context, profile *Profile) (total int, err error) {
	counts, err := v.store.HackCounts(ctx, profile.userID)
	for _, each := range counts {
		contest, err := v.Contest(ctx, each.ContestID)
		sees := false
		if err == nil {
			sees, err = v.SeesBoard(ctx, contest)
		}
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return 0, err
		} else if sees {
			total += each.Count
		}
	}
	return total, err
}

// StaffSubmissions lists a problem's submissions, newest first, in the contests where the viewer may read everyone's.
// With a verdict, it lists only those that have it.
func (v Viewer) StaffSubmissions(ctx context.Context, problemID string, verdict judge.Verdict) ([]store.SubmissionSummary, error) {
	all, err := v.store.Submissions(ctx, store.SubmissionFilter{ProblemID: problemID, Verdict: verdict}, store.Page{Limit: -1})
	return slices.DeleteFunc(all, func(s store.SubmissionSummary) bool {
		return !v.Can(access.ReadSubmissions, access.Contest(s.ContestID))
	}), err
}
