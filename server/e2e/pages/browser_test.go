package pages_test

import (
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestMainJobInBrowser(t *testing.T) {
	t.Parallel()
	// With no worker at first, the page is sure to be open before the verdict exists.
	site := sitetest.Start(t, sitetest.Config(t, 0))
	browser := site.Browser()
	browser.Open("/")
	browser.Follow(`main a[href$="/word-game"]`)
	browser.Follow(`main a[href^="/register"]`)
	browser.CheckLayout("register")
	browser.Fill("username", "ada")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")

	browser.Fill("language", "c")
	browser.Fill("source", sitetest.RightProgram)
	browser.Follow("#submit button")
	if state := browser.Text(".verdict"); state != "In the queue" {
		t.Fatalf("before judging, the page says %q", state)
	}
	browser.CheckLayout("queued")
	browser.Holds("window.neverReloaded = true")
	browser.TolerateLostConnections()
	site.Restart(1)
	if verdict := browser.Text("#verdict"); verdict != "Accepted" || !browser.Holds("window.neverReloaded") {
		t.Fatalf("the verdict is %q, want Accepted without a reload", verdict)
	}
	browser.CheckLayout("submission")

	browser.Follow(`nav a[href$="/scoreboard"]`)
	if row := strings.Fields(browser.Text("#scoreboard .own")); strings.Join(row[:3], " ") != "1 ada 1" {
		t.Errorf("ada's row is %q, want rank 1 with 1 solved", row)
	}
	browser.CheckLayout("scoreboard")
	checkOtherPages(site, browser)
}

func checkOtherPages(site *sitetest.Site, browser *sitetest.Browser) {
	organizer := site.Organizer()
	wrong := organizer.Submit(sitetest.WrongProgram)
	organizer.AwaitVerdict(wrong, "WA")
	browser.Follow(`[action="/logout"] button`)
	browser.Open("/login")
	browser.CheckLayout("login")
	browser.Fill("username", "admin")
	browser.Fill("password", sitetest.Password)
	browser.Follow("main button")
	for name, path := range map[string]string{
		"home": "/", "problem": sitetest.WordGame, "submissions": "/submissions", "wrong": wrong, "admin": "/admin",
		"versions": "/admin/problems/word-game", "version": "/admin/problems/word-game/versions/1",
	} {
		browser.Open(path)
		browser.CheckLayout(name)
	}
}
