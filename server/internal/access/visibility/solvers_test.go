package visibility

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/storetest"
)

func TestPracticeHasTheSameSolversAndFastestWithoutItsRanking(t *testing.T) {
	cup, ctx, random := storetest.NewCup(t), t.Context(), rand.New(rand.NewPCG(1, 1))
	cup.SetClock(storetest.End)
	scored := &store.Version{ProblemID: "scored", Scoring: true, MaxScore: new(100.0)}
	cup.Must(cup.AddVersion(ctx, scored, store.VersionContent{Definition: []byte("{}")}, store.InPractice))
	practice, err := cup.Contest(ctx, store.PracticeID)
	cup.Must(err)
	ids := []string{"scored", "sum"}
	for i := range 24 {
		user := cup.Account(store.User{Username: fmt.Sprint("u", i), Role: access.Contestant})
		entrant, err := cup.Enter(ctx, store.PracticeID, user)
		cup.Must(err)
		for range 4 {
			submission := &store.Submission{
				ContestID: store.PracticeID, ProblemID: ids[random.IntN(2)], UserID: user.ID, EntrantID: &entrant.ID, Ignored: random.IntN(6) == 0,
				Language: fmt.Sprint(random.IntN(9)), CreatedAt: cup.Now().Add(time.Duration(random.IntN(9)) * time.Second / 4),
			}
			cup.Must(cup.AddSubmission(ctx, submission, []byte("source"), 100))
			cup.Must(cup.FinishJob(ctx, cup.Claim(), store.Judgement{
				Verdict: []judge.Verdict{"AC", "AC", "AC", "WA", "WA", "CE"}[random.IntN(6)], Score: float64(50 + 50*random.IntN(2)), CPUMillis: random.Int64N(3), Tests: []judge.TestResult{},
			}))
		}
		cup.Must(cup.SetDisqualified(ctx, entrant, i%5 == 0))
	}
	viewer := For(cup.Store, nil)
	answers := func() (all []any) {
		solvers, err := viewer.Totals(ctx, practice, ids)
		cup.Must(err)
		for _, id := range ids {
			fastest, err := viewer.Fastest(ctx, practice, id, 5)
			if cup.Must(err); len(fastest) != 5 {
				t.Errorf("the fastest on %s are %v", id, fastest)
			}
			all = append(all, fastest)
		}
		return append(all, solvers)
	}
	filter, err := viewer.boardFilter(ctx, practice)
	cup.Must(err)
	cache := filter.cache(cup.Store)
	cache.updating.Lock() // Whoever waits for the ranking now waits for ever.
	stored := answers()
	cache.updating.Unlock()
	_, err = viewer.Standings(ctx, practice)
	if cup.Must(err); cache.isFarBehind(ctx, cup.Store, filter) {
		t.Error("the ranking is not used once it is there")
	}
	if ranked := answers(); !reflect.DeepEqual(stored, ranked) {
		t.Errorf("the database says\n%v, and the ranking\n%v", stored, ranked)
	}
}
