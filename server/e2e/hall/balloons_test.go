package hall_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const balloons = sitetest.CupAdmin + "/balloons"

// twoRunners imports them as ICPC's accounts.tsv has them.
func twoRunners(cup *sitetest.Cup) (runners [2]*sitetest.Client) {
	list := "accounts\t1\nballoon\tOne\trunner-0\t" + sitetest.Password + "\nballoon\tTwo\trunner-1\t" + sitetest.Password
	cup.Admin.Post("/admin/accounts/import", form("text", list, "jury", "true", "contest", "cup", "confirm", "true")).Want(http.StatusOK)
	for i := range runners {
		runners[i] = cup.Visitor()
		runners[i].Post("/login", sitetest.Account(fmt.Sprint("runner-", i), sitetest.Password)).Redirect()
	}
	return runners
}

// wantPiles compares a queue with a text such as "waiting: bob* ada", in which a star marks a first solve.
func wantPiles(t *testing.T, page *sitetest.Response, want string) {
	t.Helper()
	var piles []string
	for _, pile := range strings.Split(page.Body, `<section class="card table" id="`)[1:] {
		name, _, _ := strings.Cut(pile, `"`)
		for i, balloon := range strings.Split(pile, `<form class="balloon"`)[1:] {
			if i == 0 {
				piles = append(piles, name+":")
			}
			piles = append(piles, sitetest.Captures(`<bdi>(ada|bob)<`, balloon)[0]+strings.Repeat("*", strings.Count(balloon, "signed first")))
		}
	}
	if got := strings.Join(piles, " "); got != want {
		t.Errorf("the queue is %q, want %q", got, want)
	}
}

func TestTwoRunnersShareTheQueue(t *testing.T) {
	sitetest.Slow(t, "waits for paced updates")
	t.Parallel()
	cup := sitetest.NewCup(t)
	runners := twoRunners(cup)
	watching := runners[0].Updates(balloons + "/events")
	wantPiles(t, watching.Next(), "")
	cup.Judged(cup.Record, "bob", "word-game", 25*time.Minute, judge.Accepted)
	wantPiles(t, watching.Next(), "waiting: bob*")
	bob := entrantID(t, cup.Site, "cup", "bob")
	cup.Admin.Post(settings, form(fmt.Sprint("seat.", bob), "B2")).Redirect()
	cup.Admin.Post(settings, form("suggest", "true")).Redirect()
	runners[0].Get(runners[0].Get("/balloons").Redirect()).Want(http.StatusOK, "B2", "Red", "minute 25")
	step := func(runner int, step string, more ...string) *sitetest.Response {
		return runners[runner].Post(fmt.Sprint(balloons, "/", bob), form(append(more, "label", "A", "step", step)...))
	}

	var statuses [2]int
	var both sync.WaitGroup
	for i := range runners {
		both.Go(func() { statuses[i] = step(i, "claim").Status })
	}
	both.Wait()
	winner, loser := slices.Index(statuses[:], http.StatusSeeOther), slices.Index(statuses[:], http.StatusConflict)
	if winner < 0 || loser < 0 {
		t.Fatalf("two claims got %v", statuses)
	}
	wantPiles(t, runners[winner].Get(balloons), "yours: bob*")
	wantPiles(t, step(loser, "deliver").Want(http.StatusConflict), "others: bob*")
	step(winner, "deliver").Redirect()
	wantPiles(t, step(loser, "claim").Want(http.StatusConflict), "delivered: bob*")
	step(loser, "take_back").Want(http.StatusConflict)
	step(loser, "pop").Want(http.StatusBadRequest)
	step(loser, "undo").Redirect()
	idOf := func(runner int) string { return fmt.Sprint(cup.AccountID(fmt.Sprint("runner-", runner))) }
	step(winner, "release", "runner", idOf(winner)).Want(http.StatusConflict)
	step(winner, "release", "runner", idOf(loser)).Redirect()
	wantPiles(t, runners[loser].Get(balloons), "waiting: bob*")

	step(1, "claim").Redirect()
	cup.Admin.Post("/admin/accounts/"+idOf(1)+"/erase", form("do", "delete", "username", "runner-1")).Redirect()
	step(0, "release", "runner", "0").Redirect()
	cup.Admin.Post(sitetest.CupAdmin+"/staff/"+idOf(0)+"/dismiss", nil).Redirect()
	step(0, "claim").Want(http.StatusForbidden)
	cup.Judged(cup.Record, "ada", "word-game", 30*time.Minute, judge.Accepted)
	if rest := watching.Rest(); strings.Contains(rest, "ada") {
		t.Errorf("the stream went on without the duty: %s", rest)
	}
}

func TestEachRunnerGetsOnlyTheirOwnOfTheSharedQueue(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	runners := twoRunners(cup)
	for i, solver := range []string{"ada", "bob"} {
		cup.Judged(cup.Record, solver, "word-game", time.Duration(i+1)*time.Minute, judge.Accepted)
		runners[i].Post(fmt.Sprint(balloons, "/", entrantID(t, cup.Site, "cup", solver)), form("label", "A", "step", "claim")).Redirect()
	}
	// Nothing is written meanwhile, so all these come from the queue that the organizer's request has made.
	for range 2 {
		wantPiles(t, cup.Admin.Get(balloons), "others: ada* bob")
		wantPiles(t, runners[0].Get(balloons), "yours: ada* others: bob")
		wantPiles(t, runners[1].Get(balloons), "yours: bob others: ada*")
	}
}

func TestBalloonsFollowThePublicBoard(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	solve := cup.Judged(cup.Record, "bob", "word-game", 10*time.Minute, judge.Accepted)
	cup.Judged(cup.Record, "ada", "word-game", 40*time.Minute, judge.Accepted)
	ada, bob := entrantID(t, cup.Site, "cup", "ada"), entrantID(t, cup.Site, "cup", "bob")
	step := func(entrant int64, step string) *sitetest.Response {
		return cup.Admin.Post(fmt.Sprint(balloons, "/", entrant), form("label", "A", "step", step))
	}
	want := func(piles string) {
		t.Helper()
		wantPiles(t, cup.Admin.Get(balloons), piles)
	}
	want("waiting: bob* ada")
	step(bob, "claim").Redirect()
	cup.Admin.Post(fmt.Sprintf("/admin/submissions/%d/ignore", solve.ID), form("ignored", "true")).Redirect()
	want("cancelled: bob waiting: ada*")
	cup.Admin.Post(fmt.Sprintf("/admin/submissions/%d/ignore", solve.ID), form("ignored", "false")).Redirect()
	step(bob, "deliver").Redirect()
	cup.Admin.Post(fmt.Sprint(sitetest.CupAdmin, "/entrants/", ada), form("action", "disqualify")).Redirect()
	want("delivered: bob*")
	cup.Admin.Post(fmt.Sprint(sitetest.CupAdmin, "/entrants/", ada), form("action", "reinstate")).Redirect()

	rejudge := cup.Admin.Post(sitetest.CupAdmin+"/rejudge", form("verdict", "AC")).Redirect()
	for range 2 {
		job := cup.Claim()
		cup.Finish(job, map[bool]judge.Verdict{true: judge.WrongAnswer, false: judge.Accepted}[job.SubmissionID == solve.ID])
	}
	want("waiting: ada delivered: bob*")
	cup.Admin.Post(rejudge+"/apply", nil).Redirect()
	want("waiting: ada* wrong: bob")
	step(bob, "take_back").Redirect()

	// Not even an organizer's queue has the freeze, and a hidden solve is refused like one that does not exist.
	cup.Reschedule(cup.Record, sitetest.Times{Start: -time.Hour, Freeze: -30 * time.Minute, End: -time.Minute})
	want("")
	step(ada, "claim").Want(http.StatusConflict)
	step(bob, "claim").Want(http.StatusConflict)
	cup.Admin.Post(sitetest.CupAdmin+"/thaw", nil).Redirect()
	want("waiting: ada*")
	sitetest.Must(t, cup.Store().ChangeContest(t.Context(), "cup", func(contest *store.Contest) error {
		contest.Ranking, contest.FreezesAt, contest.ThawedAt = standings.OI, nil, nil
		return nil
	}))
	want("")
}

func TestARunnerSeesNothingElse(t *testing.T) {
	t.Parallel()
	cup := sitetest.NewCup(t)
	cup.TryThrice()
	cup.Contest("other", sitetest.Times{Start: -time.Hour, End: time.Hour})
	runner := twoRunners(cup)[0]
	for _, path := range strings.Fields("/hall /printouts /printouts/pages?id=1 /questions /logins /rejudge /reveal /entrants") {
		runner.Get(sitetest.CupAdmin + path).Want(http.StatusForbidden)
	}
	runner.Get("/admin/contests/other/balloons").Want(http.StatusForbidden)
	runner.Get("/submissions/1").Want(http.StatusNotFound)
	cup.Ada.Get(balloons).Want(http.StatusForbidden)
	cup.Ada.Get("/balloons").Want(http.StatusNotFound)

	cup.Admin.Post(sitetest.CupAdmin+"/places", form("ranges", "192.0.2.1")).Redirect()
	runner.Get("/contests/cup/problems/word-game").Want(http.StatusForbidden)
	cup.Admin.Post(sitetest.CupAdmin+"/access", form("audience", "staff", "board_audience", "staff")).Redirect()
	for _, path := range strings.Fields("/contests/cup /contests/cup/booklet /contests/cup/questions /contests/cup/scoreboard") {
		runner.Get(path).Want(http.StatusNotFound)
	}
	sitetest.CallerOf(cup.Site, "runner-0").Get("/api/contests/cup/teams").Want(http.StatusNotFound)
	runner.Get("/contests").Want(http.StatusOK, `href="/balloons"`).Lacks("Contest cup")
	wantPiles(t, runner.Get(balloons).Want(http.StatusOK).Lacks("word-game"), "waiting: bob* ada")
}
