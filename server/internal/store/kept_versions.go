package store

import (
	"context"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// A contest with KeepsVersions stays on the version that each problem had at its start, or when it was added. Nothing is
// written at the start. Until another version is published the two are the same, so publishing notes the one to keep,
// in its own transaction.

var ErrOtherVersion = refusal.New(http.StatusConflict, "kept.error.changed").Saying("another version has been published since")

const (
	// versionInContest is the one in use, in a query that joins problems and contest_problems.
	versionInContest = "COALESCE(NULLIF(kept_version_id, 0), problems.version_id)"
	// versionToJudge is the same in a query that joins problems and submissions.
	versionToJudge = `COALESCE((SELECT NULLIF(kept_version_id, 0) FROM contest_problems AS slot
		WHERE slot.contest_id = submissions.contest_id AND slot.problem_id = submissions.problem_id), problems.version_id)`
	// commitTime is allowed for a publication to commit. One that began just before a start may end after it, when
	// entrants have read the version before it.
	commitTime = 2 * time.Second
)

// keepVersions must run before the version is published. A contest that kept this very one has none to keep any more.
// Even before its start, a contest follows a problem that it has borrowed only to a version that practice will show.
func keepVersions(tx *gorm.DB, next *Version) error {
	now := tx.NowFunc().UTC()
	shown, err := exists(tx.Table("contest_problems").Where("contest_id = ? AND problem_id = ?", PracticeID, next.ProblemID).Where("NOT "+withheld, atTime(now)))
	if err != nil {
		return err
	}
	return tx.Exec(`UPDATE contest_problems SET kept_version_id =
			COALESCE(NULLIF((SELECT `+versionInContest+` FROM problems WHERE id = problem_id), ?), 0)
		WHERE problem_id = ? AND (kept_version_id <> 0 OR borrowed AND NOT ?
			OR EXISTS (SELECT 1 FROM contests WHERE id = contest_id AND keeps_versions AND starts_at <= ?))`,
		next.ID, next.ProblemID, shown, now.Add(commitTime)).Error
}

// releaseVersions returns a contest to the published versions if its start has been put off. A teacher's stays as it is,
// since a published version may be a secret from the teacher.
func releaseVersions(tx *gorm.DB, contest *Contest) error {
	if contest.ByTeacher || contest.Window(nil).HasStarted(tx.NowFunc().Add(commitTime)) {
		return nil
	}
	return tx.Exec("UPDATE contest_problems SET kept_version_id = 0 WHERE contest_id = ? AND kept_version_id <> 0", contest.ID).Error
}

// MoveToPublished has a contest use a problem's published version, provided that it has this number. It is allowed
// once the result is final too, since it changes no verdict.
func (s *Store) MoveToPublished(ctx context.Context, contestID, problemID string, number int) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		published, err := scan[int](tx.Raw(`SELECT COALESCE(MAX(number), 0) FROM contest_problems JOIN problems ON problems.id = contest_problems.problem_id
			JOIN versions ON versions.id = problems.version_id WHERE contest_id = ? AND problems.id = ?`, contestID, problemID))
		switch {
		case err != nil:
			return err
		case published == 0:
			return ErrNotFound
		case published != number:
			return ErrOtherVersion
		}
		return tx.Exec("UPDATE contest_problems SET kept_version_id = 0 WHERE contest_id IN (?, ?) AND problem_id = ?",
			contestID, ReplayID(contestID), problemID).Error
	})
}

// ContestsKeeping lists the contests that keep another version of a problem than the published one, and are not
// finalized, the latest start first.
func (s *Store) ContestsKeeping(ctx context.Context, problemID string) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where("finalized_at IS NULL").Where(notReplay).
		Where("id IN (SELECT contest_id FROM contest_problems WHERE problem_id = ? AND kept_version_id <> 0)", problemID).Order("starts_at DESC"))
}
