package standings

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

func TestARankingThatFollowsChangesIsTheBoardOfTheWholeRecord(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 1))
	for round := range 300 {
		whole := randomRecord(random, []Rule{Practice, ICPC, IOI}[round%3])
		record := whole
		ranking := record.Ranking()
		for range 8 {
			earlier, printed := ranking, fmt.Sprint(ranking.Board)
			part, changed := Record{}, []int64{}
			for _, entrant := range whole.Entrants {
				if random.IntN(3) > 0 {
					continue
				}
				changed = append(changed, entrant.ID)
				entrant.Unofficial, entrant.Organization = random.IntN(5) == 0, fmt.Sprint(random.IntN(9))
				if random.IntN(5) > 0 {
					part.Entrants = append(part.Entrants, entrant)
				}
			}
			part.Attempts = whole.Hiding(func(Attempt) bool { return random.IntN(4) == 0 }).Attempts
			part.Attempts = slices.DeleteFunc(part.Attempts, func(a Attempt) bool { return !slices.Contains(changed, a.EntrantID) || random.IntN(4) == 0 })
			record.Entrants = append(slices.DeleteFunc(slices.Clone(record.Entrants), func(e Entrant) bool { return slices.Contains(changed, e.ID) }), part.Entrants...)
			record.Attempts = append(slices.DeleteFunc(slices.Clone(record.Attempts), func(a Attempt) bool { return slices.Contains(changed, a.EntrantID) }), part.Attempts...)
			ranking = ranking.With(part, changed)
			anew := record.Ranking()
			got, want := fmt.Sprint(ranking.Board, ranking.Totals, ranking.Organizations), fmt.Sprint(record.Board(), anew.Totals, anew.Organizations)
			if got != want {
				t.Fatalf("round %d: the ranking is\n%s, want\n%s", round, got, want)
			}
			if fmt.Sprint(earlier.Board) != printed || ranking.With(part, changed) != ranking {
				t.Fatalf("round %d: the earlier ranking changed, or a repeated change made a new one", round)
			}
		}
	}
}

func TestARankingAllocatesNothingForUntriedProblems(t *testing.T) {
	allocated := func(problems int) uint64 {
		var record Record
		for i := range problems {
			record.ProblemIDs = append(record.ProblemIDs, fmt.Sprint(i))
		}
		for id := range int64(2000) {
			record.Entrants = append(record.Entrants, Entrant{ID: id})
			record.Attempts = append(record.Attempts, Attempt{EntrantID: id, ProblemID: record.ProblemIDs[int(id)%problems], Verdict: "AC"})
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		record.Ranking()
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(2), allocated(2000); many > few*3/2 {
		t.Errorf("2,000 problems take %d bytes, and 2 take %d", many, few)
	}
}
