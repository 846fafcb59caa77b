package workshop_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// largestOf prints the largest of a list, if it starts from a low enough value.
func largestOf(start string) string {
	return "#include <stdio.h>\nint main(void) { int n, x, most = " + start + `;
		for (scanf("%d", &n); n--; most = x > most ? x : most) scanf("%d", &x);
		printf("%d\n", most); }`
}

// weakPackage has no generator, and no test whose numbers are all negative. It has so few valid inputs that a search
// ends by using them up, however slow the machine is.
func weakPackage() sitetest.Files {
	return sitetest.Files{
		"problem.yaml": "name: Largest\n", ".timelimit": "1\n", "problem_statement/problem.en.md": "Print the largest number.\n",
		"data/sample/1.in": "2\n-1 2\n", "data/sample/1.ans": "2\n",
		"data/secret/1.in": "1\n1\n", "data/secret/1.ans": "1\n",
		"submissions/accepted/largest.c": largestOf("-100"),
		"input_validators/list.c": `#include <stdio.h>
			int main(void) { int n, x; if (scanf("%d", &n) != 1 || n < 1 || n > 2) return 43;
				while (n--) if (scanf("%d", &x) != 1 || x < -2 || x > 2) return 43;
				return scanf("%d", &x) == EOF ? 42 : 43; }`,
	}
}

func TestWeakTestsAreMendedWithoutAGeneratorInBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	browser, ada := site.Browser(), site.Contestant("ada")
	browser.LogIn("admin")
	browser.Open("/admin")
	browser.Do(chromedp.SetUploadFiles(chromedp.CSS("#package"), []string{sitetest.WriteFile(t, t.TempDir(), "echo.zip", weakPackage().Zip())}))
	browser.Follow("#upload button.primary")
	browser.Follow("#publish button")
	browser.Open(sitetest.AdminEcho)
	browser.Follow("#practice button")
	wrong, right := sitetest.SubmitEcho(ada, "c", largestOf("0")).Redirect(), sitetest.SubmitEcho(ada, "c", largestOf("-999")).Redirect()
	ada.AwaitVerdict(wrong, "AC")
	ada.AwaitVerdict(right, "AC")

	// The page loads itself again when the task ends.
	work := func(button, done string) string {
		t.Helper()
		browser.Follow(button)
		return browser.Text("main:not(:has(#task)) " + done)
	}
	browser.Follow("#start-draft button")
	browser.Follow(`.tabs [href$=harden]`)
	browser.Do(chromedp.Click(chromedp.CSS(`[name=accepted]`)))
	browser.Fill("seconds", "100")
	browser.Fill("seed", "1")
	if caught := work("#search button", "#hunts h2"); !strings.Contains(caught, "1 of 2") {
		t.Fatalf("the search says: %s", browser.Text("main"))
	}
	if input := browser.Text(".finding pre"); strings.TrimSpace(input) != "1\n-1" {
		t.Errorf("the finding is %q, want one negative number", input)
	}
	browser.CheckLayout("harden-derived")
	work("#add-all", "#added")
	browser.Follow(`.tabs [href$=publish]`)
	work("#check button", "#publish")
	browser.Follow("#publish button")
	browser.Open(sitetest.AdminEcho)
	browser.Follow("#rejudge button")
	browser.Text("#apply")
	browser.Follow("#apply button")
	ada.AwaitVerdict(right, "AC")
	ada.AwaitVerdict(wrong, "WA")

	ada.Post(wrong+"/counterexample", nil).Redirect()
	ada.Get(wrong + "/counterexample/events")
	ada.Get(wrong).Want(http.StatusOK, "Your program fails on this input", "\n1\n-1\n")

	again := sitetest.MustImport(t, site, weakPackage(), false)
	if again.Changed || again.Version != 2 || !strings.Contains(strings.Join(again.Warnings, "\n"), "version 2 stays in use") {
		t.Errorf("importing the package again gives %+v", again)
	}
	changed := sitetest.MustImport(t, site, weakPackage().With(sitetest.Files{".timelimit": "2\n"}), false)
	if !changed.Changed || !strings.Contains(strings.Join(changed.Warnings, "\n"), "lacks tests that hacks or searches added to version 2 (secret/") {
		t.Errorf("importing a changed package gives %+v", changed)
	}
}

func TestHardenWithoutAValidatorMarksFindsAndReportsDisagreement(t *testing.T) {
	t.Parallel()
	site, organizer := sitetest.DraftOfEcho(t, 1, sitetest.Files{
		"problem.yaml": "name: Echo\n", ".timelimit": "1\n",
		"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", "data/secret/1.in": "4\n", "data/secret/1.ans": "4\n",
		"submissions/accepted/echo.c": sitetest.EchoProgram("n"), "submissions/accepted/flawed.c": sitetest.EchoProgram("n == 2 ? 0 : n"),
		"submissions/wrong_answer/two.c": sitetest.EchoProgram("n == 2 ? 7 : n"), "submissions/wrong_answer/three.c": sitetest.EchoProgram("n == 3 ? 7 : n"),
	})
	search := url.Values{"solution": {"submissions/wrong_answer/two.c", "submissions/wrong_answer/three.c"}, "seconds": {"100"}}
	sitetest.AfterTask(organizer, echoHarden, search).
		Want(http.StatusOK, "caught 1 of 2", "Not validated", `id="no-validator"`, "disagree: submissions/accepted/flawed.c gets WA")
	ada := site.Contestant("ada")
	wrong := sitetest.SubmitEcho(ada, "c", sitetest.EchoProgram("1")).Redirect()
	ada.AwaitVerdict(wrong, "WA").Lacks("Find a small failing input")
	ada.Post(wrong+"/counterexample", nil).Want(http.StatusConflict)
}
