package visibility_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

// randomResult often has the score of another, from a different subtask.
func randomResult(random *rand.Rand) judge.Result {
	first := float64(50 * random.IntN(2))
	return judge.Result{
		Verdict: []judge.Verdict{"AC", "WA", "WA", "WA", "JE"}[random.IntN(5)], Score: 50,
		Groups: []judge.GroupResult{{Name: "1", Score: first}, {Name: "2", Score: 50 - first}},
	}
}

func TestThePreviewOfARejudgeIsWhatApplyingItDoes(t *testing.T) {
	cup, ctx, random := storetest.NewCup(t), t.Context(), rand.New(rand.NewPCG(1, 2))
	judgeNext := func() judge.Verdict {
		result := randomResult(random)
		cup.Must(cup.FinishJob(ctx, cup.Claim(), *store.NewJudgement(result)))
		return result.Verdict
	}
	var verdicts []judge.Verdict
	for i := range 110 { // More than are counted at once.
		user := cup.Account(store.User{Username: fmt.Sprint("user", i), Role: access.Contestant})
		for range 2 {
			cup.Submit(user)
			verdicts = append(verdicts, judgeNext())
		}
	}
	show := func(row standings.Row) string {
		return fmt.Sprintln(row.Name, row.Rank, row.Solved, row.Penalty, row.Score)
	}
	for _, rule := range []standings.Rule{standings.ICPC, standings.IOI} {
		cup.Change(func(contest *store.Contest) { contest.Ranking = rule })
		rejudge := &store.Rejudge{ContestID: "cup"}
		_, err := cup.StartRejudge(ctx, rejudge)
		for more := true; more && err == nil; {
			more, err = cup.AdvanceRejudges(ctx)
		}
		cup.Must(err)
		var failures, changes, listed []int64
		for i := range verdicts {
			if verdict := judgeNext(); verdict == judge.JudgeError {
				failures = append(failures, int64(i+1))
			} else if verdict != verdicts[i] {
				changes, verdicts[i] = append(changes, int64(i+1)), verdict
			}
		}
		counts, err := cup.RejudgeCounts(ctx, rejudge.ID)
		cup.Must(err)
		want(t, "the counts", counts, store.RejudgeCounts{Changes: len(changes), Failures: len(failures)})
		for offset := 0; offset < len(verdicts); offset += 30 {
			page, err := cup.Rejudged(ctx, rejudge.ID, store.Page{Offset: offset, Limit: 30})
			cup.Must(err)
			for _, item := range page {
				listed = append(listed, item.Old.SubmissionID)
			}
		}
		want(t, "the list", fmt.Sprint(listed), fmt.Sprint(slices.Concat(failures, changes)))

		viewer := visibility.For(cup.Store, cup.Admin)
		before, err := viewer.Standings(ctx, cup.Stored())
		cup.Must(err)
		moves, err := viewer.Moves(ctx, cup.Stored(), rejudge.ID)
		cup.Must(err)
		cup.Must(cup.ApplyRejudge(ctx, "cup", rejudge.ID))
		after, err := viewer.Standings(ctx, cup.Stored())
		cup.Must(err)
		var previewed, happened string
		for _, move := range moves {
			previewed += show(*move.Before) + show(*move.After)
		}
		for _, row := range after.Rows {
			if old := show(*before.Find(row.ID)); old != show(row) {
				happened += old + show(row)
			}
		}
		if want(t, "the moves", previewed, happened); len(moves) == 0 {
			t.Error("nobody moved")
		}
	}
}

func TestThePreviewCountsJudgementsOnAReplacedVersion(t *testing.T) {
	cup, ctx := storetest.NewCup(t), t.Context()
	cup.Judged(cup.Ada, "AC")
	cup.Judged(cup.Bob, "AC")
	rejudge := &store.Rejudge{ContestID: "cup"}
	_, err := cup.StartRejudge(ctx, rejudge)
	cup.Must(err)
	cup.JudgeNext("AC")
	// The second keeps its verdict and its score, which is no longer the best.
	cup.Must(cup.AddVersion(ctx, &store.Version{ProblemID: "sum", MaxScore: new(10.0)}, store.VersionContent{Definition: []byte("{ }")}, store.InPractice))
	cup.JudgeNext("AC")
	counts, err := cup.RejudgeCounts(ctx, rejudge.ID)
	cup.Must(err)
	want(t, "the counts", counts, store.RejudgeCounts{Changes: 1, Outdated: 1})
}
