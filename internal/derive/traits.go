package derive

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
)

// trait is something that an input may do, such as having a number twice in a list. Until a valid input shows it, it
// is avoided, apart from experiments, which grow rarer as the validator refuses them.
type trait struct {
	seen  bool
	blame float64
}

// trail is what a walk through an input knows of the tokens that it has passed.
type trail struct {
	latest [maxSlots]*node
	// before is the last token of the present line.
	before *node
	// names are the words that are no numbers, each once, and namedIn has the slot in which each came first.
	names   []string
	namedIn map[string]int
	// items describes the innermost list.
	items
}

type items struct {
	of     *node
	index  int
	passed map[passing]bool
}

// passing is a word in a slot, or a pair of them in either order.
type passing struct {
	slot        int
	word, other string
}

func (t *trail) pair(n *node) passing {
	return passing{-n.slot, min(n.word, t.before.word), max(n.word, t.before.word)}
}

// within runs walk for the items of a list.
func (t *trail) within(list *node, walk func()) {
	outer := t.items
	t.items = items{of: list, passed: map[passing]bool{}}
	walk()
	t.items = outer
}

func (t *trail) pass(c *column, n *node) {
	if t.namedIn == nil {
		t.namedIn = map[string]int{}
	}
	if !c.numeric && t.namedIn[n.word] == 0 {
		t.names, t.namedIn[n.word] = append(t.names, n.word), n.slot
	}
	if t.of != nil {
		if t.passed[passing{slot: n.slot, word: n.word}] = true; t.before != nil {
			t.passed[t.pair(n)] = true
		}
	}
	t.latest[n.slot], t.before = n, n
}

// clashes yields a token's traits that a different token could avoid.
func (t *trail) clashes(c *column, n *node, yield func(*trait)) {
	if value, ok := c.value(n); ok {
		c.arithmetic(value, yield)
		for _, other := range c.neighbours {
			if theirs, ok := c.value(t.latest[other.slot]); ok {
				yield(&other.order[1+cmp.Compare(value, theirs)])
			}
		}
	}
	if first := t.namedIn[n.word]; !c.numeric && (first == 0 || first == n.slot) {
		yield(&c.unnamed)
	}
	if !c.numeric && t.before != nil && t.before.word == n.word {
		yield(&c.twice)
	}
	if t.passed[passing{slot: n.slot, word: n.word}] {
		yield(&c.repeats)
	}
	if t.before != nil && t.before.slot != n.slot && t.passed[t.pair(n)] {
		yield(&c.pairRepeats)
	}
}

func (c *column) arithmetic(value int64, yield func(*trait)) {
	if value%2 == 0 {
		yield(&c.even)
	} else {
		yield(&c.odd)
	}
	if !c.composite.seen && !big.NewInt(value).ProbablyPrime(0) {
		yield(&c.composite)
	}
}

// traits yields each trait of an input, perhaps many times.
func (f *format) traits(root *node, yield func(*trait)) {
	var t trail
	var walk func(*node)
	walk = func(n *node) {
		c := f.columns[n.slot]
		if c != nil && c.counter == 0 && c.step > 1 && int64(n.size())%c.step != 0 {
			yield(&c.offStep)
		}
		switch n.kind {
		case token:
			if last := t.latest[n.slot]; t.index > 0 && last != nil {
				if order := c.compare(n, last); order > 0 {
					yield(&c.rises)
				} else if order < 0 {
					yield(&c.falls)
				}
			}
			t.clashes(c, n, yield)
			t.pass(c, n)
		case list:
			t.within(n, func() {
				for t.index = 0; t.index < len(n.kids); t.index++ {
					walk(n.kids[t.index])
				}
			})
		default:
			t.before = nil
			for _, kid := range n.kids {
				walk(kid)
			}
		}
	}
	walk(root)
	for slot, words := range wordsBySlot(root) {
		if c := f.columns[slot]; len(words) > 0 && !c.numeric {
			c.wordTraits(words, yield)
		}
	}
}

func (c *column) wordTraits(words []string, yield func(*trait)) {
	all := strings.Join(words, "")
	if slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(c.vocabulary, word) }) {
		yield(&c.newWord)
	}
	if c.tested.known && strings.ContainsFunc(all, func(letter rune) bool { return !slices.Contains(c.alphabet, letter) }) {
		yield(&c.newLetter)
	}
	if slices.ContainsFunc(c.single, func(letter rune) bool { return strings.Count(all, string(letter)) != 1 }) {
		yield(&c.notOnce)
	}
	if c.wall != 0 && !isWalled(words, c.wall) {
		yield(&c.noWall)
	}
}
