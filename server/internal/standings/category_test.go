package standings

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestACategoryIsRankedAndRevealedAsIfItWereAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 3))
	for round := range 100 {
		whole := randomRecord(random, []Rule{ICPC, IOI}[round%2])
		for i := range whole.Entrants {
			whole.Entrants[i].Category = []string{"in", "out"}[random.IntN(2)]
		}
		alone, ranking := whole, whole.Ranking()
		alone.Entrants = slices.DeleteFunc(slices.Clone(whole.Entrants), func(e Entrant) bool { return e.Category != "in" })
		part, want := ranking.InCategory("in"), alone.Ranking()
		for i, row := range want.Rows {
			want.Rows[i].Firsts = ranking.Find(row.ID).Firsts
		}
		if got, want := fmt.Sprint(part.Board, part.Totals), fmt.Sprint(want.Board, want.Totals); got != want {
			t.Fatalf("round %d: the category's board is\n%s, want\n%s", round, got, want)
		}
		if !reflect.DeepEqual(part.Awards(DefaultPrizes), DefaultPrizes.Awards(whole.Board())) {
			t.Fatalf("round %d: the category has other awards than the whole contest", round)
		}
		if steps := slices.DeleteFunc(whole.Reveal(), func(s Step) bool { return part.Find(s.EntrantID) == nil }); !slices.Equal(steps, alone.Reveal()) {
			t.Fatalf("round %d: the category's steps are %v, want %v", round, steps, alone.Reveal())
		}
	}
}
