package standings

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestTheBoardAtAMinuteIsThatOfTheEarlierAttempts(t *testing.T) {
	random, rules := rand.New(rand.NewPCG(19, 1)), Offered()
	for round := range 150 {
		whole := randomRecord(random, rules[round%len(rules)])
		starts := map[int64]time.Time{}
		for i, entrant := range whole.Entrants {
			late := time.Duration(random.IntN(3)*random.IntN(2)) * 50 * time.Second
			if starts[entrant.ID] = start.Add(late); late > 0 {
				whole.Entrants[i].Window = whole.Shifted(late)
			}
		}
		if random.IntN(2) == 0 {
			whole = whole.Frozen()
		}
		timeline := whole.Timeline()
		moment := timeline.Start()
		for range 8 {
			moment = timeline.Move(moment, random.IntN(8))
			earlier := whole
			earlier.Attempts = slices.DeleteFunc(slices.Clone(whole.Attempts), func(a Attempt) bool {
				return a.SubmittedAt.Sub(starts[a.EntrantID]).Minutes() >= float64(moment.Minute)
			})
			anew := earlier.Ranking()
			if got, want := fmt.Sprint(moment.Board, moment.Totals), fmt.Sprint(anew.Board, anew.Totals); got != want {
				t.Fatalf("round %d, minute %d: the board is\n%s, want\n%s", round, moment.Minute, got, want)
			}
		}
	}
}
