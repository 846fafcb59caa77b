package kit

import (
	"time"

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
	return ContestFrame{contest, window, tab, r.Viewer, r.Notices}, err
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
	case f.Window.IsFrozen(now):
		return "frozen"
	}
	return "running"
}

// Deadline is what the countdown runs to, or nil.
func (f ContestFrame) Deadline() *time.Time {
	switch f.Phase() {
	case "upcoming":
		return &f.Window.Start
	case "running", "frozen":
		if !f.Window.End.IsZero() {
			return &f.Window.End
		}
	}
	return nil
}
