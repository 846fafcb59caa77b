package derive

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// maxWasted keeps the caller of Simpler from waiting long for the next input.
const maxWasted = 16 << 20

// Simpler yields inputs that are shorter than the given one, or as long and earlier in the dictionary. The boldest come
// first, and some may be invalid or repeated. Using it does not change what Next returns.
func (d *Deriver) Simpler(input string) iter.Seq[string] {
	formats := slices.DeleteFunc(slices.Clone(d.formats), func(f *format) bool { return parse(f.shape, input) == nil })
	if len(formats) == 1 && formats[0] == d.formats[len(d.formats)-1] && !d.Unvalidated {
		formats = New([]string{input}, Options{}).formats // It is unlike the tests.
	}
	slices.SortStableFunc(formats, func(a, b *format) int { return cmp.Compare(a.cost, b.cost) })
	return func(yield func(string) bool) {
		for _, f := range formats {
			s := &simplifier{format: f, input: input, cautious: d.Unvalidated, yield: yield}
			if !s.shorten() || !s.lowerColumns() || !s.lowerTokens() {
				return
			}
		}
	}
}

// simplifier's methods return false when no more is wanted.
type simplifier struct {
	*format
	input    string
	cautious bool
	yield    func(string) bool
	// wasted counts the bytes of the changes in a row that gave nothing to yield.
	wasted int
}

// offer changes a fresh copy of the input. The change gets its nodes, in the order of the text.
func (s *simplifier) offer(change func(nodes []*node)) bool {
	nodes := s.nodes()
	change(nodes)
	simpler := nodes[0].String()
	if cmp.Or(len(simpler)-len(s.input), strings.Compare(simpler, s.input)) >= 0 || s.cautious && !s.isUsual(simpler) {
		s.wasted += len(s.input)
		return s.wasted < maxWasted
	}
	s.wasted = 0
	return s.yield(simpler)
}

func (s *simplifier) nodes() []*node {
	return parse(s.shape, s.input).find(func(*node) bool { return true })
}

// isUsual reports whether an input keeps to the ranges and traits that have been seen.
func (f *format) isUsual(input string) bool {
	root := parse(f.shape, input)
	usual := root != nil && root.all(func(n *node) bool {
		c := f.columns[n.slot]
		if c == nil {
			return true
		}
		value, ok := c.value(n)
		if !ok {
			value = int64(n.size())
		}
		return c.span.low <= value && value <= c.span.high
	})
	if usual {
		f.traits(root, func(t *trait) { usual = usual && t.seen })
	}
	return usual
}

// shorten cuts stretches out of lists and words: all halves first, then all quarters, and so on.
func (s *simplifier) shorten() bool {
	var places []int
	nodes, longest, cut := s.nodes(), 0, map[*node]bool{nil: false}
	for at, n := range nodes {
		if c := s.columns[n.slot]; c != nil && !c.numeric && !cut[n.countedBy] && (n.kind == list || c.newWord.seen) {
			places, longest, cut[n.countedBy] = append(places, at), max(longest, n.size()), n.countedBy != nil
		}
	}
	for length := 1 << bits.Len(uint(longest)) / 2; length > 0; length /= 2 {
		for _, at := range places {
			for to := nodes[at].size(); to >= length; to -= length {
				for _, renumber := range []bool{false, true} {
					if !s.offer(func(nodes []*node) { s.cut(nodes[0], nodes[at], to-length, to, renumber) }) {
						return false
					}
				}
			}
		}
	}
	return true
}

// cut may also lower the numbers that seem to refer to the items after the stretch.
func (s *simplifier) cut(root, n *node, from, to int, renumber bool) {
	if n.cut(root, from, to); !renumber {
		return
	}
	root.all(func(other *node) bool {
		if c := s.columns[other.slot]; c != nil && c.isBoundedBy(n.counter) {
			if value, ok := c.value(other); ok && value > int64(from) {
				other.word = c.print(max(value-int64(to-from), int64(from), c.span.low))
			}
		}
		return true
	})
}

func (c *column) isBoundedBy(slot int) bool {
	return !c.counts && slices.ContainsFunc(c.neighbours, func(other *neighbour) bool { return other.slot == slot && !other.order[2].seen })
}

// lowerColumns changes many tokens at once, which keeps how they compare: those of each column, and then all.
func (s *simplifier) lowerColumns() bool {
	for slot := range maxSlots {
		c := s.columns[slot]
		if slot > 0 && (c == nil || c.kind != token || c.counts) {
			continue
		}
		for _, lower := range []func([]*node){s.rank, s.divide(1000), s.divide(10), s.divide(2)} {
			if !s.offer(func(nodes []*node) {
				lower(slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool {
					return n.kind != token || s.columns[n.slot].counts || slot > 0 && n.slot != slot
				}))
			}) {
				return false
			}
		}
	}
	return true
}

// rank replaces numbers and letters by the lowest that are in the same order.
func (s *simplifier) rank(tokens []*node) {
	var values []int64
	var letters []rune
	for _, n := range tokens {
		if value, ok := s.columns[n.slot].value(n); ok {
			values = append(values, value)
		} else {
			letters = append(letters, []rune(n.word)...)
		}
	}
	values, letters = slices.Compact(slices.Sorted(slices.Values(values))), slices.Compact(slices.Sorted(slices.Values(letters)))
	for _, n := range tokens {
		c := s.columns[n.slot]
		if value, ok := c.value(n); ok {
			at, _ := slices.BinarySearch(values, value)
			n.word = c.print(min(max(values[0], 0), 1) + int64(at))
			continue
		}
		n.word = strings.Map(func(letter rune) rune {
			at, _ := slices.BinarySearch(letters, letter)
			if kind := kindOf(letter); at < len(kind) && kind == kindOf(letters[0]) {
				return rune(kind[at])
			}
			return letter
		}, n.word)
	}
}

func (s *simplifier) divide(by int64) func([]*node) {
	return func(tokens []*node) {
		for _, n := range tokens {
			if value, ok := s.columns[n.slot].value(n); ok && max(value, -value) >= by {
				n.word = s.columns[n.slot].print(value / by)
			}
		}
	}
}

// lowerTokens moves each number towards zero: first all of them by large steps, and then by ever smaller ones.
func (s *simplifier) lowerTokens() bool {
	nodes := s.nodes()
	for step := range 64 {
		for at, n := range nodes {
			c := s.columns[n.slot]
			if c == nil || c.counts {
				continue
			}
			value, ok := c.value(n)
			if lower := towardsZero(value); ok && step < len(lower) && !s.offer(func(nodes []*node) { nodes[at].word = c.print(lower[step]) }) {
				return false
			}
		}
	}
	return true
}

func towardsZero(value int64) (lower []int64) {
	if value == 0 {
		return nil
	}
	lower = []int64{1, 0, value / 1000, value / 10}
	for gap := value / 2; gap != 0; gap /= 2 {
		lower = append(lower, value-gap)
	}
	return lower
}
