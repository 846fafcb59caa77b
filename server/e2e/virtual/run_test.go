package virtual_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// official reads all that the public and an organizer have of the contest's result.
func (c *endedCup) official() map[string]string {
	bodies := map[string]string{}
	for _, name := range []string{"", "admin"} {
		caller := sitetest.CallerOf(c.Site, name)
		for _, path := range append([]string{"scoreboard", "state", "event-feed?stream=false"}, sitetest.APICollections...) {
			bodies[name+" "+path] = caller.Get("/api" + cup + "/" + path).Want(http.StatusOK).Body
		}
		// The API's scoreboard starts with the time at which it was asked for.
		bodies[name+" scoreboard"] = sitetest.Captures(`(?s)("state":.*"rows":.+)`, bodies[name+" scoreboard"])[0]
		bodies[name+" contests"] = caller.Get("/api/contests").Want(http.StatusOK).Body
	}
	for _, path := range []string{cup + "/scoreboard.csv", cup + "/scoreboard.html", "/contests/practice/scoreboard.csv"} {
		bodies[path], bodies["admin "+path] = c.Visitor().Get(path).Want(http.StatusOK).Body, c.admin.Get(path).Want(http.StatusOK).Body
	}
	return bodies
}

func TestARunRacesTheRealEntrantsAndChangesNothingOfficial(t *testing.T) {
	sitetest.Slow(t, "it reads every page and list of a contest several times")
	c := newEndedCup(t)
	eve := c.Contestant("eve")
	c.admin.Post("/admin"+cup+"/thaw", nil).Redirect()
	c.admin.Post("/admin"+cup+"/finalize", nil).Redirect()
	before := c.official()

	c.ada.Post(cup+"/virtual", nil).Want(http.StatusConflict, "You took part")
	eve.Get(run).Want(http.StatusNotFound)
	eve.Get(cup).Want(http.StatusOK, "Start a virtual run", "120 minutes")
	eve.Post(cup+"/virtual", nil).Redirect()
	eve.Post(cup+"/virtual", nil).Want(http.StatusConflict, "You have had")
	wantRows(t, eve, run, "", "1,ada,,0,0 1,bob,,0,0 1,eve,,0,0")

	c.wait(15 * time.Minute)
	updates := eve.Updates(run + "/scoreboard/events?running=true")
	updates.Next().Want(http.StatusOK, ">10<").Lacks(">40<")
	wrong := c.submit(eve, run, wordGame, judge.WrongAnswer)
	eve.Get(c.submit(eve, run, wordGame, judge.Accepted)).Want(http.StatusOK, `data-standing="counts"`, "minute 15")
	for !slices.Contains(sitetest.Captures(`>(\d+)<`, updates.Next().Body), "35") {
		t.Log("the verdict is yet to come")
	}
	updates.Close()
	wantRows(t, eve, run, "", "1,ada,,1,10 2,eve,,1,35 3,bob,,0,0")
	if got := sitetest.Captures(`<td class="number">(\d+)`, eve.Get(run).Body); !slices.Equal(got, []string{"2", "0", "0"}) {
		t.Errorf("the solvers at minute 15 are %v", got)
	}

	for _, path := range []string{
		cup + "/scoreboard", cup + "/scoreboard?minute=119", cup + "/scoreboard?view=public", cup + "/scoreboard/events", cup + "/scoreboard.csv",
		cup + "/scoreboard.html", cup + "/scoreboard/projector", cup + "/scoreboard/projector/events", cup + "/problems/" + third,
		"/contests/practice/scoreboard.csv", sitetest.WordGame, sitetest.WordGame + "/editorial", run + "/problems/word-game/editorial",
	} {
		eve.Get(path).Want(http.StatusForbidden)
	}
	for _, path := range []string{"/scoreboard?minute=119", "/reveal", "/result"} {
		eve.Get(run + path).Want(http.StatusConflict)
	}
	eve.Post(wrong+"/counterexample", nil).Want(http.StatusForbidden)
	eve.Get(cup).Want(http.StatusOK, "Open your run").Lacks("Solved by")
	eve.Get("/").Want(http.StatusOK).Lacks("Solved by")
	eve.Get("/users/eve").Want(http.StatusOK, "hidden until your virtual run ends").Lacks("0 of 0", "No problem is solved")
	eve.Get("/users/bob").Want(http.StatusNotFound)
	api := sitetest.CallerOf(c.Site, "eve")
	api.Get("/api" + cup + "/scoreboard").Want(http.StatusForbidden)
	api.Get("/api" + run).Want(http.StatusNotFound)
	for _, path := range []string{"awards", "judgements", "event-feed?stream=false"} {
		api.Get("/api"+cup+"/"+path).Want(http.StatusOK).Lacks(`"judgement_type_id"`, "winner")
	}
	c.ada.Get(sitetest.WordGame + "/editorial").Want(http.StatusOK)
	c.ada.Get(run + "/scoreboard").Want(http.StatusNotFound)

	c.wait(90 * time.Minute)
	c.submit(eve, run, second, judge.Accepted)
	wantRows(t, eve, run, "", "1,ada,,1,10 2,eve,,1,35 3,bob,,1,60")
	eve.Get(run+"/scoreboard").Want(http.StatusOK, `data-state="frozen"`, ">140<").Lacks(">160<", `type="range"`)

	c.wait(15 * time.Minute)
	eve.Get(run+"/scoreboard/events?running=true").Want(http.StatusOK, `"final":true`).Lacks("bob")
	eve.Get(c.submit(eve, run, third, judge.Accepted)).Want(http.StatusOK, `data-standing="late"`)
	eve.Get(run+"/reveal").Want(http.StatusOK, "Step 0 of 5", "Skip to your row").Lacks(">140<", ">160<")
	eve.Get(run+"/reveal?step=5").Want(http.StatusOK, ">140<", ">160<", "where you would have finished")
	eve.Get(run+"/result").Want(http.StatusOK, "ranked 1 of 3", "Solved later").Lacks("/problems/word-game")
	wantRows(t, eve, run, "?minute=12", "1,ada,,1,10 2,bob,,0,0 2,eve,,0,0")
	wantRows(t, eve, cup, "", "1,bob,,2,160 2,ada,,1,10")
	eve.Get(sitetest.WordGame + "/editorial").Want(http.StatusOK)

	for key, body := range c.official() {
		if body != before[key] {
			t.Errorf("%s has changed from\n%s\nto\n%s", key, before[key], body)
		}
	}
	c.admin.Get("/contests").Want(http.StatusOK).Lacks("~virtual")
	c.admin.Get("/admin" + run + "/settings").Want(http.StatusForbidden)
	c.admin.Get(c.admin.Post("/admin"+run+"/rejudge", nil).Redirect()).Want(http.StatusOK)
}

func TestATeamRunsAContestThatIsNotFinalYet(t *testing.T) {
	c := newEndedCup(t)
	eve, fay, gil := c.Contestant("eve"), c.Contestant("fay"), c.Contestant("gil")
	gil.Post(cup+"/virtual", sitetest.Form("as", "team")).Want(http.StatusBadRequest, "no team")
	sitetest.OpenDatabase(t, c.Site).Run("UPDATE users SET team = 'Owls' WHERE username IN ('ada', 'eve', 'fay')")

	next := c.Contest("next", sitetest.Times{Start: time.Hour, End: 2 * time.Hour}, second)
	eve.Post(cup+"/virtual", nil).Want(http.StatusConflict, "problem B is withheld")
	eve.Post("/contests/next/virtual", nil).Want(http.StatusConflict, "once it has ended")
	eve.Post("/contests/practice/virtual", nil).Want(http.StatusNotFound)
	c.change(func(contest *store.Contest) { contest.Homework = true })
	eve.Post(cup+"/virtual", nil).Want(http.StatusNotFound)
	c.change(func(contest *store.Contest) { contest.Homework = false })
	sitetest.Must(t, c.Store().DeleteContest(t.Context(), next.ID))

	eve.Post(cup+"/virtual", sitetest.Form("as", "team")).Redirect()
	c.ada.Get(run).Want(http.StatusNotFound)
	eve.Get(c.submit(fay, run, wordGame, judge.JudgeError)).Want(http.StatusOK)
	fay.Post(run+"/problems/word-game/submit", sitetest.Form("language", "c", "source", sitetest.RightProgram)).Redirect()
	c.admin.Post("/admin"+cup+"/finalize", nil).Redirect()
	fay.Get(run).Want(http.StatusOK, "Leaderboard freezes")
	fay.Post(run+"/virtual/end", nil).Redirect()
	fay.Get(run).Want(http.StatusOK).Lacks("Leaderboard freezes")

	// The contest is still frozen, so bob's last solve stays hidden.
	wantRows(t, eve, run, "", "1,ada,,1,10 2,bob,,1,60 3,Owls,,0,0")
	eve.Get(run + "/reveal?step=99").Want(http.StatusOK).Lacks(">160<")
	result := eve.Get(run+"/result").Want(http.StatusOK, "ranked 3 of 3", "still frozen")
	if got := sitetest.Captures(`class="letter">(\w)`, result.Body); !slices.Equal(got, []string{"A", "C", "B"}) {
		t.Errorf("the list to upsolve is %v", got)
	}

	c.change(func(contest *store.Contest) { contest.BoardAudience = access.Entrants })
	eve.Get(run + "/scoreboard").Want(http.StatusForbidden)
	eve.Get(run + "/reveal").Want(http.StatusForbidden)
	eve.Get(run+"/result").Want(http.StatusOK, "There is no rank").Lacks("Solved by")
	c.change(func(contest *store.Contest) { contest.Audience = access.Entrants })
	eve.Get(run + "/problems/word-game").Want(http.StatusNotFound)
	gil.Post(cup+"/virtual", nil).Want(http.StatusNotFound)
}

func TestTheRunOfAnExamTellsNothingBeforeItsEnd(t *testing.T) {
	c := newEndedCup(t)
	eve := c.Contestant("eve")
	c.change(func(contest *store.Contest) { contest.Ranking, contest.PersonalMinutes = standings.OI, 60 })
	eve.Post(cup+"/virtual", nil).Want(http.StatusConflict, "once its results are released")
	eve.Get(cup+"/scoreboard?minute=50").Want(http.StatusOK, `max="60"`).Lacks(`class="good"`, `class="first"`)
	c.admin.Post("/admin"+cup+"/thaw", nil).Redirect()
	eve.Get(cup+"/scoreboard?minute=50").Want(http.StatusOK, `class="first"`)

	eve.Post(cup+"/virtual", nil).Redirect()
	c.wait(50 * time.Minute)
	sent := c.submit(eve, run, wordGame, judge.Accepted)
	for _, path := range []string{sent, "/submissions", run, run + "/problems/word-game", run + "/scoreboard"} {
		eve.Get(path).Want(http.StatusOK).Lacks(`data-verdict="AC"`, `class="good"`, `class="first"`)
	}
	eve.Get("/submissions?verdict=AC").Lacks(sent + `"`)
	c.ada.Get(sitetest.WordGame).Want(http.StatusOK)
	c.wait(10 * time.Minute)
	eve.Get(sent).Want(http.StatusOK, `data-verdict="AC"`)
	eve.Get(run + "/result").Want(http.StatusOK).Lacks("/problems/word-game")
}

func TestATeamRacesAnImportedContest(t *testing.T) {
	c := newEndedCup(t)
	const ghosts, regional, race = "/admin/contests/Old.Cup/ghosts", "/contests/Old.Cup", "/contests/Old.Cup~virtual"
	c.importFeed()
	c.ada.Post(regional+"/virtual", nil).Want(http.StatusConflict, "none of its problems")
	c.ada.Post(ghosts, sitetest.Form("match.p", wordGame)).Want(http.StatusForbidden)
	c.admin.Get("/admin" + cup + "/ghosts").Want(http.StatusNotFound)
	c.admin.Post("/admin"+regional+"/finalize", nil).Redirect()
	c.admin.Get(ghosts).Want(http.StatusOK, "Pie", `value="word-game"`, "Suggested").Lacks("The result is final")
	c.admin.Post(ghosts, sitetest.Form("match.p", "nothing")).Want(http.StatusBadRequest, `value="nothing"`)
	c.admin.Post(ghosts, sitetest.Form("match.p", second, "match.q", second)).Want(http.StatusBadRequest, "two problems")
	c.admin.Post(ghosts, sitetest.Form("match.p", second)).Redirect()
	c.admin.Post(ghosts, sitetest.Form("match.p", third, "seen.p", "")).Want(http.StatusConflict)
	before := c.admin.Get(regional + "/scoreboard.html").Body

	c.ada.Post(regional+"/virtual", nil).Redirect()
	c.wait(137 * time.Minute)
	wantRows(t, c.ada, race, "", "1,<b>Owls,,0,0 1,ada,,0,0 1,Larks,,0,0")
	c.wait(13 * time.Minute)
	c.submit(c.ada, race, second, judge.Accepted)
	wantRows(t, c.ada, race, "", "1,<b>Owls,,1,137 2,ada,,1,150 3,Larks,,0,0")
	c.ada.Get(race+"/scoreboard").Want(http.StatusOK, race+"/problems/"+second).Lacks(race + "/problems/q")
	c.ada.Get(regional).Want(http.StatusOK, "run of this contest is on")
	for _, closed := range []string{regional + "/scoreboard", "/contests/practice/scoreboard", "/contests/practice/problems/" + second} {
		c.ada.Get(closed).Want(http.StatusForbidden, "virtual run of “Cup”")
	}
	c.admin.Post("/admin"+regional+"/delete", nil).Want(http.StatusConflict, "Virtual entrants have submitted")
	c.wait(150 * time.Minute)
	c.ada.Get(regional).Want(http.StatusOK, "You have entered this contest virtually")
	c.ada.Get(race+"/result").Want(http.StatusOK, "ranked 2 of 3")
	if c.admin.Get(regional+"/scoreboard.html").Body != before {
		t.Error("the imported board has changed")
	}

	c.admin.Post(ghosts, sitetest.Form("match.p", "")).Redirect()
	c.ada.Get(race + "/problems/" + second).Want(http.StatusNotFound)
}
