package derive

import (
	"math"
	"math/rand/v2"
	"slices"
)

// builder makes one input. It completes a tree whose counts and items need not agree, or makes one from nothing.
type builder struct {
	*format
	*rand.Rand
	constants
	trail
	// scale is about the largest count, and room how many more bytes the input may have.
	scale, room int
	// cautious keeps to the ranges and traits that have been seen.
	cautious bool
	// tree makes pairs of vertices connect each new vertex to an earlier one.
	tree bool
	// density is that of the graph whose edges were counted last.
	density density
	// growing lets counts pass the highest that has been seen.
	growing bool
	// daring is the chance of an experiment with a trait that has not been refused yet.
	daring float64
	dared  map[*trait]bool
	// mood is the flavour that most columns share, so that their numbers are alike.
	mood     flavour
	flavours [maxSlots]*flavour
	// taken holds the tallies of the ways that were chosen.
	taken []*tally
	// forced is the value or the length for the first token or list in forcedSlot.
	forcedSlot int
	forced     int64
	// scanned counts the values that were tried where no unused one was left.
	scanned int64
}

func (d *Deriver) newBuilder(f *format, scale, room int, likely bool) *builder {
	b := &builder{format: f, Rand: d.random, constants: d.constants, scale: scale, room: room, cautious: d.Unvalidated, dared: map[*trait]bool{}}
	trees, plain := math.Pow(f.trees.rate(), 2), math.Pow(f.plain.rate(), 2)
	b.tree = b.chance(trees / (trees + plain))
	b.growing = !b.cautious && b.choose("growing", 2) == 0
	if b.mood = b.newFlavour(); !b.cautious && !likely {
		b.daring = []float64{0, 0.2, 0.6}[b.choose("daring", 3)]
	}
	return b
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// way is one of the options in a choice that has a name.
type way struct {
	choice string
	option int
}

// choose returns a number below options, and prefers those that have led to valid inputs.
func (b *builder) choose(choice string, options int) (chosen int) {
	total := 0.0
	for option := range options {
		key := way{choice, option}
		if b.ways[key] == nil {
			b.ways[key] = &tally{}
		}
		if total += b.ways[key].rate(); b.Float64()*total < b.ways[key].rate() {
			chosen = option
		}
	}
	b.taken = append(b.taken, b.ways[way{choice, chosen}])
	return chosen
}

func (b *builder) chance(p float64) bool { return b.Float64() < p }

func (b *builder) between(low, high int64) int64 { return low + b.Int64N(max(high-low, 0)+1) }

// magnitude returns a number from 0 to most, and each order of magnitude as often as the next.
func (b *builder) magnitude(most int64) int64 {
	return max(0, min(most, int64(math.Pow(float64(most)+2, b.Float64()))-1))
}

func (b *builder) allows(t *trait) bool {
	if t.seen {
		return true
	}
	dared, decided := b.dared[t]
	if !decided {
		dared = b.chance(b.daring / (1 + t.blame*t.blame))
		b.dared[t] = dared
	}
	return dared
}

// finish returns the input for a tree, which may be nil, unless it would be too large.
func (b *builder) finish(root *node) (input string, ok bool) {
	if root = b.build(b.shape, root); b.room < 0 {
		return "", false
	}
	b.finishGrids(root)
	return root.String(), true
}

func (b *builder) build(s *shape, n *node) *node {
	made := n == nil
	if made {
		n = &node{shape: s}
	}
	n.countedBy = b.latest[s.counter]
	switch s.kind {
	case token:
		b.buildToken(n, made)
	case list:
		b.buildList(n, made)
	case choice:
		if made {
			n.kids = []*node{b.build(pick(b.Rand, s.parts), nil)}
		} else {
			b.build(n.kids[0].shape, n.kids[0])
		}
	default:
		if b.before, b.room = nil, b.room-1; made {
			n.kids = make([]*node, len(s.parts))
		}
		for i, part := range s.parts {
			n.kids[i] = b.build(part, n.kids[i])
		}
	}
	return n
}

// force reports whether this is the place for the forced value.
func (b *builder) force(n *node) bool {
	if n.slot != b.forcedSlot {
		return false
	}
	b.forcedSlot, n.pinned = 0, true
	return true
}

func (b *builder) buildList(n *node, made bool) {
	length := len(n.kids)
	switch {
	case n.counter != 0:
		length = max(0, n.length(n.countedBy))
	case b.force(n):
		length = b.inStep(b.columns[n.slot], b.forced)
	case made:
		length = b.inStep(b.columns[n.slot], b.size(b.columns[n.slot].span))
	}
	if length > b.room {
		b.room = -1
		return
	}
	fresh := length > len(n.kids) || slices.Contains(n.kids, nil)
	n.kids = append(n.kids, make([]*node, max(0, length-len(n.kids)))...)[:length]
	b.within(n, func() {
		for ; b.index < length && b.room >= 0; b.index++ {
			n.kids[b.index] = b.build(n.parts[0], n.kids[b.index])
		}
	})
	if b.room >= 0 {
		b.keepOrder(n, fresh)
	}
}

// keepOrder sorts a list by a column that the valid inputs have sorted.
func (b *builder) keepOrder(n *node, fresh bool) {
	columns, at := []*shape{n.parts[0]}, func(item *node, _ int) *node { return item }
	if n.parts[0].kind == line {
		columns, at = n.parts[0].parts, func(item *node, i int) *node { return item.kids[i] }
	}
	for i, s := range columns {
		if c := b.columns[s.slot]; s.kind == token && c.rises.seen != c.falls.seen && (!b.allows(&c.rises) || !b.allows(&c.falls)) {
			if slices.SortStableFunc(n.kids, func(x, y *node) int { return c.compare(at(x, i), at(y, i)) }); c.falls.seen {
				slices.Reverse(n.kids)
			}
			return
		}
	}
	if fresh && !b.cautious && b.chance(0.05) {
		b.sortNumbers(n)
	}
}

// sortNumbers puts all numbers of a list in rising order, whatever their columns, as intervals that do not overlap are.
func (b *builder) sortNumbers(n *node) {
	tokens := n.find(func(n *node) bool { return n.kind == token && b.columns[n.slot].numeric && !b.columns[n.slot].counts })
	sorted := (&node{kids: tokens}).clone().kids
	slices.SortStableFunc(sorted, func(x, y *node) int { return b.columns[x.slot].compare(x, y) })
	for i, token := range tokens {
		token.word = sorted[i].word
	}
}

func (b *builder) buildToken(n *node, made bool) {
	c := b.columns[n.slot]
	switch forced := b.force(n); {
	case forced && c.numeric:
		n.word = c.print(b.nudge(c, b.forced))
	case forced:
		n.word = b.letters(c, b.inStep(c, b.forced))
	case made && c.numeric:
		if value, fixed := b.graphNumber(c); fixed {
			n.word, n.pinned = c.print(value), true
		}
	case !made && n.counter != 0:
		length := min(max(0, n.length(n.countedBy)), b.room+1)
		letters := []rune(n.word)
		n.word = string(letters[:min(length, len(letters))]) + b.letters(c, length-len(letters))
	}
	const mostTries = 12
	for try := 0; !n.pinned && try < mostTries && (made && try == 0 || b.isAmiss(c, n)); try++ {
		if c.numeric {
			n.word = c.print(b.nudge(c, b.number(c, try)))
		} else {
			n.word = b.word(c, n, try)
		}
	}
	b.room -= len(n.word) + 1
	b.pass(c, n)
}

// nudge lowers a number until it is prime, odd or even, if it must be.
func (b *builder) nudge(c *column, value int64) int64 {
	for near := value; near >= max(c.span.low, value-100); near-- {
		fits := true
		if c.arithmetic(near, func(t *trait) { fits = fits && b.allows(t) }); fits {
			return near
		}
	}
	return value
}

func (b *builder) isAmiss(c *column, n *node) (amiss bool) {
	if value, ok := c.value(n); ok && b.cautious && (value < c.span.low || value > c.span.high) {
		return true
	}
	b.clashes(c, n, func(t *trait) { amiss = amiss || !b.allows(t) })
	return amiss
}

// inStep rounds a length down to a multiple of the column's step, if it must be one.
func (b *builder) inStep(c *column, length int64) int {
	if c.step > 1 && length > c.step && !b.allows(&c.offStep) {
		length -= length % c.step
	}
	return int(length)
}

// size chooses a count or a length that suits the scale.
func (b *builder) size(s span) int64 {
	if b.mood.style == least && b.chance(0.8) {
		return s.low
	}
	scale := int64(b.scale)
	if scale > 100 && b.chance(0.3) {
		scale = 4 // Large counts within each other would not fit.
	}
	high := min(s.high, max(s.low+2, scale))
	if scale > 100 && b.chance(0.6) {
		return high
	}
	return max(b.between(s.low, high), b.between(s.low, high))
}
