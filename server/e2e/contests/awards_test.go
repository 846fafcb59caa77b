package contests_test

import (
	"fmt"
	"html"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

// wantAwards compares those that a page shows, from the top.
func wantAwards(t *testing.T, client *sitetest.Client, path, want string) {
	t.Helper()
	shown := sitetest.Captures(`class="award[^>]*>(?:<bdi>)?([^<]*)`, client.Get(path).Want(http.StatusOK).Body)
	if got := strings.Join(shown, ", "); got != want {
		t.Errorf("%s has the awards %q, want %q", path, got, want)
	}
}

func TestAwardsOnTheBoardInExportsAndInTheReveal(t *testing.T) {
	t.Parallel()
	c := sitetest.NewCup(t)
	const awards, results = sitetest.CupAdmin + "/awards", sitetest.CupAdmin + "/results"
	c.Reschedule(c.Record, sitetest.Times{Start: -3 * time.Hour, Freeze: -2 * time.Hour, End: -time.Hour})
	c.Judged(c.Record, "ada", "word-game", 10*time.Minute, judge.WrongAnswer)
	c.Judged(c.Record, "ada", "word-game", 55*time.Minute, judge.Accepted)
	c.Judged(c.Record, "bob", "word-game", 70*time.Minute, judge.Accepted)
	sitetest.OpenDatabase(t, c.Site).Run("UPDATE entrants SET category = '=<A>' WHERE name = 'ada'")
	const category = "Winner of =&lt;A&gt;"
	wantAwards(t, c.Admin, sitetest.CupBoard, "Gold, Gold, "+category)
	c.Admin.Get(sitetest.CupBoard).Want(http.StatusOK, sitetest.CupBoard+".csv?awards=true")
	c.Admin.Get(sitetest.CupBoard+".csv?awards=true").Want(http.StatusOK, ",Gold,'=<A>\r\n")
	c.Admin.Get(sitetest.CupBoard + ".csv").Lacks("Gold")

	seen := html.UnescapeString(sitetest.Captures(`name="seen" value="([^"]*)"`, c.Admin.Get(results).Body)[0])
	c.Ada.Post(awards, sitetest.Form("gold", "9")).Want(http.StatusForbidden)
	c.Admin.Post(awards, sitetest.Form("gold", "-1")).Want(http.StatusBadRequest, "whole number", `value="-1"`)
	c.Admin.Post(awards, sitetest.Form("gold", "60", "silver", "41", "percent", "true")).Want(http.StatusBadRequest, "more than 100")
	c.Admin.Post(awards, sitetest.Form("gold", "50", "silver", "50", "percent", "true", "categories", "true", "seen", seen)).Redirect()
	c.Admin.Post(awards, sitetest.Form("gold", "1", "seen", seen)).Want(http.StatusConflict)

	for _, path := range []string{sitetest.CupBoard, sitetest.CupBoard + ".html"} {
		wantAwards(t, c.Admin, path, "Gold, Silver, "+category)
		wantAwards(t, c.Visitor(), path, "Gold, "+category)
	}
	wantAwards(t, c.Bob, sitetest.CupBoard, "Gold, "+category) // Not even his own row tells him.
	wantAwards(t, c.Admin, sitetest.CupBoard+"?minute=58", "")
	c.Admin.Get(sitetest.CupBoard+".csv").Want(http.StatusOK, ",Medal,Winner of category\r\n", ",Gold,\r\n", ",Silver,'=<A>\r\n")
	for step, want := range []string{"", "Silver, " + category, "Gold, Silver, " + category} {
		wantAwards(t, c.Admin, fmt.Sprint(sitetest.CupAdmin, "/reveal?step=", step), want)
	}

	// In her category ada is first, but her medal is that of the whole contest.
	const inCategory = "?category=%3D%3CA%3E"
	c.Admin.Get(sitetest.CupBoard+".csv"+inCategory).Want(http.StatusOK, "\r\n1,ada,", ",Silver,'=<A>\r\n").Lacks("bob")
	c.Admin.Get(results).Want(http.StatusOK, "/reveal?category=%3d%3cA%3e")
	c.Admin.Get(sitetest.CupAdmin+"/reveal"+inCategory).Want(http.StatusOK, "Step 0 of 1", `"rank">1<`, inCategory+"&amp;step=1").Lacks("bob")
	wantAwards(t, c.Admin, sitetest.CupAdmin+"/reveal"+inCategory+"&step=1", "Silver, "+category)
	c.Finalize()
	c.Admin.Post(awards, sitetest.Form("gold", "1")).Want(http.StatusConflict)
}

func TestAnOrganizerMovesAContestToANewVersion(t *testing.T) {
	t.Parallel()
	sitetest.Slow(t, "imports a package twice")
	site := sitetest.Start(t, sitetest.Config(t, 0))
	sitetest.MustImport(t, site, sitetest.ShellPackage(), false)
	admin, ada := site.Organizer(), site.Contestant("ada")
	admin.Post("/admin/contests/new", cupSettings("entry", "open")).Redirect()
	admin.Post(sitetest.CupAdmin+"/problems", sitetest.Form("problem", "echo")).Redirect()
	cup := storedCup(t, site)
	site.Reschedule(cup, sitetest.Times{Start: -time.Hour, End: time.Hour})
	site.Judged(cup, "ada", "echo", time.Minute, judge.Accepted)
	sitetest.MustImport(t, site, sitetest.ShellPackage().With(sitetest.Files{
		"problem.yaml": "problem_format_version: 2025-09\nname: Second echo\nuuid: e\nlimits: {time_limit: 3}\n",
	}), false)

	const problem, move, factors = sitetest.CupHome + "/problems/echo", sitetest.CupAdmin + "/problems/version", sitetest.CupAdmin + "/problems/factors"
	for _, path := range []string{problem, sitetest.CupHome, sitetest.CupBoard, "/submissions/1"} {
		ada.Get(path).Want(http.StatusOK, "Echo").Lacks("Second echo")
	}
	site.Visitor().Get(sitetest.CupAPI+"/problems").Want(http.StatusOK, `"time_limit":10,`)
	admin.Get(sitetest.CupAdmin).Want(http.StatusOK, "Problem A has another published version")
	admin.Get(sitetest.CupAdmin+"/problems").Want(http.StatusOK, "uses version 1, and version 2 is published")
	admin.Get(sitetest.AdminEcho).Want(http.StatusOK, sitetest.CupAdmin+"/problems#kept").Lacks(`id="rejudge"`)
	admin.Get(sitetest.AdminEcho+"/versions/2").Want(http.StatusOK, sitetest.CupAdmin+"/problems#kept")

	ada.Post(move, sitetest.Form("problem", "echo", "version", "2")).Want(http.StatusForbidden)
	admin.Post(move, sitetest.Form("problem", "echo", "version", "1")).Want(http.StatusConflict, "Another version")
	admin.Get(admin.Post(move, sitetest.Form("problem", "echo", "version", "2")).Redirect()).Want(http.StatusOK, "now uses the published version")
	ada.Get(problem).Want(http.StatusOK, "Second echo").Lacks("more time")
	admin.Get(sitetest.CupAdmin).Lacks("another published version")

	for _, bad := range []string{"0.5", "11", "1.234", "NaN", "1e1", "1,5"} {
		admin.Post(factors, sitetest.Form("factor.c", bad)).Want(http.StatusBadRequest, "from 1 to 10")
	}
	admin.Get(admin.Post(factors, sitetest.Form("factor.c", "1.1")).Redirect()).Want(http.StatusOK, "time factors are saved")
	admin.Post(factors, sitetest.Form("factor.c", "", "seen.c", "")).Redirect() // An old form that did not edit it.
	for _, path := range []string{problem, sitetest.CupHome + "/booklet"} {
		ada.Get(path).Want(http.StatusOK, "3.3 s (× 1.1)")
	}
	admin.Post(factors, sitetest.Form("factor.c", "", "seen.c", "1.1")).Redirect()
	ada.Get(problem).Lacks("more time")
}
