package store

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"
)

// ContestProblem is a published problem in a contest, or an archived contest's, which has no version.
// It has the version that the contest uses. HasDraft and InContest are not set.
type ContestProblem struct {
	Problem
	// Caption is what pages call the problem: its number in practice, and elsewhere its Label. The API and the exports
	// have the Label, which in practice is the number written in letters.
	Label, Caption string
	// PublishedNumber is that of the published version.
	PublishedNumber int
	// BaseName is what the problem's files are called in the contest, such as "sum" for sum.in and sum.cpp.
	BaseName string
	Colour
	// Borrowed is set if it was put into a teacher's contest by someone who may not edit it.
	Borrowed bool
	// Withheld is set while another contest holds the problem from everyone, and this one must give way: see yieldsToAll.
	Withheld bool
}

// IsKept reports whether the contest keeps another version than the published one.
func (p ContestProblem) IsKept() bool {
	return p.VersionID != 0 && p.VersionNumber != p.PublishedNumber
}

// Colour is that of a problem's balloons. It has both fields or neither. RGB is written as #rrggbb.
type Colour struct {
	RGB        string `gorm:"column:rgb"`
	ColourName string
}

func (s *Store) contestProblems(ctx context.Context, contestID string, at time.Time) *gorm.DB {
	return s.read(ctx).Table("problems").Select(problemColumns+`, contest_problems.label, rgb, colour_name, contest_problems.borrowed,
		(SELECT number FROM versions AS published WHERE published.id = problems.version_id) AS published_number,
		COALESCE(NULLIF(base_name, ''), problems.id) AS base_name,
		IIF(contest_problems.contest_id = '`+PracticeID+`', CAST(bank.number AS TEXT), label) AS caption, `+withheld+" AS withheld", atTime(at)).
		Joins("JOIN contest_problems ON contest_problems.problem_id = problems.id").Joins("JOIN bank ON bank.problem_id = problems.id").
		Joins("LEFT JOIN versions ON versions.id = "+versionInContest).
		Where("contest_problems.contest_id = ? AND problems.version_id IS NOT NULL", contestID)
}

// ContestProblems lists a contest's in order. Practice's list lacks those that are withheld, and is shared: do not change it.
func (s *Store) ContestProblems(ctx context.Context, contest *Contest, at time.Time) ([]ContestProblem, error) {
	if contest.Archived {
		return all[ContestProblem](s.read(ctx).Table("archived_problems").Select("id, label, label AS caption, titles, rgb, colour_name").
			Where("contest_id = ?", contest.ID).Order("position"))
	}
	query := s.contestProblems(ctx, contest.ID, at).Order("contest_problems.position")
	if !contest.IsPractice() {
		return all[ContestProblem](query)
	}
	// Practice can have thousands, so they are kept until something changes, or a contest starts or ends.
	revision, revisionErr := s.ProblemsRevision(ctx)
	epoch, err := s.holdsEpoch(ctx, at)
	if err = cmp.Or(revisionErr, err); err != nil {
		return nil, err
	}
	kept := Keep[keptProblems](s, "practice's problems")
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	if kept.problems == nil || kept.revision != revision || kept.epoch != epoch {
		problems, err := all[ContestProblem](query)
		if err != nil {
			return nil, err
		}
		problems = slices.Clip(slices.DeleteFunc(problems, func(problem ContestProblem) bool { return problem.Withheld }))
		kept.problems, kept.revision, kept.epoch = problems, revision, epoch
	}
	return kept.problems, nil
}

type keptProblems struct {
	mutex    sync.Mutex
	revision int64
	epoch    int64
	problems []ContestProblem
}

// ContestProblem finds one of a contest's problems that has a version.
func (s *Store) ContestProblem(ctx context.Context, contestID, problemID string, at time.Time) (*ContestProblem, error) {
	return one[ContestProblem](s.contestProblems(ctx, contestID, at).Where("problems.id = ?", problemID))
}

// SetInContest appends a problem to a contest, or takes it out. The other problems keep their labels.
func (s *Store) SetInContest(ctx context.Context, contestID, problemID string, included bool) error {
	return s.write(ctx, func(tx *gorm.DB) error { return setInContest(tx, contestID, problemID, included) })
}

func setInContest(tx *gorm.DB, contestID, problemID string, included bool) error {
	if included {
		return addContestProblem(tx, contestID, problemID)
	}
	return tx.Exec("DELETE FROM contest_problems WHERE contest_id = ? AND problem_id = ?", contestID, problemID).Error
}

// addContestProblem appends a problem to a contest, unless it is there. In practice its number is its place, so it
// has the same label each time.
func addContestProblem(tx *gorm.DB, contestID, problemID string) error {
	place := tx.Raw("SELECT COALESCE(MAX(position), 0) + 1 FROM contest_problems WHERE contest_id = ?", contestID)
	if contestID == PracticeID {
		place = tx.Raw("SELECT number FROM bank WHERE problem_id = ?", problemID)
	}
	position, err := scan[int](place)
	if err != nil {
		return err
	}
	return tx.Exec("INSERT OR IGNORE INTO contest_problems (contest_id, problem_id, position, label) VALUES (?, ?, ?, ?)",
		contestID, problemID, position, label(position)).Error
}

// label counts A to Z, then AA, AB and so on.
func label(position int) string {
	if position == 0 {
		return ""
	}
	return label((position-1)/26) + string(rune('A'+(position-1)%26))
}

// Slot is a problem's place in a contest.
type Slot struct {
	ProblemID, Label, BaseName string
	// KeptVersionID is 0 while the contest uses the published version.
	KeptVersionID int64
	Borrowed      bool
	Colour
}

// FreeLabel returns the first of A, B, C and so on that no slot has.
func FreeLabel(slots []Slot) string {
	for position := 1; ; position++ {
		if !slices.ContainsFunc(slots, func(slot Slot) bool { return strings.EqualFold(slot.Label, label(position)) }) {
			return label(position)
		}
	}
}

// ChangeSlots replaces a contest's problems by what change makes of them, in order.
func (s *Store) ChangeSlots(ctx context.Context, contestID string, change func([]Slot) ([]Slot, error)) error {
	return s.whileUnsettled(ctx, contestID, ErrResultFinal, func(tx *gorm.DB) error {
		slots, err := all[Slot](tx.Table("contest_problems").Where("contest_id = ?", contestID).Order("position"))
		if err != nil {
			return err
		}
		if slots, err = change(slots); err != nil {
			return err
		}
		if err := tx.Exec("DELETE FROM contest_problems WHERE contest_id = ?", contestID).Error; err != nil {
			return err
		}
		if err := insertSlots(tx, contestID, slots); err != nil {
			return err
		}
		return copyToReplay(tx, contestID)
	})
}

func insertSlots(tx *gorm.DB, contestID string, slots []Slot) error {
	for i, slot := range slots {
		err := tx.Exec(`INSERT INTO contest_problems (contest_id, problem_id, position, label, base_name, rgb, colour_name, kept_version_id, borrowed)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			contestID, slot.ProblemID, i+1, slot.Label, slot.BaseName, slot.RGB, slot.ColourName, slot.KeptVersionID, slot.Borrowed).Error
		if err != nil {
			return err
		}
	}
	return nil
}

// OtherUses lists the other contests that have a problem, or have had submissions to it. Practice is one of them.
func (s *Store) OtherUses(ctx context.Context, problemID, exceptContestID string) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where(`id <> ? AND id IN (SELECT contest_id FROM contest_problems WHERE problem_id = ?
		UNION SELECT contest_id FROM submissions WHERE problem_id = ? AND entrant_id IS NOT NULL)`,
		exceptContestID, problemID, problemID).Where(notReplay).Order("starts_at"))
}
