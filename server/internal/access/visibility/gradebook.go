package visibility

import (
	"cmp"
	"context"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Gradebook has students by assignments.
type Gradebook struct {
	Assignments []Assignment
	Rows        []GradebookRow
}

// Assignment is a homework or an exam as a column of a gradebook.
type Assignment struct {
	Contest   *store.Contest
	Problems  []store.ContestProblem
	Started   bool
	FullMarks float64
}

// GradebookRow is one student's.
type GradebookRow struct {
	Student store.User
	// Marks are in the order of the assignments. One is nil if the student was not given that assignment.
	Marks []*Mark
	// Total, OutOf and NotDone count the student's assignments that have started. An exam cannot be made up, so it
	// is done once the student has sent anything.
	Total, OutOf float64
	NotDone      int
}

// Result is what a student has achieved, on a problem or in a whole assignment.
type Result struct {
	Points float64
	// Done means solved in full. Late means that an attempt that earned the points missed the deadline. Pending means that
	// an attempt which could raise the points is still being judged, or has a judge error.
	Tried, Done, Late, Pending bool
}

// Mark is a student's result in an assignment.
type Mark struct {
	Result
	Entrant  *store.Entrant
	Problems []ProblemMark
}

// ProblemMark is a student's result on a problem. Its submission is the one that earned the points, or else the latest.
type ProblemMark struct {
	Result
	SubmissionID int64
}

// Gradebook has the students of some of the viewer's groups, and those of the groups' assignments whose submissions the viewer may read.
func (v Viewer) Gradebook(ctx context.Context, groups []store.Group) (*Gradebook, error) {
	students, ids, studentsErr := v.studentsOf(ctx, groups)
	contests, err := v.store.AssignmentsOf(ctx, ids)
	if err = cmp.Or(studentsErr, err); err != nil {
		return nil, err
	}
	return v.gradebook(ctx, students, contests)
}

// GradebookOf has one assignment, with all its students, or with those who are in one of some of the viewer's groups.
func (v Viewer) GradebookOf(ctx context.Context, contest *store.Contest, groups []store.Group) (*Gradebook, error) {
	if !contest.HasMarks() || !v.Can(access.ReadSubmissions, access.Contest(contest.ID)) {
		return nil, store.ErrNotFound
	}
	students, _, err := v.studentsOf(ctx, groups)
	if groups == nil {
		var entered []store.Participant
		entered, err = v.store.EnteredUsers(ctx, contest.ID)
		for _, each := range entered {
			students = append(students, each.User)
		}
	}
	if err != nil {
		return nil, err
	}
	book, err := v.gradebook(ctx, students, []store.Contest{*contest})
	if err == nil {
		book.Rows = slices.DeleteFunc(book.Rows, func(row GradebookRow) bool { return row.Marks[0] == nil })
	}
	return book, err
}

func (v Viewer) studentsOf(ctx context.Context, groups []store.Group) (students []store.User, groupIDs []int64, err error) {
	for _, group := range groups {
		groupIDs = append(groupIDs, group.ID)
	}
	students, err = v.store.GroupMembers(ctx, groupIDs...)
	return slices.DeleteFunc(students, func(user store.User) bool { return !user.Role.Can(access.Compete, access.Site()) }), groupIDs, err
}

func (v Viewer) gradebook(ctx context.Context, students []store.User, contests []store.Contest) (*Gradebook, error) {
	book := &Gradebook{Rows: make([]GradebookRow, len(students))}
	for i, student := range students {
		book.Rows[i].Student = student
	}
	for _, contest := range contests {
		if !v.Can(access.ReadSubmissions, access.Contest(contest.ID)) {
			continue
		}
		filter, err := v.boardFilter(ctx, &contest)
		if err != nil {
			return nil, err
		}
		full, fullErr := v.fullMarks(ctx, filter)
		marks, err := v.marks(ctx, filter, students)
		if err = cmp.Or(fullErr, err); err != nil {
			return nil, err
		}
		book.add(Assignment{&contest, filter.problems, contest.Window(nil).HasStarted(v.Now), full}, marks)
	}
	return book, nil
}

// fullMarks adds up what the problems are worth. In an exam a problem with points keeps its own, and adds none if they have no bound.
func (v Viewer) fullMarks(ctx context.Context, filter boardFilter) (full float64, err error) {
	if filter.contest.Homework {
		return float64(len(filter.problems) * standings.FullMarks), nil
	}
	problems, err := v.store.ContestProblems(ctx, filter.contest, v.Now) // The filter's lack their versions if they are withheld.
	for _, problem := range problems {
		switch version, err := v.store.Version(ctx, problem.VersionID); {
		case err != nil:
			return 0, err
		case !version.Scoring:
			full += standings.FullMarks
		case version.MaxScore != nil:
			full += *version.MaxScore
		}
	}
	return full, err
}

// HasPending reports whether any mark can still change by being judged.
func (b *Gradebook) HasPending() bool {
	return slices.ContainsFunc(b.Rows, func(row GradebookRow) bool {
		return slices.ContainsFunc(row.Marks, func(mark *Mark) bool { return mark != nil && mark.Pending })
	})
}

func (b *Gradebook) add(assignment Assignment, marks map[int64]*Mark) {
	b.Assignments = append(b.Assignments, assignment)
	for i := range b.Rows {
		row := &b.Rows[i]
		mark := marks[row.Student.ID]
		if row.Marks = append(row.Marks, mark); mark == nil || !assignment.Started {
			continue
		}
		row.Total, row.OutOf = row.Total+mark.Points, row.OutOf+assignment.FullMarks
		if !mark.Done && (assignment.Contest.Homework || !mark.Tried) {
			row.NotDone++
		}
	}
}

// marks returns those of the accounts that have an assignment, by account.
func (v Viewer) marks(ctx context.Context, filter boardFilter, users []store.User) (map[int64]*Mark, error) {
	students, attempts, err := v.store.Students(ctx, filter.contest, users)
	record := filter.apply(standings.Record{Rules: filter.contest.Rules(), Attempts: attempts})
	byEntrant, marks := map[int64][]standings.Attempt{}, make(map[int64]*Mark, len(students))
	for _, attempt := range record.Attempts {
		byEntrant[attempt.EntrantID] = append(byEntrant[attempt.EntrantID], attempt)
	}
	for _, student := range students {
		if student.Disqualified {
			delete(byEntrant, student.ID)
		}
		marks[student.UserID] = markOf(record.Alone(filter.contest.OnBoard(&student.Entrant), byEntrant[student.ID]))
		marks[student.UserID].Entrant = &student.Entrant
	}
	return marks, err
}

// markOf takes the points from the leaderboard's row of a record's one entrant, and finds the submissions behind them.
func markOf(record standings.Record) *Mark {
	row := record.Row()
	if record.Rule.IsExam() {
		record.Attempts = standings.LastAttempts(record.Attempts, row.Window)
	}
	mark := &Mark{Result: Result{Points: row.Score, Done: row.Solved == len(record.ProblemIDs)}, Problems: make([]ProblemMark, len(record.ProblemIDs))}
	for column, id := range record.ProblemIDs {
		cell := row.Cell(column)
		problem := ProblemMark{Result: Result{Points: cell.Score, Done: cell.Solved}}
		earned := cell.Score > 0 || cell.Solved
		for _, attempt := range record.Attempts {
			if attempt.ProblemID == id && row.Window.Counts(attempt.SubmittedAt) && (!earned || attempt.SubmittedAt.Equal(cell.SolvedAt)) {
				problem.SubmissionID = max(problem.SubmissionID, attempt.SubmissionID)
			}
		}
		problem.Tried, problem.Late = problem.SubmissionID != 0, earned && record.Late.Covers(row.Window, cell.SolvedAt)
		problem.Pending = cell.Pending > 0 && (!cell.Solved || cell.Score < standings.FullMarks) // As after a late solve.
		mark.Tried, mark.Late, mark.Pending = mark.Tried || problem.Tried, mark.Late || problem.Late, mark.Pending || problem.Pending
		mark.Problems[column] = problem
	}
	return mark
}
