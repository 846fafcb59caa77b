package store_test

import (
	"testing"

	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func TestPracticeFollowsALargeRejudgeOfHomeworkFromItsFirstCommit(t *testing.T) {
	cup, ctx := storetest.NewCup(t), t.Context()
	cup.Change(func(contest *store.Contest) { contest.Homework = true })
	for range store.RejudgeBatch + 1 {
		cup.Judged(cup.Ada, "WA")
	}
	cup.Judged(cup.Bob, "WA")
	id := rejudgeAll(t, cup, "AC")
	before, err := cup.BoardRevision(ctx, store.PracticeID)
	cup.Must(err)
	cup.Must(cup.ApplyRejudge(ctx, "cup", id))

	solvers := 0
	cup.Must(cup.RecordSince(ctx, &store.Contest{ID: store.PracticeID}, before, func(part standings.Record, _ []int64) {
		part.ProblemIDs = []string{"sum"}
		solvers += part.Board().Solvers[0]
	}))
	if solvers != 2 {
		t.Errorf("practice learns of %d solvers, want 2", solvers)
	}
}
