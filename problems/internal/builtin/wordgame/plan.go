package wordgame

import (
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// The purposes of the tests.
var (
	fallingLetters    = message.New("purpose.falling", "Falling")
	oneLetter         = message.New("purpose.repeated", "One letter repeated")
	noLetterTwice     = message.New("purpose.distinct", "No letter twice")
	smallAlphabet     = message.New("purpose.alphabet", "Small alphabet")
	equalRuns         = message.New("purpose.runs", "Runs of equal letters")
	sortedWithRepeats = message.New("purpose.sorted", "Sorted but for repeats")
	almostSorted      = message.New("purpose.nearly_sorted", "Nearly sorted")
	withAAndZ         = message.New("purpose.a_and_z", "With a and z")
	stopsSearch       = map[string]message.Message{
		"left":  message.New("purpose.left", "Stops a search without a memo that tries letters from the left"),
		"right": message.New("purpose.right", "Stops a search without a memo that tries letters from the right"),
	}
)

// defaultPlan starts with short words, which any search solves, so that a wrong solution is told that it is wrong
// and not that it is slow. The hard words come next, so that a slow one does not first crawl through the rest.
func defaultPlan() []kit.Row {
	return slices.Concat(shortWords(), kit.TrickyRows(mistakeParam.Choices), hardWords(), longWords())
}

func shortWords() []kit.Row {
	return slices.Concat(
		[]kit.Row{
			wordRow(message.New("purpose.shortest", "The shortest game"), "falling", 2, 26, "1"),
			wordRow(fallingLetters, "falling", 7, 26, "0"),
			wordRow(oneLetter, "random", 6, 1, "1"),
		},
		bothAnswers(kit.Random, "random", 26, 3, 4, 5, 6, 7, 8, 9),
		bothAnswers(noLetterTwice, "spread", 26, 8, 9),
		bothAnswers(smallAlphabet, "random", 3, 7, 8),
		bothAnswers(equalRuns, "runs", 5, 8),
		bothAnswers(sortedWithRepeats, "sorted", 8, 7),
		bothAnswers(almostSorted, "nearly-sorted", 26, 6, 9),
		bothAnswers(withAAndZ, "a-and-z", 4, 6),
	)
}

func hardWords() []kit.Row {
	var rows []kit.Row
	for _, answer := range []string{"1", "0"} { // the hardest words have the answer 1
		for _, order := range orderParam.Choices {
			rows = append(rows, kit.Row{
				Generator: "known-hard",
				Args:      kit.Args{"order": order, "answer": answer},
				Count:     2,
				Purpose:   stopsSearch[order],
			})
		}
	}
	return rows
}

func longWords() []kit.Row {
	return slices.Concat(
		bothAnswers(kit.Random, "random", 26, 10, 11, 12, 13, 14, 15),
		bothAnswers(noLetterTwice, "spread", 26, 14, 15),
		bothAnswers(smallAlphabet, "random", 3, 14, 15),
		bothAnswers(equalRuns, "runs", 6, 15),
		bothAnswers(almostSorted, "nearly-sorted", 26, 14, 15),
		bothAnswers(sortedWithRepeats, "sorted", 26, 15),
		bothAnswers(withAAndZ, "a-and-z", 8, 15),
		[]kit.Row{
			wordRow(fallingLetters, "falling", 14, 26, "1"),
			wordRow(fallingLetters, "falling", 15, 26, "0"),
			wordRow(oneLetter, "random", 15, 1, "0"),
		},
	)
}

func bothAnswers(purpose message.Message, shape string, alphabet int, lengths ...int) []kit.Row {
	var rows []kit.Row
	for _, length := range lengths {
		rows = append(rows, wordRow(purpose, shape, length, alphabet, "0"), wordRow(purpose, shape, length, alphabet, "1"))
	}
	return rows
}

func wordRow(purpose message.Message, shape string, length, alphabet int, answer string) kit.Row {
	return kit.Row{
		Generator: "word",
		Args:      kit.Args{"shape": shape, "length": strconv.Itoa(length), "alphabet": strconv.Itoa(alphabet), "answer": answer},
		Count:     1,
		Purpose:   message.New("purpose.letters", "%v, %d letters", purpose, length),
	}
}
