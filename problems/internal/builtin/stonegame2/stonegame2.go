// Package stonegame2 defines the built-in problem stone-game-2.
package stonegame2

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
	MinSize: 1, MaxSize: 100, MinValue: 1, MaxValue: 10_000,
	Lines: []message.Message{kit.Piles},
	Solve: func(rows rowgame.Rows) int { return stonegame.GrowingTotal(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy":        {{1, 2, 5, 3}},
		"limit-shrinks": {{4, 3, 5, 2, 1, 1, 3, 4}},
	},
}

// Definition returns the problem.
func Definition() *kit.Definition {
	return game.Define(kit.Definition{
		ID:      "stone-game-2",
		Titles:  map[string]string{"en": "Stone Game II: Growing Reach", "zh": "石子游戏 II：越取越多"},
		Files:   files,
		Samples: []string{"5\n2 7 9 4 4\n", "6\n1 2 3 4 5 100\n"},
	})
}
