package web

import (
	"errors"
	"net/http"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/schedule"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func init() {
	manageTab{"overview", "", loadContestOverview}.register(map[string]contestAction{
		"/start": startContest, "/extend": extendContest, "/delete": deleteContest,
	})
	get("/admin/contests/:contest/events", organizers, streamDashboard)
}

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
}

// Wait is how long the oldest submission has waited.
func (d *dashboard) Wait() time.Duration { return time.Since(d.Oldest.CreatedAt).Round(time.Second) }

func (r *request) dashboard(contest *store.Contest) (*dashboard, error) {
	d := &dashboard{Contest: contest}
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
		contest, err := r.managedContest()
		if err != nil {
			return update{}, err
		}
		state, err := r.dashboard(contest)
		if err != nil {
			return update{}, err
		}
		html, err := r.fragment("admin_contest_overview", "dashboard", state)
		return update{HTML: string(html)}, err
	})
}

func startContest(r *request, contest *store.Contest, _ form) error {
	r.audit("contest.start")
	return r.editContest(contest.ID, func(contest *store.Contest, activity store.Activity) error {
		now, plan := time.Now(), schedule.Of(contest)
		if contest.HasStarted(now) {
			return refusal.New(http.StatusConflict, "manage.error.started")
		}
		plan.Start = now.Truncate(time.Second)
		return plan.Apply(contest, activity, now)
	})
}

func extendContest(r *request, contest *store.Contest, posted form) error {
	minutes, ok := posted.wholeNumber("minutes", maxContestMinutes)
	if !ok || minutes == 0 {
		return refusal.New(http.StatusBadRequest, "manage.error.extension")
	}
	return r.editContest(contest.ID, func(contest *store.Contest, activity store.Activity) error {
		plan := schedule.Of(contest)
		plan.Length += time.Duration(minutes) * time.Minute
		plan.CountLate = posted.Get("count_late") != ""
		r.audit("contest.extend", "minutes", minutes, "end", plan.Start.Add(plan.Length).UTC().Format(time.RFC3339))
		return plan.Apply(contest, activity, time.Now())
	})
}

func deleteContest(r *request, contest *store.Contest, _ form) error {
	if err := r.Store.DeleteContest(r.ctx, contest.ID); err != nil {
		return err
	}
	r.audit("contest.delete", "name", contest.Name)
	return r.redirect("/admin/contests")
}
