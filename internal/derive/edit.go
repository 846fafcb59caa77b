package derive

import (
	"slices"
	"strings"
)

// edit makes one change to an input. It may cross it with another, which may be nil. Building then mends the counts.
func (b *builder) edit(root, other *node) {
	tokens := root.find(func(n *node) bool { return n.kind == token })
	lists := root.find(func(n *node) bool { return n.kind == list && len(n.kids) > 0 })
	if len(lists) > 0 && b.choose("list", 5) < 2 {
		b.editList(root, pick(b.Rand, lists), other)
		return
	}
	if len(tokens) == 0 {
		return
	}
	// A slot comes first, so that the one number of a header is changed as often as the many of a list.
	var slots []int
	for _, n := range tokens {
		if !slices.Contains(slots, n.slot) {
			slots = append(slots, n.slot)
		}
	}
	slot := pick(b.Rand, slots)
	if b.chance(0.5) {
		slot = pick(b.Rand, tokens).slot
	}
	peers := slices.DeleteFunc(slices.Clone(tokens), func(n *node) bool { return n.slot != slot })
	switch c, n, peer := b.columns[slot], pick(b.Rand, peers), pick(b.Rand, peers); {
	case n != peer && b.chance(0.15):
		n.word = peer.word
	case n != peer && b.chance(0.1):
		n.word, peer.word = peer.word, n.word
	case c.numeric:
		b.editNumber(c, n, tokens, peers)
	default:
		b.editWord(root, c, n)
	}
}

func (b *builder) editNumber(c *column, n *node, tokens, peers []*node) {
	unrelated := pick(b.Rand, tokens)
	value, _ := c.value(n)
	switch roll := b.choose("number", 12); {
	case roll < 4:
		value += pick(b.Rand, []int64{-1, 1, -1, 1, -2, 2, -3, 3})
	case roll == 4:
		value = pick(b.Rand, []int64{value / 2, min(value, largest/2) * 2, -value})
	case roll == 5 && !c.counts:
		value, _ = c.value(unrelated)
	case roll == 8 && !c.counts:
		one, _ := c.value(unrelated)
		another, _ := c.value(pick(b.Rand, tokens))
		value = pick(b.Rand, []int64{one + another, one + another, one - another})
	case roll == 9 && len(b.numbers) > 0:
		value = pick(b.Rand, b.numbers) + b.between(-1, 1)
		if c.counts {
			value = min(value, int64(b.scale))
		}
	case roll == 6 && !c.counts:
		value = pick(b.Rand, []int64{c.span.low, c.span.high})
	case roll == 7 && !c.counts:
		shift := b.between(c.span.low, c.span.high) - value
		for _, peer := range peers {
			if theirs, ok := c.value(peer); ok && shift > -largest && shift < largest {
				peer.word = c.print(min(max(theirs+shift, c.span.low), c.span.high))
			}
		}
		return
	default:
		value = b.number(c, 0)
	}
	if !b.chance(b.daring) {
		value = min(max(value, c.span.low), c.span.high)
	}
	n.word = c.print(value)
}

// stretch chooses a part of a sequence, usually a short one.
func (b *builder) stretch(size int) (from, to int) {
	length := 1 + int(b.magnitude(int64(size-1)))
	from = b.IntN(size - length + 1)
	return from, from + length
}

// editLength drops or repeats a stretch, if the length stays in its range.
func (b *builder) editLength(root, n *node) {
	from, to := b.stretch(n.size())
	legal, size := b.columns[n.slot].span, int64(n.size())
	if n.counter != 0 {
		legal, size = b.columns[n.counter].span, int64((n.size()-n.plus)/n.times())
	}
	if change := int64(to - from); b.chance(0.5) && size-change >= legal.low {
		n.cut(root, from, to)
	} else if size+change <= legal.high {
		n.repeat(root, from, to)
	}
}

func (b *builder) editWord(root *node, c *column, n *node) {
	letters := []rune(n.word)
	if len(letters) == 0 || !b.allows(&c.newWord) || b.chance(0.15) {
		n.word = b.word(c, &node{shape: n.shape, countedBy: n.countedBy}, 0)
		return
	}
	if !b.cautious && n.counter == 0 && strings.ContainsAny(n.word, digits) && b.choose("digits", 2) == 0 {
		n.word = b.renumber(n.word)
		return
	}
	from, to := b.stretch(len(letters))
	if word := b.constantFor(c); word != nil && b.choose("constant", 4) == 0 {
		n.word = string(slices.Replace(letters, from, to, word...))
		return
	}
	switch b.choose("word", 9) {
	case 0, 1:
		b.editLength(root, n)
		return
	case 2:
		other := b.IntN(len(letters))
		letters[from], letters[other] = letters[other], letters[from]
	case 3:
		slices.Reverse(letters[from:to])
	case 4:
		copy(letters[from:], []rune(b.letters(c, to-from)))
	case 5:
		if !b.cautious {
			letters = slices.Insert(letters, from, pick(b.Rand, append(b.alphabetOf(c), letters[from])))
		}
	default:
		letters[from] = pick(b.Rand, append(b.alphabetOf(c), letters[from]))
	}
	n.word = string(letters)
}

func (b *builder) editList(root, n, other *node) {
	from, to := b.stretch(len(n.kids))
	switch b.choose("items", 9) {
	case 0, 1, 2:
		b.editLength(root, n)
	case 3:
		b.Shuffle(len(n.kids), func(i, j int) { n.kids[i], n.kids[j] = n.kids[j], n.kids[i] })
	case 4:
		if b.sortNumbers(n); b.chance(0.5) {
			slices.Reverse(n.kids)
		}
	case 5:
		slices.Reverse(n.kids[from:to])
	case 6:
		for i := from; i < to; i++ {
			n.kids[i] = n.kids[from].clone()
		}
	default:
		var donors []*node
		if other != nil {
			donors = other.find(func(donor *node) bool { return donor.shape == n.shape && len(donor.kids) > 0 })
		}
		if len(donors) > 0 {
			copy(n.kids[from:], pick(b.Rand, donors).clone().kids)
		}
	}
}
