package virtual_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

func TestARunFreezesPersonalWindowsOnItsOwnClock(t *testing.T) {
	c := newEndedCup(t)
	eve := c.Contestant("eve")
	c.Contestant("cy")
	// Of 60 minutes, the last 30 are frozen. Bob began with the contest, and cy in its freeze.
	c.Judged(c.record, "cy", wordGame, 105*time.Minute, judge.Accepted)
	c.change(func(contest *store.Contest) { contest.PersonalMinutes = 60 })
	for name, after := range map[string]time.Duration{"ada": 0, "bob": 0, "cy": 100 * time.Minute} {
		sitetest.OpenDatabase(t, c.Site).Run("UPDATE entrants SET started_at = '" + c.record.StartsAt.Add(after).UTC().Format("2006-01-02 15:04:05.999999999-07:00") +
			"' WHERE contest_id = 'cup' AND name = '" + name + "'")
	}
	eve.Post(cup+"/virtual", nil).Redirect()
	c.wait(50 * time.Minute)
	wantRows(t, eve, run, "", "1,ada,,1,10 2,bob,,0,0 2,cy,,0,0 2,eve,,0,0")

	c.admin.Post("/admin"+cup+"/thaw", nil).Redirect()
	wantRows(t, eve, run, "", "1,cy,,1,5 2,ada,,1,10 3,bob,,0,0 3,eve,,0,0")
	eve.Get(run+"/scoreboard").Want(http.StatusOK, "minute 30").Lacks("minute 90", "/projector")
	c.wait(10 * time.Minute)
	eve.Get(run+"/reveal").Want(http.StatusOK, ">5<").Lacks(">40<")
	wantRows(t, eve, run, "", "1,cy,,1,5 2,ada,,1,10 3,bob,,1,60 4,eve,,0,0")
}

func TestARunFollowsItsContestsSettingsAndStaff(t *testing.T) {
	c := newEndedCup(t)
	eve, jury, runner := c.Contestant("eve"), c.Contestant("jo"), c.Contestant("ron")
	c.admin.Post("/admin"+cup+"/staff", sitetest.Form("username", "jo", "duty", "jury")).Redirect()
	c.admin.Post("/admin"+cup+"/staff", sitetest.Form("username", "ron", "duty", "runner")).Redirect()
	jury.Get(cup).Want(http.StatusOK).Lacks("contest=cup~virtual")
	eve.Post(cup+"/virtual", nil).Redirect()
	sent := c.submit(eve, run, wordGame, judge.Accepted)

	c.admin.Post("/admin"+cup+"/problems/factors", sitetest.Form("factor.c", "2.5")).Redirect()
	eve.Get(run+"/problems/word-game").Want(http.StatusOK, "C: 7.5 s")

	jury.Get(cup).Want(http.StatusOK, `href="/submissions?contest=cup~virtual"`)
	jury.Get("/submissions?contest=cup~virtual").Want(http.StatusOK, sent+`"`)
	jury.Get(sent).Want(http.StatusOK)
	jury.Get(jury.Post("/admin"+run+"/rejudge", nil).Redirect()).Want(http.StatusOK)
	runner.Get(sent).Want(http.StatusNotFound)
	runner.Get(run).Want(http.StatusNotFound)
	c.Contest("live", sitetest.Times{Start: -time.Hour, End: time.Hour})
	c.admin.Post("/admin/contests/live/staff", sitetest.Form("username", "ron", "duty", "runner")).Redirect()
	runner.Get("/contests/live").Want(http.StatusOK, "You bring the balloons", "/admin/contests/live/balloons")
	for _, page := range []string{"/hall", "/hacks", "/collected", "/results"} {
		c.admin.Get("/admin" + run + page).Want(http.StatusForbidden)
	}
	// The dates under which a replay is stored mean nothing.
	eve.Get(run + "/booklet").Want(http.StatusOK).Lacks(`datetime="2000`)
	jury.Get(run).Want(http.StatusOK).Lacks(`datetime="2000`)
}

func TestARaceOfAnUntidyFeed(t *testing.T) {
	c := newEndedCup(t)
	const race = "/contests/Old.Cup~virtual"
	// The second problem stays without a match, and has the id of the first one's.
	feed := strings.Replace(sitetest.FrozenFeed, `"name":"Pie"}`, `"name":"Pie","rgb":"#ff0000","color":"red"},{"id":"word-game","label":"B","name":"Words"}`, 1)
	// All teams are in one group, and the last verdict is missing.
	feed = strings.NewReplacer(`{"type":"teams"`, `{"type":"groups","data":[{"id":"g","name":"Participants"}]}`+"\n"+`{"type":"teams"`,
		`Owls"`, `Owls","group_ids":["g"]`, `Larks"`, `Larks","group_ids":["g"]`, `,{"id":"2","submission_id":"2","judgement_type_id":"AC"}`, "").Replace(feed)
	_, err := server.ImportContest(t.Context(), sitetest.WriteFile(t, t.TempDir(), "feed.ndjson", feed), server.ImportOptions{DataDir: c.Config.DataDir})
	sitetest.Must(t, err)
	c.admin.Post("/admin/contests/Old.Cup/ghosts", sitetest.Form("match.p", wordGame)).Redirect()
	c.ada.Post("/contests/Old.Cup/virtual", nil).Redirect()
	c.wait(150 * time.Minute)
	page := c.ada.Get(race).Want(http.StatusOK, `fill="#ff0000"`)
	if got := sitetest.Captures(`<td class="number">(\d+)`, page.Body); !slices.Equal(got, []string{"1"}) {
		t.Errorf("the solvers are %v, want 1", got)
	}
	c.ada.Get(race+"/scoreboard").Want(http.StatusOK, "Larks").Lacks("Participants")
	c.wait(150 * time.Minute)
	c.admin.Post("/admin/contests/Old.Cup/thaw", nil).Redirect()
	c.ada.Get(race+"/result").Want(http.StatusOK, "ranked 2 of 3", "1 try on the leaderboard has no verdict")
}

func TestARunHasItsContestsVersionAndFollowsItsRejudge(t *testing.T) {
	sitetest.Slow(t, "imports a package three times")
	t.Parallel()
	c := newEndedCup(t)
	publish := func(title string) {
		sitetest.MustImport(t, c.Site, sitetest.ShellPackage().With(sitetest.Files{
			"problem.yaml": "problem_format_version: 2025-09\nname: " + title + "\nuuid: e\nlimits: {time_limit: 3}\n",
		}), false)
	}
	judgeNext := func(verdict judge.Verdict, wantVersion int) {
		t.Helper()
		job, err := c.Store().ClaimJob(t.Context(), store.Claimant{})
		sitetest.Must(t, err)
		version, err := c.Store().Version(t.Context(), job.VersionID)
		if sitetest.Must(t, err); version.Number != wantVersion {
			t.Errorf("submission %d is judged on version %d, want %d", job.SubmissionID, version.Number, wantVersion)
		}
		sitetest.Must(t, c.Store().FinishJob(t.Context(), job, *store.NewJudgement(judge.Result{Verdict: verdict})))
	}
	c.change(func(contest *store.Contest) { contest.KeepsVersions = true })
	publish("First echo")
	c.admin.Post("/admin"+cup+"/problems", sitetest.Form("problem", "echo")).Redirect()
	c.Judged(c.record, "bob", "echo", 5*time.Minute, judge.Accepted)
	publish("Second echo")
	eve := c.Contestant("eve")
	eve.Post(cup+"/virtual", nil).Redirect()
	publish("Third echo")
	c.wait(15 * time.Minute)
	eve.Get(run+"/problems/echo").Want(http.StatusOK, "First echo")
	eve.Post(run+"/problems/echo/submit", sitetest.Form("language", "c", "source", sitetest.RightProgram)).Redirect()
	judgeNext(judge.Accepted, 1)
	wantRows(t, eve, run, "", "1,bob,,1,5 2,ada,,1,10 3,eve,,1,15")

	c.admin.Post("/admin"+cup+"/problems/version", sitetest.Form("problem", "echo", "version", "3")).Redirect()
	eve.Get(run+"/problems/echo").Want(http.StatusOK, "Third echo")
	rejudge := c.admin.Post("/admin"+cup+"/rejudge", sitetest.Form("problem", "echo")).Redirect()
	judgeNext(judge.WrongAnswer, 3)
	wantRows(t, eve, run, "", "1,bob,,1,5 2,ada,,1,10 3,eve,,1,15")
	c.admin.Get(c.admin.Post(rejudge+"/apply", nil).Redirect()).Want(http.StatusOK, "/admin"+run+"/rejudge?problem=echo")
	wantRows(t, eve, run, "", "1,ada,,1,10 2,eve,,1,15 3,bob,,0,0")

	c.admin.Get("/admin"+run+"/rejudge?problem=echo").Want(http.StatusOK, `value="echo" selected`)
	rejudge = c.admin.Post("/admin"+run+"/rejudge", sitetest.Form("problem", "echo")).Redirect()
	judgeNext(judge.WrongAnswer, 3)
	c.admin.Get(c.admin.Post(rejudge+"/apply", nil).Redirect()).Want(http.StatusOK).Lacks("Rejudge the runs")
	wantRows(t, eve, run, "", "1,ada,,1,10 2,bob,,0,0 2,eve,,0,0")
}
