package builtin

import (
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
	"github.com/umpire-judge/umpire/problems/internal/kit/rowgame"
	"github.com/umpire-judge/umpire/reference/stonegame"
)

var stoneGame1 = rowgame.Game{
	ID:      "stone-game-1",
	Titles:  map[string]string{"en": "Stone Game I: Either End", "zh": "石子游戏 I：两端取石"},
	Samples: []string{"4\n5 3 4 5\n", "4\n3 7 2 3\n"},
	MinSize: 2, MaxSize: 500, MinValue: 1, MaxValue: 500,
	Lines:  []message.Message{kit.Piles},
	NoTies: true,
	Solve:  func(rows rowgame.Rows) int { return stonegame.EndsLead(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy":      {{1, 5, 2, 1}},
		"odd-or-even": {{4, 1, 3, 5}},
	},
}

var stoneGame2 = rowgame.Game{
	ID:      "stone-game-2",
	Titles:  map[string]string{"en": "Stone Game II: Growing Reach", "zh": "石子游戏 II：越取越多"},
	Samples: []string{"5\n2 7 9 4 4\n", "6\n1 2 3 4 5 100\n"},
	MinSize: 1, MaxSize: 100, MinValue: 1, MaxValue: 10_000,
	Lines: []message.Message{kit.Piles},
	Solve: func(rows rowgame.Rows) int { return stonegame.GrowingTotal(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy":        {{1, 2, 5, 3}},
		"limit-shrinks": {{4, 3, 5, 2, 1, 1, 3, 4}},
	},
}

var stoneGame3 = rowgame.Game{
	ID:      "stone-game-3",
	Titles:  map[string]string{"en": "Stone Game III: Up to Three", "zh": "石子游戏 III：至多三颗"},
	Samples: []string{"4\n1 2 3 7\n", "4\n1 2 3 -9\n", "4\n1 2 3 6\n"},
	MinSize: 1, MaxSize: 50_000, MinValue: -1000, MaxValue: 1000,
	Lines: []message.Message{kit.Stones},
	Solve: func(rows rowgame.Rows) int { return stonegame.UpToThreeLead(rows[0]) },
	Steer: steerFirstStone,
	Tricky: map[string]rowgame.Rows{
		"greedy":         {{0, -2, -3}},
		"never-negative": {{-4, -3, 2}},
	},
	// Alice gets every fourth stone, and so a lead of 50,000, which 16 bits take for a loss.
	LastRows: []kit.Row{rowgame.Shaped("comb", 200, kit.Args{})},
}

// steerFirstStone changes the first stone, which Alice takes whatever she does.
func steerFirstStone(rows rowgame.Rows, by, low, high int) {
	rows[0][0] = min(max(rows[0][0]+by, low), high)
}

var stoneGame5 = rowgame.Game{
	ID:      "stone-game-5",
	Titles:  map[string]string{"en": "Stone Game V: Split the Row", "zh": "石子游戏 V：一分为二"},
	Samples: []string{"6\n6 2 3 4 5 5\n", "7\n7 7 7 7 7 7 7\n", "1\n4\n"},
	MinSize: 1, MaxSize: 500, MinValue: 1, MaxValue: 1_000_000,
	Lines: []message.Message{kit.Stones},
	Solve: func(rows rowgame.Rows) int { return stonegame.SplitScore(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy":         {{3, 1, 2}},
		"tie-keeps-left": {{4, 1, 3}},
	},
	// Two stones in either order, and three of which the last is best kept alone.
	LastRows: []kit.Row{
		rowgame.Shaped("rising", 2, kit.Args{}), rowgame.Shaped("falling", 2, kit.Args{}), rowgame.Shaped("rising", 3, kit.Args{"low": "500001"}),
	},
}

var stoneGame6 = rowgame.Game{
	ID:      "stone-game-6",
	Titles:  map[string]string{"en": "Stone Game VI: Two Values", "zh": "石子游戏 VI：各有所值"},
	Samples: []string{"2\n1 3\n2 1\n", "2\n1 2\n3 1\n", "3\n2 4 3\n1 6 7\n"},
	MinSize: 1, MaxSize: 100_000, MinValue: 1, MaxValue: 100,
	Lines: []message.Message{message.New("value.alice", "Alice's values"), message.New("value.bob", "Bob's values")},
	Solve: func(rows rowgame.Rows) int { return stonegame.ValuedLead(rows[0], rows[1]) },
	Steer: steerBothValues,
	Tricky: map[string]rowgame.Rows{
		"by-difference":   {{3, 3, 1}, {4, 2, 4}},
		"by-larger-value": {{3, 4, 1}, {5, 4, 5}},
	},
	// The lead is about 50,000, which 16 bits take for a loss.
	LastRows: []kit.Row{rowgame.WideWin(1500)},
}

// steerBothValues moves points between the two values of a stone. Their sum stays, and so does the play, and each point that
// goes from Bob's value to Alice's adds one to her lead, whoever takes the stone.
func steerBothValues(rows rowgame.Rows, by, low, high int) {
	alice, bob := rows[0], rows[1]
	for i := range alice {
		moved := min(max(by, low-alice[i], bob[i]-high), high-alice[i], bob[i]-low)
		alice[i], bob[i], by = alice[i]+moved, bob[i]-moved, by-moved
	}
}

var stoneGame7 = rowgame.Game{
	ID:      "stone-game-7",
	Titles:  map[string]string{"en": "Stone Game VII: What Is Left", "zh": "石子游戏 VII：剩余得分"},
	Samples: []string{"5\n5 3 1 4 2\n", "8\n7 90 5 1 100 10 10 2\n"},
	MinSize: 2, MaxSize: 1000, MinValue: 1, MaxValue: 1000,
	Lines: []message.Message{kit.Stones},
	Solve: func(rows rowgame.Rows) int { return stonegame.RemainderLead(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy": {{4, 2, 4, 4}},
	},
}
