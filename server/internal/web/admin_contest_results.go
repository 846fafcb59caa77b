package web

import (
	"net/http"
	"strings"

	"github.com/umpire-judge/umpire/server/internal/contest"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func resultsTab() manageTab { return manageTab{"results", "/results", loadContestResults} }

func showResults(r *request) error { return resultsTab().show(r) }

type contestResultsPage struct {
	manageFrame
	Pending []string
}

func loadContestResults(r *request, frame manageFrame) (any, error) {
	pending, err := r.Contests.StillPending(r.ctx, frame.Contest)
	return contestResultsPage{frame, r.describePending(pending)}, err
}

func (r *request) describePending(pending []contest.Pending) (causes []string) {
	for _, cause := range pending {
		causes = append(causes, r.say(cause.MessageID, "Count", cause.Count))
	}
	return causes
}

func thawContest(r *request) error {
	return resultsTab().act(r, func(r *request, c *store.Contest, _ form) error {
		r.audit("contest.thaw")
		return r.Contests.Thaw(r.ctx, c.ID)
	})
}

func finalizeContest(r *request) error {
	return resultsTab().act(r, func(r *request, c *store.Contest, _ form) error {
		r.audit("contest.finalize")
		pending, err := r.Contests.Finalize(r.ctx, c.ID)
		if err == nil && len(pending) > 0 {
			return refusal.New(http.StatusConflict, "manage.error.pending", "Causes", strings.Join(r.describePending(pending), "\n"))
		}
		return err
	})
}
