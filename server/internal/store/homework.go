package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

// Late is a homework's late window.
func (c Contest) Late() standings.Late {
	return standings.Late{Hours: c.LateHours, Percent: c.LatePercent}
}

// Deadline is an entrant's in a homework. With nil, it is that of everyone who has no extension.
func (c Contest) Deadline(entrant *Entrant) time.Time {
	return c.Late().Deadline(c.Window(cmp.Or(entrant, &Entrant{})).Window)
}

func isHomework(tx *gorm.DB, contestID string) (bool, error) {
	return exists(tx.Model(&Contest{}).Where("id = ? AND homework", contestID))
}

// CreateHomework adds a contest with its problems, and enters the groups, all or nothing.
func (s *Store) CreateHomework(ctx context.Context, contest *Contest, slots []Slot, groupIDs []int64, managerIDs ...int64) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		err := createContest(tx, contest, managerIDs...)
		if err == nil {
			err = insertSlots(tx, contest.ID, slots)
		}
		if err != nil {
			return err
		}
		return assignGroups(tx, contest.ID, groupIDs)
	})
}

// HomeworkGroups lists the ids of the groups to which a homework is assigned.
func (s *Store) HomeworkGroups(ctx context.Context, contestID string) ([]int64, error) {
	return all[int64](s.read(ctx).Table("homework_groups").Select("group_id").Where("contest_id = ?", contestID))
}

// ChangeHomeworkGroups assigns a homework to some groups, and takes it from others.
func (s *Store) ChangeHomeworkGroups(ctx context.Context, contestID string, added, removed []int64) error {
	return s.changeWindows(ctx, contestID, func(tx *gorm.DB) error {
		left, err := all[int64](tx.Table("group_members").Distinct("user_id").Where("group_id IN ?", removed))
		if err == nil {
			err = tx.Exec("DELETE FROM homework_groups WHERE contest_id = ? AND group_id IN ?", contestID, removed).Error
		}
		if err == nil {
			err = assignGroups(tx, contestID, added)
		}
		for i := 0; err == nil && i < len(left); i++ {
			err = leaveHomework(tx, left[i], tx.Raw("SELECT ?", contestID))
		}
		return err
	})
}

func assignGroups(tx *gorm.DB, contestID string, groupIDs []int64) error {
	if err := tx.Exec("INSERT OR IGNORE INTO homework_groups SELECT id, ? FROM user_groups WHERE id IN ?", contestID, groupIDs).Error; err != nil {
		return err
	}
	return enterStudents(tx, contestID, tx.Table("group_members").Select("user_id").Where("group_id IN ?", groupIDs))
}

// enterStudents enters the accounts that a query selects, apart from those that cannot compete in the contest.
func enterStudents(tx *gorm.DB, contestID string, userIDs any) error {
	users, err := all[User](tx.Where("id IN (?) AND role IN ? AND "+notOnStaff, userIDs, access.RolesThatCan(access.Compete), contestID).Order("id"))
	for i := 0; err == nil && i < len(users); i++ {
		_, err = enter(tx, contestID, &users[i])
	}
	return err
}

// unendedHomework selects the ids of a group's.
func unendedHomework(tx *gorm.DB, groupID int64) *gorm.DB {
	return tx.Table("homework_groups").Select("contest_id").Joins("CROSS JOIN contests ON id = contest_id").
		Where("group_id = ? AND ends_at > ?", groupID, tx.NowFunc().UTC())
}

// joinHomework gives a group's new member the homework that has not ended.
func joinHomework(tx *gorm.DB, groupID, userID int64) error {
	contestIDs, err := all[string](unendedHomework(tx, groupID))
	for i := 0; err == nil && i < len(contestIDs); i++ {
		err = enterStudents(tx, contestIDs[i], userID)
	}
	return err
}

// leaveHomework takes a student out of the contests that a query selects. The student stays in one after submitting to
// it, or if another of the student's groups has it.
func leaveHomework(tx *gorm.DB, userID int64, contestIDs *gorm.DB) error {
	return withdraw(tx, userID, `SELECT id FROM contests WHERE id IN (?)
		AND NOT EXISTS (SELECT 1 FROM submissions WHERE user_id = ? AND contest_id = contests.id)
		AND NOT EXISTS (SELECT 1 FROM homework_groups JOIN group_members USING (group_id) WHERE user_id = ? AND contest_id = contests.id)`,
		contestIDs, userID, userID)
}

// countInPractice has a student's submission to a homework count in practice too, if that has the problem. Otherwise it
// would put the student on a public leaderboard for nothing.
func countInPractice(tx *gorm.DB, submission *Submission) error {
	if submission.EntrantID == nil || submission.ContestID == PracticeID {
		return nil
	}
	if homework, err := isHomework(tx, submission.ContestID); !homework {
		return err
	}
	if listed, err := exists(tx.Table("contest_problems").Where("contest_id = ? AND problem_id = ?", PracticeID, submission.ProblemID)); !listed {
		return err
	}
	user, err := one[User](tx.Where("id = ?", submission.UserID))
	if err != nil {
		return err
	}
	entrant, err := enter(tx, PracticeID, user)
	if err == nil {
		submission.PracticeEntrantID = &entrant.ID
	}
	return err
}

// OpenHomework is a homework that counts a student's submissions now.
type OpenHomework struct {
	Contest *Contest
	Entrant *Entrant
}

// OpenHomework lists a student's by deadline: all, or those that have a problem.
func (s *Store) OpenHomework(ctx context.Context, userID int64, problemID string, at time.Time) (open []OpenHomework, err error) {
	query := s.read(ctx).Where("id IN (SELECT contest_id FROM members WHERE user_id = ?) AND homework AND "+lastEnd+" > ?", userID, at.UTC())
	if problemID != "" {
		query = query.Where("EXISTS (SELECT 1 FROM contest_problems WHERE contest_id = contests.id AND problem_id = ?)", problemID)
	}
	contests, err := all[Contest](query.Order("id"))
	for i := range contests {
		entrant, err := s.EntrantOf(ctx, contests[i].ID, userID)
		if err != nil {
			return nil, err
		}
		if contests[i].Window(entrant).Counts(at) && !entrant.Disqualified {
			open = append(open, OpenHomework{&contests[i], entrant})
		}
	}
	slices.SortStableFunc(open, func(a, b OpenHomework) int {
		return a.Contest.Deadline(a.Entrant).Compare(b.Contest.Deadline(b.Entrant))
	})
	return open, err
}
