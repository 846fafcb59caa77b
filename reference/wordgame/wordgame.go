// Package wordgame solves the word game: two players take turns to delete a letter from a word, and whoever leaves
// it strictly increasing wins.
package wordgame

import (
	"github.com/umpire-judge/umpire/internal/message"
)

// The lengths that a game can start with.
const (
	MinLength = 2
	MaxLength = 15
)

// Outcome is the result of perfect play.
type Outcome struct {
	// FirstWins reports whether the player who moves first wins.
	FirstWins bool
	// Move is the index of the leftmost letter whose deletion wins, or -1 if there is none.
	Move int
}

// Solve plays a word perfectly. It fails only for a word that [Check] refuses.
func Solve(word string) (Outcome, error) {
	if err := Check(word); err != nil {
		return Outcome{Move: -1}, err
	}
	known := newMemo(word)
	whole := uint(1)<<len(word) - 1
	for i := range len(word) {
		if known.isLost(whole &^ (1 << i)) {
			return Outcome{FirstWins: true, Move: i}, nil
		}
	}
	return Outcome{Move: -1}, nil
}

// Check says why a game cannot start from word, or returns nil if it can.
func Check(word string) error {
	increasing := true
	for i, letter := range word {
		if letter < 'a' || letter > 'z' {
			return message.New("input.letter", "character %d is %q, not a letter from a to z", i+1, letter)
		}
		increasing = increasing && (i == 0 || word[i-1] < word[i])
	}
	if len(word) < MinLength || len(word) > MaxLength {
		return message.New("input.length", "the word's length is %d, not from %d to %d", len(word), MinLength, MaxLength)
	}
	if increasing {
		return message.New("input.increasing", "the word is already strictly increasing")
	}
	return nil
}
