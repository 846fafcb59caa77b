// Package stonegame7 defines the built-in problem stone-game-7.
package stonegame7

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
	MinSize: 2, MaxSize: 1000, MinValue: 1, MaxValue: 1000,
	Lines: []message.Message{kit.Stones},
	Solve: func(rows rowgame.Rows) int { return stonegame.RemainderLead(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy": {{4, 2, 4, 4}},
	},
}

// Definition returns the problem.
func Definition() *kit.Definition {
	return game.Define(kit.Definition{
		ID:      "stone-game-7",
		Titles:  map[string]string{"en": "Stone Game VII: What Is Left", "zh": "石子游戏 VII：剩余得分"},
		Files:   files,
		Samples: []string{"5\n5 3 1 4 2\n", "8\n7 90 5 1 100 10 10 2\n"},
	})
}
