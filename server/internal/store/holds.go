package store

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
)

// A contest holds its problems, so that nobody can read them, or try solutions to them, anywhere else. Usually it holds
// them from everyone, from the moment that they are added. But a teacher only borrows practice's problems, and must not
// take them from the whole site for long, or tell the class what is coming.
//
// The conditions below take the time as @now, and an account's id as @user. In them, contests is the one that holds a
// problem, held is its row of contest_problems, and own is another contest that has the problem.

var (
	isUntelling = "ranking IN (" + literals(slices.DeleteFunc(standings.Offered(), func(rule standings.Rule) bool { return rule.Told() == nil })...) + ")"

	// holdsProblems is true of a row of contests while anyone has time, and while its rule keeps verdicts back, which an
	// entrant could otherwise learn by submitting elsewhere. A homework holds nothing.
	holdsProblems = "(NOT homework AND " + lastEnd + " > @now OR thawed_at IS NULL AND NOT archived AND " + isUntelling + ")"

	// yieldsToAll is true if a row of contest_problems must give way to a hold for everyone. A contest that has not ended
	// need not. Nor need a homework for a borrowed problem, unless its students could yet enter. A contest's own replay always must.
	yieldsToAll = "(" + fromAll + " OR contest_problems.contest_id = contests.id || '" + access.ReplaySuffix + "') AND " +
		unlessUnended("NOT own.homework OR held.borrowed AND NOT contests.open_entry")

	// yieldsToUser is the same for a hold of one of the user's contests. A contest that has not ended gives way only to an
	// exam whose verdicts it would tell, and an organizer's never to a teacher's. A homework has the user's old solutions,
	// so it gives way to all but a long contest that tells verdicts itself. Where the user is staff, everything does.
	yieldsToUser = fromUser + " AND " + unlessUnended(`NOT EXISTS (SELECT 1 FROM duties WHERE user_id = @user AND contest_id = own.id)
		AND IIF(own.homework, NOT contests.`+isUntelling+` AND contests.personal_minutes = 0 AND NOT `+isShort+`,
			NOT contests.`+isUntelling+` OR own.`+isUntelling+` OR contests.by_teacher > own.by_teacher)`)

	// withheld is true of a row of contest_problems that is Withheld.
	withheld         = heldElsewhere(yieldsToAll)
	withheldFromUser = heldElsewhere(yieldsToAll + " OR " + yieldsToUser + " OR " + fromAll + " AND " + staffsHomework)
)

const (
	isShort = "unixepoch(contests.ends_at) - unixepoch(contests.starts_at) <= 24 * 60 * 60"

	// fromAll is true of a hold that applies to everyone. That of a borrowed problem does so only while a short contest
	// runs, and not with personal windows, where the gap in practice would name it to those who have yet to start.
	fromAll = "(NOT held.borrowed OR starts_at <= @now AND ends_at > @now AND personal_minutes = 0 AND " + isShort + ")"

	// fromUser is true of a hold in a contest that has begun for the user, as an entrant.
	fromUser = `(starts_at <= @now AND EXISTS (SELECT 1 FROM members CROSS JOIN entrants ON entrants.id = members.entrant_id
		WHERE members.user_id = @user AND members.contest_id = contests.id AND (personal_minutes = 0 OR started_at NOT NULL)))`

	// staffsHomework is true in a homework in which the user can read everyone's solutions, and so gets no exception.
	staffsHomework = `EXISTS (SELECT 1 FROM duties JOIN contests AS own ON own.id = duties.contest_id
		WHERE user_id = @user AND own.id = contest_problems.contest_id AND own.homework)`

	// holds joins each contest to its problems.
	holds = "contest_problems AS held JOIN contests ON contests.id = held.contest_id"
)

// heldWhere is true of a problem that some contest holds, and for which a condition on the two tables of holds is true.
func heldWhere(problemID, condition string) string {
	return "EXISTS (SELECT 1 FROM " + holds + " WHERE held.problem_id = " + problemID + " AND " + holdsProblems + " AND (" + condition + "))"
}

// heldElsewhere is heldWhere for a row of contest_problems, and the contests other than its own.
func heldElsewhere(condition string) string {
	return heldWhere("contest_problems.problem_id", "contests.id <> contest_problems.contest_id AND ("+condition+")")
}

// heldFromUser is true of a problem that some contest holds from the user.
func heldFromUser(problemID string) string {
	return heldWhere(problemID, fromAll+" OR "+fromUser)
}

// unlessUnended is true of a row of contest_problems, unless its contest has time left and meets a condition.
// It is always true in practice.
func unlessUnended(condition string) string {
	return "NOT EXISTS (SELECT 1 FROM contests AS own WHERE own.id = contest_problems.contest_id AND " + lastEnd + " > @now AND (" + condition + "))"
}

func atTime(at time.Time) map[string]any { return map[string]any{"now": at.UTC()} }

// forUser gives a query @user and @now, and more as pairs of name and value.
func forUser(userID int64, at time.Time, pairs ...string) map[string]any {
	values := atTime(at)
	values["user"] = userID
	for pair := range slices.Chunk(pairs, 2) {
		values[pair[0]] = pair[1]
	}
	return values
}

// holdsEpoch grows whenever the time alone may have changed what is Withheld.
func (s *Store) holdsEpoch(ctx context.Context, at time.Time) (int64, error) {
	return scan[int64](s.read(ctx).Raw("SELECT COALESCE(SUM((starts_at <= @now) + (ends_at <= @now) + ("+lastEnd+" <= @now)), 0) FROM contests", atTime(at)))
}

// InOpenContest reports whether a problem is in a contest that is upcoming or running, or has yet to release its results.
func (s *Store) InOpenContest(ctx context.Context, problemID string, at time.Time) (bool, error) {
	return exists(s.read(ctx).Table(holds).Where("problem_id = ?", problemID).Where(holdsProblems, atTime(at)))
}

// IsHeldFrom reports whether any contest holds a problem from an account, or with 0 from a visitor.
func (s *Store) IsHeldFrom(ctx context.Context, userID int64, problemID string, at time.Time) (bool, error) {
	return scan[bool](s.read(ctx).Raw("SELECT "+heldFromUser("@problem"), forUser(userID, at, "problem", problemID)))
}

// IsWithheldFrom reports whether a contest must keep a problem from an account, because another holds it. The contest need
// not have the problem any more.
func (s *Store) IsWithheldFrom(ctx context.Context, userID int64, contestID, problemID string, at time.Time) (bool, error) {
	return scan[bool](s.read(ctx).Raw("SELECT "+withheldFromUser+" FROM (SELECT @contest AS contest_id, @problem AS problem_id) AS contest_problems",
		forUser(userID, at, "contest", contestID, "problem", problemID)))
}

// WithheldFromEntrants lists the labels of a contest's problems that any of its entrants cannot open.
func (s *Store) WithheldFromEntrants(ctx context.Context, contestID string, at time.Time) ([]string, error) {
	fromAny := `EXISTS (SELECT 1 FROM entrants AS entrant CROSS JOIN members AS member ON member.entrant_id = entrant.id
		WHERE entrant.contest_id = contest_problems.contest_id AND ` + strings.ReplaceAll(withheldFromUser, "@user", "member.user_id") + ")"
	return slotLabels(s.read(ctx), contestID, heldElsewhere("TRUE")+" AND "+fromAny, at) // The first spares most contests the second.
}

func slotLabels(db *gorm.DB, contestID, condition string, at time.Time) ([]string, error) {
	return all[string](db.Table("contest_problems").Select("label").Where("contest_id = ?", contestID).Where(condition, atTime(at)).Order("position"))
}

// Hold names a contest, and a problem that it holds from everyone.
type Hold struct{ ContestID, ProblemID string }

// Holds lists those on one problem or, with "", on all.
func (s *Store) Holds(ctx context.Context, problemID string, at time.Time) ([]Hold, error) {
	const tables = "contests CROSS JOIN contest_problems AS held ON held.contest_id = contests.id" // Contests first, to pass over practice.
	return all[Hold](whereSet(s.read(ctx).Table(tables), "problem_id", problemID).Select("contest_id, problem_id").
		Where(holdsProblems+" AND "+fromAll, atTime(at)))
}

// checkReopening must run before a contest's new times are saved. An ended contest that runs again shows all its problems,
// so a teacher's must have none that has become an organizer's secret since, nor have borrowed one that is now a teacher's.
func checkReopening(tx *gorm.DB, contest *Contest) error {
	if !contest.ByTeacher || contest.Homework || contest.Window(nil).HasEnded(tx.NowFunc()) {
		return nil
	}
	const isOthersSecret = "NOT held.borrowed AND (contest_problems.borrowed OR NOT contests.by_teacher)"
	labels, err := slotLabels(tx, contest.ID, heldElsewhere(isOthersSecret+" AND "+yieldsToAll), tx.NowFunc())
	if len(labels) > 0 {
		return refusal.New(http.StatusConflict, "holds.error.reopen", "Label", labels[0])
	}
	return err
}
