package judge

import (
	"slices"
	"testing"
)

func TestTheTestsThatRejectedMostRunFirst(t *testing.T) {
	small, best, large := &killer{size: 1, kills: 1}, &killer{size: 2, kills: 3}, &killer{size: 3, kills: 1}
	tests := killers{bySize: []*killer{small, best, large}}
	if got := tests.bestFirst(); !slices.Equal(got, []*killer{best, small, large}) {
		t.Errorf("the sizes are in the order %d, %d, %d, want 2, 1, 3", got[0].size, got[1].size, got[2].size)
	}
}
