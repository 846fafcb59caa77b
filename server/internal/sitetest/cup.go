package sitetest

import (
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// Cup is a contest in its second hour, on a site that judges nothing.
type Cup struct {
	*Site
	t               testing.TB
	Record          *store.Contest
	Admin, Ada, Bob *Client
}

func NewCup(t testing.TB) *Cup {
	site := Start(t, Config(t, 0))
	contest := site.Contest("cup", Times{Start: -time.Hour, End: time.Hour}, "word-game")
	return &Cup{site, t, contest, site.Organizer(), site.Contestant("ada"), site.Contestant("bob")}
}

func (c *Cup) Claim() *store.ClaimedJob {
	job, err := c.Store().ClaimJob(c.t.Context(), store.Claimant{})
	Must(c.t, err)
	return job
}

func (c *Cup) Finish(job *store.ClaimedJob, verdict judge.Verdict) {
	Must(c.t, c.Store().FinishJob(c.t.Context(), job, *store.NewJudgement(judge.Result{Verdict: verdict})))
}

func (c *Cup) PublicRows() []standings.Row {
	results, err := visibility.For(c.Store(), nil).Standings(c.t.Context(), c.Record)
	Must(c.t, err)
	return results.Rows
}

func (c *Cup) Finalize() {
	Must(c.t, c.Store().ChangeContest(c.t.Context(), "cup", func(contest *store.Contest) error {
		contest.FinalizedAt = new(time.Now())
		return nil
	}))
}

// TryThrice has ada solve in her third try, at minute 30, and bob in his first, at minute 25.
func (c *Cup) TryThrice() {
	c.Judged(c.Record, "ada", "word-game", 10*time.Minute, judge.TimeLimitExceeded)
	c.Judged(c.Record, "ada", "word-game", 20*time.Minute, judge.TimeLimitExceeded)
	c.Judged(c.Record, "ada", "word-game", 30*time.Minute, judge.Accepted)
	c.Judged(c.Record, "bob", "word-game", 25*time.Minute, judge.Accepted)
}

func (c *Cup) WantOpenQuestions(want int64) {
	c.t.Helper()
	if got, err := c.Store().CountOpenQuestions(c.t.Context(), "cup"); err != nil || got != want {
		c.t.Fatalf("%d questions are open, want %d (%v)", got, want, err)
	}
}

// Teammate makes an account of the team Owls, with ada's password.
func (c *Cup) Teammate(username string) *Client {
	ada, err := c.Store().UserByName(c.t.Context(), "ada")
	Must(c.t, err)
	user := &store.User{Username: username, PasswordHash: ada.PasswordHash, Role: ada.Role, Team: "Owls"}
	Must(c.t, c.Store().CreateUser(c.t.Context(), user))
	_, err = c.Store().Enter(c.t.Context(), "cup", user)
	Must(c.t, err)
	client := c.Visitor()
	client.Post("/login", Account(username, Password)).Redirect()
	return client
}
