package contest

import (
	"cmp"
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

func checkText(text string) error {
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
func HasJury(contest *store.Contest) bool {
	return !contest.IsPractice() && !contest.Archived && !contest.IsReplay()
}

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
	case entrant == nil && !mayEnter(contest, viewer.Person(), viewer.Now):
		return ErrOutsiderAsks
	}
	return viewer.CheckPlace(ctx, contest)
}

// checkMessage returns why a question or an announcement cannot be sent. An empty problemID makes it a general one.
func checkMessage(ctx context.Context, viewer visibility.Viewer, contest *store.Contest, problemID, text string) error {
	topics, err := Topics(ctx, viewer, contest)
	if err == nil && problemID != "" && !slices.ContainsFunc(topics, func(topic store.ContestProblem) bool { return topic.ID == problemID }) {
		err = refusal.New(http.StatusBadRequest, "questions.error.problem")
	}
	return cmp.Or(err, checkText(text))
}

// Ask stores a question. It enters an open contest, as a first submission does.
func (s *Service) Ask(ctx context.Context, viewer visibility.Viewer, contest *store.Contest, problemID, text string) (*store.Clarification, error) {
	if err := cmp.Or(checkMessage(ctx, viewer, contest, problemID, text), MayAsk(ctx, viewer, contest)); err != nil {
		return nil, err
	}
	entrant, err := s.store.Enter(ctx, contest.ID, viewer.User)
	if err != nil {
		return nil, err
	}
	question := &store.Clarification{ContestID: contest.ID, UserID: viewer.User.ID, FromEntrantID: &entrant.ID, ProblemID: problemID, Text: text}
	return question, s.store.Ask(ctx, question)
}

// Announce stores a message from the jury to all.
func (s *Service) Announce(ctx context.Context, viewer visibility.Viewer, contest *store.Contest, problemID, text string) (*store.Clarification, error) {
	if err := checkMessage(ctx, viewer, contest, problemID, text); err != nil {
		return nil, err
	}
	announcement := &store.Clarification{ContestID: contest.ID, UserID: viewer.User.ID, ProblemID: problemID, Text: text}
	return announcement, s.store.Announce(ctx, announcement)
}

// Answer is the jury's reply to a question.
type Answer struct {
	QuestionID int64
	Text       string
	// ToAll makes the answer public, with Quote in place of the question. Otherwise only the asker gets it.
	ToAll bool
	Quote string
}

// Answer stores an answer, and closes its question.
func (s *Service) Answer(ctx context.Context, viewer visibility.Viewer, contest *store.Contest, answer Answer) (*store.Clarification, error) {
	if err := cmp.Or(checkText(answer.Text), checkText(cmp.Or(answer.Quote, answer.Text))); err != nil {
		return nil, err
	}
	stored := &store.Clarification{ContestID: contest.ID, UserID: viewer.User.ID, Text: answer.Text, Quote: answer.Quote}
	return stored, s.store.Answer(ctx, answer.QuestionID, stored, answer.ToAll)
}
