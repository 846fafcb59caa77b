package web

import (
	"errors"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func overviewTab() manageTab { return manageTab{"overview", "", loadContestOverview} }

func showOverview(r *request) error { return overviewTab().show(r) }

type contestOverviewPage struct {
	manageFrame
	Dashboard *dashboard
	Workers   *workersCard
	Problems  []store.ContestProblem
	Log       []store.AuditEntry
}

// dashboard is what may need an organizer now.
type dashboard struct {
	store.Activity
	Contest                 *store.Contest
	Entrants, OpenQuestions int64
	OpenRejudge             bool
	// Oldest is nil while no submission waits.
	Oldest    *store.Submission
	Failed    []store.SubmissionSummary
	Obstacles []string
	now       time.Time
}

// Wait is how long the oldest submission has waited.
func (d *dashboard) Wait() time.Duration { return d.now.Sub(d.Oldest.CreatedAt).Round(time.Second) }

func (r *request) dashboard(contest *store.Contest) (*dashboard, error) {
	d := &dashboard{Contest: contest, now: r.viewer.Now}
	var errs [7]error
	d.Activity, errs[0] = r.Store.ContestActivity(r.ctx, contest)
	d.Entrants, errs[1] = r.Store.CountEntrants(r.ctx, contest.ID)
	d.OpenQuestions, errs[2] = r.Store.CountOpenQuestions(r.ctx, contest.ID)
	d.OpenRejudge, errs[3] = r.Store.HasOpenRejudge(r.ctx, contest.ID)
	d.Obstacles, errs[4] = r.Store.Obstacles(r.ctx, recentShown)
	d.Failed, errs[5] = r.viewer.Submissions(r.ctx, store.SubmissionFilter{ContestID: contest.ID, Verdict: judge.JudgeError}, store.Page{Limit: recentShown})
	if d.Oldest, errs[6] = r.Store.OldestWaiting(r.ctx, contest.ID); errors.Is(errs[6], store.ErrNotFound) {
		errs[6] = nil
	}
	return d, errors.Join(errs[:]...)
}

func loadContestOverview(r *request, frame manageFrame) (_ any, err error) {
	page := contestOverviewPage{manageFrame: frame}
	if page.Dashboard, err = r.dashboard(frame.Contest); err != nil {
		return nil, err
	}
	if page.Problems, err = r.viewer.Problems(r.ctx, frame.Contest); err != nil {
		return nil, err
	}
	if page.Workers, err = r.workersCard(); err != nil {
		return nil, err
	}
	page.Log, err = r.auditEntries(frame.Contest.ID, store.Page{Limit: recentShown})
	return page, err
}

func streamDashboard(r *request) error {
	return r.stream(live.Contest(r.gin.Param("contest")), func() (update, error) {
		frame, err := overviewTab().open(r)
		if err != nil {
			return update{}, err
		}
		state, err := r.dashboard(frame.Contest)
		if err != nil {
			return update{}, err
		}
		html, err := r.fragment("admin_contest_overview", "dashboard", state)
		return update{HTML: string(html)}, err
	})
}

func startContest(r *request) error {
	return overviewTab().act(r, func(r *request, c *store.Contest, _ form) error {
		r.audit("contest.start")
		return r.Contests.Start(r.ctx, c.ID)
	})
}

func extendContest(r *request) error {
	return overviewTab().act(r, func(r *request, c *store.Contest, posted form) error {
		minutes := posted.wholeNumber("minutes", maxContestMinutes)
		if minutes <= 0 {
			return refusal.New(http.StatusBadRequest, "manage.error.extension")
		}
		extended, err := r.Contests.Extend(r.ctx, c.ID, time.Duration(minutes)*time.Minute, posted.Get("count_late") != "")
		if err == nil {
			r.audit("contest.extend", "minutes", minutes, "end", extended.Window(nil).End.UTC().Format(time.RFC3339))
		}
		return err
	})
}

func deleteContest(r *request) error {
	return overviewTab().act(r, func(r *request, c *store.Contest, _ form) error {
		if err := r.Contests.Delete(r.ctx, c.ID); err != nil {
			return err
		}
		r.audit("contest.delete", "name", c.Name)
		return r.redirect("/admin/contests")
	})
}
