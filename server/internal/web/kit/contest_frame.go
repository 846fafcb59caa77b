package kit

import (
	"cmp"
	"errors"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// ContestFrame is what the partials "contest-nav", "contest-admin-nav" and "contest-clock" take.
type ContestFrame struct {
	Contest *store.Contest
	// Window is the viewer's.
	Window store.Window
	// Tab is problems, scoreboard, questions or submissions on public pages. On organizers' pages it is overview,
	// settings, problems, entrants, questions, rejudge or results.
	Tab     string
	Viewer  visibility.Viewer
	Notices func(*store.Contest) (Notices, error)
	// SeesBoard is false if the leaderboard is not open to the viewer.
	SeesBoard bool
}

// PathContest finds the contest that the path names.
func (r *Request) PathContest() (*store.Contest, error) {
	return r.Viewer.Contest(r.Ctx, r.Gin.Param("contest"))
}

// OpenContest starts a page of the contest that the path names.
func (r *Request) OpenContest(tab string) (ContestFrame, error) {
	return r.OpenContestByID(r.Gin.Param("contest"), tab)
}

// OpenContestByID also has the site's navigation leave out practice's pages, which would pass for the contest's.
func (r *Request) OpenContestByID(id, tab string) (ContestFrame, error) {
	contest, err := r.Viewer.Contest(r.Ctx, id)
	if err != nil {
		return ContestFrame{}, err
	}
	window, err := r.Viewer.Window(r.Ctx, contest)
	r.inContest = !contest.IsPractice()
	seesBoard, boardErr := r.Viewer.OpensBoard(r.Ctx, contest)
	return ContestFrame{contest, window, tab, r.Viewer, r.Notices, seesBoard}, cmp.Or(err, boardErr)
}

// RunsToRead returns the id of a contest's replay, if it has one whose submissions the viewer may read.
func (r *Request) RunsToRead(contest *store.Contest) (string, error) {
	if !r.Viewer.Can(access.ReadSubmissions, access.Contest(contest.ID)) {
		return "", nil
	}
	replay, err := r.Viewer.Contest(r.Ctx, store.ReplayID(contest.ID))
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return replay.ID, nil
}

// Phase is upcoming, running, frozen (while it runs), ended or final.
func (f ContestFrame) Phase() string {
	switch now := f.Viewer.Now; {
	case f.Contest.FinalizedAt != nil:
		return "final"
	case f.Window.HasEnded(now):
		return "ended"
	case !f.Window.HasStarted(now):
		return "upcoming"
	case f.Window.IsFrozen(now) && f.Window.TellsAll():
		return "frozen"
	}
	return "running"
}

// ShowsSolvers is false while an exam's counts of solvers would all be zero for the viewer, or without a leaderboard.
func (f ContestFrame) ShowsSolvers() bool {
	return f.SeesBoard && (f.Window.TellsAll() || !f.Viewer.IsFrozen(f.Contest))
}

// PersonalHours and PersonalMinutes are the two parts of the time that each entrant has.
func (f ContestFrame) PersonalHours() int   { return f.Contest.PersonalMinutes / 60 }
func (f ContestFrame) PersonalMinutes() int { return f.Contest.PersonalMinutes % 60 }

// Deadline is what the countdown runs to, or nil.
func (f ContestFrame) Deadline() *time.Time {
	switch f.Phase() {
	case "upcoming":
		return &f.Window.Start
	case "running", "frozen":
		if f.IsBeforeDue() {
			return new(f.Due())
		} else if !f.Window.End.IsZero() {
			return &f.Window.End
		}
	}
	return nil
}

// Due is the viewer's deadline in a homework. Staff have that of the students with no extension.
func (f ContestFrame) Due() time.Time {
	if f.Viewer.Person().IsStaffOf(f.Contest.ID) {
		return f.Contest.Deadline(nil)
	}
	return f.Contest.Late().Deadline(f.Window.Window)
}

func (f ContestFrame) IsBeforeDue() bool { return f.Contest.Homework && f.Viewer.Now.Before(f.Due()) }
