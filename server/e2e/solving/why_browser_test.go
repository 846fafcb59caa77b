package solving_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestCounterexampleAndGameInBrowser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, sitetest.Config(t, 1))
	ada := site.Contestant("ada")
	wrong := ada.Submit(alwaysOne)
	slow := ada.Submit(strings.Replace(sitetest.RightProgram, "    int all", "    for (volatile int n = strlen(word); n > 9;) {}\n    int all", 1))
	ada.AwaitVerdict(slow, "TLE") // A search yields to submissions, and on a busy machine would run out of time.
	browser := site.Browser()
	want := func(selector, text string) {
		t.Helper()
		if got := strings.TrimSpace(browser.Text(selector)); !strings.Contains(got, text) {
			t.Fatalf("%s says %q, want %q", selector, got, text)
		}
	}
	browser.Open("/login?next=" + wrong)
	browser.Fill("username", "ada")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	browser.Follow("#why button")
	want("#failing-input", "aaa")
	want("#your-answer", "1")
	want("#right-answer", "0")
	want("#proof", "every move has a winning reply")
	want("#why", "the side that cannot win")
	browser.CheckLayout("counterexample")

	browser.Follow(`#why a[href*="/play"]`)
	browser.Follow(".pieces button")
	want("#game-state", "The solver wins")
	browser.Follow("#restart")
	want("#game-state", "Your turn")
	browser.Open(sitetest.WordGame)
	browser.Follow(`main a[href$="/play"]`)
	browser.Fill("start", "abc")
	browser.Follow("#new-game .primary")
	want(".alert", "already strictly increasing")

	browser.Open(sitetest.WordGame + "/play?start=aa&first=solver")
	browser.CheckLayout("play-no-turn")
	browser.Follow("#go-first")
	want("#game-state", "Your turn")

	browser.Open(sitetest.WordGame + "/play?start=acbd")
	browser.Do(chromedp.Focus(chromedp.CSS(".pieces button")), chromedp.KeyEvent("d"+kb.ArrowLeft+kb.Enter))
	want("#game-state.good", "You win")
	want("#moves", "→ acd")

	browser.Open(sitetest.WordGame + "/play?start=mississippi&first=solver&moves=2")
	browser.CheckLayout("play")
	browser.Open(sitetest.WordGame + "/editorial")
	browser.CheckLayout("editorial")
	browser.Open(slow)
	want(".time-chart figcaption", "dashed line")
	browser.CheckLayout("time-chart")
	browser.Follow("#compare button")
	want(".source-changes tr.bad", "puts")
	browser.CheckLayout("source-changes")
}
