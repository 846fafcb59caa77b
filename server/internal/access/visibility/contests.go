package visibility

import (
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

// Contest finds a contest. Its name, times, entrants and leaderboard are public.
func (v Viewer) Contest(ctx context.Context, id string) (*store.Contest, error) {
	return v.store.Contest(ctx, id)
}

// Contests lists all but practice, the latest start first.
func (v Viewer) Contests(ctx context.Context, page store.Page) ([]store.Contest, error) {
	return v.store.Contests(ctx, page)
}

// UnendedContests lists those that are running or upcoming, the earliest start first.
func (v Viewer) UnendedContests(ctx context.Context, limit int) ([]store.Contest, error) {
	return v.store.UnendedContests(ctx, v.Now, limit)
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
// it keeps its column, whose results stand, but has only its label.
func (v Viewer) Problems(ctx context.Context, contest *store.Contest) ([]store.ContestProblem, error) {
	listed, _, err := v.problems(ctx, contest)
	return listed, err
}

// problems also returns the ids that stand in for those of withheld problems.
func (v Viewer) problems(ctx context.Context, contest *store.Contest) (listed []store.ContestProblem, aliases map[string]string, err error) {
	previews := v.Can(access.Preview, access.Contest(contest.ID))
	if window, err := v.Window(ctx, contest); err != nil || !window.HasStarted(v.Now) && !previews {
		return nil, nil, err
	}
	listed, err = v.store.ContestProblems(ctx, contest, v.Now)
	if contest.IsPractice() {
		return slices.DeleteFunc(listed, func(problem store.ContestProblem) bool { return problem.Withheld }), nil, err
	}
	aliases = map[string]string{}
	for i, problem := range listed {
		if problem.Withheld && !previews {
			aliases[problem.ID] = "-" + problem.Label // No real id starts with a dash.
			listed[i].Problem = store.Problem{ID: aliases[problem.ID], Titles: store.Titles{"en": problem.Label}}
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
	if err != nil {
		return nil, err
	}
	return problem, nil
}

// CheckReads fails unless the viewer may read the statement of one of a contest's problems.
func (v Viewer) CheckReads(ctx context.Context, contest *store.Contest, problem *store.ContestProblem) error {
	if v.Can(access.Preview, access.Contest(contest.ID)) {
		return nil
	}
	entrant, err := v.Entrant(ctx, contest)
	switch window := contest.Window(entrant); {
	case err != nil:
		return err
	case problem.Withheld || !window.HasStarted(v.Now):
		return store.ErrNotFound
	case entrant == nil && !contest.OpenEntry && !window.HasEnded(v.Now):
		return ErrNotInvited
	}
	return nil
}

// GetsHelp reports whether the viewer may have a problem's editorial, counterexamples and reference answers.
func (v Viewer) GetsHelp(ctx context.Context, problemID string) (bool, error) {
	if v.Can(access.EditProblems, access.Problem(problemID)) {
		return true, nil
	}
	contested, err := v.store.InOpenContest(ctx, problemID, v.Now)
	return err == nil && !contested, err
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
		if message.ProblemID != "" && !v.Can(access.Preview, access.Contest(contest.ID)) {
			if message.Problem == nil || message.Problem.Withheld {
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
