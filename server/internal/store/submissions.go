package store

import (
	"context"
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/standings"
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
}

// SubmissionSummary is a submission with what lists show of it.
type SubmissionSummary struct {
	Submission
	Username      string
	ProblemTitles Titles `gorm:"serializer:json"`
	// JudgementID names the current judgement. It and the rest are zero until there is one.
	JudgementID int64
	Verdict     judge.Verdict
	CPUMillis   int64
	MemoryKiB   int64 `gorm:"column:memory_kib"`
	Score       float64
	// Scoring is set if the version judged on gives scores. Partial marks an accepted one that is not the best.
	Scoring, Partial bool
}

// Problem returns enough of the problem to name it.
func (s SubmissionSummary) Problem() Problem {
	return Problem{ID: s.ProblemID, Titles: s.ProblemTitles}
}

// SubmissionFilter selects submissions. A zero field selects all.
type SubmissionFilter struct {
	ContestID string
	ProblemID string
	UserID    int64
	Verdict   judge.Verdict
	EntrantID int64
	Language  string
	Reader    *Reader
}

// Reader limits a list to a user's own submissions and the team's. It leaves out those on a problem that is hidden
// at the time At.
type Reader struct {
	UserID int64
	At     time.Time
}

// isPartial allows for the rounding in a sum of shares, such as 100/3 three times.
const isPartial = `judgements.verdict = 'AC' AND judgements.score < judged.max_score - 1e-9 * ABS(judged.max_score)`

const partialColumn = isPartial + " AS partial"

type submissionSource struct {
	SubmissionID int64
	Content      []byte
}

// AddSubmission commits a submission together with its job, and sets its id. It returns ErrQueueFull if
// maxJobs are already queued. If the user has one with the same Token, the submission becomes that one instead.
func (s *Store) AddSubmission(ctx context.Context, submission *Submission, source []byte, maxJobs int64) error {
	submission.CreatedAt = submission.CreatedAt.UTC()
	return s.write(ctx, func(tx *gorm.DB) error {
		if submission.Token != "" {
			if earlier := withToken(tx, submission.UserID, submission.Token).Find(submission); earlier.Error != nil || earlier.RowsAffected > 0 {
				return earlier.Error
			}
		}
		if err := tx.Create(submission).Error; err != nil {
			return err
		}
		if err := tx.Create(&submissionSource{submission.ID, source}).Error; err != nil {
			return err
		}
		return enqueue(tx, submission, maxJobs)
	})
}

// SubmissionWithToken finds what a user has already sent.
func (s *Store) SubmissionWithToken(ctx context.Context, userID int64, token string) (*Submission, error) {
	return one[Submission](withToken(s.read(ctx), userID, token))
}

// withToken repeats the condition of the partial index, which SQLite would not use otherwise.
func withToken(db *gorm.DB, userID int64, token string) *gorm.DB {
	return db.Where("user_id = ? AND token = ? AND token != ''", userID, token)
}

func (s *Store) submissions(ctx context.Context, filter SubmissionFilter) *gorm.DB {
	current, arguments := joinCurrentJudgement(filter.Reader)
	query := s.read(ctx).Table("submissions").
		Joins("JOIN users ON users.id = submissions.user_id").
		Joins(current, arguments...).
		Joins("LEFT JOIN versions AS judged ON judged.id = judgements.version_id")
	if reader := filter.Reader; reader != nil {
		query = query.Joins(`JOIN contest_problems ON contest_problems.contest_id = submissions.contest_id
			AND contest_problems.problem_id = submissions.problem_id`).
			Where("(submissions.user_id = ? OR submissions.entrant_id IN (SELECT entrant_id FROM members WHERE user_id = ?))", reader.UserID, reader.UserID).
			Where("NOT "+withheld+" AND NOT EXISTS (SELECT 1 FROM contests WHERE id = submissions.contest_id AND starts_at > @now)", atTime(reader.At))
	}
	query = whereSet(query, "submissions.entrant_id", filter.EntrantID)
	query = whereSet(query, "submissions.language", filter.Language)
	query = whereSet(query, "submissions.contest_id", filter.ContestID)
	query = whereSet(query, "submissions.problem_id", filter.ProblemID)
	query = whereSet(query, "submissions.user_id", filter.UserID)
	return whereSet(query, "judgements.verdict", filter.Verdict)
}

// joinCurrentJudgement leaves a reader without the judgements that a contest's rule does not tell yet, so that
// neither a list nor a filter can show them.
func joinCurrentJudgement(reader *Reader) (join string, arguments []any) {
	join = "LEFT JOIN judgements ON judgements.submission_id = submissions.id AND " + isCurrent
	for _, rule := range standings.Offered() {
		if reader != nil && rule.Told() != nil {
			join += ` AND (judgements.verdict IN (SELECT value FROM json_each(?))
				OR NOT EXISTS (SELECT 1 FROM contests WHERE id = submissions.contest_id AND ranking = ? AND thawed_at IS NULL))`
			told, _ := json.Marshal(rule.Told()) // Strings always encode.
			arguments = append(arguments, string(told), rule)
		}
	}
	return join, arguments
}

func (s *Store) summaries(ctx context.Context, filter SubmissionFilter) *gorm.DB {
	return s.submissions(ctx, filter).
		Select(`submissions.*, users.username, versions.titles AS problem_titles, judgements.id AS judgement_id,
			judgements.verdict, judgements.cpu_millis, judgements.memory_kib, judgements.score, judged.scoring, ` + partialColumn).
		Joins("JOIN problems ON problems.id = submissions.problem_id").
		Joins("LEFT JOIN versions ON versions.id = problems.version_id")
}

func (s *Store) Submission(ctx context.Context, filter SubmissionFilter, id int64) (*SubmissionSummary, error) {
	return one[SubmissionSummary](s.summaries(ctx, filter).Where("submissions.id = ?", id))
}

// Submissions lists submissions, newest first.
func (s *Store) Submissions(ctx context.Context, filter SubmissionFilter, page Page) ([]SubmissionSummary, error) {
	return all[SubmissionSummary](s.summaries(ctx, filter).Order("submissions.id DESC").
		Offset(page.Offset).Limit(page.Limit))
}

// Source returns a submission's bytes as they were sent.
func (s *Store) Source(ctx context.Context, submissionID int64) ([]byte, error) {
	source, err := one[submissionSource](s.read(ctx).Where("submission_id = ?", submissionID))
	if err != nil {
		return nil, err
	}
	return source.Content, nil
}

// SubmittedProblems lists the problems that have a submission among those that a filter selects.
func (s *Store) SubmittedProblems(ctx context.Context, filter SubmissionFilter) ([]Problem, error) {
	return all[Problem](s.problems(ctx).
		Where("problems.id IN (?)", s.submissions(ctx, filter).Select("submissions.problem_id")).Order("problems.id"))
}

// SubmittedContests is SubmittedProblems for contests, the latest start first.
func (s *Store) SubmittedContests(ctx context.Context, filter SubmissionFilter) ([]Contest, error) {
	return all[Contest](s.read(ctx).
		Where("id IN (?)", s.submissions(ctx, filter).Select("submissions.contest_id")).Order("starts_at DESC, id"))
}

// SetIgnored takes a submission off the board, or puts it back.
func (s *Store) SetIgnored(ctx context.Context, submission *Submission, ignored bool) error {
	return s.whileUnsettled(ctx, submission.ContestID, ErrResultFinal, func(tx *gorm.DB) error {
		return tx.Exec("UPDATE submissions SET ignored = ? WHERE id = ?", ignored, submission.ID).Error
	})
}
