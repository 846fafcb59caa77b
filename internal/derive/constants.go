package derive

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	digits = "0123456789"
	// maxConstants bounds the words, and the numbers, that are taken from a source.
	maxConstants = 50
)

var (
	quoted = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`)
	// severalDigits leaves out the numbers that are common in inputs anyway.
	severalDigits = regexp.MustCompile(`\b[1-9]\d{1,17}\b`)
	anyDigits     = regexp.MustCompile(`\d+`)
)

// constants are the words and numbers in a program. It may treat them specially, and chance would never make them.
type constants struct {
	words   []string
	numbers []int64
}

func constantsOf(source string) (found constants) {
	for _, word := range quoted.FindAllString(source, maxConstants) {
		if len(word) > len(`"a"`) {
			found.words = append(found.words, word[1:len(word)-1])
		}
	}
	for _, word := range severalDigits.FindAllString(source, maxConstants) {
		value, _ := number(word, 0)
		found.numbers = append(found.numbers, value)
	}
	return found
}

// constantFor returns one of the program's words, or nil if that one has letters that the column may not have.
func (b *builder) constantFor(c *column) []rune {
	if len(b.words) == 0 {
		return nil
	}
	word, alphabet := []rune(pick(b.Rand, b.words)), b.alphabetOf(c)
	if slices.ContainsFunc(word, func(letter rune) bool { return !slices.Contains(alphabet, letter) }) {
		return nil
	}
	return word
}

// renumber changes some of the numbers within a word, such as 3/4 or 09:30.
func (b *builder) renumber(word string) string {
	share := b.Float64()
	return anyDigits.ReplaceAllStringFunc(word, func(old string) string {
		value, err := strconv.ParseInt(old, 10, 32)
		if err != nil || !b.chance(share) {
			return old
		}
		value = pick(b.Rand, []int64{max(0, value-1), value + 1, b.between(0, 2*value), b.between(1, 4), 1 + b.magnitude(100*value)})
		changed := strconv.FormatInt(value, 10)
		if old[0] == '0' {
			changed = strings.Repeat("0", max(0, len(old)-len(changed))) + changed
		}
		return changed
	})
}
