package store_test

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

// wantVerdicts checks the current verdicts of all submissions, oldest first.
func wantVerdicts(t *testing.T, cup *storetest.Cup, want ...judge.Verdict) {
	t.Helper()
	listed, err := cup.Submissions(t.Context(), store.SubmissionFilter{}, store.Page{Limit: 100})
	cup.Must(err)
	var got []judge.Verdict
	for _, submission := range slices.Backward(listed) {
		got = append(got, submission.Verdict)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the verdicts are %q, want %q", got, want)
	}
}

func wantJobs(t *testing.T, cup *storetest.Cup, want int64) {
	t.Helper()
	if got, err := cup.CountJobs(t.Context()); err != nil || got != want {
		t.Errorf("%d jobs are queued, want %d (%v)", got, want, err)
	}
}

func startRejudge(t *testing.T, cup *storetest.Cup) int64 {
	t.Helper()
	rejudge := &store.Rejudge{ContestID: "cup"}
	_, err := cup.StartRejudge(t.Context(), rejudge)
	cup.Must(err)
	return rejudge.ID
}

func TestASubmissionIsStoredWithItsJobOrNotAtAll(t *testing.T) {
	cup := storetest.NewCup(t)
	cup.Submit(cup.Ada)
	refused := &store.Submission{ContestID: "cup", ProblemID: "sum", UserID: cup.Bob.ID}
	cup.WantError(cup.AddSubmission(t.Context(), refused, []byte("source"), 1), store.ErrQueueFull)
	wantVerdicts(t, cup, "")
	wantJobs(t, cup, 1)
}

func TestATokenMakesOneSubmissionForEachUser(t *testing.T) {
	cup := storetest.NewCup(t)
	users := []*store.User{cup.Ada, cup.Ada, cup.Ada, cup.Bob}
	sent := make([]store.Submission, len(users))
	var senders sync.WaitGroup
	for i, user := range users {
		sent[i] = store.Submission{ContestID: "cup", ProblemID: "sum", UserID: user.ID, Token: "same"}
		senders.Go(func() { cup.WantError(cup.AddSubmission(t.Context(), &sent[i], []byte("source"), 2), nil) })
	}
	senders.Wait()
	if sent[0].ID != sent[1].ID || sent[0].ID != sent[2].ID || sent[0].ID == sent[3].ID {
		t.Errorf("the submissions are %+v", sent)
	}
	wantJobs(t, cup, 2)
}

func TestOnlyTheLatestClaimGivesAVerdictAndOnlyOnce(t *testing.T) {
	cup := storetest.NewCup(t)
	cup.Submit(cup.Ada)
	finish := func(job *store.ClaimedJob, verdict judge.Verdict) error {
		return cup.FinishJob(t.Context(), job, *store.NewJudgement(judge.Result{Verdict: verdict}))
	}
	lost := cup.Claim()
	_, err := cup.ClaimJob(t.Context(), store.Claimant{})
	cup.WantError(err, store.ErrNotFound)
	cup.Must(cup.RecoverJobs(t.Context(), false))
	latest := cup.Claim()
	cup.WantError(finish(lost, "WA"), store.ErrStaleClaim)
	cup.Must(finish(latest, "AC"))
	cup.WantError(finish(latest, "TLE"), store.ErrStaleClaim)
	wantVerdicts(t, cup, "AC")
	wantJobs(t, cup, 0)
}

func TestARejudgeChangesAllVerdictsAtOnceButMakesNoJudgeError(t *testing.T) {
	cup := storetest.NewCup(t)
	for _, verdict := range []judge.Verdict{"WA", "AC", "JE"} {
		cup.Judged(cup.Ada, verdict)
	}
	id := startRejudge(t, cup)
	_, err := cup.StartRejudge(t.Context(), &store.Rejudge{ContestID: "cup"})
	cup.WantError(err, store.ErrAlreadyRejudging)
	cup.JudgeNext("AC")
	cup.JudgeNext("JE")
	cup.WantError(cup.ApplyRejudge(t.Context(), "cup", id), store.ErrRejudgeUnfinished)
	cup.JudgeNext("TLE")
	wantVerdicts(t, cup, "WA", "AC", "JE")
	cup.WantError(cup.ApplyRejudge(t.Context(), store.PracticeID, id), store.ErrNotFound)
	cup.Must(cup.ApplyRejudge(t.Context(), "cup", id))
	wantVerdicts(t, cup, "AC", "AC", "TLE")
	cup.WantError(cup.DiscardRejudge(t.Context(), "cup", id), store.ErrRejudgeClosed)
}

func TestADiscardedRejudgeLeavesNoVerdictAndNoJob(t *testing.T) {
	cup := storetest.NewCup(t)
	for range 3 {
		cup.Judged(cup.Ada, "WA")
	}
	id := startRejudge(t, cup)
	cup.JudgeNext("AC")
	running := cup.Claim()
	cup.Must(cup.DiscardRejudge(t.Context(), "cup", id))
	cup.WantError(cup.FinishJob(t.Context(), running, *store.NewJudgement(judge.Result{Verdict: "AC"})), store.ErrStaleClaim)
	cup.WantError(cup.ApplyRejudge(t.Context(), "cup", id), store.ErrRejudgeClosed)
	wantVerdicts(t, cup, "WA", "WA", "WA")
	wantJobs(t, cup, 0)
}

func TestNothingChangesAFinalResult(t *testing.T) {
	cup, ctx := storetest.NewCup(t), t.Context()
	submission, ada, bob := cup.Judged(cup.Ada, "WA"), cup.Entrant(cup.Ada), cup.Entrant(cup.Bob)
	id := startRejudge(t, cup)
	cup.JudgeNext("AC")
	cup.Change(func(contest *store.Contest) { contest.FinalizedAt = new(cup.Now()) })

	cup.WantError(cup.SetIgnored(ctx, submission, true), store.ErrResultFinal)
	cup.WantError(cup.SetUnofficial(ctx, ada, true), store.ErrResultFinal)
	cup.WantError(cup.SetDisqualified(ctx, ada, true), store.ErrResultFinal)
	cup.WantError(cup.RemoveEntrant(ctx, bob), store.ErrResultFinal)
	cup.WantError(cup.EnterAll(ctx, "cup", []store.User{*cup.Admin}), store.ErrResultFinal)
	cup.WantError(cup.ApplyRejudge(ctx, "cup", id), store.ErrResultsSettled)
	_, err := cup.StartRejudge(ctx, &store.Rejudge{ContestID: "cup"})
	cup.WantError(err, store.ErrResultsSettled)
	cup.WantError(cup.Ask(ctx, &store.Clarification{ContestID: "cup", UserID: cup.Ada.ID, FromEntrantID: &ada.ID}), store.ErrQuestionsClosed)
	wantVerdicts(t, cup, "WA")
}

func TestSubmissionsKeepTheirEntrantAndTheirContest(t *testing.T) {
	cup := storetest.NewCup(t)
	cup.Submit(cup.Ada)
	cup.WantError(cup.RemoveEntrant(t.Context(), cup.Entrant(cup.Ada)), store.ErrEntrantSubmitted)
	cup.WantError(cup.DeleteContest(t.Context(), "cup"), store.ErrHasSubmissions)
	cup.Must(cup.RemoveEntrant(t.Context(), cup.Entrant(cup.Bob)))
	if count, err := cup.CountEntrants(t.Context(), "cup"); err != nil || count != 1 {
		t.Errorf("%d entrants are left, want 1 (%v)", count, err)
	}
}

func TestARefusedChangeOfAContestIsNotStored(t *testing.T) {
	cup, refused := storetest.NewCup(t), errors.New("refused")
	cup.WantError(cup.ChangeContest(t.Context(), "cup", func(contest *store.Contest) error {
		contest.Name = "Other"
		return refused
	}), refused)
	if name := cup.Stored().Name; name != "Cup" {
		t.Errorf("the name is %q", name)
	}
}
