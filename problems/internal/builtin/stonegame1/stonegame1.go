// Package stonegame1 defines the built-in problem stone-game-1.
package stonegame1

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
	MinSize: 2, MaxSize: 500, MinValue: 1, MaxValue: 500,
	Lines:  []message.Message{kit.Piles},
	NoTies: true,
	Solve:  func(rows rowgame.Rows) int { return stonegame.EndsLead(rows[0]) },
	Tricky: map[string]rowgame.Rows{
		"greedy":      {{1, 5, 2, 1}},
		"odd-or-even": {{4, 1, 3, 5}},
	},
}

// Definition returns the problem.
func Definition() *kit.Definition {
	return game.Define(kit.Definition{
		ID:      "stone-game-1",
		Titles:  map[string]string{"en": "Stone Game I: Either End", "zh": "石子游戏 I：两端取石"},
		Files:   files,
		Samples: []string{"4\n5 3 4 5\n", "4\n3 7 2 3\n"},
	})
}
