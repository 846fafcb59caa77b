// Package manage serves the organizers' pages for the site, its accounts, its contests and its published problems.
package manage

import (
	"net/http"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// damageShown keeps the page short when a whole disk is lost.
const damageShown = 20

type adminPage struct {
	Problems kit.Paged[store.Problem]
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

func ShowHome(r *kit.Request) error { return renderAdmin(r, http.StatusOK, adminPage{}) }

// renderAdmin takes a page that holds only what its forms show.
func renderAdmin(r *kit.Request, status int, page adminPage) (err error) {
	page.Upload.Action, page.Encoding.Declared = "/admin/problems", r.Catalog.Encoding()
	page.Problems, err = kit.LoadPage(r, func(page store.Page) ([]store.Problem, error) { return r.Store.Problems(r.Ctx, page) })
	if err != nil {
		return err
	}
	if page.Queued, err = r.Store.CountJobs(r.Ctx); err != nil {
		return err
	}
	if page.Obstacles, err = r.Store.Obstacles(r.Ctx, kit.RecentShown); err != nil {
		return err
	}
	if page.Damage, err = r.Catalog.Damage(r.Ctx); err != nil {
		return err
	}
	page.Damage = page.Damage[:min(len(page.Damage), damageShown)]
	failed := store.SubmissionFilter{Verdict: judge.JudgeError}
	if page.JudgeErrors, err = r.Viewer.Submissions(r.Ctx, failed, store.Page{Limit: kit.RecentShown}); err != nil {
		return err
	}
	if page.FailingCheckers, err = r.Checkers.Failing(r.Ctx); err != nil {
		return err
	}
	if page.Workers, err = loadWorkersCard(r); err != nil {
		return err
	}
	if r.Judge != nil {
		page.Isolation = r.Judge.Isolation()
		for _, toolchain := range r.Judge.Toolchains() {
			page.Toolchains = append(page.Toolchains,
				toolchainEntry{toolchain, toolchain.State == judge.Ready, toolchain.State == judge.Missing})
		}
	}
	return r.Render(status, "admin", page)
}
