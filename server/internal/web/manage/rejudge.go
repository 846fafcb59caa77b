package manage

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type rejudgesPage struct {
	Frame    kit.ContestFrame
	Rejudges kit.Paged[store.Rejudge]
	Choice   store.Rejudge
	Error    string
	// Offer says what change led here: "version", "factor" or nothing.
	Offer     string
	Problems  []store.ContestProblem
	Entrants  []standings.Entrant
	Languages []judge.Language
	Verdicts  []judge.Verdict
}

// TypedProblem is true of a practice with too many problems for a menu.
func (p rejudgesPage) TypedProblem() bool { return len(p.Problems) > maxProblemChoices }

const maxProblemChoices = 200

func rejudgePath(rejudge *store.Rejudge) string {
	return fmt.Sprintf("/admin/contests/%s/rejudge/%d", rejudge.ContestID, rejudge.ID)
}

func ShowRejudges(r *kit.Request) error {
	return renderRejudges(r, store.Rejudge{ProblemID: r.Gin.Query("problem"), Language: r.Gin.Query("language")}, nil)
}

func renderRejudges(r *kit.Request, choice store.Rejudge, failure error) error {
	frame, err := r.OpenContest("rejudge")
	if err != nil {
		return err
	}
	results, err := r.Viewer.Standings(r.Ctx, frame.Contest)
	if err != nil {
		return err
	}
	var entrants []standings.Entrant
	for _, row := range results.Rows {
		entrants = append(entrants, row.Entrant)
	}
	page := rejudgesPage{
		Frame: frame, Choice: choice, Offer: r.Gin.Query("offer"), Problems: results.Problems, Languages: r.Languages, Verdicts: kit.Verdicts(),
		Entrants: slices.SortedFunc(slices.Values(entrants), func(a, b standings.Entrant) int { return cmp.Compare(a.Name, b.Name) }),
	}
	page.Rejudges, err = kit.LoadPage(r, func(part store.Page) ([]store.Rejudge, error) { return r.Store.Rejudges(r.Ctx, frame.Contest.ID, part) })
	if err != nil {
		return err
	}
	var status int
	status, page.Error = r.Explain(failure)
	return r.Render(status, "admin_rejudges", page)
}

func StartRejudge(r *kit.Request, contest *store.Contest, posted kit.Form) (err error) {
	choice := &store.Rejudge{
		ContestID: contest.ID, ProblemID: strings.TrimSpace(posted.Get("problem")), Language: posted.Get("language"), Verdict: judge.Verdict(posted.Get("verdict")),
		Keep: posted.Get("keep") == "true",
	}
	for name, id := range map[string]*int64{"entrant": &choice.EntrantID, "submission": &choice.SubmissionID} {
		if *id, err = strconv.ParseInt(cmp.Or(posted.Get(name), "0"), 10, 64); err != nil {
			return refusal.New(http.StatusBadRequest, "error.form")
		}
	}
	busy, err := r.Work.Submissions.Rejudge(r.Ctx, choice)
	if err != nil {
		return renderRejudges(r, *choice, err)
	}
	r.Audit("rejudge.start", "rejudge", choice.ID)
	if busy > 0 {
		return r.Redirect(fmt.Sprintf("%s?busy=%d", rejudgePath(choice), busy))
	}
	return r.Redirect(rejudgePath(choice))
}

const maxMoves = 500

type RejudgePage struct {
	Frame   kit.ContestFrame
	Rejudge *store.Rejudge
	store.RejudgeCounts
	// Moves are the highest on the new leaderboard, and MoreMoves counts the others.
	Moves     []standings.Move
	MoreMoves int
	// Listed is a page of the failures and the changes.
	Listed kit.Paged[store.Rejudged]
	Path   string
	// Labels are the problems', by id.
	Labels map[string]string
	// Busy counts the submissions that were left out because another rejudge has them.
	Busy int
	// Runs is the id of the contest's replay, if it has one. Its submissions need a rejudge of their own.
	Runs string
}

// FindRejudge finds the rejudge that the path names.
func FindRejudge(r *kit.Request) (*store.Rejudge, error) {
	return r.Store.Rejudge(r.Ctx, r.Gin.Param("contest"), r.Number("id"))
}

func LoadRejudgePage(r *kit.Request) (*RejudgePage, error) {
	frame, err := r.OpenContest("rejudge")
	if err != nil {
		return nil, err
	}
	page := &RejudgePage{Frame: frame, Labels: map[string]string{}}
	// The progress is read before the results, so that a rejudge that is shown as done has them all.
	if page.Rejudge, err = FindRejudge(r); err != nil {
		return nil, err
	}
	id := page.Rejudge.ID
	if page.RejudgeCounts, err = r.Store.RejudgeCounts(r.Ctx, id); err != nil {
		return nil, err
	}
	if page.Listed, err = kit.LoadPage(r, func(part store.Page) ([]store.Rejudged, error) { return r.Store.Rejudged(r.Ctx, id, part) }); err != nil {
		return nil, err
	}
	problems, err := r.Viewer.Problems(r.Ctx, frame.Contest)
	for _, problem := range problems {
		page.Labels[problem.ID] = problem.Caption
	}
	if page.Path = rejudgePath(page.Rejudge); err != nil || !page.Rejudge.IsOpen() {
		return page, err
	}
	moves, err := r.Viewer.Moves(r.Ctx, frame.Contest, id)
	page.Moves, page.MoreMoves = moves[:min(len(moves), maxMoves)], max(len(moves)-maxMoves, 0)
	return page, err
}

func ShowRejudge(r *kit.Request, page *RejudgePage) (err error) {
	page.Busy, _ = strconv.Atoi(r.Gin.Query("busy"))
	if page.Runs, err = r.RunsToRead(page.Frame.Contest); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "admin_rejudge", page)
}

// StreamRejudge rests after each update for four times as long as that took, since a large preview takes seconds.
func StreamRejudge(r *kit.Request, followed *store.Rejudge) error {
	var next time.Time
	return r.Stream(changes.Rejudge(followed.ID), func() (kit.Update, error) {
		if !clock.Pause(r.Ctx, time.Until(next), r.Hub.Stopping) {
			return kit.Update{}, changes.ErrEnd
		}
		began := time.Now()
		defer func() { next = began.Add(5 * time.Since(began)) }()
		page, err := LoadRejudgePage(r)
		if err != nil {
			return kit.Update{}, err
		}
		html, err := r.Fragment("admin_rejudge", "preview", page)
		return kit.Update{HTML: string(html), Final: !page.Rejudge.Running()}, err
	})
}

func ApplyRejudge(r *kit.Request, rejudge *store.Rejudge) error {
	return closeRejudge(r, rejudge, "rejudge.apply", r.Store.ApplyRejudge)
}

func DiscardRejudge(r *kit.Request, rejudge *store.Rejudge) error {
	return closeRejudge(r, rejudge, "rejudge.discard", r.Store.DiscardRejudge)
}

func closeRejudge(r *kit.Request, closing *store.Rejudge, action string, end func(ctx context.Context, contestID string, id int64) error) error {
	if err := end(r.Ctx, closing.ContestID, closing.ID); err != nil {
		return err
	}
	r.Audit(action, "rejudge", closing.ID, "submissions", closing.Total)
	return r.Redirect(rejudgePath(closing))
}
