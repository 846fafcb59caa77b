package solve

import (
	"html/template"
	"net/http"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

type practicePage struct {
	kit.BankPage
	Solved int
	// Current holds the running and upcoming contests.
	Current    []contestLink
	SiteNotice template.HTML
	Due        []visibility.Due
	Commented  []store.SubmissionSummary
}

// ShowPractice serves the front page.
func ShowPractice(r *kit.Request) error {
	bank, err := r.PracticeBank()
	if err != nil {
		return err
	}
	current, err := r.Viewer.UnendedContests(r.Ctx, kit.RecentShown)
	if err != nil {
		return err
	}
	page := practicePage{Solved: bank.Solved(bank.Problems), Current: contestLinks(r, current, "/contests/"), SiteNotice: r.Identity().NoticeHTML}
	if page.Due, err = r.Viewer.Due(r.Ctx); err != nil {
		return err
	}
	if page.Commented, err = r.Viewer.NewComments(r.Ctx, kit.RecentShown); err != nil {
		return err
	}
	if page.BankPage, err = r.LoadBankPage(bank, "number"); err != nil {
		return err
	}
	return r.Render(http.StatusOK, "practice", page)
}
