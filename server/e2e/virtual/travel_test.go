package virtual_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestTheBoardAtAMinuteGoesNoFurtherThanTheViewerMaySee(t *testing.T) {
	c := newEndedCup(t)
	visitor, bob := c.Visitor(), c.Visitor()
	bob.Post("/login", sitetest.Account("bob", sitetest.Password)).Redirect()
	wantRows(t, visitor, cup, "?minute=10", "1,ada,,0,0 1,bob,,0,0")
	wantRows(t, visitor, cup, "?minute=11", "1,ada,,1,10 2,bob,,0,0")
	wantRows(t, c.admin, cup, "?minute=101", "1,bob,,2,160 2,ada,,1,10")
	for _, query := range []string{"?minute=101", "?minute=120", "?minute=999999999999"} {
		wantRows(t, visitor, cup, query, "1,ada,,1,10 2,bob,,1,60")
	}
	visitor.Get(cup+"/scoreboard?minute=41&q=bob").Want(http.StatusOK, `type="range"`, `max="120" value="41"`, `type="hidden" name="q" value="bob"`, ">40<").
		Want(http.StatusOK, `href="`+cup+`/scoreboard?minute=41"`) // The link that clears the search.
	visitor.Get(cup+"/scoreboard?minute=41").Want(http.StatusOK, "scoreboard.csv?minute=41", "scoreboard.html?minute=41")
	visitor.Updates(cup+"/scoreboard/events?minute=11").Next().Want(http.StatusOK, ">10<").Lacks(">40<")
	bob.Get(cup + "/scoreboard?minute=100").Lacks(">160<")
	bob.Get(cup+"/scoreboard?minute=101").Want(http.StatusOK, ">160<")
	for _, bad := range []string{"-1", "noon", "1.5"} {
		visitor.Get(cup + "/scoreboard?minute=" + bad).Want(http.StatusBadRequest)
	}

	c.Judged(c.record, "bob", second, 5*time.Minute, judge.Accepted)
	wantRows(t, visitor, cup, "?minute=10", "1,bob,,1,5 2,ada,,0,0")
	c.admin.Post("/admin"+cup+"/thaw", nil).Redirect()
	wantRows(t, visitor, cup, "?minute=101", "1,bob,,3,165 2,ada,,1,10")
	c.change(func(contest *store.Contest) { contest.BoardAudience = access.Entrants })
	visitor.Get(cup + "/scoreboard?minute=50").Want(http.StatusForbidden)

	c.Contest("live", sitetest.Times{Start: -time.Hour, End: time.Hour})
	for _, id := range []string{"live", "practice"} {
		visitor.Get("/contests/" + id + "/scoreboard").Want(http.StatusOK).Lacks(`type="range"`)
		visitor.Get("/contests/" + id + "/scoreboard?minute=5").Want(http.StatusConflict)
	}
}

func TestTheSliderAndARunInABrowser(t *testing.T) {
	c := newEndedCup(t)
	c.Contestant("eve")
	browser := c.Browser()
	const bobSolved = `document.querySelector("#scoreboard").textContent.includes("40")`
	browser.Open(cup + "/scoreboard?minute=40")
	browser.Await("!" + bobSolved)
	browser.Do(chromedp.SendKeys(chromedp.CSS("#minute"), kb.ArrowRight))
	browser.Await(bobSolved + ` && location.search === "?minute=41"`)
	browser.Await(`[...document.querySelectorAll("[data-export]")].filter((link) => link.search.includes("minute=41")).length === 2`)
	browser.CheckLayout("slider")

	// On a phone, the staff's tabs fold behind a switch.
	const tabsShown = `[...document.querySelectorAll(".tabs a")].filter((tab) => tab.checkVisibility()).length`
	browser.LogIn("admin")
	browser.Open("/admin" + cup)
	browser.Await(tabsShown + " > 10")
	browser.CheckNothingIsCutOff("tabs")
	browser.Await(tabsShown + " === 1")
	browser.Do(chromedp.Click(chromedp.CSS(".tabs summary")))
	browser.Await(tabsShown + " > 10")

	browser.LogIn("eve")
	browser.Open(cup)
	browser.CheckLayout("run-offer")
	browser.Follow("#virtual button")
	browser.Follow("main form button")
	browser.CheckLayout("run")
	// The page opens before the clock moves, since only a page that was opened during the run leads on at its end.
	browser.Open(run + "/scoreboard")
	c.wait(120*time.Minute - 3*time.Second)
	// A stream that connects late sees the end by itself, and the board may be gone already.
	browser.Await(`document.querySelector("[data-board]")?.dispatchEvent(new Event("live-moved")) ?? true`)
	browser.Await(`location.pathname === "` + run + `" && !!document.querySelector("a[href$=reveal]")`)
	browser.Follow("a[href$=reveal]")
	browser.CheckLayout("run-reveal")
	browser.Open(run + "/result")
	browser.CheckLayout("run-result")

	browser.DisableScripts()
	browser.Open(cup + "/scoreboard?minute=41")
	browser.Do(chromedp.SendKeys(chromedp.CSS("#minute"), kb.ArrowLeft))
	browser.Follow("[data-slider] button")
	browser.Await("!" + bobSolved + ` && location.search === "?minute=40"`)
}
