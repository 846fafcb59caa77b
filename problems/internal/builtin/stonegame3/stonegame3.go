// Package stonegame3 defines the built-in problem stone-game-3.
package stonegame3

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
	MinSize: 1, MaxSize: 50_000, MinValue: -1000, MaxValue: 1000,
	Lines: []message.Message{kit.Stones},
	Solve: func(rows rowgame.Rows) int { return stonegame.UpToThreeLead(rows[0]) },
	Steer: steer,
	Tricky: map[string]rowgame.Rows{
		"greedy":         {{0, -2, -3}},
		"never-negative": {{-4, -3, 2}},
	},
}

// Definition returns the problem.
func Definition() *kit.Definition {
	return game.Define(kit.Definition{
		ID:      "stone-game-3",
		Titles:  map[string]string{"en": "Stone Game III: Up to Three", "zh": "石子游戏 III：至多三颗"},
		Files:   files,
		Samples: []string{"4\n1 2 3 7\n", "4\n1 2 3 -9\n", "4\n1 2 3 6\n"},
	})
}

// steer changes the first stone, which Alice takes whatever she does.
func steer(rows rowgame.Rows, by, low, high int) {
	rows[0][0] = min(max(rows[0][0]+by, low), high)
}
