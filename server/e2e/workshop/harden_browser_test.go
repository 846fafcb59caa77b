package workshop_test

import (
	"net/url"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestHardeningInBrowser(t *testing.T) {
	t.Parallel()
	_, err := exec.LookPath("g++")
	sitetest.Need(t, err == nil, "g++")
	const draft, memoless = "/admin/problems/word-game/draft", "no_memo_left.cpp"
	site := sitetest.Start(t, sitetest.Config(t, 1))
	browser, organizer := site.Browser(), site.Organizer()
	organizer.Post(draft, url.Values{"from": {"1"}, "tests": {"none"}}).Redirect()
	// The other solutions would only cost time.
	for _, found := range regexp.MustCompile(`value="(submissions/[^"]+/([^"/]+))"`).FindAllStringSubmatch(organizer.Get(draft+"/harden").Body, -1) {
		if found[2] != memoless && found[2] != "memo.c" {
			organizer.Post(draft+"/programs/delete", url.Values{"path": {found[1]}}).Redirect()
			organizer.Get(draft + "/task")
		}
	}
	// The page loads itself again when the task ends.
	work := func(button, tab string) {
		t.Helper()
		browser.Follow(button)
		browser.Text("main:not(:has(#task)) .tabs [aria-current][href$=" + tab + "]")
		if browser.Holds(`document.querySelector("#task-end, [role=alert]")`) {
			t.Fatalf("after %s, the page says: %s", button, browser.Text("main"))
		}
	}
	browser.Open("/login?next=" + draft + "/plan")
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	browser.Fill("count", "20")
	browser.Fill("seed", "1")
	work(`#row [name=run]`, "plan")

	browser.Follow(`.tabs [href$=strength]`)
	work("#run", "strength")
	if summary := browser.Text("#summary h2"); summary != "A wrong solution survives" || !browser.Holds(`document.querySelectorAll(".results td .good").length == 40`) {
		t.Fatalf("on 20 random words, the report says: %s", browser.Text("main"))
	}
	if survivors := strings.TrimSpace(browser.Text("#survivors")); survivors != memoless {
		t.Fatalf("the survivors are %q, want %s", survivors, memoless)
	}
	browser.CheckLayout("strength-weak")

	browser.Follow("#to-harden")
	browser.Fill("seconds", "120")
	browser.Fill("seed", "1")
	work("#search button", "harden")
	if caught := browser.Text(".catch"); !strings.Contains(caught, memoless) || !strings.Contains(caught, "Time limit exceeded") {
		t.Fatalf("the finding says %q", caught)
	}
	browser.CheckLayout("harden")
	work("#add-all", "harden")
	work("#run", "strength")
	if summary := browser.Text("#summary h2"); summary != "The tests reject every wrong solution" {
		t.Fatalf("after hardening, the report says: %s", browser.Text("main"))
	}
	if sole := browser.Text("#sole dd"); strings.TrimSpace(sole) != memoless {
		t.Errorf("the new test alone rejects %q, want %s", sole, memoless)
	}
	browser.CheckLayout("strength-hardened")
}
