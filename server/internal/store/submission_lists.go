package store

import (
	"context"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

// SubmissionFilter selects submissions. A zero field selects all.
type SubmissionFilter struct {
	ContestID string
	ProblemID string
	UserID    int64
	Verdict   judge.Verdict
	EntrantID int64
	Language  string
	Reader    *Reader
}

// Reader limits a list to a user's own submissions and the team's. It leaves out those on a problem that is hidden
// at the time At, and those in a contest that the user may not know of.
type Reader struct {
	Outsider
	At time.Time
}

// These name the index to read submissions by. SQLite cannot choose: it does not know that practice holds nearly all.
const (
	byID          = "submissions NOT INDEXED"
	byUser        = "submissions INDEXED BY submissions_by_user"
	byUserContest = "submissions INDEXED BY submissions_by_user_contest"
	byEntrant     = "submissions INDEXED BY submissions_by_entrant"
)

// byScope names the index for a filter's contest and problem, and for its language and verdict if it has either.
func (f SubmissionFilter) byScope() string {
	plain, withVerdicts := byID, "verdicts_of_site"
	switch {
	case f.ContestID != "" && f.ProblemID != "":
		plain, withVerdicts = "submissions INDEXED BY submissions_by_contest", "verdicts_of_contest_problem"
	case f.ContestID != "":
		plain, withVerdicts = "submissions INDEXED BY submissions_in_order", "verdicts_of_contest"
	case f.ProblemID != "":
		plain, withVerdicts = "submissions INDEXED BY submissions_by_problem", "verdicts_of_problem"
	}
	if f.Language == "" && f.Verdict == "" {
		return plain
	}
	return "submissions INDEXED BY " + withVerdicts
}

// A submission's verdict, and the copy of it that the indexes hold. The copy lags while there are anySwitches.
const (
	judgedVerdict = "(SELECT verdict FROM judgements WHERE submission_id = submissions.id AND " + isCurrent + ")"
	copiedVerdict = "submissions.current_verdict"
)

// apply adds all of a filter's conditions to a query on submissions.
func (f SubmissionFilter) apply(query *gorm.DB) *gorm.DB { return f.applyWith(query, judgedVerdict) }

func (f SubmissionFilter) applyWith(query *gorm.DB, verdict string) *gorm.DB {
	query = whereSet(query, "submissions.contest_id", f.ContestID)
	query = whereSet(query, "submissions.problem_id", f.ProblemID)
	query = whereSet(query, "submissions.language", f.Language)
	query = whereSet(query, verdict, f.Verdict)
	query = whereSet(query, "submissions.user_id", f.UserID)
	query = whereSet(query, "submissions.entrant_id", f.EntrantID)
	if f.Reader == nil {
		return query
	}
	if f.Verdict != "" {
		query = query.Where(f.Reader.isTold(verdict))
	}
	return f.Reader.seesProblem(query).
		Where("(submissions.user_id = ? OR submissions.entrant_id IN (SELECT entrant_id FROM members WHERE user_id = ?))", f.Reader.UserID, f.Reader.UserID)
}

func (r *Reader) seesProblem(submissions *gorm.DB) *gorm.DB {
	started := submissions.Session(&gorm.Session{NewDB: true}).Table("contests").Select("1").
		Where("contests.id = submissions.contest_id AND (starts_at IS NULL OR starts_at <= ?)", r.At.UTC())
	return submissions.Where("EXISTS (?)", r.knows(started)).Where(`EXISTS (SELECT 1 FROM contest_problems
		WHERE contest_id = submissions.contest_id AND problem_id = submissions.problem_id AND NOT `+withheldFromUser+`)`, forUser(r.UserID, r.At))
}

// isTold is false of a verdict that the contest's rule does not tell a reader yet. Neither a list nor a filter may show it.
func (r *Reader) isTold(verdict string) string {
	condition := "TRUE"
	for _, rule := range standings.Offered() {
		if r != nil && rule.Told() != nil {
			condition += ` AND (` + verdict + ` IN (` + literals(rule.Told()...) + `) OR NOT EXISTS (SELECT 1 FROM contests
				WHERE id = submissions.contest_id AND ranking = ` + literals(rule) + ` AND (thawed_at IS NULL OR ` + inRun(r.At) + `)))`
		}
	}
	return condition
}

// literals writes Umpire's own constants as SQL. It is never for a user's text.
func literals[T ~string](constants ...T) string {
	quoted := make([]string, len(constants))
	for i, constant := range constants {
		quoted[i] = "'" + string(constant) + "'"
	}
	return strings.Join(quoted, ", ")
}

// teammates selects what others have sent for a reader's teams. Practice has no teams.
func (r *Reader) teammates(db *gorm.DB) *gorm.DB {
	return db.Table(byEntrant).Where("user_id <> ? AND entrant_id IN (SELECT entrant_id FROM members WHERE user_id = ? AND contest_id <> ?)",
		r.UserID, r.UserID, PracticeID)
}

// parts splits what a filter can select into stretches of an index, each in order of id. A filter with a language
// but no verdict has one stretch for each verdict, and the other way round.
func (f SubmissionFilter) parts(db *gorm.DB) (parts []*gorm.DB, err error) {
	switch {
	case f.Reader != nil:
		return []*gorm.DB{db.Table(byUser).Where("user_id = ?", f.Reader.UserID), f.Reader.teammates(db)}, nil
	case f.UserID != 0:
		return []*gorm.DB{db.Table(byUser)}, nil
	case f.EntrantID != 0:
		return []*gorm.DB{db.Table(byEntrant)}, nil
	case (f.Language == "") == (f.Verdict == ""):
		return []*gorm.DB{db.Table(f.byScope())}, nil
	}
	table, open := f.byScope(), "current_verdict"
	if f.Verdict = ""; f.Language == "" {
		open = "language"
	}
	values, err := distinct(f.apply(db.Table(table)), open, -1)
	for _, value := range values {
		parts = append(parts, db.Table(table).Where(open+" = ?", value))
	}
	return parts, err
}

// union joins queries that share no row. SQLite merges those that are in the order asked for, and reads no further than the limit.
func union(db *gorm.DB, parts []*gorm.DB, each func(*gorm.DB) *gorm.DB) *gorm.DB {
	queries := make([]any, len(parts))
	for i, part := range parts {
		queries[i] = each(part)
	}
	return db.Raw("?"+strings.Repeat(" UNION ALL ?", len(parts)-1), queries...)
}

func summaries(db *gorm.DB, filter SubmissionFilter) *gorm.DB {
	return filter.apply(db.Table(byID)).
		Select(`submissions.*, users.username, users.name AS author_name, versions.titles AS problem_titles, judgements.id AS judgement_id,
			judgements.verdict, judgements.cpu_millis, judgements.memory_kib, judgements.score, ` + scoringColumn + `, ` + partialColumn + `,
			NOT (` + filter.Reader.isTold("''") + `) AS untold`).
		Joins("CROSS JOIN users ON users.id = submissions.user_id").
		Joins("CROSS JOIN problems ON problems.id = submissions.problem_id").
		Joins("LEFT JOIN versions ON versions.id = " + versionToJudge).
		Joins("LEFT JOIN judgements ON judgements.submission_id = submissions.id AND " + isCurrent + " AND " + filter.Reader.isTold("judgements.verdict")).
		Joins("LEFT JOIN versions AS judged ON judged.id = judgements.version_id")
}

func (s *Store) Submission(ctx context.Context, filter SubmissionFilter, id int64) (*SubmissionSummary, error) {
	found, err := one[SubmissionSummary](summaries(s.read(ctx), filter).Where("submissions.id = ?", id))
	if err == nil {
		found.hideUntoldComment()
	}
	return found, err
}

// hideUntoldComment keeps a comment back for as long as the verdict, of which it may speak.
func (s *SubmissionSummary) hideUntoldComment() {
	if s.Untold {
		s.Comment, s.CommentedAt = "", nil
	}
}

// Submissions lists submissions, newest first.
func (s *Store) Submissions(ctx context.Context, filter SubmissionFilter, page Page) (listed []SubmissionSummary, err error) {
	order, bound, id := "DESC", "id < ?", page.Before
	if page.DownTo != 0 {
		order, bound, id = "ASC", "id >= ?", page.DownTo
	}
	// One transaction, or a submission could move to a stretch that the parts lack.
	err = s.read(ctx).Transaction(func(tx *gorm.DB) error {
		indexed, verdict := filter, copiedVerdict
		if lags, err := scan[bool](tx.Raw("SELECT " + anySwitches)); err != nil {
			return err
		} else if lags {
			indexed.Verdict, verdict = "", judgedVerdict
		}
		parts, err := indexed.parts(tx)
		if len(parts) == 0 {
			return err
		}
		ids := union(tx, parts, func(part *gorm.DB) *gorm.DB {
			if id != 0 {
				part = part.Where(bound, id)
			}
			return filter.applyWith(part, verdict).Select("id")
		})
		listed, err = all[SubmissionSummary](summaries(tx, filter).
			Where("submissions.id IN (? ORDER BY id "+order+" LIMIT ? OFFSET ?)", ids, page.Limit, page.Offset).Order("submissions.id DESC"))
		return err
	})
	for i := range listed {
		listed[i].hideUntoldComment()
	}
	return listed, err
}

// SubmissionsAmong returns those of the ids that a filter selects.
func (s *Store) SubmissionsAmong(ctx context.Context, filter SubmissionFilter, ids []int64) ([]int64, error) {
	return all[int64](filter.apply(s.read(ctx).Table(byID)).Select("id").Where("id IN ?", ids))
}

// submitted selects the contests and problems of some parts' submissions. It asks once for each whether it is hidden.
func (r *Reader) submitted(db *gorm.DB, contestID string, parts ...*gorm.DB) *gorm.DB {
	pairs := union(db, parts, func(part *gorm.DB) *gorm.DB {
		return whereSet(part, "contest_id", contestID).Distinct("contest_id", "problem_id")
	})
	return r.seesProblem(db.Table("(? LIMIT -1) AS submissions", pairs)) // The limit keeps the question out of the union.
}

// SubmittedProblems lists the problems of the submissions that a reader, or anyone if it is nil, has in one contest
// or, with "", in all. If there are more than most, it lists none.
func (s *Store) SubmittedProblems(ctx context.Context, reader *Reader, contestID string, most int) (listed []Problem, tooMany bool, err error) {
	var ids []string
	if db := s.read(ctx); reader == nil {
		ids, err = distinct(whereSet(db.Table("submissions"), "contest_id", contestID), "problem_id", most+1)
	} else {
		own := db.Table(byUserContest).Where("user_id = ?", reader.UserID)
		ids, err = all[string](reader.submitted(db, contestID, own, reader.teammates(db)).Distinct("problem_id").Limit(most + 1))
	}
	if err != nil || len(ids) > most {
		return nil, true, err
	}
	listed, err = all[Problem](s.problems(ctx).Where("problems.id IN ?", ids).Order("problems.id"))
	return listed, false, err
}

// SubmittedContests lists the contests of a reader's submissions, or of anyone's, the latest start first.
func (s *Store) SubmittedContests(ctx context.Context, reader *Reader) ([]Contest, error) {
	db := s.read(ctx)
	query := db.Order("starts_at DESC, id")
	if reader == nil {
		return all[Contest](query.Where("(SELECT MIN(id) FROM submissions WHERE contest_id = contests.id) NOT NULL"))
	}
	own := reader.seesProblem(db.Table(byUserContest).Where("user_id = ? AND contest_id = contests.id", reader.UserID))
	return all[Contest](query.Where("EXISTS (?) OR id IN (?)", own.Select("1"), reader.submitted(db, "", reader.teammates(db)).Select("contest_id")))
}
