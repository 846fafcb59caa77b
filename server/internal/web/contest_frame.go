package web

import (
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// contestFrame is what the partials "contest-nav", "contest-admin-nav" and "contest-clock" take.
type contestFrame struct {
	Contest *store.Contest
	// Window is the viewer's.
	Window store.Window
	// Tab is problems, scoreboard, questions or submissions on public pages. On organizers' pages it is overview,
	// settings, problems, entrants, questions, rejudge or results.
	Tab     string
	Viewer  visibility.Viewer
	Notices func(*store.Contest) (notices, error)
}

// pathContest finds the contest that the path names.
func (r *request) pathContest() (*store.Contest, error) {
	return r.viewer.Contest(r.ctx, r.gin.Param("contest"))
}

// openContest starts a page of the contest that the path names.
func (r *request) openContest(tab string) (contestFrame, error) {
	return r.openContestByID(r.gin.Param("contest"), tab)
}

// openContestByID also has the site's navigation leave out practice's pages, which would pass for the contest's.
func (r *request) openContestByID(id, tab string) (contestFrame, error) {
	contest, err := r.viewer.Contest(r.ctx, id)
	if err != nil {
		return contestFrame{}, err
	}
	window, err := r.viewer.Window(r.ctx, contest)
	r.inContest = !contest.IsPractice()
	return contestFrame{contest, window, tab, r.viewer, r.notices}, err
}

// Phase is upcoming, running, frozen (while it runs), ended or final.
func (f contestFrame) Phase() string {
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
func (f contestFrame) Deadline() *time.Time {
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
