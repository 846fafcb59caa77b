package visibility

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ErrNotInvited keeps the statements of a running contest with invited entry from outsiders.
var ErrNotInvited = refusal.New(http.StatusForbidden, "contest.error.not_invited").
	Saying("the contest is for invited entrants")

// Contest finds a contest that the viewer may know of, with its name and times.
func (v Viewer) Contest(ctx context.Context, id string) (*store.Contest, error) {
	if err := v.CheckLogin(ctx); err != nil {
		return nil, err
	}
	contest, err := v.store.Contest(ctx, id)
	if err != nil {
		return nil, err
	}
	if known, err := v.knows(ctx, contest); !known {
		return nil, cmp.Or[error](err, store.ErrNotFound)
	}
	if contest.IsReplay() {
		return v.asRun(ctx, contest)
	}
	return contest, nil
}

// Contests lists all but practice, the latest start first.
func (v Viewer) Contests(ctx context.Context, page store.Page) ([]store.Contest, error) {
	return v.store.Contests(ctx, v.outsider(), page)
}

// UnendedContests lists those that are running or upcoming, the earliest start first.
func (v Viewer) UnendedContests(ctx context.Context, limit int) ([]store.Contest, error) {
	return v.store.UnendedContests(ctx, v.outsider(), v.Now, limit)
}

// ContestsKeeping lists those that the viewer could move to a problem's published version.
func (v Viewer) ContestsKeeping(ctx context.Context, problemID string) ([]store.Contest, error) {
	keeping, err := v.store.ContestsKeeping(ctx, problemID)
	return slices.DeleteFunc(keeping, func(c store.Contest) bool { return !v.Can(access.ManageContest, access.Contest(c.ID)) }), err
}

// Entrant returns the viewer's entrant in a contest, or nil.
func (v Viewer) Entrant(ctx context.Context, contest *store.Contest) (*store.Entrant, error) {
	if v.User == nil {
		return nil, nil
	}
	if known, ok := v.entrants.Load(contest.ID); ok {
		return known.(*store.Entrant), nil
	}
	entrant, err := v.store.EntrantOf(ctx, contest.ID, v.User.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	v.entrants.Store(contest.ID, entrant)
	return entrant, nil
}

// Window returns the times that hold for the viewer in a contest.
func (v Viewer) Window(ctx context.Context, contest *store.Contest) (store.Window, error) {
	entrant, err := v.Entrant(ctx, contest)
	return contest.Window(entrant), err
}

// Problems lists a contest's problems: none before the start. One that is withheld leaves practice. In an ended contest
// it keeps its column, whose results stand, but has only its label. So has each for whoever has yet to press Start.
func (v Viewer) Problems(ctx context.Context, contest *store.Contest) ([]store.ContestProblem, error) {
	listed, _, err := v.problems(ctx, contest)
	return listed, err
}

// problems also returns the ids that stand in for those of withheld problems.
func (v Viewer) problems(ctx context.Context, contest *store.Contest) (listed []store.ContestProblem, aliases map[string]string, err error) {
	previews := v.Can(access.Preview, access.Contest(contest.ID))
	window, err := v.Window(ctx, contest)
	if err != nil || !window.HasStarted(v.Now) && !previews {
		return nil, nil, err
	}
	listed, err = v.store.ContestProblems(ctx, contest, v.Now)
	if contest.IsPractice() {
		return listed, nil, err
	}
	aliases = map[string]string{}
	for i, problem := range listed {
		if hidden, err := v.hidesWithheld(ctx, contest, &problem); err != nil {
			return nil, nil, err
		} else if hidden || window.AwaitsStart(v.Now) && !previews {
			aliases[problem.ID] = aliasPrefix + problem.Label
			listed[i].Problem = store.Problem{ID: aliases[problem.ID], Titles: store.Titles{"en": problem.Label}}
			listed[i].BaseName, listed[i].Withheld = "", true
		}
	}
	return listed, aliases, err
}

// Problem finds one of a contest's problems, for a viewer who may read its statement.
func (v Viewer) Problem(ctx context.Context, contest *store.Contest, id string) (*store.ContestProblem, error) {
	problem, err := v.store.ContestProblem(ctx, contest.ID, id, v.Now)
	if err == nil {
		err = v.CheckReads(ctx, contest, problem)
	}
	if err = ifNotFound(err, errNoProblem); err == nil {
		err = v.checkUnheld(ctx, contest.ID, id)
	}
	if err == nil {
		err = v.checkOutsideRun(ctx, contest, id)
	}
	if err == nil {
		err = v.TakePlace(ctx, contest)
	}
	if err != nil {
		return nil, err
	}
	return problem, nil
}

// CheckReads fails unless the viewer may read the statement of one of a contest's problems.
func (v Viewer) CheckReads(ctx context.Context, contest *store.Contest, problem *store.ContestProblem) error {
	if hidden, err := v.hidesWithheld(ctx, contest, problem); hidden {
		return cmp.Or[error](err, store.ErrNotFound)
	} else if v.Can(access.Preview, access.Contest(contest.ID)) {
		return nil
	}
	entrant, err := v.Entrant(ctx, contest)
	switch window := contest.Window(entrant); {
	case err != nil:
		return err
	case !window.ShowsProblems(v.Now):
		return store.ErrNotFound
	case entrant == nil && !contest.OpenEntry && !window.HasEnded(v.Now):
		return ErrNotInvited
	}
	return nil
}

var (
	errHelpInContest  = refusal.New(http.StatusForbidden, "why.off").Saying("the problem is in a contest")
	errHelpInHomework = refusal.New(http.StatusForbidden, "homework.error.help").Saying("the problem is in a homework")
	errHelpInRun      = refusal.New(http.StatusForbidden, "virtual.error.help").Saying("the problem is in a virtual run")
)

// CheckHelp fails unless the viewer may have a problem's editorial, counterexamples and reference answers.
func (v Viewer) CheckHelp(ctx context.Context, problemID string) error {
	if v.Can(access.EditProblems, access.Problem(problemID)) {
		return nil
	}
	if raced, err := v.racesProblem(ctx, problemID); err != nil || raced {
		return cmp.Or[error](err, errHelpInRun)
	}
	if contested, err := v.store.IsHeldFrom(ctx, v.userID(), problemID, v.Now); err != nil || contested {
		return cmp.Or[error](err, errHelpInContest)
	}
	open, err := v.openHomework(ctx, problemID)
	if slices.ContainsFunc(open, func(each store.OpenHomework) bool { return !each.Contest.OffersHelp }) {
		return errHelpInHomework
	}
	return err
}

// GetsHelp reports whether CheckHelp passes.
func (v Viewer) GetsHelp(ctx context.Context, problemID string) (bool, error) {
	err := v.CheckHelp(ctx, problemID)
	if refusal.Of(err) != nil {
		return false, nil
	}
	return err == nil, err
}

// Message is a clarification that the viewer may read.
type Message struct {
	store.Clarification
	// Problem is nil for a general message.
	Problem *store.ContestProblem
	// Released is when it became readable: for one that was prepared about a problem, at the start.
	Released time.Time
}

// Messages lists a contest's questions, answers and announcements in order of release. The jury gets all. Others get
// what went to all and their own entrant's, but nothing about a problem that the contest does not show.
func (v Viewer) Messages(ctx context.Context, contest *store.Contest) ([]Message, error) {
	entrant, err := v.Entrant(ctx, contest)
	if err != nil {
		return nil, err
	}
	stored, err := v.store.Clarifications(ctx, contest.ID, entrant, v.Can(access.AnswerQuestions, access.Contest(contest.ID)))
	if err != nil || len(stored) == 0 {
		return nil, err
	}
	problems, err := v.Problems(ctx, contest)
	if err != nil {
		return nil, err
	}
	window := contest.Window(entrant)
	var messages []Message
	for _, clarification := range stored {
		message := Message{Clarification: clarification, Released: clarification.CreatedAt}
		if i := slices.IndexFunc(problems, func(problem store.ContestProblem) bool { return problem.ID == message.ProblemID }); i >= 0 {
			message.Problem = &problems[i]
		}
		// Another entrant's question may be about the problems, whatever topic it was given.
		quotes := contest.PersonalMinutes > 0 && message.ReplyToID != nil && message.ToEntrantID == nil
		if (message.ProblemID != "" || quotes) && !v.Can(access.Preview, access.Contest(contest.ID)) {
			if window.AwaitsStart(v.Now) || message.ProblemID != "" && (message.Problem == nil || message.Problem.Withheld) {
				continue
			}
			if !window.HasStarted(message.CreatedAt) {
				message.Released = window.Start
			}
		}
		messages = append(messages, message)
	}
	slices.SortStableFunc(messages, func(a, b Message) int { return a.Released.Compare(b.Released) })
	return messages, nil
}
