package store

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/standings"
)

// HasMarks is true of the contests that a gradebook has: homework and exams.
func (c Contest) HasMarks() bool {
	return c.Homework || c.Ranking.IsExam() && !c.Archived && !c.IsReplay()
}

// sitters selects the groups that have an entrant in a contest. Nothing records which groups were entered as a whole.
const sitters = "SELECT group_id FROM members JOIN group_members USING (user_id) WHERE contest_id = contests.id"

// AssignmentsOf lists the homework of any of the groups, and the exams that their members sit, the latest deadline first.
func (s *Store) AssignmentsOf(ctx context.Context, groupIDs []int64) ([]Contest, error) {
	exams := slices.DeleteFunc(standings.Offered(), func(rule standings.Rule) bool { return !rule.IsExam() })
	contests, err := all[Contest](s.read(ctx).
		Where("id IN (SELECT contest_id FROM homework_groups WHERE group_id IN ?) OR ranking IN ? AND EXISTS ("+sitters+" AND group_id IN ?)", groupIDs, exams, groupIDs).
		Order("unixepoch(ends_at) - 3600 * late_hours DESC, rowid DESC"))
	return slices.DeleteFunc(contests, func(contest Contest) bool { return !contest.HasMarks() }), err
}

// AssignedGroups lists the ids of the groups for which AssignmentsOf has a contest.
func (s *Store) AssignedGroups(ctx context.Context, contest *Contest) ([]int64, error) {
	if contest.Homework {
		return s.HomeworkGroups(ctx, contest.ID)
	}
	return all[int64](s.read(ctx).Table("user_groups").Select("id").
		Where("EXISTS (SELECT 1 FROM contests WHERE id = ? AND user_groups.id IN ("+sitters+"))", contest.ID))
}

// Student is an account's entrant in a homework or an exam.
type Student struct {
	Entrant
	UserID int64
}

// Students finds the entrants of some accounts, and reads their attempts at the same moment.
func (s *Store) Students(ctx context.Context, contest *Contest, users []User) (students []Student, attempts []standings.Attempt, err error) {
	ids := make([]int64, len(users))
	for i, user := range users {
		ids[i] = user.ID
	}
	err = s.read(ctx).Transaction(func(tx *gorm.DB) error {
		members := tx.Table("members").Where("user_id IN ? AND members.contest_id = ?", ids, contest.ID).Session(&gorm.Session{})
		if students, err = all[Student](members.Select("entrants.*, user_id").Joins("CROSS JOIN entrants ON id = entrant_id")); err == nil {
			attempts, err = attemptsOf(tx, contest, members.Select("entrant_id"))
		}
		return err
	})
	return students, attempts, err
}

// SourceFile is a submission's file as it was sent.
type SourceFile struct {
	FileName  string
	CreatedAt time.Time
	Content   []byte
}

func (s *Store) SourceFile(ctx context.Context, submissionID int64) (*SourceFile, error) {
	return one[SourceFile](s.read(ctx).Table("submissions").Select("file_name, created_at, content").
		Joins("CROSS JOIN submission_sources ON submission_id = id").Where("id = ?", submissionID))
}

// ChangeComment lets change edit a submission's comment as it is now.
func (s *Store) ChangeComment(ctx context.Context, submissionID int64, change func(comment *string) error) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		submission, err := one[Submission](tx.Where("id = ?", submissionID))
		if err != nil {
			return err
		}
		comment := submission.Comment
		if err := change(&comment); err != nil || comment == submission.Comment {
			return err
		}
		return tx.Exec("UPDATE submissions SET comment = @text, commented_at = IIF(@text = '', NULL, @now ) WHERE id = @id",
			map[string]any{"text": comment, "now": s.Now().UTC(), "id": submissionID}).Error
	})
}

// Commented lists those of a reader's own submissions that got a comment after some time, the latest comment first.
func (s *Store) Commented(ctx context.Context, reader *Reader, after time.Time, limit int) ([]SubmissionSummary, error) {
	return all[SubmissionSummary](summaries(s.read(ctx), SubmissionFilter{Reader: reader}).
		Where("submissions.id IN (SELECT id FROM submissions INDEXED BY comments_for_user WHERE user_id = ? AND commented_at > ?)", reader.UserID, after.UTC()).
		Where(reader.isTold("''")).Order("commented_at DESC").Limit(limit))
}
