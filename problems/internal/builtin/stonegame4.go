package builtin

import (
	"context"
	"fmt"
	"strconv"
	"sync"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
	"github.com/umpire-judge/umpire/reference/stonegame"
)

const maxHeap = 100_000

var heapWins = sync.OnceValue(func() []bool { return stonegame.SquareWins(maxHeap) })

var (
	small  = message.New("purpose.small", "Small")
	medium = message.New("purpose.medium", "Medium")
	large  = message.New("purpose.large", "Large")
)

func stoneGame4() *kit.Definition {
	return &kit.Definition{
		ID:      "stone-game-4",
		Titles:  map[string]string{"en": "Stone Game IV: Squares", "zh": "石子游戏 IV：平方数"},
		Samples: []string{"1\n", "2\n", "4\n", "7\n"},
		Generators: []kit.Generator{{
			Name: "heap",
			Help: message.New("help.heap", "A heap of random size"),
			Params: []kit.Param{
				kit.IntParam("size", message.New("help.most", "The most stones"), 1, maxHeap, maxHeap),
				kit.IntParam("least", message.New("help.fewest", "The fewest stones"), 1, maxHeap, 1),
				kit.ChoiceParam("answer", kit.AnswerHelp, "any", "Alice", "Bob"),
			},
			Make: makeHeap,
		}},
		Plan: []kit.Row{
			heaps(message.New("purpose.greedy", "The smallest heap that a greedy player loses needlessly"), 8, 8, "Alice", 1),
			heaps(message.New("purpose.period", "The first heap that breaks the period of five"), 25, 25, "Alice", 1),
			heaps(message.New("purpose.lost", "The first lost heap outside the period of five"), 34, 34, "Bob", 1),
			heaps(small, 35, 200, "Alice", 2),
			heaps(small, 35, 200, "Bob", 2),
			heaps(message.New("purpose.largest", "The largest heap"), maxHeap, maxHeap, "any", 1),
			heaps(message.New("purpose.square", "The largest square"), 316*316, 316*316, "Alice", 1),
			heaps(medium, 1000, 20_000, "Bob", 2),
			heaps(medium, 1000, 20_000, "Alice", 2),
			heaps(large, 95_000, maxHeap, "Bob", 4),
			heaps(large, 95_000, maxHeap, "Alice", 2),
		},
		Search: kit.SizeSearch(maxHeap),
		Read: func(input *kit.Reader) func() (string, error) {
			heap := input.Int(kit.N, 1, maxHeap)
			return func() (string, error) { return heapWinner(heap) + "\n", nil }
		},
	}
}

func heapWinner(heap int) string {
	if heapWins()[heap] {
		return "Alice"
	}
	return "Bob"
}

func makeHeap(_ context.Context, source *kit.Rand, values kit.Values) (string, error) {
	least, most, want := values.Int("least"), values.Int("size"), values.Choice("answer")
	var fitting []int
	for heap := least; heap <= most; heap++ {
		if want == "any" || want == heapWinner(heap) {
			fitting = append(fitting, heap)
		}
	}
	if len(fitting) == 0 {
		return "", message.New("task.no_heap", "there is no heap of %d to %d stones with answer %s", least, most, want)
	}
	return fmt.Sprintln(kit.Pick(source, fitting)), nil
}

func heaps(purpose message.Message, least, most int, answer string, count int) kit.Row {
	args := kit.Args{"least": strconv.Itoa(least), "size": strconv.Itoa(most), "answer": answer}
	return kit.Row{Generator: "heap", Args: args, Count: count, Purpose: purpose}
}
