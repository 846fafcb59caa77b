package contests_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func TestNoRouteShowsAProblemBeforeStartIsPressed(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "asks every route")
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.EchoPackage(), false)
	admin, bob := site.Organizer(), site.Contestant("bob")
	cookies := map[string]string{"visitor": "", "ada": sitetest.CookieOf(site, "/register", "ada"), "eve": sitetest.CookieOf(site, "/register", "eve")}
	cup := site.Contest("cup", sitetest.Times{Start: -time.Hour, End: time.Hour}, "echo")
	admin.Post(sitetest.CupAdmin+"/exam", sitetest.Form("minutes", "90")).Redirect()
	admin.Post(sitetest.CupAdmin+"/entrants", sitetest.Form("usernames", "bob ada")).Redirect()
	bob.Post(sitetest.CupHome+"/start", nil).Redirect()
	admin.Post(sitetest.CupAdmin+"/entrants/1/extra", sitetest.Form("minutes", "30")).Redirect()
	bob.Post(sitetest.CupHome+"/problems/echo/submit", sitetest.Form("language", "c", "source", "int a;")).Redirect()
	bob.Post(sitetest.CupQuestions, sitetest.Form("text", "Are they increasing?")).Redirect()
	admin.Post(sitetest.CupAdmin+"/questions/1/answer", sitetest.Form("text", "They are increasing.", "to", "all")).Redirect()
	admin.Post(sitetest.CupAdmin+"/questions", sitetest.Form("problem", "echo", "text", "A wall is flat.")).Redirect()
	bob.Get(sitetest.CupQuestions).Want(http.StatusOK, "They are increasing.", "A wall is flat.")
	bob.Get(sitetest.CupBoard).Want(http.StatusOK, "Echo chamber")

	// Only bob has time left then, so nobody else can press Start.
	for _, at := range []time.Time{site.Clock.Now(), cup.EndsAt.Add(time.Minute)} {
		site.Clock.Set(at)
		for _, request := range everyAddress(t) {
			for name, cookie := range cookies {
				if strings.HasPrefix(request, "POST") && !strings.Contains(request, "/echo") || strings.Contains(request, " /admin") || strings.Contains(request, "/old") {
					continue
				}
				if trace := traceAt(t, site, cookie, request); trace != "" {
					t.Errorf("%s gives %s %q", request, name, trace)
				}
			}
		}
		for _, name := range []string{"", "ada", "eve"} {
			if trace := apiTrace(sitetest.CallerOf(site, name)); trace != "" {
				t.Errorf("the API gives %q %s", name, trace)
			}
		}
	}
	site.Clock.Set(cup.EndsAt.Add(30 * time.Minute))
	site.Visitor().Get(sitetest.CupQuestions).Want(http.StatusOK, "They are increasing.", "A wall is flat.")
	site.Visitor().Get(sitetest.EchoPage).Want(http.StatusOK)
}

func TestEachEntrantHasAWindow(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	const start, exam, problem = sitetest.CupHome + "/start", sitetest.CupAdmin + "/exam", sitetest.CupHome + "/problems/word-game"
	at := func(minute int) { c.Clock.Set(c.Record.StartsAt.Add(time.Duration(minute) * time.Minute)) }
	c.Ada.Post(start, nil).Want(http.StatusNotFound)
	c.Admin.Post(exam, sitetest.Form("hours", "3")).Want(http.StatusBadRequest, "no longer than the contest")
	c.Admin.Post(exam, sitetest.Form("minutes", "30")).Redirect()
	c.Admin.Post(start, nil).Want(http.StatusForbidden)
	c.Admin.Post(sitetest.CupAdmin+"/places", sitetest.Form("ranges", "192.0.2.0/24")).Redirect()
	c.Ada.Post(start, nil).Want(http.StatusForbidden, "not open to your address")
	c.Admin.Post(sitetest.CupAdmin+"/places", sitetest.Form("one_browser", "true")).Redirect()
	c.Ada.Get(sitetest.CupHome).Want(http.StatusOK, "0 h 30 min", `action="`+start).Lacks("word-game", "less than that")

	at(70)
	c.Ada.Post(start, nil).Redirect()
	elsewhere := c.Visitor()
	elsewhere.Post("/login", sitetest.Account("ada", sitetest.Password)).Redirect()
	elsewhere.Get(problem).Want(http.StatusForbidden)
	c.Admin.Post(sitetest.CupAdmin+"/places", nil).Redirect()
	c.Admin.Post(exam, sitetest.Form("minutes", "20")).Want(http.StatusConflict, "Entrants have started")
	c.Admin.Post(exam, nil).Want(http.StatusConflict)
	at(80)
	c.Ada.Post(start, nil).Redirect()
	c.Judged(c.Record, "ada", "word-game", 82*time.Minute+30*time.Second, "AC")
	c.Ada.Get("/submissions/1").Want(http.StatusOK, "minute 12 of")
	at(101)
	c.Ada.Get(sitetest.CupHome+"/clock").Want(http.StatusOK, `"phase":"ended"`)
	c.Judged(c.Record, "ada", "word-game", 101*time.Minute, "WA")
	c.Ada.Get("/submissions/2").Want(http.StatusOK, `data-standing="late"`)

	// The contest ends at minute 120, which cuts bob's window short. His extra time goes past that.
	c.Bob.Get(sitetest.CupHome).Want(http.StatusOK, "less than that")
	at(115)
	c.Bob.Post(start, nil).Redirect()
	c.Judged(c.Record, "bob", "word-game", 124*time.Minute+30*time.Second, "AC")
	c.Bob.Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "1,ada,,1,12,", "2,bob,,0,0,")
	c.Admin.Post(sitetest.CupAdmin+"/entrants/2/extra", sitetest.Form("minutes", "-1")).Want(http.StatusBadRequest, "whole minutes")
	c.Bob.Post(sitetest.CupAdmin+"/entrants/2/extra", sitetest.Form("minutes", "10")).Want(http.StatusForbidden)
	c.Admin.Post(sitetest.CupAdmin+"/entrants/2/extra", sitetest.Form("minutes", "10")).Redirect()
	at(125)
	c.Bob.Get(sitetest.CupBoard+".csv").Want(http.StatusOK, "1,bob,,1,9,", "2,ada,,1,12,")
	c.Bob.Get(sitetest.CupBoard+"?entrant=2").Want(http.StatusOK, "at minute 9")
	api := sitetest.CallerOf(c.Site, "bob")
	api.Get(sitetest.CupAPI+"/scoreboard").Want(http.StatusOK, `"total_time":"0:09:00`, `"solved":true,"time":"0:09:00`, `"solved":true,"time":"0:12:00`)
	api.Get(sitetest.CupAPI+"/submissions/3").Want(http.StatusOK, `"contest_time":"0:09:`)
	api.Get(sitetest.CupAPI+"/state").Want(http.StatusOK, `"ended":null`)
	c.Bob.Get(sitetest.CupHome+"/clock").Want(http.StatusOK, `"phase":"running"`)
	c.Contestant("cyd").Post(start, nil).Want(http.StatusForbidden)
	c.Ada.Get(sitetest.WordGame).Want(http.StatusNotFound)
	c.Ada.Get(problem + "/editorial").Want(http.StatusForbidden)
	c.Admin.Post(sitetest.CupAdmin+"/thaw", nil).Want(http.StatusConflict)
	c.Admin.Post(sitetest.CupAdmin+"/finalize", nil).Want(http.StatusConflict)

	// An extension moves the extra time with it.
	c.Admin.Post(sitetest.CupAdmin+"/extend", sitetest.Form("minutes", "6")).Redirect()
	at(135)
	c.Ada.Get(sitetest.WordGame).Want(http.StatusNotFound)
	at(136)
	c.Ada.Get("/").Want(http.StatusOK, sitetest.WordGame)
	c.Ada.Get(problem + "/editorial").Want(http.StatusOK)
	c.Admin.Post(sitetest.CupAdmin+"/finalize", nil).Redirect()
	c.Admin.Post(sitetest.CupAdmin+"/entrants/2/extra", sitetest.Form("minutes", "99")).Want(http.StatusConflict)
}
