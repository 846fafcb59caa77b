package wordgame

import (
	"context"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// patience is how many changes may bring no new record before a climb starts again from a random word.
const patience = 2500

type candidate struct {
	word   []byte
	visits uint64
}

// searchHard climbs towards the word that costs a search from the left the most visits. It tries steps words, and
// returns the hardest that has the wanted answer.
func searchHard(ctx context.Context, source *kit.Rand, length, steps int, against shortcuts, want wantedAnswer) (candidate, error) {
	counter := &visitCounter{shortcuts: against}
	rate := func(word []byte) candidate {
		if !want.fits(word) {
			return candidate{word: word}
		}
		return candidate{word: word, visits: counter.count(word)}
	}
	var best, current candidate
	var record uint64
	stale := 0
	for range steps {
		if err := ctx.Err(); err != nil {
			return candidate{}, err
		}
		if stale++; current.visits == 0 || stale > patience {
			current, record, stale = rate(drawFrom(source, []byte(allLetters), length)), 0, 0
		} else if next := rate(change(source, current.word)); next.visits*100 >= current.visits*uint64(100-source.Below(16)) {
			current = next // Small steps down lead off the many low peaks.
		}
		if current.visits > record {
			record, stale = current.visits, 0
		}
		if current.visits > best.visits {
			best = current
		}
	}
	if best.visits == 0 {
		return candidate{}, message.New("task.no_hard_word", "found no word of %d letters with answer %s in %d steps", length, want, steps)
	}
	return best, nil
}

// change replaces, swaps or moves letters. Relabelling first opens new gaps in the alphabet for a replacement.
func change(source *kit.Rand, word []byte) []byte {
	word = relabel(source, word)
	at := source.Below(len(word))
	switch source.Below(4) {
	case 0:
		other := source.Below(len(word))
		word[at], word[other] = word[other], word[at]
	case 1:
		moveLetter(source, word)
	default:
		word[at] = kit.Pick(source, []byte(allLetters))
	}
	return word
}
