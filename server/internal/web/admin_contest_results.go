package web

import (
	"net/http"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func init() {
	manageTab{"results", "/results", loadContestResults}.register(map[string]contestAction{
		"/thaw": thawContest, "/finalize": finalizeContest,
	})
}

type contestResultsPage struct {
	manageFrame
	Pending []string
}

func loadContestResults(r *request, frame manageFrame) (any, error) {
	pending, err := r.stillPending(frame.Contest)
	return contestResultsPage{frame, pending}, err
}

// stillPending names each thing that could yet change the result.
func (r *request) stillPending(contest *store.Contest) (causes []string, err error) {
	state, err := r.dashboard(contest)
	if err != nil {
		return nil, err
	}
	lacking, err := r.lackingVerdicts(contest)
	if err != nil {
		return nil, err
	}
	for _, cause := range []struct {
		key   string
		holds bool
		count int64
	}{
		{"manage.pending.running", !contest.HasEnded(r.viewer.Now), 1},
		{"manage.pending.queue", state.Unjudged > 0, state.Unjudged},
		{"manage.pending.judge_errors", state.JudgeErrors > 0, state.JudgeErrors},
		{"manage.pending.feed", lacking > 0, lacking},
		{"manage.pending.questions", state.OpenQuestions > 0, state.OpenQuestions},
		{"manage.pending.rejudge", state.OpenRejudge, 1},
	} {
		if !cause.holds {
			continue
		}
		message, err := r.translator.Translate(cause.key, "Count", cause.count)
		if err != nil {
			return nil, err
		}
		causes = append(causes, message)
	}
	return causes, nil
}

// lackingVerdicts counts the tries that are pending on an archive's full board.
func (r *request) lackingVerdicts(contest *store.Contest) (count int64, err error) {
	if !contest.Archived {
		return 0, nil
	}
	results, err := r.viewer.Standings(r.ctx, contest)
	if err != nil {
		return 0, err
	}
	for _, total := range results.Totals {
		count += int64(total.Pending)
	}
	return count, nil
}

// thawContest also works on a final result, which it shows and does not change.
func thawContest(r *request, contest *store.Contest, _ form) error {
	r.audit("contest.thaw")
	return r.Store.ChangeContest(r.ctx, contest.ID, func(contest *store.Contest) error {
		now := time.Now()
		if !contest.HasEnded(now) {
			return refusal.New(http.StatusConflict, "manage.error.thaw_early")
		}
		if contest.IsFrozen(now) {
			contest.ThawedAt = &now
		}
		return nil
	})
}

// finalizeContest checks inside the transaction, so nothing can become pending meanwhile.
func finalizeContest(r *request, contest *store.Contest, _ form) error {
	r.audit("contest.finalize")
	return r.Store.ChangeContest(r.ctx, contest.ID, func(contest *store.Contest) error {
		if contest.FinalizedAt != nil {
			return nil
		}
		causes, err := r.stillPending(contest)
		if err != nil {
			return err
		}
		if len(causes) > 0 {
			return refusal.New(http.StatusConflict, "manage.error.pending", "Causes", strings.Join(causes, "\n"))
		}
		contest.FinalizedAt = new(time.Now())
		return nil
	})
}
