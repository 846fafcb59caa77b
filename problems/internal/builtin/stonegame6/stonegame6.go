// Package stonegame6 defines the built-in problem stone-game-6.
package stonegame6

import (
	"embed"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
	"github.com/umpire-judge/umpire/problems/internal/kit/rowgame"
	"github.com/umpire-judge/umpire/reference/stonegame"
)

//go:embed *.md _programs _submissions
var files embed.FS

var game = rowgame.Game{
	MinSize: 1, MaxSize: 100_000, MinValue: 1, MaxValue: 100,
	Lines: []message.Message{message.New("value.alice", "Alice's values"), message.New("value.bob", "Bob's values")},
	Solve: func(rows rowgame.Rows) int { return stonegame.ValuedLead(rows[0], rows[1]) },
	Steer: steer,
	Tricky: map[string]rowgame.Rows{
		"by-difference":   {{3, 3, 1}, {4, 2, 4}},
		"by-larger-value": {{3, 4, 1}, {5, 4, 5}},
	},
}

// Definition returns the problem.
func Definition() *kit.Definition {
	return game.Define(kit.Definition{
		ID:      "stone-game-6",
		Titles:  map[string]string{"en": "Stone Game VI: Two Values", "zh": "石子游戏 VI：各有所值"},
		Files:   files,
		Samples: []string{"2\n1 3\n2 1\n", "2\n1 2\n3 1\n", "3\n2 4 3\n1 6 7\n"},
	})
}

// steer moves points between the two values of a stone. Their sum stays, and so does the play, and each point that
// goes from Bob's value to Alice's adds one to her lead, whoever takes the stone.
func steer(rows rowgame.Rows, by, low, high int) {
	alice, bob := rows[0], rows[1]
	for i := range alice {
		moved := min(max(by, low-alice[i], bob[i]-high), high-alice[i], bob[i]-low)
		alice[i], bob[i], by = alice[i]+moved, bob[i]-moved, by-moved
	}
}
