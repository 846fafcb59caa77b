package store

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

var (
	ErrQueueFull  = refusal.New(http.StatusTooManyRequests, "submit.error.queue").Saying("the queue is full")
	ErrStaleClaim = errors.New("the job is finished, or was claimed again")
)

// Job is a submission that waits for a judgement.
type Job struct {
	ID           int64
	SubmissionID int64
	UserID       int64
	// Turn orders the queue. It counts the milliseconds that the user's earlier jobs took, or are expected to take.
	Turn int64
	// RejudgeID is 0 for a submission's first job. Those run before any rejudge's.
	RejudgeID int64
	// Attempts counts the claims, except those given back unused.
	Attempts int
	// Claim is empty while the job waits.
	Claim string
	// Postponements counts how often a fault of the machine put the job off, last until NotBefore, because of Obstacle.
	Postponements int
	NotBefore     int64
	Obstacle      string
	// SentVersionID is set if the claim is a remote worker's.
	SentVersionID int64
}

// ClaimedJob is a job with the version to judge it on.
type ClaimedJob struct {
	Job
	ContestID string
	VersionID int64
	Language  string
	Function  bool
	ClaimedAt time.Time `gorm:"-"`
	// Used is the time that judging took, if that is known.
	Used time.Duration `gorm:"-"`
}

// expectedUse is what a job counts for until it has been judged.
const expectedUse = time.Second

// enqueue puts a job in the turn after the running one, or after its user's last. So one user's backlog delays
// another's first job by two jobs at most, and no job waits for ever. Rejudges count for neither turns nor maxJobs.
func enqueue(tx *gorm.DB, submission *Submission, maxJobs int64) error {
	if err := refuseAt(maxJobs, tx.Model(&Job{}).Where("rejudge_id = 0"), ErrQueueFull); err != nil {
		return err
	}
	job := Job{SubmissionID: submission.ID, UserID: submission.UserID}
	err := tx.Raw(`SELECT ? + COALESCE((SELECT MAX(turn) FROM jobs WHERE user_id = ? AND rejudge_id = 0),
		(SELECT MIN(turn) FROM jobs WHERE rejudge_id = 0), 0)`, expectedUse.Milliseconds(), job.UserID).Scan(&job.Turn).Error
	if err != nil {
		return err
	}
	return tx.Create(&job).Error
}

// charge moves a user's waiting jobs back, or forward if used is negative.
func charge(tx *gorm.DB, userID int64, used time.Duration) error {
	// The plus keeps SQLite from reading everyone's jobs through the index of the queue's order.
	return tx.Exec("UPDATE jobs SET turn = turn + ? WHERE user_id = ? AND +rejudge_id = 0", used.Milliseconds(), userID).Error
}

// Claimant is who asks for a job. The zero value is the server's own judge, which takes any.
type Claimant struct {
	Remote bool
	// Guest is set if its slots are taken. Then it gets only new submissions, of users who have none under way.
	Guest bool
	// Languages, unless nil, are the only ones that it has.
	Languages []string
	// NotVersions are those that it cannot judge.
	NotVersions []int64
}

// claimedJobs starts from the jobs. Without CROSS, SQLite would go through all the submissions in a language.
func claimedJobs(tx *gorm.DB, version string) *gorm.DB {
	return tx.Table("jobs").Select("jobs.*, " + version + " AS version_id, submissions.contest_id, submissions.language, submissions.function").
		Joins("CROSS JOIN submissions ON submissions.id = jobs.submission_id").
		Joins("CROSS JOIN problems ON problems.id = submissions.problem_id")
}

// NextJob finds the first waiting job that suits, or returns ErrNotFound.
func (s *Store) NextJob(ctx context.Context, by Claimant) (*ClaimedJob, error) {
	return nextJob(s.read(ctx), by)
}

func nextJob(tx *gorm.DB, by Claimant) (*ClaimedJob, error) {
	waiting := claimedJobs(tx, versionToJudge).Where("jobs.claim = '' AND jobs.not_before <= ?", now().Unix())
	if by.Languages != nil {
		waiting = waiting.Where("submissions.language IN ?", by.Languages)
	}
	if len(by.NotVersions) > 0 {
		waiting = waiting.Where(versionToJudge+" NOT IN ?", by.NotVersions)
	}
	if by.Guest {
		waiting = waiting.Where(`jobs.rejudge_id = 0 AND NOT EXISTS (
			SELECT 1 FROM jobs AS own WHERE own.user_id = jobs.user_id AND +own.rejudge_id = 0 AND own.claim <> '')`)
	}
	return one[ClaimedJob](waiting.Order("jobs.rejudge_id, jobs.turn, jobs.id"))
}

// ClaimJob takes the NextJob, and counts an attempt.
func (s *Store) ClaimJob(ctx context.Context, by Claimant) (job *ClaimedJob, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		if job, err = nextJob(tx, by); err != nil {
			return err
		}
		job.Claim, job.ClaimedAt, job.SentVersionID = rand.Text(), time.Now(), 0
		if job.Attempts++; by.Remote {
			job.SentVersionID = job.VersionID
		}
		return tx.Exec("UPDATE jobs SET claim = ?, attempts = ?, sent_version_id = ? WHERE id = ?",
			job.Claim, job.Attempts, job.SentVersionID, job.ID).Error
	})
	return job, err
}

// SentJobs lists the jobs that remote workers have claimed.
func (s *Store) SentJobs(ctx context.Context) ([]ClaimedJob, error) {
	return all[ClaimedJob](claimedJobs(s.read(ctx), "jobs.sent_version_id").Where("jobs.claim <> '' AND jobs.sent_version_id <> 0"))
}

// FinishJob replaces a job by its judgement, which becomes the current one unless it is a rejudge's.
func (s *Store) FinishJob(ctx context.Context, job *ClaimedJob, judgement Judgement) error {
	judgement.SubmissionID, judgement.VersionID = job.SubmissionID, job.VersionID
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := stillClaimed(tx.Exec("DELETE FROM jobs WHERE id = ? AND claim = ?", job.ID, job.Claim)); err != nil {
			return err
		}
		if job.RejudgeID != 0 {
			return addPreviewJudgement(tx, job.RejudgeID, &judgement)
		}
		if job.Used > 0 {
			if err := charge(tx, job.UserID, job.Used-expectedUse); err != nil {
				return err
			}
		}
		return addCurrentJudgement(tx, &judgement)
	})
}

// ReturnJob puts a claimed job back in its place, with the given number of attempts used.
func (s *Store) ReturnJob(ctx context.Context, job *ClaimedJob, attempts int) error {
	return s.updateClaimed(ctx, job, "claim = '', attempts = ?", attempts)
}

// PostponeJob gives a claimed job back without using an attempt, and keeps it from being claimed for a while.
func (s *Store) PostponeJob(ctx context.Context, job *ClaimedJob, wait time.Duration, obstacle string) error {
	return s.updateClaimed(ctx, job, "claim = '', attempts = attempts - 1, postponements = postponements + 1, not_before = ?, obstacle = ?",
		now().Add(wait).Unix(), obstacle)
}

// SendJobBack puts a claimed job behind all others.
func (s *Store) SendJobBack(ctx context.Context, job *ClaimedJob) error {
	return s.updateClaimed(ctx, job, "turn = (SELECT MAX(turn) + 1 FROM jobs WHERE rejudge_id = ?)", job.RejudgeID)
}

func (s *Store) updateClaimed(ctx context.Context, job *ClaimedJob, assignments string, values ...any) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return stillClaimed(tx.Exec("UPDATE jobs SET "+assignments+" WHERE id = ? AND claim = ?", append(values, job.ID, job.Claim)...))
	})
}

func stillClaimed(change *gorm.DB) error {
	if change.Error == nil && change.RowsAffected == 0 {
		return ErrStaleClaim
	}
	return change.Error
}

// RecoverJobs frees the jobs that a dead server had claimed, but with keepSent not those of remote workers. Their
// attempts stay used. One that was interrupted before goes to the back, since it may be what kills the server.
func (s *Store) RecoverJobs(ctx context.Context, keepSent bool) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		// A restart is how the machine's faults get mended.
		if err := tx.Exec("UPDATE jobs SET not_before = 0, postponements = 0, obstacle = ''").Error; err != nil {
			return err
		}
		return tx.Exec(`UPDATE jobs SET claim = '', turn = IIF(attempts > 1, (SELECT MAX(turn) + 1 FROM jobs), turn)
			WHERE claim <> '' AND NOT (? AND sent_version_id <> 0)`, keepSent).Error
	})
}

// SuspectJobs returns the attempts used by each job that has used at least the given number, by job id.
func (s *Store) SuspectJobs(ctx context.Context, attempts int) (map[int64]int, error) {
	jobs, err := all[Job](s.read(ctx).Where("attempts >= ?", attempts))
	used := map[int64]int{}
	for _, job := range jobs {
		used[job.ID] = job.Attempts
	}
	return used, err
}

// DelayJob keeps a job from being claimed for at least a while.
func (s *Store) DelayJob(ctx context.Context, id int64, wait time.Duration) error {
	return s.exec(ctx, "UPDATE jobs SET not_before = ? WHERE id = ?", now().Add(wait).Unix()+1, id)
}
