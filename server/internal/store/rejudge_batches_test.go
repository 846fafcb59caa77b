package store_test

import (
	"errors"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

// many is more than a rejudge lists, queues or tidies at once.
const many = store.RejudgeJobs + store.RejudgeBatch/2

// crowdedCup has many wrong answers. Bob's is the last, so it is in the last batch.
func crowdedCup(t *testing.T) *storetest.Cup {
	cup := storetest.NewCup(t)
	for range many - 1 {
		cup.Judged(cup.Ada, "WA")
	}
	cup.Judged(cup.Bob, "WA")
	return cup
}

// advance does every batch that is left, and calls check before each and at the end.
func advance(t *testing.T, cup *storetest.Cup, check func()) (batches int) {
	t.Helper()
	for ; ; batches++ {
		check()
		more, err := cup.AdvanceRejudges(t.Context())
		if cup.Must(err); !more {
			return batches
		}
	}
}

// wantEverywhere checks that every way of reading gives all submissions a verdict, after so many judgements.
func wantEverywhere(t *testing.T, cup *storetest.Cup, verdict judge.Verdict, judgements int) {
	t.Helper()
	ctx, seen := t.Context(), map[string]int{}
	count := func(reader string, holds bool) {
		if seen[reader] += 0; holds {
			seen[reader]++
		}
	}
	listed, listErr := cup.Submissions(ctx, store.SubmissionFilter{}, store.Page{Limit: 2 * many})
	for _, submission := range listed {
		count("list", submission.Verdict == verdict)
	}
	filtered, filterErr := cup.Submissions(ctx, store.SubmissionFilter{Verdict: verdict}, store.Page{Limit: 2 * many})
	seen["filter"] = len(filtered)
	for _, user := range []*store.User{cup.Ada, cup.Bob} {
		attempts, err := cup.Attempts(ctx, cup.Stored(), cup.Entrant(user).ID)
		cup.Must(err)
		for _, attempt := range attempts {
			count("board", attempt.Verdict == verdict)
		}
	}
	histories, historyErr := cup.Histories(ctx, cup.Stored(), store.HistoryFilter{})
	for _, history := range histories {
		all := history.Judgements
		count("history", len(all) == judgements && all[judgements-1].Verdict == verdict && all[judgements-1].IsCurrent && all[0].IsCurrent == (judgements == 1))
	}
	cup.Must(errors.Join(listErr, filterErr, historyErr))
	for _, reader := range []string{"list", "filter", "board", "history"} {
		if seen[reader] != many {
			t.Fatalf("the %s has %s for %d of %d submissions", reader, verdict, seen[reader], many)
		}
	}
}

// rejudgeAll judges every submission again, and returns the open rejudge.
func rejudgeAll(t *testing.T, cup *storetest.Cup, verdict judge.Verdict) int64 {
	t.Helper()
	id := startRejudge(t, cup)
	for more := true; more; {
		rejudge, err := cup.Rejudge(t.Context(), "cup", id)
		cup.Must(err)
		for range rejudge.Total - rejudge.Done {
			cup.JudgeNext(verdict)
		}
		if more = rejudge.Listing(); more {
			cup.WantError(cup.ApplyRejudge(t.Context(), "cup", id), store.ErrRejudgeUnfinished)
			_, err = cup.AdvanceRejudges(t.Context())
			cup.Must(err)
		}
	}
	return id
}

// All that is left to do is in the database, so each state between two batches is also one that a kill can leave.
func TestALargeRejudgeCountsWholeFromItsFirstCommit(t *testing.T) {
	cup, ctx := crowdedCup(t), t.Context()
	id := rejudgeAll(t, cup, "AC")
	wantEverywhere(t, cup, "WA", 1)
	before, err := cup.LatestRevision(ctx)
	cup.Must(err)
	cup.Must(cup.ApplyRejudge(ctx, "cup", id))

	written, writtenErr := cup.Changes(ctx, before)
	submissions, submissionsErr := cup.SubmissionsChanged(ctx, "cup", before)
	var entrants []int64
	entrantsErr := cup.RecordSince(ctx, cup.Stored(), before, func(_ standings.Record, changed []int64) { entrants = append(entrants, changed...) })
	cup.Must(errors.Join(writtenErr, submissionsErr, entrantsErr))
	if len(written) > store.RejudgeBatch+3 || len(submissions) != many || len(entrants) != 2 {
		t.Errorf("%d marks tell feeds of %d submissions, and boards of %d entrants", len(written), len(submissions), len(entrants))
	}
	if batches := advance(t, cup, func() { wantEverywhere(t, cup, "AC", 2) }); batches != many/store.RejudgeBatch {
		t.Errorf("tidying took %d more batches", batches)
	}
}

func TestARejudgeMayFollowOneThatIsNotTidiedYet(t *testing.T) {
	cup, ctx := crowdedCup(t), t.Context()
	cup.Must(cup.ApplyRejudge(ctx, "cup", rejudgeAll(t, cup, "AC")))
	cup.Must(cup.DiscardRejudge(ctx, "cup", rejudgeAll(t, cup, "RTE")))
	wantEverywhere(t, cup, "AC", 2)
	cup.Must(cup.ApplyRejudge(ctx, "cup", rejudgeAll(t, cup, "JE")))
	wantEverywhere(t, cup, "AC", 2)
	last := rejudgeAll(t, cup, "TLE")
	advance(t, cup, func() { wantEverywhere(t, cup, "AC", 2) })
	cup.Must(cup.ApplyRejudge(ctx, "cup", last))
	advance(t, cup, func() { wantEverywhere(t, cup, "TLE", 3) })
}

func TestALargeRejudgeKeepsFewJobsButCountsThemAll(t *testing.T) {
	cup, ctx := crowdedCup(t), t.Context()
	id := startRejudge(t, cup)
	wantJobs(t, cup, store.RejudgeBatch)
	_, err := cup.StartRejudge(ctx, &store.Rejudge{ContestID: "cup"})
	cup.WantError(err, store.ErrStillListing)
	advance(t, cup, func() {})
	cup.JudgeNext("AC")
	cup.Claim()

	wantJobs(t, cup, many-1)
	backlog, backlogErr := cup.Backlog(ctx)
	activity, activityErr := cup.ContestActivity(ctx, cup.Stored())
	demands, demandsErr := cup.Demands(ctx)
	cup.Must(errors.Join(backlogErr, activityErr, demandsErr))
	if backlog.Rejudging != many-2 || activity.Queued != many-1 || demands[0].Jobs != store.RejudgeJobs-1 {
		t.Errorf("the backlog is %+v, the activity %+v, and the jobs %+v", backlog, activity, demands)
	}
	cup.Must(cup.DiscardRejudge(ctx, "cup", id))
	wantJobs(t, cup, 0)
	advance(t, cup, func() { wantEverywhere(t, cup, "WA", 1) })
}
