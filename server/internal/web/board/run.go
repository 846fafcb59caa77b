package board

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/splice"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// InRun reports whether the board is that of a run that has not ended.
func (v View) InRun() bool {
	return v.Contest.IsReplay() && !v.Frame.Window.HasEnded(v.Frame.Viewer.Now)
}

// streamRun sends the board of the viewer's run. It changes only with the run's own results, and once a minute.
func streamRun(r *kit.Request, replay *store.Contest) error {
	own, err := r.Viewer.Entrant(r.Ctx, replay)
	if own == nil {
		return cmp.Or[error](err, visibility.ErrBoardHidden)
	}
	browser, sent := r.CompressedEvents(), ""
	send := func(update kit.Update) error {
		sent = update.HTML
		data, _ := json.Marshal(update) // A string and a flag cannot fail.
		return browser.Send(splice.Shared(data))
	}
	update := func() (time.Duration, error) {
		r.Viewer = r.Viewer.Again()
		view, err := LoadView(r)
		if err != nil {
			return 0, err
		}
		if r.Gin.Query("running") != "" && !view.InRun() { // The final board would give the reveal away, so the page leads on.
			return 0, cmp.Or(send(kit.Update{HTML: sent, Final: true}), changes.ErrEnd)
		}
		view.entrant = own
		page, err := fillScoreboard(r, view)
		if err != nil {
			return 0, err
		}
		html, err := r.Fragment("scoreboard", "live", page)
		if err == nil && string(html) != sent {
			err = send(kit.Update{HTML: string(html)})
		}
		return nextTurn(view.Frame.Window.Window, r.Viewer.Now).Sub(r.Store.Now()), err
	}
	return browser.Follow(changes.Stream{Subject: changes.Stored("board", own.ID), Pace: boardPace, CheckLogin: r.CheckLogin, Update: update})
}

// nextTurn is when a window's next minute begins, or its end if that is sooner.
func nextTurn(window standings.Window, now time.Time) time.Time {
	next := window.Start.Add(time.Duration(window.Minute(now)+1) * time.Minute)
	if window.End.After(now) && window.End.Before(next) {
		return window.End
	}
	return next
}

// EndedRun is the viewer's.
type EndedRun struct {
	kit.ContestFrame
	Entrant *store.Entrant
}

// FindEndedRun finds the run in the replay that the path names.
func FindEndedRun(r *kit.Request) (run EndedRun, err error) {
	if run.ContestFrame, err = r.OpenContest("result"); err != nil {
		return run, err
	}
	switch run.Entrant, err = r.Viewer.Entrant(r.Ctx, run.Contest); {
	case run.Entrant == nil || !run.Contest.IsReplay():
		return run, cmp.Or[error](err, store.ErrNotFound)
	case !run.Window.HasEnded(r.Viewer.Now):
		return run, refusal.New(http.StatusConflict, "virtual.error.running")
	}
	return run, nil
}

func ShowRunReveal(r *kit.Request, run EndedRun) error {
	view, err := LoadView(r)
	if err != nil {
		return err
	}
	view.entrant = run.Entrant
	return ShowReveal(r, view)
}

type runResultPage struct {
	EndedRun
	// Row has a rank only if the viewer may see the contest's leaderboard. Ranked counts the rows that have one.
	Row    *standings.Row
	Ranked int
	// Provisional tells that the contest's own board is still frozen.
	Provisional bool
	// Undecided counts the tries that are pending. A feed that was saved in the freeze leaves many so for good.
	Undecided int
	Upsolve   []upsolveEntry
}

type upsolveEntry struct {
	store.ContestProblem
	Solvers               int
	TriedLate, SolvedLate bool
}

// ShowRunResult gives the would-be rank, and the problems that are left, those with the most solvers first.
func ShowRunResult(r *kit.Request, run EndedRun) error {
	own, ownErr := r.Viewer.OwnResults(r.Ctx, run.Contest, run.Entrant)
	listed, listedErr := r.Viewer.Problems(r.Ctx, run.Contest)
	upsolved, err := r.Viewer.Upsolved(r.Ctx, run.Contest)
	if err = cmp.Or(ownErr, listedErr, err); err != nil {
		return err
	}
	page, solvers := runResultPage{EndedRun: run, Row: own}, map[string]int{}
	if results, _, err := r.Viewer.StandingsAt(r.Ctx, run.Contest, visibility.Present); err == nil {
		page.Row, page.Provisional = results.Find(run.Entrant.ID), results.Frozen
		for _, row := range results.Rows {
			page.Ranked += min(row.Rank, 1)
		}
		for column, problem := range results.Problems {
			solvers[problem.ID] = results.Solvers[column]
			page.Undecided += results.Totals[column].Pending
		}
	} else if !errors.Is(err, visibility.ErrBoardHidden) {
		return err
	}
	for column, problem := range listed {
		if !own.Cell(column).Solved {
			solved, tried := upsolved[problem.ID]
			page.Upsolve = append(page.Upsolve, upsolveEntry{problem, solvers[problem.ID], tried, solved})
		}
	}
	slices.SortStableFunc(page.Upsolve, func(a, b upsolveEntry) int { return b.Solvers - a.Solvers })
	return r.Render(http.StatusOK, "run_result", page)
}
