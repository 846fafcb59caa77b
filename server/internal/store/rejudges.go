package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

var (
	ErrResultsSettled   = refusal.New(http.StatusConflict, "rejudge.error.settled").Saying("the contest is finalized or archived")
	ErrNothingToRejudge = refusal.New(http.StatusConflict, "rejudge.error.nothing").Saying("no judged submission matches")
	ErrAlreadyRejudging = refusal.New(http.StatusConflict, "rejudge.error.busy").
				Saying("every submission that matches is in an open rejudge")
	ErrStillListing      = refusal.New(http.StatusConflict, "rejudge.error.listing").Saying("another rejudge is still listing its submissions")
	ErrRejudgeClosed     = refusal.New(http.StatusConflict, "rejudge.error.closed").Saying("the rejudge was applied or discarded")
	ErrRejudgeUnfinished = refusal.New(http.StatusConflict, "rejudge.error.unfinished").Saying("the rejudge has submissions left to judge")
)

type RejudgeState string

const (
	RejudgeOpen      RejudgeState = "open"
	RejudgeApplied   RejudgeState = "applied"
	RejudgeDiscarded RejudgeState = "discarded"
)

// Rejudge is a set of submissions that are judged again. Its judgements count only once it is applied.
type Rejudge struct {
	ID        int64
	ContestID string
	State     RejudgeState
	// These choose the submissions. A zero field chooses all.
	ProblemID    string
	EntrantID    int64
	Language     string
	Verdict      judge.Verdict
	SubmissionID int64
	// Keep asks for the results that cannot have changed to be kept, and only the other tests to be run.
	Keep      bool
	CreatedAt time.Time

	// Tests counts the results of the new judgements, and KeptTests those that were kept.
	Tests, KeptTests int
	// Total counts the submissions that are listed so far, and Done those that have their new judgement.
	Total, Done int
	// Cursor is the last submission of the last batch, or nil if no batch is left.
	Cursor      *int64
	EntrantName string `gorm:"->"`
}

func (r Rejudge) IsOpen() bool { return r.State == RejudgeOpen }

// Listing reports whether Total may still grow.
func (r Rejudge) Listing() bool { return r.IsOpen() && r.Cursor != nil }

// Running reports whether more results will come.
func (r Rejudge) Running() bool { return r.Listing() || r.IsOpen() && r.Done < r.Total }

func rejudges(db *gorm.DB, contestID string) *gorm.DB {
	return db.Table("rejudges").Where("contest_id = ?", contestID).
		Select("rejudges.*, (SELECT name FROM entrants WHERE id = rejudges.entrant_id) AS entrant_name")
}

func (s *Store) Rejudge(ctx context.Context, contestID string, id int64) (*Rejudge, error) {
	return one[Rejudge](rejudges(s.read(ctx), contestID).Where("id = ?", id))
}

// Rejudges lists a contest's rejudges: the open ones first, then the newest.
func (s *Store) Rejudges(ctx context.Context, contestID string, page Page) ([]Rejudge, error) {
	return all[Rejudge](rejudges(s.read(ctx), contestID).Order("state <> 'open', id DESC").Offset(page.Offset).Limit(page.Limit))
}

// HasOpenRejudge reports whether a contest has a rejudge that is neither applied nor discarded.
func (s *Store) HasOpenRejudge(ctx context.Context, contestID string) (bool, error) {
	return exists(s.read(ctx).Model(&Rejudge{}).Where("contest_id = ? AND state = ?", contestID, RejudgeOpen))
}

// StartRejudge commits a rejudge with its first jobs, and sets its id. It leaves out the submissions that have no verdict
// yet, and those that are in an open rejudge, whose number it returns.
func (s *Store) StartRejudge(ctx context.Context, rejudge *Rejudge) (busy int64, err error) {
	rejudge.State, rejudge.Cursor = RejudgeOpen, new(int64)
	others, err := s.HasOpenRejudge(ctx, rejudge.ContestID)
	if others {
		busy, err = countOf(s.chosen(ctx, rejudge).Where(inOpenRejudge))
	}
	if err != nil {
		return 0, err
	}
	ids, err := s.nextToList(ctx, rejudge)
	if err != nil {
		return 0, err
	}
	return busy, s.whileUnsettled(ctx, rejudge.ContestID, ErrResultsSettled, func(tx *gorm.DB) error {
		// Two that list at once would split the submissions between them, as after a double click.
		listing := tx.Model(&Rejudge{}).Where("contest_id = ? AND state = 'open' AND cursor NOT NULL", rejudge.ContestID)
		if err := refuseAt(1, listing, ErrStillListing); err != nil {
			return err
		}
		if len(ids) == 0 && busy == 0 {
			return ErrNothingToRejudge
		}
		if err := tx.Create(rejudge).Error; err != nil {
			return err
		}
		if err := listBatch(tx, rejudge, ids); err != nil || rejudge.Total > 0 {
			return err
		}
		return ErrAlreadyRejudging
	})
}

// JudgementToKeep finds the judgement whose results a job may keep. It returns ErrNotFound if all tests are to be run.
func (s *Store) JudgementToKeep(ctx context.Context, job Job) (*Judgement, error) {
	return one[Judgement](s.read(ctx).Where(`setup <> '' AND id = (SELECT old_judgement_id FROM rejudge_items CROSS JOIN rejudges ON id = rejudge_id
		WHERE rejudge_id = ? AND rejudge_items.submission_id = ? AND keep)`, job.RejudgeID, job.SubmissionID))
}

// ApplyRejudge makes a finished rejudge's judgements current, all at once: see isCurrent. A judge error replaces
// nothing but another judge error: any other submission keeps its verdict.
func (s *Store) ApplyRejudge(ctx context.Context, contestID string, id int64) error {
	return s.whileUnsettled(ctx, contestID, ErrResultsSettled, func(tx *gorm.DB) error {
		rejudge, err := closeRejudge(tx, contestID, id, RejudgeApplied)
		if err != nil || rejudge.Cursor == nil {
			return err
		}
		// These stand for the marks that the triggers will make only as the rest is tidied. A homework's reach practice.
		err = tx.Exec("INSERT INTO board_marks SELECT contest_id, entrants.id FROM contests JOIN entrants ON contest_id = contests.id WHERE contests.id = ? AND homework", contestID).Error
		if err != nil {
			return err
		}
		return tx.Exec("INSERT INTO change_marks VALUES (?, 'switch', ?)", contestID, id).Error
	})
}

// DiscardRejudge cancels the jobs that are left. The result of one that is running will be stale.
func (s *Store) DiscardRejudge(ctx context.Context, contestID string, id int64) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if _, err := closeRejudge(tx, contestID, id, RejudgeDiscarded); err != nil {
			return err
		}
		return tx.Exec("DELETE FROM jobs WHERE rejudge_id = ?", id).Error
	})
}

func closeRejudge(tx *gorm.DB, contestID string, id int64, state RejudgeState) (*Rejudge, error) {
	rejudge, err := one[Rejudge](rejudges(tx, contestID).Where("id = ?", id))
	switch {
	case err != nil:
		return nil, err
	case !rejudge.IsOpen():
		return nil, ErrRejudgeClosed
	case state == RejudgeApplied && rejudge.Running():
		return nil, ErrRejudgeUnfinished
	}
	if err := tx.Exec("UPDATE rejudges SET state = ? WHERE id = ?", state, id).Error; err != nil {
		return nil, err
	}
	rejudge.Cursor = new(int64)
	return rejudge, tidyBatch(tx, rejudge)
}

// ContestsToRejudge lists the contests, practice too, that are not finalized and have submissions on a problem whose
// verdicts are from another version than the one that they use.
func (s *Store) ContestsToRejudge(ctx context.Context, problemID string) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where(`finalized_at IS NULL AND EXISTS (SELECT 1 FROM submissions
		JOIN judgements ON judgements.submission_id = submissions.id AND `+isCurrent+`
		JOIN problems ON problems.id = submissions.problem_id
		WHERE contest_id = contests.id AND problem_id = ? AND judgements.version_id <> `+versionToJudge+`)`, problemID).
		Order("starts_at DESC"))
}
