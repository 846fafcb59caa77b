// Package builtin defines the built-in problems. The texts and programs of each are in the folder that is named like
// its id without hyphens.
package builtin

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/umpire-judge/umpire/problems/internal/builtin/wordgame"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

//go:embed */*.md */_programs */_submissions */_drivers
var files embed.FS

// All returns the problems in display order.
var All = sync.OnceValue(func() []*kit.Definition {
	all := []*kit.Definition{
		wordgame.Definition(), stoneGame1.Define(), stoneGame2.Define(), stoneGame3.Define(), stoneGame4(),
		stoneGame5.Define(), stoneGame6.Define(), stoneGame7.Define(), stoneRow(),
	}
	for _, definition := range all {
		definition.Files, _ = fs.Sub(files, strings.ReplaceAll(definition.ID, "-", "")) // An id is a valid path.
	}
	return all
})
