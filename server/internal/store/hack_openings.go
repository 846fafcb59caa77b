package store

import (
	"context"
	"time"

	"gorm.io/gorm"
)

// Opening is what can be opened to hacks: one problem of practice, or a whole contest.
type Opening struct{ ContestID, ProblemID string }

// OpeningOf returns the one that covers a contest's problem.
func OpeningOf(contestID, problemID string) Opening {
	if contestID != PracticeID {
		problemID = ""
	}
	return Opening{contestID, problemID}
}

func (o Opening) rowsOf(db *gorm.DB, table string) *gorm.DB {
	return db.Table(table).Where("contest_id = ? AND problem_id = ?", o.ContestID, o.ProblemID)
}

func (s *Store) IsOpenToHacks(ctx context.Context, opening Opening) (bool, error) {
	return exists(opening.rowsOf(s.read(ctx), "hack_openings"))
}

func (s *Store) SetOpenToHacks(ctx context.Context, opening Opening, open bool) error {
	if open {
		return s.exec(ctx, "INSERT OR IGNORE INTO hack_openings VALUES (?, ?)", opening.ContestID, opening.ProblemID)
	}
	return s.exec(ctx, "DELETE FROM hack_openings WHERE contest_id = ? AND problem_id = ?", opening.ContestID, opening.ProblemID)
}

// Consent says which of an account's sources hackers may read. The message "hacks.consent.NAME" describes it.
type Consent string

const (
	NoConsent Consent = "none"
	// Told covers what the account submits from then on, and Agreed the earlier submissions too.
	Told   Consent = "told"
	Agreed Consent = "agreed"
)

func (s *Store) Consent(ctx context.Context, opening Opening, userID int64) (Consent, error) {
	switch since, err := all[int64](opening.rowsOf(s.read(ctx), "hack_consents").Select("since").Where("user_id = ?", userID)); {
	case len(since) == 0:
		return NoConsent, err
	case since[0] > 0:
		return Told, nil
	}
	return Agreed, nil
}

// SetConsent with Told leaves an earlier consent as it is.
func (s *Store) SetConsent(ctx context.Context, opening Opening, userID int64, consent Consent) error {
	return s.exec(ctx, map[Consent]string{
		NoConsent: "DELETE FROM hack_consents WHERE user_id = ? AND contest_id = ? AND problem_id = ?",
		Told:      "INSERT OR IGNORE INTO hack_consents VALUES (?, ?, ?, (SELECT COALESCE(MAX(id), 0) + 1 FROM submissions))",
		Agreed:    "INSERT OR REPLACE INTO hack_consents VALUES (?, ?, ?, 0)",
	}[consent], userID, opening.ContestID, opening.ProblemID)
}

// HackTarget is an accepted submission, as a hacker sees it.
type HackTarget struct {
	ID, UserID, EntrantID int64
	// Author is the name on the leaderboard.
	Author    string
	Language  string
	CPUMillis int64
	CreatedAt time.Time
	// Hacked is set if some hack of it was successful.
	Hacked bool
}

// HackTargets lists the solves whose sources may be shown, newest first, or the one with an id other than 0. A team's
// source is the work of all its members, so it needs the consent of each.
func (s *Store) HackTargets(ctx context.Context, contestID, problemID string, id int64, page Page) ([]HackTarget, error) {
	const consents = `EXISTS (SELECT 1 FROM hack_consents AS given
		WHERE given.contest_id = @contest AND given.problem_id = @problem AND given.since <= submissions.id AND given.user_id = `
	opening := OpeningOf(contestID, problemID)
	return all[HackTarget](whereSet(s.read(ctx).Table("submissions"), "submissions.id", id).
		Joins("CROSS JOIN judgements ON judgements.submission_id = submissions.id AND "+isCurrent).
		Joins("CROSS JOIN versions AS judged ON judged.id = judgements.version_id").
		Joins("CROSS JOIN entrants ON entrants.id = submissions.entrant_id").
		Where("submissions.contest_id = ? AND submissions.problem_id = ? AND NOT ignored AND NOT disqualified AND "+isSolve, contestID, problemID).
		Where(consents+`submissions.user_id) AND NOT EXISTS
			(SELECT 1 FROM members WHERE members.entrant_id = submissions.entrant_id AND NOT `+consents+"members.user_id))",
			map[string]any{"contest": opening.ContestID, "problem": opening.ProblemID}).
		Select(`submissions.id, submissions.user_id, entrant_id, entrants.name AS author, language, cpu_millis, submissions.created_at,
			EXISTS (SELECT 1 FROM hacks WHERE submission_id = submissions.id AND state = 'successful') AS hacked`).
		Order("submissions.id DESC").Offset(page.Offset).Limit(page.Limit))
}

// ContestsWith lists the contests that have a problem, apart from practice. Of those that only borrow it, it has just the
// one named, and homework.
func (s *Store) ContestsWith(ctx context.Context, problemID, contestID string) ([]Contest, error) {
	return all[Contest](s.read(ctx).Where(`id <> ? AND id IN (SELECT contest_id FROM contest_problems
		WHERE problem_id = ? AND (NOT borrowed OR homework OR contest_id = ?))`, PracticeID, problemID, contestID))
}
