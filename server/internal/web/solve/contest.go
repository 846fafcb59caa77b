// Package solve serves what a contestant works with: contests, problems, the editor and submissions.
package solve

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type contestPage struct {
	kit.ContestFrame
	Problems kit.Paged[problemEntry]
	Filter   problemFilter
	// Entrant is the viewer's, or nil.
	Entrant *store.Entrant
	Offer   *runOffer
	// Runs is the id of the replay, for staff who may read its submissions.
	Runs string
}

// AwaitsStart reports whether the page has the Start button's card in the place of the problems.
func (p contestPage) AwaitsStart() bool {
	return p.Window.HasStarted(p.Viewer.Now) && p.Window.AwaitsStart(p.Viewer.Now) && !p.Viewer.Can(access.Preview, access.Contest(p.Contest.ID))
}

// MayStart reports whether only the Start button stands between the viewer and submitting.
func (p contestPage) MayStart() bool {
	_, err := contest.FootingOf(p.Contest, p.Viewer.Person(), p.Entrant, p.Viewer.Now)
	return p.Viewer.User != nil && errors.Is(err, contest.ErrNotBegun)
}

// IsCutShort reports whether the contest ends before a window that began now would.
func (p contestPage) IsCutShort() bool {
	return p.Contest.CommonWindow().HasEnded(p.Viewer.Now.Add(time.Duration(p.Contest.PersonalMinutes) * time.Minute))
}

type problemEntry struct {
	store.ContestProblem
	Solvers int
	// Own is the viewer's result.
	Own standings.Cell
	// HandedIn is the viewer's submission that counts in an exam, or nil.
	HandedIn *store.SubmissionSummary
	// TriedLate and SolvedLate tell what the viewer did after the end.
	TriedLate, SolvedLate bool
}

func ShowContest(r *kit.Request) error {
	if r.Gin.Param("contest") == store.PracticeID {
		return ShowPractice(r)
	}
	frame, err := r.OpenContest("problems")
	if err != nil {
		return err
	}
	contest := frame.Contest
	listed, err := r.Viewer.Problems(r.Ctx, contest)
	if err != nil {
		return err
	}
	page := contestPage{ContestFrame: frame, Filter: loadProblemFilter(r, len(listed))}
	if page.Entrant, err = r.Viewer.Entrant(r.Ctx, contest); err != nil {
		return err
	}
	if page.Offer, err = loadRunOffer(r, contest); err != nil {
		return err
	}
	if page.Runs, err = r.RunsToRead(contest); err != nil {
		return err
	}
	own := &standings.Row{}
	if page.Entrant != nil {
		if own, err = r.Viewer.OwnResults(r.Ctx, contest, page.Entrant); err != nil {
			return err
		}
	}
	upsolved, err := r.Viewer.Upsolved(r.Ctx, contest)
	if err != nil {
		return err
	}
	handedIn, err := r.Viewer.HandedIn(r.Ctx, contest)
	if err != nil {
		return err
	}
	entries := make([]problemEntry, len(listed))
	for i, problem := range listed {
		entries[i] = problemEntry{ContestProblem: problem, Own: own.Cell(i), HandedIn: handedIn[problem.ID]}
		entries[i].SolvedLate, entries[i].TriedLate = upsolved[problem.ID]
	}
	page.Problems = kit.PageOf(r, page.Filter.apply(entries))
	var shown []string
	for _, entry := range page.Problems.Items {
		shown = append(shown, entry.ID)
	}
	totals, err := r.Viewer.Totals(r.Ctx, contest, shown)
	if err != nil {
		return err
	}
	for i, total := range totals {
		page.Problems.Items[i].Solvers = total.Solvers
	}
	return r.Render(http.StatusOK, "contest", page)
}

// maxUnfilteredProblems is how many problems a contest lists with no filter above them.
const maxUnfilteredProblems = 15

// problemFilter narrows a list of problems. Status is "solved", "unsolved" or "".
type problemFilter struct {
	Search, Status string
	Offered        bool
}

func loadProblemFilter(r *kit.Request, count int) problemFilter {
	filter := problemFilter{Search: strings.TrimSpace(r.Gin.Query("q"))}
	if status := r.Gin.Query("status"); status == "solved" || status == "unsolved" {
		filter.Status = status
	}
	filter.Offered = filter.Active() || count > maxUnfilteredProblems
	return filter
}

// Active reports whether the filter can leave a problem out.
func (f problemFilter) Active() bool { return f.Search != "" || f.Status != "" }

// apply searches the id and the titles in every language, ignoring case and width.
func (f problemFilter) apply(entries []problemEntry) []problemEntry {
	search := store.UsernameKey(f.Search)
	return slices.DeleteFunc(entries, func(entry problemEntry) bool {
		names := strings.Join(append(slices.Collect(maps.Values(entry.Titles)), entry.ID), "\n")
		return !strings.Contains(store.UsernameKey(names), search) || f.Status != "" && (entry.Own.Solved || entry.SolvedLate) != (f.Status == "solved")
	})
}
