package standings

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestRevealGoesUpFromTheBottom(t *testing.T) {
	record := history(ICPC, "aXAC@10 bXAC@20 bYWA@250 cXAC@241 cYAC@242 aXWA@260")
	var moves []string
	for _, step := range record.Reveal() {
		moves = append(moves, fmt.Sprintf("%c%d", rune(step.EntrantID), step.Column))
	}
	if got, want := strings.Join(moves, " "), "c0 c1 b1 b-1 a-1 c-1"; got != want {
		t.Errorf("the steps are %s, want %s", got, want)
	}
}

func TestRevealLeadsFromTheFrozenBoardToTheFinalOne(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	for round := range 100 {
		record := randomRecord(random, []Rule{ICPC, IOI}[round%2])
		steps, final := record.Reveal(), record.Board()
		if !reflect.DeepEqual(record.Before(steps).Board, record.Frozen().Board()) || !reflect.DeepEqual(record.Before(nil).Board, final) {
			t.Fatalf("round %d: the reveal starts or ends on another board", round)
		}
		place := len(final.Rows) - 1
		for i, step := range steps {
			rows := record.Before(steps[i:]).Rows
			if rows[place].ID != step.EntrantID {
				t.Fatalf("round %d: step %d is not about the lowest open row", round, i)
			}
			if step.Column == NoColumn {
				if !slices.EqualFunc(rows[place:], final.Rows[place:], func(a, b Row) bool { return a.ID == b.ID }) {
					t.Fatalf("round %d: step %d leaves a row out of its final place", round, i)
				}
				place--
			}
		}
		if place != -1 {
			t.Fatalf("round %d: %d rows were never reached", round, place+1)
		}
	}
}
