package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/judge"
)

// Archive is a contest that was held elsewhere.
type Archive struct {
	Contest  Contest
	Problems []ArchivedProblem
	Entrants []Entrant
	Groups   []ArchivedGroup
	// Attempts are in order of arrival.
	Attempts []ArchivedAttempt
}

// ArchivedProblem is a column of an archive's leaderboard.
type ArchivedProblem struct {
	ContestID, ID, Label string
	Position             int
	Colour
	Titles Titles `gorm:"serializer:json"`
}

// ArchivedGroup is a set of an archive's entrants, such as a site or a division.
type ArchivedGroup struct {
	ContestID, ID, Name string
	// Teams are the entrants' ExternalIDs.
	Teams []string `gorm:"serializer:json"`
}

func (s *Store) ArchivedGroups(ctx context.Context, contestID string) ([]ArchivedGroup, error) {
	return all[ArchivedGroup](s.read(ctx).Where("contest_id = ?", contestID).Order("rowid"))
}

// ArchivedAttempt is a submission with its last verdict, and without its source.
type ArchivedAttempt struct {
	ContestID, ExternalID string
	// Team is the entrant's ExternalID.
	Team                string `gorm:"-"`
	EntrantID           int64
	ProblemID, Language string
	SubmittedAt         time.Time
	Verdict             judge.Verdict
	Score               float64
	Partial             bool
	Subtasks            []judge.GroupResult `gorm:"serializer:json"`
}

// CreateArchive adds all of an archive, or nothing.
func (s *Store) CreateArchive(ctx context.Context, archive *Archive) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := createContest(tx, &archive.Contest); err != nil {
			return err
		}
		contestID, entrantIDs := archive.Contest.ID, map[string]int64{}
		for _, problem := range archive.Problems {
			problem.ContestID = contestID
			if err := tx.Create(&problem).Error; err != nil {
				return err
			}
		}
		for _, group := range archive.Groups {
			group.ContestID = contestID
			if err := tx.Create(&group).Error; err != nil {
				return err
			}
		}
		for _, entrant := range archive.Entrants {
			entrant.ContestID = contestID
			if err := tx.Create(&entrant).Error; err != nil {
				return err
			}
			entrantIDs[entrant.ExternalID] = entrant.ID
		}
		for i := range archive.Attempts {
			attempt := &archive.Attempts[i]
			attempt.ContestID, attempt.EntrantID = contestID, entrantIDs[attempt.Team]
		}
		return tx.CreateInBatches(archive.Attempts, insertBatch).Error
	})
}
