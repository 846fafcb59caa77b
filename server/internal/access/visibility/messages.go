package visibility

import (
	"context"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
)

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
