package store

import (
	"context"
	"errors"
	"time"

	"github.com/umpire-judge/umpire/judge"
)

// Backlog is the state of the queue.
type Backlog struct {
	// Waiting counts new submissions, and Rejudging the jobs of rejudges, that nobody has claimed.
	Waiting, Rejudging, Running int64
	// OldestWait is the age of the oldest new submission that waits, or 0.
	OldestWait time.Duration `gorm:"-"`
}

// leftToRejudge counts the submissions that open rejudges have yet to judge. Most of them may have no job yet.
const leftToRejudge = "SELECT COALESCE(SUM(total - done), 0) FROM rejudges WHERE state = 'open'"

func (s *Store) Backlog(ctx context.Context) (backlog Backlog, err error) {
	err = s.read(ctx).Raw(`SELECT COUNT(*) FILTER (WHERE claim = '' AND rejudge_id = 0) AS waiting,
		(` + leftToRejudge + `) - COUNT(*) FILTER (WHERE claim <> '' AND rejudge_id <> 0) AS rejudging,
		COUNT(*) FILTER (WHERE claim <> '') AS running FROM jobs`).Scan(&backlog).Error
	if err != nil {
		return backlog, err
	}
	oldest, err := one[Submission](s.read(ctx).Where("id = (SELECT MIN(submission_id) FROM jobs WHERE claim = '' AND rejudge_id = 0)"))
	if errors.Is(err, ErrNotFound) {
		return backlog, nil
	} else if err == nil {
		backlog.OldestWait = max(0, time.Since(oldest.CreatedAt))
	}
	return backlog, err
}

// Demand counts the waiting jobs of one language and one version of a problem.
type Demand struct {
	Language  string
	VersionID int64
	Jobs      int64
}

// Demands groups the waiting jobs.
func (s *Store) Demands(ctx context.Context) ([]Demand, error) {
	return scan[[]Demand](s.read(ctx).Raw(`SELECT submissions.language, ` + versionToJudge + ` AS version_id, COUNT(*) AS jobs FROM jobs
		CROSS JOIN submissions ON submissions.id = jobs.submission_id CROSS JOIN problems ON problems.id = submissions.problem_id
		WHERE jobs.claim = '' GROUP BY 1, 2`))
}

// CountJobs returns how many jobs are waiting or being judged.
func (s *Store) CountJobs(ctx context.Context) (int64, error) {
	return scan[int64](s.read(ctx).Raw("SELECT COUNT(*) + (" + leftToRejudge + ") FROM jobs WHERE rejudge_id = 0"))
}

// PlaceInQueue counts from 1, among the submissions that wait. It is 0 for one that does not wait.
func (s *Store) PlaceInQueue(ctx context.Context, submissionID int64) (int, error) {
	return scan[int](s.read(ctx).Raw(`SELECT COUNT(*) FROM jobs AS own
		JOIN jobs AS ahead ON (ahead.turn, ahead.id) <= (own.turn, own.id) AND ahead.rejudge_id = 0 AND ahead.claim = ''
		WHERE own.submission_id = ? AND own.rejudge_id = 0 AND own.claim = ''`, submissionID))
}

// Obstacles lists why jobs are put off.
func (s *Store) Obstacles(ctx context.Context, limit int) (obstacles []string, err error) {
	err = s.read(ctx).Model(&Job{}).Where("obstacle <> ''").Distinct().Limit(limit).Pluck("obstacle", &obstacles).Error
	return obstacles, err
}

// Activity is the state of a contest's submissions.
type Activity struct {
	Submissions int64
	// OnBoard counts the entrants' submissions that were received in time. Late counts their others that are not ignored.
	OnBoard, Late int64
	// Unjudged and JudgeErrors count only what can change the result.
	Unjudged, JudgeErrors int64
	// Queued counts all of the contest's jobs.
	Queued int64
	// Started counts the entrants that have pressed Start.
	Started int64
}

// IsUnderWay reports whether any entrant has pressed Start or submitted.
func (a Activity) IsUnderWay() bool { return a.OnBoard+a.Late+a.Started > 0 }

func (s *Store) ContestActivity(ctx context.Context, contest *Contest) (Activity, error) {
	// Extra time is taken to last until the last of it ends, and a personal window until the contest does.
	const end = "IIF(entrant_id IN (SELECT id FROM entrants WHERE contest_id = @contest AND extra_minutes > 0), @last , @end )"
	const inTime = "entrant_id IS NOT NULL AND submissions.created_at < " + end
	return scan[Activity](s.read(ctx).Raw(`SELECT COUNT(*) AS submissions,
		COUNT(*) FILTER (WHERE `+inTime+` ) AS on_board,
		COUNT(*) FILTER (WHERE entrant_id IS NOT NULL AND NOT ignored AND submissions.created_at >= `+end+` ) AS late,
		(SELECT COUNT(started_at) FROM entrants WHERE contest_id = @contest ) AS started,
		COUNT(*) FILTER (WHERE `+inTime+` AND NOT ignored AND verdict IS NULL) AS unjudged,
		COUNT(*) FILTER (WHERE `+inTime+` AND NOT ignored AND verdict = @failed ) AS judge_errors,
		COUNT(*) FILTER (WHERE submissions.id IN (SELECT submission_id FROM jobs WHERE rejudge_id = 0))
			+ (`+leftToRejudge+` AND contest_id = @contest ) AS queued
		FROM submissions LEFT JOIN judgements ON submission_id = submissions.id AND `+isCurrent+` WHERE contest_id = @contest`,
		map[string]any{
			"end": contest.CommonWindow().End.UTC(), "last": contest.Window(nil).End.UTC(), "failed": string(judge.JudgeError), "contest": contest.ID,
		}))
}

// OldestWaiting finds the contest's earliest submission that has no verdict yet.
func (s *Store) OldestWaiting(ctx context.Context, contestID string) (*Submission, error) {
	return one[Submission](s.read(ctx).Where(`+contest_id = ? AND id IN (SELECT submission_id FROM jobs)
		AND NOT EXISTS (SELECT 1 FROM judgements WHERE submission_id = submissions.id AND `+isCurrent+`)`, contestID).Order("created_at"))
}
