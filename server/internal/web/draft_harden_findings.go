package web

import (
	"bytes"
	"context"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const addFindingsTask = "add_findings"

func (r *request) loadFindings(page *hardenPage) error {
	found, err := r.Workshop.Counterexamples(r.ctx, page.Draft)
	if err != nil {
		return err
	}
	page.Findings, page.Unadded = pageOf(r, found), len(unadded(found, "all"))
	if task := page.Task; task != nil && task.Kind == addFindingsTask && task.State == store.TaskDone {
		return task.Decode(&page.Added)
	}
	search, err := r.Workshop.Tasks.Last(r.ctx, page.Draft.Problem.ID, hardenTask)
	if err != nil || search == nil {
		return err
	}
	return search.Decode(&page.Hunts)
}

// unadded selects the finding with a hash, or "all", unless it is a test already.
func unadded(found []*workshop.Counterexample, hash string) []*workshop.Counterexample {
	return slices.DeleteFunc(slices.Clone(found), func(example *workshop.Counterexample) bool {
		return example.Test != "" || hash != "all" && hash != example.Hash
	})
}

func addFindings(r *request) error {
	posted, err := r.readForm(smallFormBytes)
	if err != nil {
		return err
	}
	shop := r.Workshop
	draft, err := shop.Draft(r.ctx, r.gin.Param("problem"))
	if err != nil {
		return err
	}
	found, err := shop.Counterexamples(r.ctx, draft)
	if err != nil {
		return err
	}
	if found = unadded(found, posted.Get("finding")); len(found) == 0 {
		return r.renderHarden(nil, refusal.New(http.StatusConflict, "harden.error.nothing_to_add"))
	}
	err = shop.Start(r.ctx, draft.Problem.ID, addFindingsTask, func(ctx context.Context, job workshop.Job) (any, error) {
		return shop.AddCounterexamples(ctx, job, found, posted.Get("group"))
	})
	if err != nil {
		return r.renderHarden(nil, err)
	}
	return r.redirectToDraft("harden")
}

func clearFindings(r *request) error {
	frame, err := r.draftFrame("harden")
	if err != nil {
		return err
	}
	if frame.Busy() {
		return r.renderHarden(nil, store.ErrTaskRunning)
	}
	if err := r.Store.DeleteFindings(r.ctx, frame.Draft.Problem.ID); err != nil {
		return err
	}
	return r.redirectToDraft("harden")
}

func downloadFinding(r *request) error {
	input, err := r.Store.FindingInput(r.ctx, r.gin.Param("problem"), r.gin.Param("hash"))
	if err != nil {
		return err
	}
	return r.download("finding.in", int64(len(input)), bytes.NewReader(input))
}
