package workshop_test

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const wordGamePlan = wordGameDraft + "/plan"

func lastRowKey(page *sitetest.Response) string {
	keys := regexp.MustCompile(`plan\?row=(\w+)`).FindAllStringSubmatch(page.Body, -1)
	return keys[len(keys)-1][1]
}

func TestPlanReplacesOnlyItsOwnTests(t *testing.T) {
	t.Parallel()
	_, organizer := emptyWordGame(t)
	row := url.Values{"generator": {"word"}, "param.length": {"99"}, "count": {"3"}, "seed": {"5"}, "run": {"1"}}
	organizer.Post(wordGamePlan, row).Want(http.StatusBadRequest, "length must be a whole number from", `value="99"`)
	row.Set("param.length", "9")
	key := lastRowKey(sitetest.AfterTask(organizer, wordGamePlan, row).Want(http.StatusOK, "3 tests were saved"))
	sitetest.AfterTask(organizer, wordGameTests, url.Values{"input": {"ba"}})
	first := storedTests(organizer, wordGameTests)
	sitetest.AfterTask(organizer, wordGamePlan+"/run", nil)
	wantTests(t, organizer, wordGameTests, first...)

	row.Set("row", key)
	row.Set("seed", "6")
	page := sitetest.AfterTask(organizer, wordGamePlan, row)
	if second := storedTests(organizer, wordGameTests); len(second) != 4 || second[0] == first[0] || second[3] != "secret/04 ba\n1\n" {
		t.Fatalf("another seed turned %q into %q", first, second)
	}
	organizer.Post(wordGamePlan+"/remove", url.Values{"row": {key}}).Want(http.StatusNotFound, "has changed")
	sitetest.AfterTask(organizer, wordGamePlan+"/remove", url.Values{"row": {lastRowKey(page)}, "run": {"1"}})
	wantTests(t, organizer, wordGameTests, "secret/01 ba\n1\n")
	organizer.Get(organizer.Post(wordGamePlan+"/default", nil).Redirect()).Want(http.StatusOK, "Run the plan").Lacks("makes 0 tests")
	organizer.Get(wordGameDraft+"/publish").Want(http.StatusOK, `data-point="plan unmet"`)
}

func TestFailingGeneratorLeavesTheDraft(t *testing.T) {
	t.Parallel()
	const plan = sitetest.AdminEcho + "/draft/plan"
	_, organizer := sitetest.DraftOfEcho(t, 1, sitetest.EchoPackage())
	addEchoProgram(organizer, "generator", "moody.c", `#include <stdio.h>
#include <unistd.h>
static char block[1 << 20] = "flooding";
int main(int n, char **arg) {
	if (*arg[1] == 'c') { fputs("out of <ideas>", stderr); return 3; }
	if (*arg[1] == 'b') { putchar(0); return 0; }
	while (*arg[1] == 'f') write(1, block, sizeof block);
	while (*arg[1] == 'h') { write(1, "waiting", 7); pause(); }
	puts(arg[1]);
}`)
	row := url.Values{"generator": {"moody"}, "args": {" 8 "}, "count": {"1"}, "seed": {"1"}, "group": {"secret/small"}, "run": {"1"}}
	page := sitetest.AfterTask(organizer, plan, row)
	before := storedTests(organizer, sitetest.EchoTests)
	if !slices.Contains(before, "secret/small/02 8\n8\n") {
		t.Fatalf("the generated test is not among %q", before)
	}
	for mood, said := range map[string]string{"crash": "out of &lt;ideas&gt;", "flood": "flooding", "hang": "waiting", "binary": "not a text file"} {
		row.Set("row", lastRowKey(page))
		row.Set("args", mood)
		page = sitetest.AfterTask(organizer, plan, row).Want(http.StatusOK, "row 1, test 1", said)
		wantTests(t, organizer, sitetest.EchoTests, before...)
	}
}

func TestTestsAndPlanInBrowser(t *testing.T) {
	t.Parallel()
	site, organizer := emptyWordGame(t)
	uploadTests(organizer, wordGameTests, "1.in", "ba\r\n", "1.ans", "0", "2.in", "ba\n", "3.in", "A")
	browser := site.Browser()
	browser.Open("/login?next=" + wordGameTests)
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	browser.CheckLayout("draft-tests")
	browser.Follow(".test-list a")
	browser.CheckLayout("draft-test")
	browser.Open(wordGamePlan)
	browser.Follow(`#row [name="run"]`)
	if text := browser.Text("#outcome"); !strings.Contains(text, "10 tests were saved") {
		t.Errorf("the plan's outcome is %q", text)
	}
	browser.CheckLayout("draft-plan")
}

func TestARowThatCannotBeRunIsNotSaved(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 0)
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.program("generator", "#include <unistd.h>\nint main(void) { pause(); }")
	row := url.Values{"generator": {"generator"}, "count": {"1"}, "seed": {"1"}, "run": {"1"}}
	editor.Post(twiceDraft+"/plan", row).Redirect()
	editor.Post(twiceDraft+"/plan", row).Want(http.StatusConflict)
	editor.Post(twiceDraft+"/task/cancel", nil).Redirect()
	if rows := sitetest.Captures(`plan\?row=(\w+)`, editor.Get(twiceDraft+"/plan").Body); len(rows) != 1 {
		t.Errorf("the plan has the rows %q", rows)
	}
}
