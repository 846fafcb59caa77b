package contests_test

import (
	"regexp"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestContestInABrowserAtUTCPlus8(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, ada := site.Organizer(), site.Contestant("ada")
	t.Log("the server is at", time.Now().Format("-07:00")) // Reading the zone settles it, before TZ changes.
	t.Setenv("TZ", "Asia/Shanghai")
	browser := site.Browser()
	logIn := func(username, next string) {
		browser.Open("/login?next=" + next)
		browser.Fill("username", username)
		browser.Fill("password", sitetest.Password)
		browser.Follow("main button")
	}
	logIn("admin", "/admin/contests/new")
	browser.CheckLayout("contest-new")
	browser.Fill("name", "Cup")
	browser.Fill("start", "2130-07-01T14:00")
	browser.Follow("main button")
	browser.Fill("problem", "word-game")
	browser.Follow("#add-problem button")
	browser.CheckLayout("contest-lineup")
	browser.Open(sitetest.CupAdmin + "/settings")
	if start := storedCup(t, site).StartsAt.UTC(); start.Hour() != 6 || !browser.Holds(`document.getElementById("start").value == "2130-07-01T14:00"`) {
		t.Errorf("14:00 in Shanghai is stored as %v, or is not shown again", start)
	}
	browser.Holds(`document.querySelector("[name=start_now]").checked = true`)
	browser.Follow("main form.card button")
	browser.Follow("#confirm button")
	if since := time.Since(*storedCup(t, site).StartsAt); since < 0 || since > time.Minute {
		t.Errorf("start now started %v ago", since)
	}
	submission := submitToCup(ada).Redirect()
	if queued := browser.Text("#dashboard:has([data-since]) #queued"); queued != "1" {
		t.Errorf("the open dashboard has %q in the queue", queued)
	}
	browser.CheckLayout("contest-dashboard")
	for name, path := range map[string]string{"entrants": sitetest.CupAdmin + "/entrants", "results": sitetest.CupAdmin + "/results", "receipt": submission, "front": "/"} {
		browser.Open(path)
		browser.CheckLayout("contest-" + name)
	}

	site.Contestant("bob")
	next := site.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, "word-game")
	browser.Follow(`[action="/logout"] button`)
	logIn("bob", "/contests/next")
	browser.CheckLayout("contest-waiting")
	browser.Follow("#entry button")
	browser.Open("/contests/next")
	browser.Await(`document.querySelector("[data-reload-after=upcoming]")`)
	site.Clock.Set(*next.StartsAt)
	browser.Text(`main a[href$="/word-game"]`)
	browser.CheckLayout("contest-home")
	admin.Post("/admin/contests/next/extend", sitetest.Form("minutes", "120")).Redirect()
	extended := regexp.MustCompile(`^02:5\d:\d\d$`)
	sitetest.Await(t, "the open page follows the extension", func() bool { return extended.MatchString(browser.Text("[data-countdown]:not(:empty)")) })
}
