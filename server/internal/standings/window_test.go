package standings

import (
	"cmp"
	"slices"
	"testing"
	"time"
)

func TestAnEntrantsOwnWindowHolds(t *testing.T) {
	record := history(ICPC, "aXAC@70 bXAC@30 bYAC@70 bXAC@310 aYAC@310 aYWA@250")
	late := start.Add(time.Hour)
	record.Entrants[1].Window = Window{late, late.Add(240 * time.Minute), late.Add(300 * time.Minute)}
	for _, board := range []Board{record.Board(), record.Ranking().Board} {
		if got := summary(board); got != "1b:2/260 2a:1/70" {
			t.Errorf("the board is %s", got)
		}
	}
	if got := summary(record.Frozen().Board()); got != "1b:1/10 2a:1/70" {
		t.Errorf("the frozen board is %s", got)
	}
}

func TestANewRuleIsOneEntry(t *testing.T) {
	before := definitions
	t.Cleanup(func() { definitions = before })
	definitions = append(slices.Clip(before), definition{
		rule: "fewest", columns: []Column{Solved}, ignores: afterSolve, count: countSolve,
		compare: func(a, b *Row) int { return cmp.Compare(a.Solved, b.Solved) },
	})
	if got := summary(history("fewest", "aXAC aYAC bXAC").Board()); got != "1b:1/0 2a:2/0" || !slices.Contains(Offered(), "fewest") {
		t.Errorf("the board is %s, and the rules are %v", got, Offered())
	}
}
