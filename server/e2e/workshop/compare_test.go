package workshop_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// wantDifferences compares a version with the one before. Each of the others is a part and how it changed.
func wantDifferences(t *testing.T, organizer *sitetest.Client, problem string, version int, tests string, others ...string) {
	t.Helper()
	page := organizer.Get(fmt.Sprintf("%s/compare?old=%d&new=%d", problem, version-1, version)).Want(http.StatusOK, tests)
	if got := sitetest.Captures(`data-difference="([^"]*)"`, page.Body); !slices.Equal(got, others) {
		t.Errorf("version %d of %s differs in %q, want %q", version, problem, got, others)
	}
}

const noTestDiffers = "0 added, 0 removed, 0 changed"

func TestVersionsDifferOnlyInWhatChanged(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 0)
	right := sitetest.EchoProgram("2 * n")
	files := sitetest.Files{
		"problem.yaml": "name: Twice\nvalidator_flags: float_tolerance 1e-6\n", ".timelimit": "2", "problem_statement/problem.en.md": "Double it.\n",
		"data/sample/1.in": "1\n", "data/sample/1.ans": "2\n", "data/secret/edge/1.in": "1\n", "data/secret/edge/1.ans": "2\n",
		"data/secret/plain/1.in": "3\n", "data/secret/plain/1.ans": "6\n",
		"submissions/accepted/a.c": strings.ReplaceAll(right, "\n", "\r\n"), "submissions/accepted/a.py": "print(2 * int(input()))\n",
	}
	editor.Upload(twiceAdmin+"/upload", nil, "twice.zip", files.Zip()).Redirect()
	editor.Post(twiceDraft+"/discard", nil).Redirect()

	// Each form is saved as it was opened.
	editor.Post(twiceDraft, url.Values{"from": {"1"}}).Redirect()
	editor.send("/statement", url.Values{"text": {"Double it.\r\n\r\n"}})
	editor.program("solution", right, "replaces", "submissions/accepted/a.c", "expected", "accepted")
	editor.send("/tests", url.Values{"input": {"4"}, "answer": {"8"}})
	editor.publish("true").Redirect()
	wantDifferences(t, editor.Client, twiceAdmin, 2, "1 added, 0 removed, 0 changed, 3 the same")

	exported := editor.Get(twiceAdmin + "/versions/2/package").Want(http.StatusOK).Body
	editor.Upload(twiceAdmin+"/upload", nil, "twice.zip", exported).Redirect()
	wantDifferences(t, editor.Client, twiceAdmin, 3, noTestDiffers)

	files["problem.yaml"] = "name: Twice\nvalidator_flags: float_relative_tolerance 0.000001 float_absolute_tolerance 1e-06\n"
	files["submissions/accepted/a.py"] = "print(int(input()) * 2)\n"
	delete(files, "data/sample/1.in")
	delete(files, "data/sample/1.ans")
	editor.Upload(twiceAdmin+"/upload", nil, "twice.zip", files.Zip()).Redirect()
	wantDifferences(t, editor.Client, twiceAdmin, 4, "0 added, 2 removed, 0 changed, 2 the same", "solution changed")

	for i, name := range []string{"attachments/tool.py", "attachments/renamed.py"} {
		editor.Upload(twiceAdmin+"/upload", nil, "twice.zip", files.With(sitetest.Files{name: "pass\n"}).Zip()).Redirect()
		wantDifferences(t, editor.Client, twiceAdmin, 5+i, noTestDiffers, "rest changed")
	}

	// A draft that changes nothing, of a built-in problem and of a package with subtasks.
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	for _, problem := range []string{sitetest.AdminWordGame, sitetest.AdminEcho} {
		editor.Post(problem+"/draft", url.Values{"from": {"1"}}).Redirect()
		digest := sitetest.Captures(`name="digest" value="(\w+)"`, editor.Get(problem+"/draft/publish").Body)
		editor.Post(problem+"/draft/publish", url.Values{"digest": digest, "override": {"true"}}).Redirect()
		wantDifferences(t, editor.Client, problem, 2, noTestDiffers)
	}
}

func TestAnExportKeepsTheReference(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 1)
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.send("/statement", url.Values{"text": {"Double it."}})
	editor.send("/tests", url.Values{"input": {"1"}})
	editor.Upload(twiceAdmin+"/upload", nil, "twice.zip", editor.Get(editor.publish("true").Redirect()+"/package").Body).Redirect()
	wantDifferences(t, editor.Client, twiceAdmin, 2, noTestDiffers)
}
