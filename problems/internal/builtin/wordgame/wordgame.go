// Package wordgame defines the built-in problem word-game.
package wordgame

import (
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
	solver "github.com/umpire-judge/umpire/reference/wordgame"
)

// Definition returns the problem, without its Files.
func Definition() *kit.Definition {
	return &kit.Definition{
		ID:         "word-game",
		Titles:     map[string]string{"en": "Word Game", "zh": "单词博弈"},
		Function:   "who",
		Samples:    []string{"bad\n", "aaa\n", "aa\n", "cba\n", "abcab\n"},
		Generators: generators,
		Plan:       defaultPlan(),
		Search:     stress,
		Game:       game{},
		Read:       read,
	}
}

func read(input *kit.Reader) func() (string, error) {
	word := input.Word(message.New("value.word", "the word"))
	if err := solver.Check(word); err != nil {
		input.Fail(err)
	}
	return func() (string, error) {
		answer, err := answerOf(word)
		return answer + "\n", err
	}
}

func answerOf(word string) (string, error) {
	outcome, err := solver.Solve(word)
	if outcome.FirstWins {
		return "1", err
	}
	return "0", err
}
