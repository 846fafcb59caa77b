package workshop_test

import (
	"database/sql"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const twiceTests = twiceDraft + "/tests"

func (e twiceEditor) inputs() []string { return listedInputs(e.Get(twiceTests)) }

// reopen publishes the draft whatever its state, and starts another from the given version.
func (e twiceEditor) reopen(version string) {
	e.publish("true").Redirect()
	e.Post(twiceDraft, url.Values{"from": {version}}).Redirect()
}

func draftOfTwice(t *testing.T, files sitetest.Files) (*sitetest.Site, twiceEditor) {
	site := sitetest.Start(t, sitetest.Config(t, 1))
	editor := twiceEditor{site.Organizer()}
	files[".timelimit"], files["problem_statement/problem.en.md"] = "2", "Do it."
	editor.Upload("/admin/problems", nil, "twice.zip", files.Zip()).Redirect()
	editor.Post(twiceDraft, url.Values{"from": {"1"}}).Redirect()
	return site, editor
}

func TestPackagesAnswerOutlastsChecksAndPublishing(t *testing.T) {
	t.Parallel()
	third := func(format string) string {
		return "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"" + format + "\\n\", n / 3.0); }\n"
	}
	site, editor := draftOfTwice(t, sitetest.Files{
		"problem.yaml": "name: Twice\nvalidator_flags: float_absolute_tolerance 1e-2\n", "submissions/accepted/a.c": third("%.2f"),
		"data/secret/1.in": "7\n", "data/secret/1.ans": "2.333333333\n",
	})
	editor.send("/publish/check", nil).Want(http.StatusOK, `"answers met"`, `"right met"`, `"secret met"`)
	editor.reopen("2")
	wantTests(t, editor.Client, twiceTests, "secret/1 7\n2.333333333\n")
	ada := site.Contestant("ada")
	ada.AwaitVerdict(ada.Post(twicePage+"/submit", url.Values{"language": {"c"}, "source": {third("2.342")}}).Redirect(), "AC")

	// Nor does a wrong reference get its answer published by an override.
	editor.program("reference", third("9"))
	editor.send("/publish/check", nil).Want(http.StatusOK, `"answers unmet"`)
	editor.reopen("3")
	wantTests(t, editor.Client, twiceTests, "secret/1 7\n2.333333333\n")
}

func TestOneOfSeveralRightAnswersStays(t *testing.T) {
	t.Parallel()
	_, editor := draftOfTwice(t, sitetest.Files{
		"problem.yaml": "name: Twice\nvalidation: custom\n", "output_validators/parity.c": sitetest.SameParity,
		"submissions/accepted/a.c": sitetest.EchoProgram("2 * n"), "data/secret/1.in": "1\n", "data/secret/1.ans": "even\n",
	})
	editor.send("/tests", url.Values{"input": {"2"}, "answer": {"8"}, "sample": {"on"}})
	editor.send("/tests/recheck", nil).Lacks("Answers differ", "Unchecked")
	editor.program("reference", sitetest.EchoProgram("6 * n"))
	editor.send("/tests/recheck", nil).Lacks("Answers differ", "Unchecked")
	wantTests(t, editor.Client, twiceTests, "sample/1 2\n8\n", "secret/01 1\neven\n")
}

func TestKeptAnswerOutlastsEdits(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 0)
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.send("/tests", url.Values{"input": {"2"}, "answer": {"5"}, "sample": {"on"}}).Want(http.StatusOK, "Answers differ")
	editor.send("/tests/change", url.Values{"action": {"keep_supplied"}, "all": {"on"}})
	editor.send("/tests", url.Values{"input": {"2\r\n"}, "answer": {"5\r\n"}, "description": {"On purpose"}, "replaces": editor.inputs()}).
		Want(http.StatusOK, "On purpose").Lacks("Answers differ")
	editor.Get(twiceDraft+"/publish").Want(http.StatusOK, `"secret unmet"`)

	editor.send("/tests/change", url.Values{"action": {"secret"}, "all": {"on"}})
	editor.reopen("1")
	editor.send("/tests/recheck", nil).Lacks("Answers differ", "Unchecked")
	wantTests(t, editor.Client, twiceTests, "secret/01 2\n5\n")

	editor.send("/tests", url.Values{"input": {"2"}, "replaces": editor.inputs()})
	wantTests(t, editor.Client, twiceTests, "secret/01 2\n4\n")
}

func TestSameReferenceDoesNotAnswerAnew(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 0)
	editor.send("/settings", twiceSettings(url.Values{"float_absolute_tolerance": {"1"}}))
	editor.program("reference", `#include <stdio.h>
#include <time.h>
int main(void) { struct timespec now; timespec_get(&now, TIME_UTC); printf("0.%09ld\n", now.tv_nsec); }`)
	editor.program("generator", numberGenerator("1"))
	editor.send("/plan", url.Values{"generator": {"generator"}, "count": {"1"}, "seed": {"1"}, "run": {"1"}})
	first := storedTests(editor.Client, twiceTests)
	editor.send("/plan/run", nil)
	editor.reopen("1")
	editor.send("/tests/recheck", nil).Lacks("Answers differ", "Unchecked")
	editor.send("/tests", url.Values{"input": {"10"}, "description": {"Mine"}, "replaces": editor.inputs()}).Want(http.StatusOK, "Mine")
	wantTests(t, editor.Client, twiceTests, first...)
}

func TestUnfinishedCheckChangesNoAnswer(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 0)
	editor.send("/settings", twiceSettings(url.Values{"time": {"60"}}))
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.send("/tests", url.Values{"input": {"2"}})
	editor.program("solution", "#include <unistd.h>\nint main(void) { pause(); }", "expected", "time_limit_exceeded")
	for state, stop := range map[string]func(){
		"cancelled":   func() { editor.Post(twiceDraft+"/task/cancel", nil).Redirect() },
		"interrupted": func() { site.Restart(0) },
	} {
		editor.program("reference", sitetest.EchoProgram("3 * n /* "+state+" */"))
		editor.Post(twiceDraft+"/publish/check", nil).Redirect()
		// Only the last step, which runs both solutions, counts to two.
		sitetest.Await(t, "the last step runs", func() bool {
			return strings.Contains(editor.Get(twiceDraft+"/publish").Want(http.StatusOK, "<progress").Body, `max="2"`)
		})
		stop()
		editor.Get(twiceDraft + "/task")
		editor.Get(twiceTests).Want(http.StatusOK, `data-state="`+state+`"`, "the draft is as it was")
		wantTests(t, editor.Client, twiceTests, "secret/01 2\n4\n")
	}

	// A server that dies between saving a task's work and noting its end must not say that nothing changed.
	editor.send("/tests/recheck", nil)
	database, err := sql.Open("sqlite3", filepath.Join(site.Config.DataDir, "umpire.db")+"?_busy_timeout=10000")
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	if _, err := database.ExecContext(t.Context(), "UPDATE tasks SET state = 'running' WHERE kind = 'recheck_tests'"); err != nil {
		t.Fatal(err)
	}
	site.Restart(0)
	editor.Get(twiceTests).Want(http.StatusOK).Lacks("the draft is as it was")
	wantTests(t, editor.Client, twiceTests, "secret/01 2\n6\n")
}

func TestPlanKeepsSubtasksOfUnchangedTests(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 0)
	editor.send("/settings", twiceSettings(url.Values{"subtask": {"a", "b", "c"}, "points": {"1", "2", "3"}}))
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.program("generator", "#include <stdio.h>\nint main(int n, char **arg) { puts(arg[1]); }")
	row := func(input, group string) url.Values {
		return url.Values{"generator": {"generator"}, "args": {input}, "count": {"1"}, "seed": {"1"}, "group": {group}, "run": {"1"}}
	}
	editor.send("/plan", row("1", ""))
	editor.send("/plan", row("2", "secret/a"))
	editor.send("/tests/change", url.Values{"action": {"secret"}, "group": {"secret/b"}, "all": {"on"}})
	editor.reopen("1")
	page := editor.send("/plan/run", nil)
	wantTests(t, editor.Client, twiceTests, "secret/b/01 1\n2\n", "secret/b/02 2\n4\n")

	// Giving a row another group asks for its tests to move, once.
	moved := row("2", "secret/c")
	moved.Set("row", lastRowKey(page))
	editor.send("/plan", moved)
	wantTests(t, editor.Client, twiceTests, "secret/b/01 1\n2\n", "secret/c/01 2\n4\n")
	editor.send("/tests/change", url.Values{"action": {"secret"}, "group": {"secret/a"}, "test": editor.inputs()[1:]})
	editor.send("/plan", row("1", "secret/c"))
	editor.send("/plan/run", nil)
	wantTests(t, editor.Client, twiceTests, "secret/a/01 2\n4\n", "secret/b/01 1\n2\n", "secret/c/01 1\n2\n")
}
