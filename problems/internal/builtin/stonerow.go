package builtin

import (
	"context"
	_ "embed" // for go:embed
	"fmt"
	"strconv"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
	"github.com/umpire-judge/umpire/reference/stonegame"
)

const (
	maxStones = 1000
	maxSeed   = 999_999_999
)

//go:embed stonerow/sample.interaction
var dialogue string

// stoneRow is interactive. A test holds n and a seed for the judge's moves. Its answer names the winner, and the
// interactor does not need it.
func stoneRow() *kit.Definition {
	return &kit.Definition{
		ID:        "stone-row",
		Titles:    map[string]string{"en": "Stone Row", "zh": "一排石子"},
		Samples:   []string{"5\n1\n"},
		Dialogues: []string{dialogue},
		InputHelp: message.New("help.row_input", "Write the number of stones on the first line, and a seed on the second. "+
			"The seed is any number from 0 to %d, such as 1. It decides which of equally good moves the judge makes.", maxSeed),
		Generators: []kit.Generator{{
			Name:   "game",
			Help:   message.New("help.game", "A row, with a random seed for the judge's moves"),
			Params: []kit.Param{kit.IntParam("size", message.New("help.stones", "Stones in the row"), 1, maxStones, maxStones)},
			Make: func(_ context.Context, source *kit.Rand, values kit.Values) (string, error) {
				return fmt.Sprintf("%d\n%d\n", values.Int("size"), source.Between(0, maxSeed)), nil
			},
		}},
		Plan:   stoneRowPlan(),
		Search: kit.SizeSearch(maxStones),
		Read:   readStoneRow,
	}
}

func stoneRowPlan() (rows []kit.Row) {
	for _, size := range []int{1, 2, 3, 4, 6, 7, 10, 15, 28, 57, 70, 255, 500, 998, maxStones - 1, maxStones, maxStones} {
		rows = append(rows, kit.Row{
			Generator: "game", Args: kit.Args{"size": strconv.Itoa(size)}, Count: 1, Purpose: message.New("purpose.row", "A row of size %d", size),
		})
	}
	return rows
}

func readStoneRow(input *kit.Reader) func() (string, error) {
	n := input.Int(kit.N, 1, maxStones)
	input.Int(message.New("value.seed", "the seed"), 0, maxSeed)
	return func() (string, error) {
		if stonegame.RowGrundy(n)[n] == 0 {
			return "", message.New("task.unwinnable", "the contestant cannot win with %d stones", n)
		}
		return "first\n", nil
	}
}
