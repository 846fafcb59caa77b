// Package virtual_test covers time travel, virtual entry and ghosts.
package virtual_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	cup, run = "/contests/cup", "/contests/cup~virtual"
	wordGame = "word-game"
)

var second, third = problems.Builtins()[1], problems.Builtins()[2]

// endedCup lasted 120 minutes, and froze at minute 90. It has not been thawed. The site judges nothing.
type endedCup struct {
	*sitetest.Site
	t          *testing.T
	record     *store.Contest
	admin, ada *sitetest.Client
}

func newEndedCup(t *testing.T) *endedCup {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	record := site.Contest("cup", sitetest.Times{Start: -4 * time.Hour, Freeze: -150 * time.Minute, End: -2 * time.Hour}, wordGame, second, third)
	c := &endedCup{site, t, record, site.Organizer(), site.Contestant("ada")}
	site.Contestant("bob")
	site.Judged(record, "ada", wordGame, 10*time.Minute, judge.Accepted)
	site.Judged(record, "bob", third, 20*time.Minute, judge.WrongAnswer)
	site.Judged(record, "bob", third, 40*time.Minute, judge.Accepted)
	site.Judged(record, "bob", wordGame, 100*time.Minute, judge.Accepted)
	return c
}

func (c *endedCup) change(change func(*store.Contest)) {
	sitetest.Must(c.t, c.Store().ChangeContest(c.t.Context(), "cup", func(contest *store.Contest) error {
		change(contest)
		return nil
	}))
}

func (c *endedCup) wait(d time.Duration) { c.Clock.Set(c.Clock.Now().Add(d)) }

// submit sends a program through the page, gives it a verdict, and returns its path.
func (c *endedCup) submit(who *sitetest.Client, contest, problemID string, verdict judge.Verdict) string {
	c.t.Helper()
	path := who.Post(contest+"/problems/"+problemID+"/submit", sitetest.Form("language", "c", "source", sitetest.RightProgram)).Redirect()
	job, err := c.Store().ClaimJob(c.t.Context(), store.Claimant{})
	sitetest.Must(c.t, err)
	sitetest.Must(c.t, c.Store().FinishJob(c.t.Context(), job, *store.NewJudgement(judge.Result{Verdict: verdict})))
	return path
}

// wantRows checks a board's ranks, names, solves and penalties.
func wantRows(t *testing.T, who *sitetest.Client, contest, query, want string) {
	t.Helper()
	rows := sitetest.Captures(`(?m)^(\d+,[^,]*,[^,]*,\d+,\d+),`, who.Get(contest+"/scoreboard.csv"+query).Want(http.StatusOK).Body)
	if got := strings.Join(rows, " "); got != want {
		t.Fatalf("the board %s%s is %q, want %q", contest, query, got, want)
	}
}

// importFeed adds Old.Cup, whose third problem has the id of the site's word game.
func (c *endedCup) importFeed() {
	feed := strings.Replace(sitetest.FrozenFeed, `"name":"Pie"}`, `"name":"Pie"},{"id":"q","label":"B","name":"Quiz"},{"id":"word-game","label":"C","name":"Words"}`, 1)
	_, err := server.ImportContest(c.t.Context(), sitetest.WriteFile(c.t, c.t.TempDir(), "feed.ndjson", feed), server.ImportOptions{DataDir: c.Config.DataDir})
	sitetest.Must(c.t, err)
}
