// Package stonegame5 defines the built-in problem stone-game-5.
package stonegame5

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
	MinSize: 1, MaxSize: 500, MinValue: 1, MaxValue: 1_000_000,
	Lines: []message.Message{kit.Stones},
	Solve: func(rows rowgame.Rows) int { return stonegame.SplitScore(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy":         {{3, 1, 2}},
		"tie-keeps-left": {{4, 1, 3}},
	},
}

// Definition returns the problem.
func Definition() *kit.Definition {
	return game.Define(kit.Definition{
		ID:      "stone-game-5",
		Titles:  map[string]string{"en": "Stone Game V: Split the Row", "zh": "石子游戏 V：一分为二"},
		Files:   files,
		Samples: []string{"6\n6 2 3 4 5 5\n", "7\n7 7 7 7 7 7 7\n", "1\n4\n"},
	})
}
