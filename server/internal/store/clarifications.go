package store

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// An entrant can ask MaxQuestions in any QuestionPeriod.
const (
	MaxQuestions   = 10
	QuestionPeriod = 10 * time.Minute
)

var (
	ErrTooManyQuestions = refusal.New(http.StatusTooManyRequests, "questions.error.rate", "Limit", MaxQuestions, "Minutes", int(QuestionPeriod/time.Minute)).
				Saying("the entrant has asked too many questions")
	ErrQuestionsClosed = refusal.New(http.StatusConflict, "questions.error.closed").Saying("the contest is finalized, and takes no more questions")
)

// Clarification is a question, an answer or an announcement.
type Clarification struct {
	ID        int64
	ContestID string
	UserID    int64
	// FromEntrantID is set on a question, and ToEntrantID on a private answer. Any other message went to all.
	FromEntrantID, ToEntrantID *int64
	ReplyToID                  *int64
	// ProblemID is empty for a general message.
	ProblemID string
	Text      string
	// Quote is the question, as an answer to all repeats it.
	Quote string
	// IsOpen is set while a question is neither answered nor closed.
	IsOpen    bool
	CreatedAt time.Time
	// Asker is the name of the entrant that a question is from, or of the account if the entrant has been removed.
	Asker string `gorm:"->"`
}

// IsQuestion reports whether an entrant wrote it.
func (c Clarification) IsQuestion() bool { return c.FromEntrantID != nil }

// Clarifications lists a contest's messages, oldest first. The jury gets all of them. Others get those that went to
// all, and those of their entrant, which may be nil.
func (s *Store) Clarifications(ctx context.Context, contestID string, own *Entrant, jury bool) ([]Clarification, error) {
	query := s.read(ctx).Select("clarifications.*, COALESCE(entrants.name, users.username) AS asker").
		Joins("LEFT JOIN users ON users.id = clarifications.user_id AND from_entrant_id IS NOT NULL").
		Joins("LEFT JOIN entrants ON entrants.id = from_entrant_id").Where("clarifications.contest_id = ?", contestID)
	if !jury {
		id := cmp.Or(own, &Entrant{}).ID
		query = query.Where("COALESCE(from_entrant_id, to_entrant_id, ?) = ?", id, id)
	}
	return all[Clarification](query.Order("clarifications.id"))
}

// Ask adds a question, which has FromEntrantID.
func (s *Store) Ask(ctx context.Context, question *Clarification) error {
	question.IsOpen = true
	return s.whileUnsettled(ctx, question.ContestID, ErrQuestionsClosed, func(tx *gorm.DB) error {
		recent := tx.Model(&Clarification{}).Where("contest_id = ? AND from_entrant_id = ? AND created_at > ?",
			question.ContestID, question.FromEntrantID, s.Now().Add(-QuestionPeriod))
		if err := refuseAt(MaxQuestions, recent, ErrTooManyQuestions); err != nil {
			return err
		}
		return tx.Create(question).Error
	})
}

// Announce adds a message to all.
func (s *Store) Announce(ctx context.Context, announcement *Clarification) error {
	return s.create(ctx, announcement)
}

// Answer adds an answer to one of its contest's questions, which may have others already.
func (s *Store) Answer(ctx context.Context, questionID int64, answer *Clarification, toAll bool) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		question, err := closeQuestion(tx, answer.ContestID, questionID)
		if err != nil {
			return err
		}
		answer.ReplyToID, answer.ProblemID = &question.ID, question.ProblemID
		if !toAll {
			answer.ToEntrantID, answer.Quote = question.FromEntrantID, ""
		}
		return tx.Create(answer).Error
	})
}

// CloseQuestion settles a question without an answer.
func (s *Store) CloseQuestion(ctx context.Context, contestID string, id int64) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		_, err := closeQuestion(tx, contestID, id)
		return err
	})
}

func closeQuestion(tx *gorm.DB, contestID string, id int64) (*Clarification, error) {
	question, err := one[Clarification](tx.Where("id = ? AND contest_id = ? AND from_entrant_id IS NOT NULL", id, contestID))
	if err != nil {
		return nil, err
	}
	return question, tx.Exec("UPDATE clarifications SET is_open = FALSE WHERE id = ?", id).Error
}

// CountOpenQuestions returns how many of a contest's questions are neither answered nor closed.
func (s *Store) CountOpenQuestions(ctx context.Context, contestID string) (int64, error) {
	return countOf(s.read(ctx).Model(&Clarification{}).Where("contest_id = ? AND is_open", contestID))
}
