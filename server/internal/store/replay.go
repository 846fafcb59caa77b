package store

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// A contest's virtual entrants and their submissions belong to its replay: a second, unlisted contest with the same
// settings and problems. So no query on the contest itself can find them, and its result cannot change.

var (
	ErrHasRun            = refusal.New(http.StatusConflict, "virtual.error.again").Saying("the account has had its run of this contest")
	errHasRunSubmissions = refusal.New(http.StatusConflict, "virtual.error.delete").Saying("the contest's virtual runs have submissions")
)

// replayStart lies in the past, so that a replay is an ended contest to everyone but its entrants, and withholds no problem.
var replayStart = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// notReplay keeps replays out of a list of contests.
const notReplay = "replay_of = ''"

// inRun is true of a submission whose entrant's run has not ended.
func inRun(at time.Time) string {
	return fmt.Sprintf("(SELECT unixepoch(run_ends_at, 'subsec') FROM entrants WHERE id = submissions.entrant_id) > %.3f", float64(at.UnixMicro())/1e6)
}

// ReplayID is not one that a contest can be given.
func ReplayID(contestID string) string { return contestID + access.ReplaySuffix }

func (c Contest) IsReplay() bool { return c.ReplayOf != "" }

// OffersRuns reports whether the contest is of a kind that can be entered virtually, once it has ended.
func (c Contest) OffersRuns() bool { return !c.IsPractice() && !c.Homework && !c.IsReplay() }

// Length is how long an entrant has without extra time.
func (c Contest) Length() time.Duration {
	window := c.Window(&Entrant{StartedAt: c.StartsAt})
	return window.End.Sub(window.Start)
}

// Minutes is the Length, rounded up.
func (c Contest) Minutes() int { return int((c.Length() + time.Minute - 1) / time.Minute) }

// replay keeps every setting that is not about who takes part, where or when.
func (c Contest) replay() Contest {
	replay, end := c, replayStart.Add(c.Length())
	replay.ID, replay.ReplayOf, replay.Archived = ReplayID(c.ID), c.ID, false
	replay.StartsAt, replay.EndsAt, replay.ThawedAt = new(replayStart), &end, &end
	replay.FinalizedAt, replay.OvertimeEndsAt, replay.PersonalMinutes = nil, nil, 0
	if c.FreezesAt != nil {
		replay.FreezesAt = new(end.Add(-min(c.EndsAt.Sub(*c.FreezesAt), c.Length())))
	}
	replay.OpenEntry, replay.Audience, replay.BoardAudience = false, access.Entrants, access.Staff
	replay.AddressRanges, replay.OneBrowser, replay.PageQuota = "", false, 0
	return replay
}

// updateReplay gives a contest's replay, if it has one, the settings that the contest has now.
func updateReplay(tx *gorm.DB, contest *Contest) error {
	if !contest.OffersRuns() {
		return nil
	}
	return tx.Select("*").Updates(new(contest.replay())).Error
}

// ofRun moves a window to the time of one of a replay's entrants. That time is this site's, even for an archive.
func (w Window) ofRun(entrant *Entrant) Window {
	w.Window = w.Shifted(entrant.StartedAt.Sub(w.Start))
	w.End, w.archived = *entrant.RunEndsAt, false
	return w
}

// StartRun brings a contest's replay up to date, and enters accounts there as one entrant whose time starts now.
func (s *Store) StartRun(ctx context.Context, contest *Contest, entrant *Entrant, users []User) error {
	replay, now := contest.replay(), s.Now().UTC()
	entrant.ContestID, entrant.StartedAt, entrant.RunEndsAt = replay.ID, &now, new(now.Add(contest.Length()))
	return s.write(ctx, func(tx *gorm.DB) error {
		err := tx.Save(&replay).Error
		if err == nil {
			err = copyToReplay(tx, contest.ID)
		}
		if err == nil {
			err = tx.Create(entrant).Error
		}
		for i := 0; err == nil && i < len(users); i++ {
			err = ifDuplicate(tx.Create(&member{replay.ID, users[i].ID, entrant.ID}).Error, ErrHasRun)
		}
		return err
	})
}

// EndRun ends a run now, unless it has ended.
func (s *Store) EndRun(ctx context.Context, entrant *Entrant) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		now := s.Now().UTC()
		return tx.Model(&Entrant{}).Where("id = ? AND run_ends_at > ?", entrant.ID, now).Update("run_ends_at", now).Error
	})
}

// runProblems selects the rows of contest_problems that a contest's replay should have, apart from their contest_id.
func runProblems(db *gorm.DB, contest *Contest) *gorm.DB {
	if !contest.Archived {
		return db.Table("contest_problems").Where("contest_id = ?", contest.ID)
	}
	return db.Table("problem_matches").Select("problem_id, position, label, rgb, colour_name").Where("problem_matches.contest_id = ?", contest.ID).
		Joins("JOIN archived_problems ON archived_problems.contest_id = problem_matches.contest_id AND id = archived_id")
}

// copyToReplay follows every change to a contest's problems, so that one that is taken out cannot be read in a run.
func copyToReplay(tx *gorm.DB, contestID string) error {
	if replayed, err := exists(tx.Model(&Contest{}).Where("id = ?", ReplayID(contestID))); !replayed {
		return err
	}
	contest, err := one[Contest](tx.Where("id = ?", contestID))
	if err != nil {
		return err
	}
	rows, err := all[map[string]any](runProblems(tx, contest))
	if err == nil {
		err = tx.Exec("DELETE FROM contest_problems WHERE contest_id = ?", ReplayID(contestID)).Error
	}
	for i := 0; err == nil && i < len(rows); i++ {
		rows[i]["contest_id"] = ReplayID(contestID)
		err = tx.Table("contest_problems").Create(rows[i]).Error
	}
	return err
}

// RunProblem is one that a run would have.
type RunProblem struct {
	Label    string
	Withheld bool
}

// RunProblems lists those of an ended contest in order, for an account.
func (s *Store) RunProblems(ctx context.Context, userID int64, contest *Contest, at time.Time) ([]RunProblem, error) {
	return all[RunProblem](s.read(ctx).Table("(?) AS own", runProblems(s.read(ctx), contest)).Order("position").
		Select("label, "+heldFromUser("own.problem_id")+" AS withheld", forUser(userID, at)))
}

// RacedProblem is a problem of a run that has not ended.
type RacedProblem struct {
	// ContestID is that of the contest itself, and not of its replay.
	ContestID, ContestName, ProblemID string
	InPractice                        bool
}

// RacedProblems lists those of an account's runs.
func (s *Store) RacedProblems(ctx context.Context, userID int64, at time.Time) ([]RacedProblem, error) {
	return scan[[]RacedProblem](s.read(ctx).Raw(`SELECT replay_of AS contest_id, contests.name AS contest_name, own.problem_id,
		EXISTS (SELECT 1 FROM contest_problems WHERE contest_id = ? AND problem_id = own.problem_id) AS in_practice
		FROM members CROSS JOIN entrants ON entrants.id = entrant_id CROSS JOIN contests ON contests.id = members.contest_id
		CROSS JOIN contest_problems AS own ON own.contest_id = contests.id
		WHERE user_id = ? AND run_ends_at > ?`, PracticeID, userID, at.UTC()))
}

// Teammates lists the other accounts of a user's team.
func (s *Store) Teammates(ctx context.Context, user *User) ([]User, error) {
	return all[User](teamAccounts(s.read(ctx), user.Team, user.Organization).Where("id <> ?", user.ID))
}

type problemMatch struct{ ContestID, ArchivedID, ProblemID string }

// Matches has the id of the site's problem for each of an archive's that an organizer has matched.
func (s *Store) Matches(ctx context.Context, contestID string) (map[string]string, error) {
	return matchesOf(s.read(ctx), contestID)
}

func matchesOf(db *gorm.DB, contestID string) (map[string]string, error) {
	rows, err := all[problemMatch](db.Where("contest_id = ?", contestID))
	matches := make(map[string]string, len(rows))
	for _, row := range rows {
		matches[row.ArchivedID] = row.ProblemID
	}
	return matches, err
}

// ChangeMatches lets change edit an archive's as they are now. An empty id is no match.
func (s *Store) ChangeMatches(ctx context.Context, contestID string, change func(map[string]string) error) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		matches, err := matchesOf(tx, contestID)
		if err = cmp.Or(err, change(matches)); err == nil {
			err = tx.Where("contest_id = ?", contestID).Delete(&problemMatch{}).Error
		}
		for archivedID, problemID := range matches {
			if err == nil && problemID != "" {
				err = ifDuplicate(tx.Create(&problemMatch{contestID, archivedID, problemID}).Error,
					refusal.New(http.StatusBadRequest, "ghosts.error.twice", "Problem", problemID))
			}
		}
		if err != nil {
			return err
		}
		return copyToReplay(tx, contestID)
	})
}
