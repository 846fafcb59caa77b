package web

import (
	"net/http"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// damageShown keeps the page short when a whole disk is lost.
const damageShown = 20

type adminPage struct {
	Problems paged[store.Problem]
	Upload   uploadForm
	New      newProblemForm
	Encoding encodingForm
	// Obstacles are the faults of the machine for which submissions are put off.
	Obstacles       []string
	Queued          int64
	JudgeErrors     []store.SubmissionSummary
	FailingCheckers []catalog.FailingChecker
	Damage          []store.FileUse
	// Toolchains is empty if this server judges nothing itself.
	Toolchains []toolchainEntry
	Isolation  judge.Isolation
	Workers    *workersCard
}

type toolchainEntry struct {
	judge.Toolchain
	Ready, Missing bool
}

func showHome(r *request) error { return r.renderAdmin(http.StatusOK, adminPage{}) }

// renderAdmin takes a page that holds only what its forms show.
func (r *request) renderAdmin(status int, page adminPage) (err error) {
	page.Upload.Action, page.Encoding.Declared = "/admin/problems", r.Catalog.Encoding()
	page.Problems, err = loadPage(r, func(page store.Page) ([]store.Problem, error) { return r.Store.Problems(r.ctx, page) })
	if err != nil {
		return err
	}
	if page.Queued, err = r.Store.CountJobs(r.ctx); err != nil {
		return err
	}
	if page.Obstacles, err = r.Store.Obstacles(r.ctx, recentShown); err != nil {
		return err
	}
	if page.Damage, err = r.Catalog.Damage(r.ctx); err != nil {
		return err
	}
	page.Damage = page.Damage[:min(len(page.Damage), damageShown)]
	failed := store.SubmissionFilter{Verdict: judge.JudgeError}
	if page.JudgeErrors, err = r.viewer.Submissions(r.ctx, failed, store.Page{Limit: recentShown}); err != nil {
		return err
	}
	if page.FailingCheckers, err = r.Checkers.Failing(r.ctx); err != nil {
		return err
	}
	if page.Workers, err = r.workersCard(); err != nil {
		return err
	}
	if r.Judge != nil {
		page.Isolation = r.Judge.Isolation()
		for _, toolchain := range r.Judge.Toolchains() {
			page.Toolchains = append(page.Toolchains,
				toolchainEntry{toolchain, toolchain.State == judge.Ready, toolchain.State == judge.Missing})
		}
	}
	return r.render(status, "admin", page)
}
