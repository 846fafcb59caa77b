package wordgame

import (
	"context"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// patience is how many changes may bring no new record before a climb starts again from a random word.
const patience = 2500

// hardSearch climbs towards the word that costs a search from the left the most visits.
type hardSearch struct {
	source  *kit.Rand
	counter *visitCounter
	want    wantedAnswer
}

type candidate struct {
	word   []byte
	visits uint64
}

// searchHard tries steps words, and returns the hardest that has the wanted answer.
func searchHard(ctx context.Context, source *kit.Rand, length, steps int, against shortcuts, want wantedAnswer) (candidate, error) {
	search := hardSearch{source: source, counter: &visitCounter{shortcuts: against}, want: want}
	var best, current candidate
	var record uint64
	stale := 0
	for range steps {
		if err := ctx.Err(); err != nil {
			return candidate{}, err
		}
		if stale++; current.visits == 0 || stale > patience {
			current, record, stale = search.rate(drawFrom(source, []byte(allLetters), length)), 0, 0
		} else if next := search.rate(search.change(current.word)); search.accepts(current, next) {
			current = next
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

// accepts also takes small steps down, which lead off the many low peaks.
func (s hardSearch) accepts(current, next candidate) bool {
	return next.visits*100 >= current.visits*uint64(100-s.source.Below(16))
}

// rate gives no visits to a word that is invalid or has the other answer.
func (s hardSearch) rate(word []byte) candidate {
	if !s.want.fits(word) {
		return candidate{word: word}
	}
	return candidate{word: word, visits: s.counter.count(word)}
}

// change replaces, swaps or moves letters. Relabelling first opens new gaps in the alphabet for a replacement.
func (s hardSearch) change(word []byte) []byte {
	word = relabel(s.source, word)
	at := s.source.Below(len(word))
	switch s.source.Below(4) {
	case 0:
		other := s.source.Below(len(word))
		word[at], word[other] = word[other], word[at]
	case 1:
		moveLetter(s.source, word)
	default:
		word[at] = kit.Pick(s.source, []byte(allLetters))
	}
	return word
}
