// Package storetest fills a real database, with a clock that can be set, for tests that need no server.
package storetest

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// The contest "cup" starts at Start. The other times are counted from there.
var Start = time.Date(2130, 1, 1, 9, 0, 0, 0, time.UTC)

// Moments of the contest.
const (
	Freeze = 4 * time.Hour
	End    = 5 * time.Hour
)

// Cup is a database with an open ICPC contest, "cup", in its second hour. Its one problem, "sum", is in practice too.
// Nobody has entered.
type Cup struct {
	*store.Store
	Admin, Ada, Bob *store.User
	Path            string

	t     testing.TB
	clock *clock.Clock
}

// NewCup makes the database. The end of the test closes it.
func NewCup(t testing.TB) *Cup {
	t.Helper()
	c := &Cup{Path: filepath.Join(t.TempDir(), "umpire.db"), t: t, clock: &clock.Clock{}}
	c.SetClock(time.Hour)
	c.Must(os.WriteFile(c.Path, migrated(t), 0o600))
	var err error
	c.Store, err = store.Open(clock.With(t.Context(), c.clock), c.Path)
	c.Must(err)
	t.Cleanup(func() { _ = c.Close() })
	c.Admin = c.Account(store.User{Username: "admin", Role: access.Organizer})
	c.Ada = c.Account(store.User{Username: "ada", Role: access.Contestant})
	c.Bob = c.Account(store.User{Username: "bob", Role: access.Contestant})
	c.Must(c.AddVersion(t.Context(), &store.Version{ProblemID: "sum"}, store.VersionContent{Definition: []byte("{}")}, store.InPractice))
	c.Must(c.CreateContest(t.Context(), &store.Contest{
		ID: "cup", Name: "Cup", Ranking: standings.ICPC, PenaltyMinutes: 20, OpenEntry: true,
		StartsAt: new(Start), FreezesAt: new(Start.Add(Freeze)), EndsAt: new(Start.Add(End)),
	}))
	c.Must(c.SetInContest(t.Context(), "cup", "sum", true))
	return c
}

var emptyDatabase struct {
	sync.Mutex
	content []byte
}

// migrated returns the file of a database without records, so that the migrations run once for all tests.
func migrated(t testing.TB) []byte {
	t.Helper()
	emptyDatabase.Lock()
	defer emptyDatabase.Unlock()
	if emptyDatabase.content == nil {
		c := &Cup{Path: filepath.Join(t.TempDir(), "empty.db"), t: t}
		empty, err := store.Open(t.Context(), c.Path)
		c.Must(err)
		c.Must(empty.Close())
		emptyDatabase.content, err = os.ReadFile(c.Path)
		c.Must(err)
	}
	return emptyDatabase.content
}

// SetClock moves the clock to some time after the start.
func (c *Cup) SetClock(after time.Duration) { c.clock.Set(Start.Add(after)) }

// Account adds an account.
func (c *Cup) Account(user store.User) *store.User {
	c.t.Helper()
	c.Must(c.CreateUser(c.t.Context(), &user))
	return &user
}

// Stored reads the contest as it is now.
func (c *Cup) Stored() *store.Contest {
	c.t.Helper()
	contest, err := c.Contest(c.t.Context(), "cup")
	c.Must(err)
	return contest
}

// Change edits the contest, past all rules.
func (c *Cup) Change(edit func(*store.Contest)) {
	c.t.Helper()
	c.Must(c.ChangeContest(c.t.Context(), "cup", func(contest *store.Contest) error {
		edit(contest)
		return nil
	}))
}

// Entrant enters an account, unless it has entered.
func (c *Cup) Entrant(user *store.User) *store.Entrant {
	c.t.Helper()
	entrant, err := c.Enter(c.t.Context(), "cup", user)
	c.Must(err)
	return entrant
}

// Submit enters an account, and queues a submission that is received now.
func (c *Cup) Submit(user *store.User) *store.Submission {
	c.t.Helper()
	submission := &store.Submission{
		ContestID: "cup", ProblemID: "sum", UserID: user.ID, EntrantID: &c.Entrant(user).ID, Language: "c", CreatedAt: c.Now(),
	}
	c.Must(c.AddSubmission(c.t.Context(), submission, []byte("source"), 100))
	return submission
}

// Claim takes the next job of the queue.
func (c *Cup) Claim() *store.ClaimedJob {
	c.t.Helper()
	job, err := c.ClaimJob(c.t.Context(), store.Claimant{})
	c.Must(err)
	return job
}

// JudgeNext gives the next job of the queue a verdict.
func (c *Cup) JudgeNext(verdict judge.Verdict) {
	c.t.Helper()
	c.Must(c.FinishJob(c.t.Context(), c.Claim(), *store.NewJudgement(judge.Result{Verdict: verdict})))
}

// Judged is Submit with a verdict. The queue must be empty.
func (c *Cup) Judged(user *store.User, verdict judge.Verdict) *store.Submission {
	c.t.Helper()
	submission := c.Submit(user)
	c.JudgeNext(verdict)
	return submission
}

// Must ends the test at an error.
func (c *Cup) Must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// WantError checks that an error is a certain one.
func (c *Cup) WantError(got, want error) {
	c.t.Helper()
	if !errors.Is(got, want) {
		c.t.Errorf("the error is %v, want %v", got, want)
	}
}

// WantRefusal checks that an error is a refusal with a certain message.
func (c *Cup) WantRefusal(got error, messageID string) {
	c.t.Helper()
	if reason := refusal.Of(got); reason == nil || reason.ID != messageID {
		c.t.Errorf("the error is %v, want the refusal %s", got, messageID)
	}
}
