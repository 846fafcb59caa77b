package draft

import (
	"bytes"
	"context"
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

const addFindingsTask = "add_findings"

func loadFindings(r *kit.Request, page *hardenPage) error {
	found, err := r.Workshop.Counterexamples(r.Ctx, page.Draft)
	if err != nil {
		return err
	}
	page.Findings, page.Unadded = kit.PageOf(r, found), len(unadded(found, "all"))
	if task := page.Task; task != nil && task.Kind == addFindingsTask && task.State == store.TaskDone {
		return task.Decode(&page.Added)
	}
	search, err := r.Work.LastTask(r.Ctx, page.Draft.Problem.ID, hardenTask)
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

func AddFindings(r *kit.Request) error {
	posted, err := r.ReadForm(kit.SmallFormBytes)
	if err != nil {
		return err
	}
	shop := r.Workshop
	draft, err := shop.Draft(r.Ctx, r.Gin.Param("problem"))
	if err != nil {
		return err
	}
	found, err := shop.Counterexamples(r.Ctx, draft)
	if err != nil {
		return err
	}
	if found = unadded(found, posted.Get("finding")); len(found) == 0 {
		return renderHarden(r, nil, refusal.New(http.StatusConflict, "harden.error.nothing_to_add"))
	}
	err = shop.Start(r.Ctx, draft.Problem.ID, addFindingsTask, func(ctx context.Context, job workshop.Job) (any, error) {
		return shop.AddCounterexamples(ctx, job, found, posted.Get("group"))
	})
	if err != nil {
		return renderHarden(r, nil, err)
	}
	return redirectToDraft(r, "harden")
}

func ClearFindings(r *kit.Request) error {
	frame, err := loadDraftFrame(r, "harden")
	if err != nil {
		return err
	}
	if frame.Busy() {
		return renderHarden(r, nil, store.ErrTaskRunning)
	}
	if err := r.Store.DeleteFindings(r.Ctx, frame.Draft.Problem.ID); err != nil {
		return err
	}
	return redirectToDraft(r, "harden")
}

func DownloadFinding(r *kit.Request) error {
	input, err := r.Store.FindingInput(r.Ctx, r.Gin.Param("problem"), r.Gin.Param("hash"))
	if err != nil {
		return err
	}
	return r.Download("finding.in", int64(len(input)), bytes.NewReader(input))
}
