package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	// An account may send hacksInWindow hacks in any hackWindow.
	hacksInWindow   = 10
	hackWindow      = 10 * time.Minute
	maxWaitingHacks = 200
	// HackExcerpt is how many bytes of its input and of each output a hack shows.
	HackExcerpt = 1 << 10
)

var (
	errHackRate      = refusal.New(http.StatusTooManyRequests, "hacks.error.rate", "Limit", hacksInWindow, "Minutes", hackWindow.Minutes())
	errHacksFull     = refusal.New(http.StatusServiceUnavailable, "hacks.error.full", "Limit", maxWaitingHacks)
	errHackedAlready = refusal.New(http.StatusConflict, "hacks.error.again")
)

// HackState has a message "hacks.state.NAME".
type HackState string

// A hack has failed if the judge or one of the problem's own programs was at fault.
const (
	HackWaiting      HackState = "waiting"
	HackSuccessful   HackState = "successful"
	HackUnsuccessful HackState = "unsuccessful"
	HackInvalid      HackState = "invalid"
	HackFailed       HackState = "failed"
)

// Hack is an input that someone sent to break an accepted submission. It changes no judgement.
type Hack struct {
	ID           int64
	SubmissionID int64
	ProblemID    string
	UserID       int64
	// Own is set if the submission is the hacker's, or their team's.
	Own        bool
	State      HackState
	CreatedAt  time.Time
	Report     HackReport `gorm:"serializer:json"`
	InputHash  string
	InputSize  int
	InputStart string
	// ContestID is the submission's, VersionID is the version that this contest uses, and Hacker is a username.
	ContestID string `gorm:"->"`
	VersionID int64  `gorm:"->"`
	Hacker    string `gorm:"->"`
}

// HackReport is what running a hack has shown.
type HackReport struct {
	Verdict  judge.Verdict `json:"verdict,omitempty"`
	Expected string        `json:"expected,omitempty"`
	Got      string        `json:"got,omitempty"`
	// Group is the group of tests for which the input is valid.
	Group string `json:"group,omitempty"`
	// Reason says why the input is invalid, or why the hack has failed.
	Reason message.Message `json:"reason,omitzero"`
}

func (h Hack) IsWaiting() bool    { return h.State == HackWaiting }
func (h Hack) IsSuccessful() bool { return h.State == HackSuccessful }

// AddHack commits a waiting hack, and sets its id.
func (s *Store) AddHack(ctx context.Context, hack *Hack, input string) error {
	hack.State, hack.CreatedAt = HackWaiting, s.Now()
	hack.InputHash, hack.InputSize, hack.InputStart = fmt.Sprintf("%x", sha256.Sum256([]byte(input))), len(input), clip.Start(input, HackExcerpt)
	return s.write(ctx, func(tx *gorm.DB) error {
		err := refuseAt(1, tx.Table("hacks").Where("submission_id = ? AND user_id = ? AND state = ?", hack.SubmissionID, hack.UserID, HackSuccessful), errHackedAlready)
		if err == nil {
			err = refuseAt(hacksInWindow, tx.Table("hacks").Where("user_id = ? AND created_at > ?", hack.UserID, hack.CreatedAt.Add(-hackWindow)), errHackRate)
		}
		if err == nil {
			err = refuseAt(maxWaitingHacks, waitingHacks(tx), errHacksFull)
		}
		if err == nil {
			err = tx.Create(hack).Error
		}
		if err != nil {
			return err
		}
		return tx.Exec("UPDATE hacks SET input = CAST(? AS BLOB) WHERE id = ?", input, hack.ID).Error
	})
}

// waitingHacks spells out the condition of the partial index, which SQLite would not use otherwise.
func waitingHacks(db *gorm.DB) *gorm.DB { return db.Table("hacks").Where("state = 'waiting'") }

// WaitingHacks lists their ids, oldest first.
func (s *Store) WaitingHacks(ctx context.Context) ([]int64, error) {
	return all[int64](waitingHacks(s.read(ctx)).Select("id").Order("id"))
}

// FinishHack changes nothing if the hack has ended already.
func (s *Store) FinishHack(ctx context.Context, id int64, state HackState, report HackReport) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := waitingHacks(tx).Where("id = ?", id).Updates(&Hack{State: state, Report: report}).Error; err != nil {
			return err
		}
		return tx.Exec("UPDATE hacks SET input = NULL WHERE id = ? AND state <> ?", id, HackSuccessful).Error
	})
}

// HackFilter selects hacks. A zero field selects all.
type HackFilter struct {
	SubmissionID, UserID int64
	ContestID, ProblemID string
	States               []HackState
}

func (s *Store) hacks(ctx context.Context) *gorm.DB {
	return s.read(ctx).Table("hacks").
		Select(`hacks.id, submission_id, hacks.problem_id, hacks.user_id, own, state, hacks.created_at, report,
			input_hash, input_size, input_start, submissions.contest_id, users.username AS hacker, ` + versionToJudge + " AS version_id").
		Joins("CROSS JOIN submissions ON submissions.id = submission_id").Joins("CROSS JOIN users ON users.id = hacks.user_id").
		Joins("CROSS JOIN problems ON problems.id = hacks.problem_id")
}

func (s *Store) Hack(ctx context.Context, id int64) (*Hack, error) {
	return one[Hack](s.hacks(ctx).Where("hacks.id = ?", id))
}

// Hacks lists them, newest first.
func (s *Store) Hacks(ctx context.Context, filter HackFilter, page Page) ([]Hack, error) {
	query := whereSet(s.hacks(ctx), "submission_id", filter.SubmissionID)
	query = whereSet(query, "hacks.user_id", filter.UserID)
	query = whereSet(query, "submissions.contest_id", filter.ContestID)
	if query = whereSet(query, "hacks.problem_id", filter.ProblemID); filter.States != nil {
		query = query.Where("state IN ?", filter.States)
	}
	return all[Hack](query.Order("hacks.id DESC").Offset(page.Offset).Limit(page.Limit))
}

// HackInput finds the whole input of a hack that waits, or was successful.
func (s *Store) HackInput(ctx context.Context, id int64) ([]byte, error) {
	found, err := one[struct{ Input []byte }](s.read(ctx).Table("hacks").Select("input").Where("id = ? AND input NOT NULL", id))
	if err != nil {
		return nil, err
	}
	return found.Input, nil
}

// HackCount is how many submissions of others an account has hacked in one contest.
type HackCount struct {
	ContestID string
	Count     int
}

func (s *Store) HackCounts(ctx context.Context, userID int64) ([]HackCount, error) {
	return all[HackCount](s.hacks(ctx).Select("submissions.contest_id, COUNT(DISTINCT submission_id) AS count").
		Where("hacks.user_id = ? AND state = ? AND NOT own", userID, HackSuccessful).Group("submissions.contest_id"))
}
