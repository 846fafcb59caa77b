package derive

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

const (
	// maxNeighbours is how many earlier numbers, apart from counters, a number is compared with.
	maxNeighbours = 5
	maxVocabulary = 64
	// Numbers below leastForArithmetic are so often prime that it means nothing.
	leastForArithmetic = 8
)

// format is a guess at the inputs' shape, with what the valid inputs have shown about each slot.
type format struct {
	guess
	columns [maxSlots]*column
	// These count the inputs that were made in each way. Fresh ones are made with their graphs as trees, or as they come.
	trees, plain, edited tally
	// ways counts them by the choices that went into them.
	ways map[way]*tally
}

// column is what is known of the tokens, or the lists, in one slot.
type column struct {
	*shape
	numeric, counts bool
	// vertices is set for a number that the tests' items go up to, and no further, like the n of a graph.
	vertices bool
	// edgesOf is set for a number that counts the edges of a graph. It is the slot of the number of vertices.
	edgesOf int
	// places is the most decimals of a number, and ragged is set if some have fewer.
	places int
	ragged bool
	// span has the values of numbers, and the lengths of words and lists. tested is what it was in the tests.
	span, tested span
	neighbours   []*neighbour
	// These compare a token with those before it in its list. A pair is a token with the one before it on its line.
	rises, falls, repeats, pairRepeats trait
	// step divides the length of each valid word or list, and offStep is a length that it does not divide.
	step                 int64
	offStep              trait
	even, odd, composite trait

	vocabulary []string
	alphabet   []rune
	// single holds the letters that each input has once, like the start in a maze, and wall the one around each grid.
	single                              []rune
	wall                                rune
	newWord, newLetter, notOnce, noWall trait
	// unnamed is a word that no other slot has had earlier in the input, and twice one that follows itself on a line.
	unnamed, twice trait
}

// neighbour is an earlier number. Its traits are for a token that is less, equal and greater.
type neighbour struct {
	slot  int
	order [3]trait
}

func (f *format) freshRate() float64 { return max(f.trees.rate(), f.plain.rate()) }

func newFormat(g guess, inputs []string) *format {
	f := &format{guess: g, ways: map[way]*tally{}}
	var roots []*node
	for _, input := range inputs {
		if root := parse(g.shape, input); root != nil {
			roots = append(roots, root)
		}
	}
	f.addColumns(g.shape)
	for i, root := range roots {
		f.describeTokens(root, i == 0)
	}
	f.addNeighbours(g.shape, nil)
	for _, root := range roots {
		f.learn(root)
	}
	for _, c := range f.columns {
		if c != nil {
			c.tested, c.newWord.seen = c.span, !c.isKeyword(roots)
			for _, other := range c.neighbours {
				bound := f.columns[other.slot]
				bound.vertices = bound.vertices || c.repeats.seen && !other.order[2].seen && c.span.high >= bound.span.high-1 && c.span.low >= 0
			}
			if c.places > 0 || c.span.high < leastForArithmetic {
				c.even.seen, c.odd.seen, c.composite.seen = true, true, true
			}
		}
	}
	f.findGraphs()
	return f
}

func (f *format) addColumns(s *shape) {
	if s.slot != 0 {
		f.columns[s.slot] = &column{shape: s, numeric: s.kind == token && s.counter == 0}
	}
	if s.counter != 0 {
		f.columns[s.counter].counts = true
	}
	for _, part := range s.parts {
		f.addColumns(part)
	}
}

// describeTokens finds which slots hold numbers, and the letters of the others.
func (f *format) describeTokens(root *node, first bool) {
	for slot, words := range wordsBySlot(root) {
		c := f.columns[slot]
		for _, word := range words {
			c.numeric, c.places = c.numeric && isNumber(word), max(c.places, placesOf(word))
		}
		if len(words) == 0 || c.numeric {
			continue
		}
		all := strings.Join(words, "")
		if first && len(all) > 8 && len(words) > 1 {
			c.single, c.wall = slices.Compact(slices.Sorted(slices.Values([]rune(all)))), []rune(all)[0]
		}
		c.single = slices.DeleteFunc(c.single, func(letter rune) bool { return c.counter == 0 || strings.Count(all, string(letter)) != 1 })
		if c.counter == 0 || !isWalled(words, c.wall) {
			c.wall = 0
		}
	}
}

func wordsBySlot(root *node) (words [maxSlots][]string) {
	for _, n := range root.find(func(n *node) bool { return n.kind == token }) {
		words[n.slot] = append(words[n.slot], n.word)
	}
	return words
}

func isWalled(rows []string, wall rune) bool {
	edge := string(wall)
	return strings.Trim(rows[0]+rows[len(rows)-1], edge) == "" &&
		!slices.ContainsFunc(rows, func(row string) bool { return !strings.HasPrefix(row, edge) || !strings.HasSuffix(row, edge) })
}

// isKeyword reports whether a slot seems to hold one of a few fixed words, since they recur.
func (c *column) isKeyword(roots []*node) bool {
	if c.numeric || c.counter != 0 || len(c.vocabulary) > 8 {
		return false
	}
	uses := 0
	for _, root := range roots {
		uses += len(root.find(func(n *node) bool { return n.shape == c.shape }))
	}
	return uses >= 2*len(c.vocabulary)
}

// addNeighbours returns the earlier numbers that the parts after this one can see.
func (f *format) addNeighbours(s *shape, earlier []int) []int {
	if c := f.columns[s.slot]; s.kind == token && c.numeric {
		for i, slot := range earlier {
			if other := f.columns[slot]; other.places == c.places && (other.counts || i >= len(earlier)-maxNeighbours) {
				c.neighbours = append(c.neighbours, &neighbour{slot: slot})
			}
		}
		return append(slices.Clip(earlier), s.slot)
	}
	inner := earlier
	for _, part := range s.parts {
		if after := f.addNeighbours(part, inner); s.kind != choice && s.kind != list {
			inner = after
		}
	}
	return inner
}

// learn widens the format so that it can make a valid input.
func (f *format) learn(root *node) {
	f.traits(root, func(t *trait) { t.seen = true })
	root.all(func(n *node) bool {
		switch c := f.columns[n.slot]; {
		case c == nil:
		case c.numeric:
			if value, ok := c.value(n); ok {
				c.span.add(value)
				c.ragged = c.ragged || placesOf(n.word) < c.places
			}
		default:
			c.span.add(int64(n.size()))
			c.offStep.seen = false // The new step divides this length.
			c.step = new(big.Int).GCD(nil, nil, big.NewInt(c.step), big.NewInt(int64(n.size()))).Int64()
			c.learnWord(n)
		}
		return true
	})
}

func (c *column) learnWord(n *node) {
	if n.kind == token && len(c.vocabulary) < maxVocabulary && len(n.word) <= smallInput && !slices.Contains(c.vocabulary, n.word) {
		c.vocabulary = append(c.vocabulary, n.word)
	}
	for _, letter := range n.word {
		if at, known := slices.BinarySearch(c.alphabet, letter); !known {
			c.alphabet = slices.Insert(c.alphabet, at, letter)
		}
	}
}

// blame shares a refusal among the traits that no valid input has shown.
func (f *format) blame(root *node) {
	var suspects []*trait
	f.traits(root, func(t *trait) {
		if !t.seen && !slices.Contains(suspects, t) {
			suspects = append(suspects, t)
		}
	})
	for _, t := range suspects {
		t.blame += 1 / float64(len(suspects))
	}
}

func (c *column) value(n *node) (int64, bool) {
	if n == nil || !c.numeric {
		return 0, false
	}
	return number(n.word, c.places)
}

func (c *column) print(value int64) string {
	digits := strconv.FormatInt(max(value, -value), 10)
	if c.places > 0 {
		digits = strings.Repeat("0", max(0, c.places+1-len(digits))) + digits
		if digits = digits[:len(digits)-c.places] + "." + digits[len(digits)-c.places:]; c.ragged {
			digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
		}
	}
	if value < 0 {
		return "-" + digits
	}
	return digits
}

func (c *column) compare(a, b *node) int {
	x, _ := c.value(a)
	if y, ok := c.value(b); ok {
		return cmp.Compare(x, y)
	}
	return strings.Compare(a.word, b.word)
}
