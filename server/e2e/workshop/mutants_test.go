package workshop_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestMutantsFindAGapAndOneClickClosesIt(t *testing.T) {
	t.Parallel()
	const draft = sitetest.AdminEcho + "/draft"
	site, organizer := sitetest.DraftOfEcho(t, 0, sitetest.MutantsPackage())
	run := url.Values{"solution": {"submissions/accepted/echo.c"}, "seconds": {"60"}}
	organizer.Get(draft+"/publish").Want(http.StatusOK, `data-advice="mutants:unchecked"`)
	organizer.Post(draft+"/mutants", url.Values{"solution": {"nobody.c"}, "seconds": {"1"}}).Want(http.StatusBadRequest, "right solutions")
	organizer.Post(draft+"/mutants/add", nil).Want(http.StatusConflict)

	sitetest.AfterTask(organizer, draft+"/mutants", run).Want(http.StatusOK,
		"1 of 3 provably wrong mutants (33%)", `data-status="proved_wrong"`, `data-status="survived"`, "Add 1 test", "&lt;b&gt;").Lacks("<b>bold")
	sitetest.AfterTask(organizer, draft+"/publish/check", nil).Want(http.StatusOK, `data-advice="mutants:unmet"`, "2 wrong mutants pass").Lacks(`name="override"`)
	organizer.Get(draft+"/harden").Want(http.StatusOK, "2 mutants")

	browser := site.Browser()
	browser.LogIn("admin")
	browser.Open(draft + "/strength")
	browser.Holds(`document.querySelector("details.mutant").open = true`)
	browser.CheckLayout("mutants")
	browser.Follow("#add-mutant-tests")
	browser.Text(`main:not(:has(#task)) #mutants [data-gaps="0"]`)
	organizer.Get(draft+"/strength").
		Want(http.StatusOK, "1 test was added", "3 of 3 provably wrong mutants (100%)", `data-status="survived"`).Lacks("proved_wrong", "mutants-stale")
	organizer.Get(draft+"/publish").Want(http.StatusOK, `data-advice="mutants:met"`)
	organizer.Get(draft+"/tests").Want(http.StatusOK, "Catches mutants of echo.c")
	sitetest.AfterTask(organizer, draft+"/mutants", run).Want(http.StatusOK, "3 of 3 provably wrong mutants (100%)").Lacks("add-mutant-tests")

	sitetest.AfterTask(organizer, draft+"/tests", url.Values{"input": {"5\n"}})
	organizer.Get(draft+"/strength").Want(http.StatusOK, "mutants-stale")
	organizer.Get(draft+"/publish").Want(http.StatusOK, `data-advice="mutants:unchecked"`)
	sitetest.AfterTask(organizer, draft+"/programs/delete", url.Values{"path": {"input_validators/digit.c"}})
	organizer.Get(draft+"/strength").Want(http.StatusOK, "no longer holds").Lacks("provably")
}
