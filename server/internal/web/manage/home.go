// Package manage serves the organizers' pages for the site, its accounts, its contests and its published problems.
package manage

import (
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// damageShown keeps the page short when a whole disk is lost.
const damageShown = 20

// problemsShown is the length of a list of problems beside a search.
const problemsShown = 20

type adminPage struct {
	// Problems are the newest of ProblemCount.
	Problems     []*store.BankProblem
	ProblemCount int
	Upload       uploadForm
	New          newProblemForm
	Encoding     encodingForm
	Testlib      testlibForm
	// WholeSite is false for a teacher, whose page has none of what follows.
	WholeSite bool
	// Obstacles are the faults of the machine for which submissions are put off.
	Obstacles       []string
	Queued          int64
	JudgeErrors     []store.SubmissionSummary
	FailingCheckers []catalog.FailingChecker
	Damage          []store.FileUse
	// Toolchains is empty if this server judges nothing itself.
	Toolchains []judge.Toolchain
	Isolation  judge.Isolation
	Workers    *workersCard
}

func ShowHome(r *kit.Request) error { return renderAdmin(r, http.StatusOK, adminPage{}) }

// renderAdmin takes a page that holds only what its forms show.
func renderAdmin(r *kit.Request, status int, page adminPage) (err error) {
	page.Upload.Action, page.Encoding.Declared = "/admin/problems", r.Catalog.Encoding()
	page.Upload.TakesArchives, page.Upload.KeepsTestlib = r.Viewer.Can(access.EditProblems, access.Site()), keepsTestlib(r)
	bank, err := r.Viewer.ManagedBank(r.Ctx)
	if err != nil {
		return err
	}
	page.ProblemCount, page.Problems = len(bank.Problems), bank.Problems[max(0, len(bank.Problems)-problemsShown):]
	slices.Reverse(page.Problems)
	if page.WholeSite = r.Viewer.Can(access.ManageSite, access.Site()); !page.WholeSite {
		return r.Render(status, "admin", page)
	}
	testlib, err := r.Catalog.Testlib(r.Ctx)
	if page.Testlib.Present = testlib != ""; err != nil {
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
		page.Isolation, page.Toolchains = r.Judge.Isolation(), r.Judge.Toolchains()
	}
	return r.Render(status, "admin", page)
}

// usualEncodings are offered on the page Manage. The form takes any other name too.
var usualEncodings = []text.Encoding{
	"gbk", "big5", "shift_jis", "euc-kr", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254",
	"windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874", "koi8-r", "ibm866", "iso-8859-2", "utf-8",
}

type encodingForm struct{ Declared text.Encoding }

// Choices include one that was declared on the command line.
func (f encodingForm) Choices() []text.Encoding {
	if f.Declared == "" || slices.Contains(usualEncodings, f.Declared) {
		return usualEncodings
	}
	return append(slices.Clone(usualEncodings), f.Declared)
}

func DeclareEncoding(r *kit.Request, posted kit.Form) error {
	encoding, err := text.ParseEncoding(posted.Get("encoding"))
	if err != nil {
		return refusal.New(http.StatusBadRequest, "encoding.error.name")
	}
	if err := r.Catalog.SetEncoding(r.Ctx, encoding); err != nil {
		return err
	}
	r.Audit("encoding", "encoding", encoding)
	return r.Redirect("/admin#encoding")
}
