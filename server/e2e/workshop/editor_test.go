package workshop_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const (
	twiceAdmin = "/admin/problems/twice"
	twiceDraft = twiceAdmin + "/draft"
	twicePage  = "/contests/practice/problems/twice"

	twiceValidator = "#include <stdio.h>\nint main(void) { int n; return !(scanf(\"%d\", &n) == 1 && n >= 0); }\n"
	twiceGenerator = "#include <stdio.h>\n#include <stdlib.h>\n" +
		"int main(int c, char **v) { printf(\"%llu\\n\", 10 + strtoull(v[c - 1], 0, 10) % atoi(v[1])); }\n"
)

// twiceEditor works on the draft of a new problem.
type twiceEditor struct{ *sitetest.Client }

func newTwice(t *testing.T, workers int) (*sitetest.Site, twiceEditor) {
	sitetest.Slow(t, "compiles a draft's programs")
	site := sitetest.Start(t, sitetest.Config(t, workers))
	editor := twiceEditor{site.Organizer()}
	editor.Post("/admin/problems/new", url.Values{"title": {"Twice"}}).Redirect()
	return site, editor
}

// send posts a form, waits for its task, and returns the page that it leads to.
func (e twiceEditor) send(path string, form url.Values) *sitetest.Response {
	next := e.Post(twiceDraft+path, form).Redirect()
	e.Get(twiceDraft + "/task")
	return e.Get(next).Want(http.StatusOK).Lacks(`id="task-end"`)
}

func (e twiceEditor) program(role, source string, more ...string) *sitetest.Response {
	form := url.Values{"role": {role}, "language": {"c"}, "source": {source}}
	for i := 0; i < len(more); i += 2 {
		form.Set(more[i], more[i+1])
	}
	return e.send("/programs", form)
}

func (e twiceEditor) digest() string {
	return regexp.MustCompile(`name="digest" value="(\w+)"`).FindStringSubmatch(e.Get(twiceDraft + "/publish").Want(http.StatusOK).Body)[1]
}

func (e twiceEditor) publish(override string) *sitetest.Response {
	return e.Post(twiceDraft+"/publish", url.Values{"digest": {e.digest()}, "override": {override}, "practice": {"true"}})
}

func twiceSettings(more url.Values) url.Values {
	form := url.Values{"title.en": {"Twice"}, "time": {"2"}, "memory": {"256"}, "output": {"8"}}
	for field, values := range more {
		form[field] = values
	}
	return form
}

func TestDraftOnlyProblemIsListedAndHidden(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 0)
	editor.Get("/admin").Want(http.StatusOK, ">Twice</a>", twiceDraft)
	editor.Get(twiceAdmin).Want(http.StatusOK, "Continue the draft")
	editor.Post(twiceAdmin+"/practice", url.Values{"included": {"true"}}).Want(http.StatusConflict)
	editor.Post("/admin/problems/new", url.Values{"id": {"twice"}, "title": {"Kept"}}).Want(http.StatusConflict, `value="Kept"`)
	for _, id := range []string{"new", "a/b", ".."} {
		editor.Post("/admin/problems/new", url.Values{"id": {id}, "title": {"T"}}).Want(http.StatusBadRequest, "short name")
	}
	ada := site.Contestant("ada")
	ada.Get("/").Lacks("Twice")
	ada.Get(twicePage).Want(http.StatusNotFound)
	ada.Get(twiceDraft + "/statement").Want(http.StatusForbidden)

	for _, bad := range []url.Values{
		{"time": {"NaN"}}, {"time": {"61"}}, {"memory": {"64.5"}}, {"title.en": {" "}}, {"float_relative_tolerance": {"-1"}},
		{"subtask": {"a/b"}, "points": {"1"}}, {"subtask": {"a", "A"}, "points": {"1", "1"}}, {"subtask": {"a"}},
	} {
		bad.Set("title.zh", "两倍")
		editor.Post(twiceDraft+"/settings", twiceSettings(bad)).Want(http.StatusBadRequest, `role="alert"`, "两倍")
	}
	editor.publish("true").Want(http.StatusConflict, `data-point="tests unmet"`)
	editor.Post(twiceDraft+"/discard", nil).Redirect()
	editor.Get(twiceAdmin).Want(http.StatusNotFound)
}

func TestPublishGuardsAndEditorialStaysSecret(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 1)
	const picture = `<svg xmlns="http://www.w3.org/2000/svg"/>`
	editor.Upload(twiceDraft+"/statement", url.Values{"text": {"Kept"}}, "a.png", "text").Want(http.StatusBadRequest, "Kept")
	editor.Upload(twiceDraft+"/statement", url.Values{"text": {"Double $n$."}}, "a.svg", picture).Redirect()
	editor.Upload(twiceDraft+"/statement?kind=editorial", url.Values{"text": {"Shift it."}}, "b.svg", picture).Redirect()
	editor.Get(twiceDraft+"/statement").Want(http.StatusOK, "<math", "/shown/problem_statement/a.svg")
	editor.Get(twiceDraft+"/shown/solution/b.svg").Want(http.StatusOK, picture)
	editor.send("/tests", url.Values{"input": {"1"}, "answer": {"2"}})

	editor.program("checker", "#include \"testlib.h\"\nint main(void) { return FINE; }", "convention", "testlib").Want(http.StatusOK, "Does not compile", "testlib.h")
	editor.publish("true").Want(http.StatusConflict, `data-point="checker unmet"`)
	editor.Upload(twiceDraft+"/programs/testlib", nil, "testlib.h", "#define FINE 0\n").Redirect()
	editor.Get(twiceDraft + "/task")
	editor.publish("").Want(http.StatusConflict, `data-point="checker met"`, `data-point="sample unmet"`)

	seen := editor.digest()
	editor.send("/settings", twiceSettings(url.Values{"time": {"1"}, "convention": {"testlib"}}))
	editor.Post(twiceDraft+"/publish", url.Values{"digest": {seen}, "override": {"true"}}).Want(http.StatusConflict, "The draft changed")
	editor.publish("true").Want(http.StatusConflict, "accepts an empty output")
	editor.send("/settings", twiceSettings(url.Values{"time": {"1"}, "convention": {"testlib"}, "trust_checker": {"true"}}))
	editor.Get(editor.publish("true").Redirect()).Want(http.StatusOK, "did not hold: There is a sample.", "the checker is trusted")
	editor.Get(twiceDraft + "/tests").Want(http.StatusNotFound)

	ada := site.Contestant("ada")
	ada.Get(twicePage + "/files/problem_statement/a.svg").Want(http.StatusOK)
	ada.Get(twicePage + "/files/solution/b.svg").Want(http.StatusNotFound)
}

func TestSubtasksSurviveExportAndVersionsCompare(t *testing.T) {
	t.Parallel()
	site, editor := newTwice(t, 1)
	editor.send("/statement", url.Values{"text": {"Double it."}})
	editor.send("/settings", twiceSettings(url.Values{"subtask": {"a", "b"}, "points": {"30", "70"}, "case_sensitive": {"true"}}))
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.program("validator", twiceValidator)
	editor.program("solution", sitetest.EchoProgram("n < 10 ? 2 * n : 0"), "expected", "wrong_answer")
	editor.send("/tests", url.Values{"input": {"1"}, "sample": {"on"}})
	editor.send("/tests", url.Values{"input": {"2"}, "group": {"secret/a"}})
	editor.send("/publish/check", nil).Want(http.StatusOK, `"wrong unmet"`, `"subtasks unmet"`, `"right met"`)
	editor.send("/tests", url.Values{"input": {"20"}, "group": {"secret/b"}})
	editor.send("/publish/check", nil).Lacks(` unmet"`, ` unchecked"`)
	exported := editor.Get(editor.publish("").Redirect() + "/package").Want(http.StatusOK).Body

	ada := site.Contestant("ada")
	partial := ada.Post(twicePage+"/submit", url.Values{"language": {"c"}, "source": {sitetest.EchoProgram("n < 10 ? 2 * n : 0")}}).Redirect()
	if page := ada.AwaitVerdict(partial, "WA"); !regexp.MustCompile(`\b30\b[^<]*\b100\b`).MatchString(page.Body) {
		t.Errorf("the page does not show 30 of 100 points:\n%s", page.Body)
	}
	editor.Get(editor.Upload(twiceAdmin+"/upload", nil, "twice.zip", exported).Redirect()).Want(http.StatusOK, "case_sensitive")
	editor.Post(twiceDraft, url.Values{"from": {"2"}}).Redirect()
	editor.Get(twiceDraft+"/settings").Want(http.StatusOK, `value="70"`).Lacks("replace_groups")
	editor.send("/publish/check", nil).Lacks(` unmet"`, ` unchecked"`)
	editor.Post(twiceDraft+"/discard", nil).Redirect()

	editor.Post(twiceDraft, url.Values{"from": {"1"}}).Redirect()
	editor.Post(twiceDraft, url.Values{"from": {"1"}}).Want(http.StatusConflict)
	editor.send("/settings", twiceSettings(url.Values{
		"time": {"1"}, "case_sensitive": {"true"}, "was": {"a", "b"}, "subtask": {"a", "big"}, "points": {"30", "70"},
	}))
	editor.send("/tests", url.Values{"input": {"3"}, "group": {"secret/a"}})
	editor.send("/statement", url.Values{"text": {"Print twice the number."}})
	editor.publish("true").Redirect()
	editor.Get(twiceAdmin+"/compare?old=1&new=3").Want(http.StatusOK, "1 added, 0 removed, 1 changed, 2 the same", "secret/b/01 → secret/big/01",
		`"time changed"`, "− Double it.", `"group added"`, "Roll back to version 1").Lacks(`"validator changed"`, `"flags changed"`)
	editor.Post(twiceAdmin+"/versions/1/publish", nil).Redirect()
	ada.Get(twicePage).Want(http.StatusOK, "Double it.")
}

func TestImportedGroupsAreKept(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 0))
	editor := twiceEditor{site.Organizer()}
	editor.Upload("/admin/problems", nil, "twice.zip", sitetest.Files{
		"problem.yaml": "name: Twice\ntype: scoring\n", ".timelimit": "100", "data/secret/a/1.in": "1\n", "data/secret/a/1.ans": "2\n",
		"data/secret/a/testdata.yaml": "grader_flags: avg\naccept_score: 7\n", "problem_statement/problem.en.md": "Double it.",
	}.Zip()).Redirect()
	editor.Post(twiceDraft, url.Values{"from": {"1"}}).Redirect()
	editor.send("/settings", twiceSettings(url.Values{"time": {"100"}})).Want(http.StatusOK, "<code>avg</code>", "replace_groups")
	editor.send("/settings", twiceSettings(url.Values{"replace_groups": {"true"}})).Lacks("<code>avg</code>", "replace_groups")
}

func TestTaskIsInterruptedByRestartAndCanBeCancelled(t *testing.T) {
	site, editor := newTwice(t, 1)
	editor.program("reference", sitetest.EchoProgram("2 * n"))
	editor.program("generator", "#include <unistd.h>\nint main(void) { pause(); }")
	editor.Post(twiceDraft+"/plan", url.Values{"generator": {"generator"}, "count": {"1"}, "seed": {"1"}, "run": {"1"}}).Redirect()
	editor.Get(twiceDraft+"/plan").Want(http.StatusOK, "<progress")
	editor.Post(twiceDraft+"/discard", nil).Want(http.StatusConflict)
	site.Restart(1)
	editor.Get(twiceDraft+"/plan").Want(http.StatusOK, `data-state="interrupted"`, "0 tests")

	editor.Post(twiceDraft+"/plan/run", nil).Redirect()
	editor.Post(twiceDraft+"/task/cancel", nil).Redirect()
	editor.Get(twiceDraft + "/task")
	editor.Get(twiceDraft+"/plan").Want(http.StatusOK, `data-state="cancelled"`, "0 tests")
	editor.Post(twiceDraft+"/programs/delete", url.Values{"path": {"generators/generator.c"}}).Want(http.StatusConflict, "The plan uses")
}

func TestNewProblemInBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	browser, organizer := site.Browser(), site.Organizer()
	submit := func(button string, fields ...string) {
		t.Helper()
		for i := 0; i < len(fields); i += 2 {
			browser.Fill(fields[i], fields[i+1])
		}
		browser.Follow(button)
	}
	// The page loads itself again when its task ends, and a click in that moment would be lost.
	awaitTask := func() {
		organizer.Get(twiceDraft + "/task")
		browser.Text("main:not(:has(#task)) .tabs")
	}
	browser.Open("/login?next=/admin")
	submit("main button", "username", "admin", "password", sitetest.Password)
	submit("#new-problem button", "title", "Twice")
	submit("#document button", "text", "Print $2n$, given $n \\ge 0$.")
	browser.CheckLayout("draft-statement")
	browser.Follow(`.tabs a[href$="/settings"]`)
	submit("#settings .primary", "time", "1.5")
	browser.CheckLayout("draft-settings")

	browser.Follow(`.tabs a[href$="/programs"]`)
	for role, source := range map[string]string{"generator": twiceGenerator, "validator": twiceValidator, "reference": sitetest.EchoProgram("2 * n")} {
		browser.Follow("#" + role + " header a")
		submit("#program button", "language", "c", "source", source)
		awaitTask()
	}
	browser.CheckLayout("draft-programs")
	browser.Follow("#validator .points a")
	browser.CheckLayout("draft-program")
	browser.Follow(`.tabs a[href$="/plan"]`)
	submit(`#row [name="run"]`, "args", "1000", "count", "5")
	awaitTask()
	browser.Follow(`.tabs a[href$="/tests"]`)
	browser.Holds(`document.querySelector('#tests [name="test"]').click()`)
	browser.Follow(`#tests [value="sample"]`)

	browser.Follow(`.tabs a[href$="/publish"]`)
	browser.CheckLayout("draft-publish")
	browser.Follow("#check button")
	awaitTask()
	browser.Holds(`document.querySelector('[name="practice"]').click()`)
	if browser.Holds(`document.querySelector('[name="override"]')`) {
		t.Fatalf("the draft is not ready:\n%s", browser.Text("#readiness"))
	}
	browser.Follow("#publish button")
	browser.Open(twiceAdmin + "/compare?old=1&new=1")
	browser.CheckLayout("compare")

	browser.Follow(`[action="/logout"] button`)
	browser.Open("/register")
	submit("main button", "username", "ada", "password", sitetest.Password)
	browser.Follow(`main a[href$="/twice"]`)
	if shown := browser.Text("main"); !strings.Contains(shown, "1.5") || !browser.Holds(`document.querySelector(".samples")`) {
		t.Errorf("the statement lacks the limit or the sample:\n%s", shown)
	}
	submit("#submit button", "language", "c", "source", sitetest.EchoProgram("n + n"))
	if verdict := browser.Text("#verdict"); verdict != "Accepted" {
		t.Errorf("the verdict is %q, want Accepted", verdict)
	}
}

func TestProgramIsReplacedAndDeleted(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 1)
	editor.Post(twiceDraft+"/programs", url.Values{"role": {"validator"}, "source": {"kept"}}).Want(http.StatusBadRequest, "kept", "language")
	editor.program("solution", "<b>", "name", "../my try.c", "expected", "accepted").Want(http.StatusOK, "Does not compile").Lacks("<b>")
	editor.Get(twiceDraft+"/programs/edit?path=submissions/accepted/my-try.c").Want(http.StatusOK, "Replace my-try.c")
	editor.program("solution", sitetest.EchoProgram("n"), "replaces", "submissions/accepted/my-try.c", "expected", "wrong_answer").
		Want(http.StatusOK, "my-try.c", "Wrong answer").Lacks("Does not compile")
	editor.send("/programs/delete", url.Values{"path": {"submissions/wrong_answer/my-try.c"}}).Lacks("my-try.c")

	const wordGame = "/admin/problems/word-game/draft"
	editor.Post(wordGame, url.Values{"from": {"1"}, "tests": {"none"}}).Redirect()
	for page, want := range map[string]string{
		"/settings": `name="case_sensitive" value="true" checked`, "/statement?kind=editorial&lang=zh": `class="prose" lang="zh"`,
		"/programs": "validator.c", "/programs/edit?role=solution": `value="function"`, "/publish": `"tests unmet"`,
	} {
		editor.Get(wordGame+page).Want(http.StatusOK, "0 tests", want)
	}
}
