package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/judge"
)

// Submission is a program sent in for a contest's problem.
type Submission struct {
	ID        int64
	ContestID string
	ProblemID string
	UserID    int64
	// EntrantID is nil for a submission that is off the board. Organizers can also set Ignored.
	EntrantID *int64
	Ignored   bool
	Language  string
	Function  bool
	FileName  string
	CreatedAt time.Time
	// Token, unless it is empty, is unique among the user's submissions.
	Token string
	// Compiled is set only in an exam, where the verdict does not tell it.
	Compiled bool
	// PracticeEntrantID is the entrant of practice for whom a homework's submission counts too.
	PracticeEntrantID *int64
	// Comment is a teacher's, in a homework or an exam.
	Comment     string
	CommentedAt *time.Time
}

// SubmissionSummary is a submission with what lists show of it.
type SubmissionSummary struct {
	Submission
	Username string
	// AuthorName is for staff. Entrants know each other by username.
	AuthorName    string
	ProblemTitles Titles `gorm:"serializer:json"`
	// JudgementID names the current judgement. It and the rest are zero until there is one.
	JudgementID int64
	Verdict     judge.Verdict
	CPUMillis   int64
	MemoryKiB   int64 `gorm:"column:memory_kib"`
	Score       float64
	// Scoring is set if the version judged on gives scores. Partial marks an accepted one that is not the best.
	Scoring, Partial bool
	// Untold is set while the contest's rule keeps verdicts from the reader, whether or not there is one.
	Untold bool
}

// Problem returns enough of the problem to name it.
func (s SubmissionSummary) Problem() Problem {
	return Problem{ID: s.ProblemID, Titles: s.ProblemTitles}
}

// isPartial allows for the rounding in a sum of shares, such as 100/3 three times.
const isPartial = `judgements.verdict = 'AC' AND judgements.score < judged.max_score - 1e-9 * ABS(judged.max_score)`

const (
	partialColumn = isPartial + " AS partial"
	scoringColumn = "(judged.scoring OR judgements.by_test) AS scoring"
)

type submissionSource struct {
	SubmissionID int64
	Content      []byte
}

// AddSubmission commits a submission together with its job, and sets its id. It returns ErrQueueFull if
// maxJobs are already queued. If the user has one with the same Token, the submission becomes that one instead.
func (s *Store) AddSubmission(ctx context.Context, submission *Submission, source []byte, maxJobs int64) error {
	return s.write(ctx, func(tx *gorm.DB) error { return addSubmission(tx, submission, source, maxJobs) })
}

func addSubmission(tx *gorm.DB, submission *Submission, source []byte, maxJobs int64) error {
	submission.CreatedAt = submission.CreatedAt.UTC()
	if submission.Token != "" {
		if earlier := withToken(tx, submission.UserID, submission.Token).Find(submission); earlier.Error != nil || earlier.RowsAffected > 0 {
			return earlier.Error
		}
	}
	if err := countInPractice(tx, submission); err != nil {
		return err
	}
	if err := tx.Create(submission).Error; err != nil {
		return err
	}
	if err := tx.Create(&submissionSource{submission.ID, source}).Error; err != nil {
		return err
	}
	return enqueue(tx, submission, maxJobs)
}

// SubmissionWithToken finds what a user has already sent.
func (s *Store) SubmissionWithToken(ctx context.Context, userID int64, token string) (*Submission, error) {
	return one[Submission](withToken(s.read(ctx), userID, token))
}

// withToken repeats the condition of the partial index, which SQLite would not use otherwise.
func withToken(db *gorm.DB, userID int64, token string) *gorm.DB {
	return db.Where("user_id = ? AND token = ? AND token != ''", userID, token)
}

// Source returns a submission's bytes as they were sent.
func (s *Store) Source(ctx context.Context, submissionID int64) ([]byte, error) {
	source, err := one[submissionSource](s.read(ctx).Where("submission_id = ?", submissionID))
	if err != nil {
		return nil, err
	}
	return source.Content, nil
}

// SetIgnored takes a submission off the board, or puts it back.
func (s *Store) SetIgnored(ctx context.Context, submission *Submission, ignored bool) error {
	return s.whileUnsettled(ctx, submission.ContestID, ErrResultFinal, func(tx *gorm.DB) error {
		return tx.Exec("UPDATE submissions SET ignored = ? WHERE id = ?", ignored, submission.ID).Error
	})
}
