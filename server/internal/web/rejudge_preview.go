package web

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/live"
	"github.com/umpire-judge/umpire/server/internal/store"
)

type rejudgePage struct {
	Frame   contestFrame
	Rejudge *store.Rejudge
	contest.RejudgePreview
	// Listed is a page of the failures and the changes.
	Listed paged[store.Rejudged]
	Path   string
	// Labels are the problems', by id.
	Labels map[string]string
	// Busy counts the submissions that were left out because another rejudge has them.
	Busy int
}

// Running reports whether more results will come.
func (p *rejudgePage) Running() bool { return p.Rejudge.IsOpen() && p.Rejudge.Done < p.Rejudge.Total }

// findRejudge finds the rejudge that the path names.
func (r *request) findRejudge() (*store.Rejudge, error) {
	id, err := r.number("id")
	if err != nil {
		return nil, err
	}
	return r.Store.Rejudge(r.ctx, r.gin.Param("contest"), id)
}

func (r *request) rejudgePage() (*rejudgePage, error) {
	frame, err := r.openContest("rejudge")
	if err != nil {
		return nil, err
	}
	page := &rejudgePage{Frame: frame, Labels: map[string]string{}}
	// The progress is read before the results, so that a rejudge that is shown as done has them all.
	if page.Rejudge, err = r.findRejudge(); err != nil {
		return nil, err
	}
	results, err := r.Store.Rejudged(r.ctx, page.Rejudge.ID)
	if err != nil {
		return nil, err
	}
	current, err := r.viewer.Standings(r.ctx, frame.Contest)
	if err != nil {
		return nil, err
	}
	for _, problem := range current.Problems {
		page.Labels[problem.ID] = problem.Label
	}
	page.RejudgePreview, page.Path = contest.PreviewRejudge(current.Record(), results), rejudgePath(page.Rejudge)
	page.Listed = pageOf(r, slices.Concat(page.Failures, page.Changes))
	return page, nil
}

func showRejudge(r *request) error {
	page, err := r.rejudgePage()
	if err != nil {
		return err
	}
	page.Busy, _ = strconv.Atoi(r.gin.Query("busy"))
	return r.render(http.StatusOK, "admin_rejudge", page)
}

func streamRejudge(r *request) error {
	followed, err := r.findRejudge()
	if err != nil {
		return err
	}
	return r.stream(live.Rejudge(followed.ID), func() (update, error) {
		page, err := r.rejudgePage()
		if err != nil {
			return update{}, err
		}
		html, err := r.fragment("admin_rejudge", "preview", page)
		return update{HTML: string(html), Final: !page.Running()}, err
	})
}

func applyRejudge(r *request) error { return closeRejudge(r, "rejudge.apply", r.Store.ApplyRejudge) }

func discardRejudge(r *request) error {
	return closeRejudge(r, "rejudge.discard", r.Store.DiscardRejudge)
}

func closeRejudge(r *request, action string, end func(ctx context.Context, contestID string, id int64) error) error {
	closing, err := r.findRejudge()
	if err != nil {
		return err
	}
	if err := end(r.ctx, closing.ContestID, closing.ID); err != nil {
		return err
	}
	r.Hub.Publish(live.Rejudge(closing.ID))
	r.Hub.Publish(live.Contest(closing.ContestID))
	r.audit(action, "rejudge", closing.ID, "submissions", closing.Total)
	return r.redirect(rejudgePath(closing))
}
