package manage

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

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
	Kept      []store.ContestProblem
	now       time.Time
}

// Wait is how long the oldest submission has waited.
func (d *dashboard) Wait() time.Duration { return d.now.Sub(d.Oldest.CreatedAt).Round(time.Second) }

func loadDashboard(r *kit.Request, contest *store.Contest) (*dashboard, error) {
	d := &dashboard{Contest: contest, now: r.Viewer.Now}
	var errs [7]error
	// Before the count, so that one which arrives in between is never shown as waiting in an empty queue.
	if d.Oldest, errs[6] = r.Store.OldestWaiting(r.Ctx, contest.ID); errors.Is(errs[6], store.ErrNotFound) {
		errs[6] = nil
	}
	d.Activity, errs[0] = r.Store.ContestActivity(r.Ctx, contest)
	d.Entrants, errs[1] = r.Store.CountEntrants(r.Ctx, contest.ID)
	d.OpenQuestions, errs[2] = r.Store.CountOpenQuestions(r.Ctx, contest.ID)
	d.OpenRejudge, errs[3] = r.Store.HasOpenRejudge(r.Ctx, contest.ID)
	if r.Viewer.Can(access.ManageSite, access.Site()) {
		d.Obstacles, errs[4] = r.Store.Obstacles(r.Ctx, kit.RecentShown)
	}
	d.Failed, errs[5] = r.Viewer.Submissions(r.Ctx, store.SubmissionFilter{ContestID: contest.ID, Verdict: judge.JudgeError}, store.Page{Limit: kit.RecentShown})
	listed, err := r.Viewer.Problems(r.Ctx, contest)
	d.Kept = keptAmong(listed)
	return d, errors.Join(append(errs[:], err)...)
}

func loadContestOverview(r *kit.Request, frame manageFrame) (_ any, err error) {
	page := contestOverviewPage{manageFrame: frame}
	if page.Dashboard, err = loadDashboard(r, frame.Contest); err != nil {
		return nil, err
	}
	if page.Problems, err = r.Viewer.Problems(r.Ctx, frame.Contest); err != nil {
		return nil, err
	}
	if page.Workers, err = loadWorkersCard(r); err != nil {
		return nil, err
	}
	page.Log, err = auditEntries(r, frame.Contest.ID, store.Page{Limit: kit.RecentShown})
	// A deleted contest with the same id may have been someone else's.
	if at := slices.IndexFunc(page.Log, func(entry store.AuditEntry) bool { return entry.Path == frame.Path()+"/delete" }); at >= 0 {
		page.Log = page.Log[:at]
	}
	return page, err
}

func StreamDashboard(r *kit.Request) error {
	return r.Stream(changes.Contest(r.Gin.Param("contest")), func() (kit.Update, error) {
		frame, err := Overview.open(r)
		if err != nil {
			return kit.Update{}, err
		}
		state, err := loadDashboard(r, frame.Contest)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("admin_contest_overview", "dashboard", state)
		return kit.Update{HTML: string(html)}, err
	})
}

func StartContest(r *kit.Request, c *store.Contest, posted kit.Form) error {
	if !c.Window(nil).HasStarted(r.Viewer.Now) {
		if err := confirmStart(r, contest.SettingsOf(c), posted); err != nil {
			return err
		}
	}
	r.Audit("contest.start")
	return r.Contests.Start(r.Ctx, c.ID)
}

func ExtendContest(r *kit.Request, c *store.Contest, posted kit.Form) error {
	minutes := posted.WholeNumber("minutes", maxContestMinutes)
	if minutes <= 0 {
		return refusal.New(http.StatusBadRequest, "manage.error.extension")
	}
	extended, err := r.Contests.Extend(r.Ctx, c.ID, time.Duration(minutes)*time.Minute, posted.Get("count_late") != "")
	if err == nil {
		r.Audit("contest.extend", "minutes", minutes, "end", extended.CommonWindow().End.UTC().Format(time.RFC3339))
	}
	return err
}

func DeleteContest(r *kit.Request, c *store.Contest, _ kit.Form) error {
	if err := r.Contests.Delete(r.Ctx, c.ID); err != nil {
		return err
	}
	r.Audit("contest.delete", "name", c.Name)
	return r.Redirect("/admin/contests")
}
