package contest

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// MaxMessageRunes bounds a question, an answer and an announcement.
const MaxMessageRunes = 2000

// Reasons for which a message is refused, beside those of Store.Ask.
var (
	ErrEmptyMessage  = refusal.New(http.StatusBadRequest, "questions.error.empty").Saying("the message is empty")
	ErrOrganizerAsks = refusal.New(http.StatusForbidden, "questions.error.organizer").Saying("organizers answer and announce, and do not ask")
	ErrVisitorAsks   = refusal.New(http.StatusForbidden, "questions.error.log_in").Saying("only an account can ask")
	ErrOutsiderAsks  = refusal.New(http.StatusForbidden, "questions.error.outsider").Saying("only the contest's entrants can ask")
)

// PlainText drops what a text field cannot have meant: broken UTF-8, control characters and space at the ends.
func PlainText(typed string) string {
	return strings.TrimSpace(strings.Map(func(c rune) rune {
		if unicode.IsControl(c) && c != '\n' && c != '\t' {
			return -1
		}
		return c
	}, typed))
}

// CheckMessage returns why a plain text cannot be sent, if it cannot.
func CheckMessage(text string) error {
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return ErrEmptyMessage
	case length > MaxMessageRunes:
		return refusal.New(http.StatusBadRequest, "questions.error.long", "Length", length, "Limit", MaxMessageRunes).
			Saying("the message is longer than the limit of %d characters", MaxMessageRunes)
	}
	return nil
}

// HasJury reports whether a contest takes questions and announcements.
func HasJury(contest *store.Contest) bool { return !contest.IsPractice() && !contest.Archived }

// Topics are the problems that the viewer can write about.
func Topics(ctx context.Context, viewer visibility.Viewer, contest *store.Contest) ([]store.ContestProblem, error) {
	listed, err := viewer.Problems(ctx, contest)
	return slices.DeleteFunc(listed, func(problem store.ContestProblem) bool { return problem.Withheld }), err
}

// MayAsk returns why the viewer cannot ask a question, if that is so.
func MayAsk(ctx context.Context, viewer visibility.Viewer, contest *store.Contest) error {
	entrant, err := viewer.Entrant(ctx, contest)
	switch {
	case err != nil:
		return err
	case viewer.Can(access.AnswerQuestions, access.Contest(contest.ID)):
		return ErrOrganizerAsks
	case contest.FinalizedAt != nil:
		return store.ErrQuestionsClosed
	case viewer.User == nil:
		return ErrVisitorAsks
	case entrant == nil && !mayEnter(contest, viewer.Role(), viewer.Now):
		return ErrOutsiderAsks
	}
	return nil
}

// Ask stores a question that has been checked. It enters an open contest, as a first submission does.
func (s *Service) Ask(ctx context.Context, viewer visibility.Viewer, contest *store.Contest, problemID, text string) (*store.Clarification, error) {
	if err := MayAsk(ctx, viewer, contest); err != nil {
		return nil, err
	}
	entrant, err := s.store.Enter(ctx, contest.ID, viewer.User)
	if err != nil {
		return nil, err
	}
	question := &store.Clarification{ContestID: contest.ID, UserID: viewer.User.ID, FromEntrantID: &entrant.ID, ProblemID: problemID, Text: text}
	return question, s.changed(contest.ID, s.store.Ask(ctx, question))
}
