package wordgame

import (
	"context"
	"maps"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
	solver "github.com/umpire-judge/umpire/reference/wordgame"
)

// maxDraws bounds the look for a wanted answer, which some shapes never have.
const maxDraws = 5000

var shortcutsByName = map[string]shortcuts{
	"none":         {},
	"win-first":    {winFirst: true},
	"skip-repeats": {skipRepeats: true},
	"both":         {winFirst: true, skipRepeats: true},
}

var (
	lengthParam    = kit.IntParam("length", message.New("help.length", "Letters in the word"), solver.MinLength, solver.MaxLength, solver.MaxLength)
	answerParam    = kit.ChoiceParam("answer", message.New("help.word_answer", "The answer that the word must have"), "any", "0", "1")
	orderParam     = kit.ChoiceParam("order", message.New("help.order", "The side from which the slow search tries letters"), "left", "right")
	shortcutsParam = kit.ChoiceParam("shortcuts",
		message.New("help.shortcuts", "What the slow search does to save time: look for an immediate win first, skip a repeated letter, or both"),
		"none", "win-first", "skip-repeats", "both")
	mistakeParam = kit.ChoiceParam("mistake", kit.MistakeHelp, slices.Sorted(maps.Keys(trickyPatterns))...)
)

var generators = []kit.Generator{
	{
		Name: "word",
		Help: message.New("help.word", "A random word of a chosen shape"),
		Params: []kit.Param{
			lengthParam,
			kit.IntParam("alphabet", message.New("help.alphabet", "The most different letters"), 1, len(allLetters), len(allLetters)),
			{Name: "shape", Help: message.New("help.word_shape", "How the letters are arranged"), Choices: slices.Sorted(maps.Keys(shapes)), Default: "random"},
			answerParam,
		},
		Make: makeWord,
	},
	{
		Name:   "known-tricky",
		Help:   message.New("help.tricky_word", "A short word that is known to expose a common mistake, in fresh letters"),
		Params: []kit.Param{mistakeParam},
		Make:   makeKnownTricky,
	},
	{
		Name:   "known-hard",
		Help:   message.New("help.hard_word", "A word of 15 letters that is known to stop a search without a memo, in fresh letters"),
		Params: []kit.Param{orderParam, answerParam},
		Make:   makeKnownHard,
	},
	{
		Name: "search-hard",
		Help: message.New("help.search", "Searches for a new word that stops a search without a memo. Takes seconds"),
		Params: []kit.Param{
			lengthParam, orderParam, shortcutsParam, answerParam,
			kit.IntParam("steps", message.New("help.steps", "How many words to try"), 100, 1_000_000, 25_000),
		},
		Make: makeSearchedHard,
	},
}

// wantedAnswer is "0", "1" or "any".
type wantedAnswer string

// fits reports whether word is a valid input with the wanted answer.
func (w wantedAnswer) fits(word []byte) bool {
	answer, err := answerOf(string(word))
	return err == nil && (w == "any" || string(w) == answer)
}

func makeWord(_ context.Context, source *kit.Rand, values kit.Values) (string, error) {
	name, length, alphabet := values.Choice("shape"), values.Int("length"), values.Int("alphabet")
	want := wantedAnswer(values.Choice("answer"))
	for range maxDraws {
		if word := shapes[name](source, length, alphabet); want.fits(word) {
			return string(word) + "\n", nil
		}
	}
	return "", message.New("task.no_word", "found no word with shape %s, length %d, alphabet %d and answer %s", name, length, alphabet, want)
}

func makeKnownTricky(_ context.Context, source *kit.Rand, values kit.Values) (string, error) {
	return string(relabel(source, []byte(trickyPatterns[values.Choice("mistake")]))) + "\n", nil
}

func makeKnownHard(_ context.Context, source *kit.Rand, values kit.Values) (string, error) {
	want := wantedAnswer(values.Choice("answer"))
	fitting := slices.DeleteFunc(slices.Clone(hardPatterns), func(pattern string) bool { return !want.fits([]byte(pattern)) })
	return inputForOrder(relabel(source, []byte(kit.Pick(source, fitting))), values), nil
}

func makeSearchedHard(ctx context.Context, source *kit.Rand, values kit.Values) (string, error) {
	against, want := shortcutsByName[values.Choice("shortcuts")], wantedAnswer(values.Choice("answer"))
	found, err := searchHard(ctx, source, values.Int("length"), values.Int("steps"), against, want)
	if err != nil {
		return "", err
	}
	return inputForOrder(found.word, values), nil
}

func inputForOrder(hardFromLeft []byte, values kit.Values) string {
	if values.Choice("order") == "right" {
		return string(mirror(hardFromLeft)) + "\n"
	}
	return string(hardFromLeft) + "\n"
}

// hardPatterns were found by searchHard. Each costs a search from the left billions of visits, whatever shortcuts it
// takes, and they have both answers, so that guessing when time runs out does not help.
var hardPatterns = []string{
	"dgjklmosuvwycfa",
	"efhijklpqrtzceb",
	"cdgilmpquxyzaca",
	"hgjmnqrtuvxyech",
	"hlnopqtuvxzdaha",
	"gkmnpqrtuvzbfdb",
}

// trickyPatterns has a short word on which each solution in _submissions/wrong_answer fails, in any letters. Random
// words nearly always reject these solutions too; the patterns make that certain for every seed.
var trickyPatterns = map[string]string{
	"equal-letters-rise": "baba",
	"first-occurrence":   "acab",
	"greedy":             "aaaccb",
	"length-parity":      "aaacb",
	"memo-by-letters":    "acbbc",
	"only-descents":      "abba",
	"subsequence-parity": "aaaba",
}
