package derive

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// An input is given up after maxScanned values were tried in vain. It has far more items than values that it may not repeat.
const maxScanned = 1 << 16

// style is a way to choose the numbers of a column. Each exposes another kind of fault.
type style int

const (
	tiny      style = iota // a few values near zero, which often tie
	tested                 // the range of the tests
	capped                 // up to some order of magnitude
	anywhere               // the whole range
	scattered              // each of its own order of magnitude
	topmost                // a few values at the upper bound
	extremes               // the two bounds
	least                  // as near to zero as may be, and as few
)

var styles = []style{tiny, tiny, tiny, tiny, tested, tested, tested, capped, capped, capped, anywhere, anywhere, scattered, topmost, extremes, least}

// flavour is how one input's tokens in one column are chosen.
type flavour struct {
	style
	// few is how many values or letters a narrow style has, and fraction sets the magnitude of a capped one.
	few      int64
	fraction float64
	// bounded takes the nearest larger number as the bound, as n is for the vertices of a graph.
	bounded bool
	// letters may have one letter many times, which makes it commoner.
	letters []rune
}

func (b *builder) newFlavour() flavour {
	return flavour{
		style: styles[b.choose("style", len(styles))], few: pick(b.Rand, []int64{1, 2, 3, 4, 6, 10, 20}), fraction: b.Float64(),
		bounded: !b.cautious && b.chance(0.8),
	}
}

func (b *builder) flavourOf(c *column) *flavour {
	if b.flavours[c.slot] == nil {
		own := b.mood
		if b.chance(0.35) {
			own = b.newFlavour()
		}
		b.flavours[c.slot] = &own
	}
	return b.flavours[c.slot]
}

// legalRange is what the bounds and the neighbours leave to the next number. A vertex is bounded by a counter.
func (b *builder) legalRange(c *column) (low, high int64, vertex bool) {
	low, high = -largest, largest
	for _, other := range c.neighbours {
		theirs, ok := c.value(b.latest[other.slot])
		if !ok {
			continue
		}
		var gap int64
		if !b.allows(&other.order[1]) {
			gap = 1
		}
		if !b.allows(&other.order[0]) {
			low = max(low, theirs+gap)
		}
		if !b.allows(&other.order[2]) {
			high, vertex = min(high, theirs-gap), vertex || b.columns[other.slot].counts || b.columns[other.slot].vertices
		}
	}
	if (c.counts || c.vertices) && b.growing && b.forcedSlot == 0 {
		high = min(high, c.span.likelyHigh())
	} else if high == largest || c.counts || !b.flavourOf(c).bounded {
		high = min(high, c.span.high)
	}
	low = max(low, c.span.low)
	return low, max(low, high), vertex
}

// number chooses the next number of a column. Later tries leave the style, which may have no value left.
func (b *builder) number(c *column, try int) int64 {
	low, high, vertex := b.legalRange(c)
	f := b.flavourOf(c)
	zero := min(max(0, low), high)
	around := func(reach int64) int64 { return b.between(max(low, zero-reach), min(high, zero+reach)) }
	switch {
	case c.counts, c.vertices && try == 0 && (b.tree || b.chance(0.5)):
		return b.size(span{low: low, high: high})
	case vertex && try == 0 && b.tree && b.newestVertex() >= low && b.newestVertex() <= high:
		if b.before != nil {
			return b.newestVertex()
		}
		return b.newestVertex() - b.between(0, min(int64(b.index), f.few*f.few-1))
	case vertex && try == 0 && b.tree && b.of != nil && b.newestVertex() < 0:
		newest := min(high, low+int64(b.index)) // The items may be the parents in a tree.
		return max(low, newest-b.between(0, min(newest-low, f.few*f.few-1)))
	case try > 8 && b.of != nil && high-low < 1<<12:
		// Nearly all values may be taken, as at the end of a permutation.
		start := b.between(0, high-low)
		for step := range high - low {
			if value := low + (start+step)%(high-low+1); !b.passed[passing{slot: c.slot, word: c.print(value)}] {
				return value
			}
		}
		if b.scanned += high - low; b.scanned > maxScanned {
			b.room = -1
		}
		return high
	case try > 5, vertex && f.style != extremes && f.style != tiny:
		return b.between(low, high)
	case try > 1:
		return around(2*f.few + 3*int64(b.index))
	}
	switch f.style {
	case tiny:
		unit, _ := number("1", c.places)
		if value := around(f.few*unit) / unit * unit; low <= value && value <= high {
			return value
		}
		return around(f.few)
	case tested:
		if c.tested.low <= high && low <= c.tested.high && c.tested.low < c.tested.high {
			return b.between(max(low, c.tested.low/2), min(high, c.tested.high+c.tested.high/2))
		}
	case capped:
		return around(int64(math.Pow(float64(min(high-low, largest)), f.fraction)) + 1)
	case scattered:
		return around(b.magnitude(min(high-low, largest)))
	case least:
		return zero
	case topmost:
		return b.between(max(low, high-f.few+1), high)
	case extremes:
		return pick(b.Rand, []int64{low, high, low, high, zero, min(low+1, high), max(high-1, low)})
	}
	return b.between(low, high)
}

// newestVertex is the highest that the next token can be, if the lines of its list are the edges of a growing tree.
func (b *builder) newestVertex() int64 {
	if b.of == nil || b.of.parts[0].kind != line || len(b.of.parts[0].parts) < 2 {
		return -largest
	}
	newest := min(1, b.columns[b.of.parts[0].parts[0].slot].span.low) + int64(b.index)
	if b.before != nil {
		newest++
	}
	return newest
}

// word chooses the next word of a column.
func (b *builder) word(c *column, n *node, try int) string {
	if n.counter != 0 {
		return b.letters(c, n.length(n.countedBy))
	}
	f := b.flavourOf(c)
	switch known, constant := len(c.vocabulary) > 0, b.constantFor(c); {
	case len(b.names) > 0 && !b.allows(&c.unnamed):
		return pick(b.Rand, b.names)
	case constant != nil && b.chance(0.3) && b.allows(&c.newWord):
		return string(constant)
	case known && (!b.allows(&c.newWord) || f.style == tested && try < 3):
		return pick(b.Rand, c.vocabulary)
	case known && f.style == capped && !b.cautious && strings.ContainsAny(c.vocabulary[0], digits) && b.chance(0.7):
		return b.renumber(pick(b.Rand, c.vocabulary))
	case known && f.style == capped:
		return strings.Map(func(letter rune) rune { return b.letterLike(c, letter) }, pick(b.Rand, c.vocabulary))
	case try == 0 && b.latest[c.slot] != nil && b.chance(0.2):
		return b.latest[c.slot].word
	}
	return b.letters(c, b.inStep(c, b.size(c.span)))
}

// letterLike often replaces a letter by another of its kind, so that a time stays a time.
func (b *builder) letterLike(c *column, letter rune) rune {
	if !b.chance(0.4) {
		return letter
	}
	return pick(b.Rand, append(slices.DeleteFunc(b.alphabetOf(c), func(other rune) bool { return kindOf(other) != kindOf(letter) }), letter))
}

// kindOf returns the letters that belong with one, in ASCII, or "".
func kindOf(letter rune) string {
	switch {
	case letter > unicode.MaxASCII:
	case unicode.IsDigit(letter):
		return digits
	case unicode.IsLower(letter):
		return "abcdefghijklmnopqrstuvwxyz"
	case unicode.IsUpper(letter):
		return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	}
	return ""
}

func (b *builder) alphabetOf(c *column) []rune {
	letters := slices.Clone(c.alphabet)
	if b.allows(&c.newLetter) {
		for _, letter := range c.alphabet {
			letters = append(letters, []rune(kindOf(letter))...)
		}
		slices.Sort(letters)
	}
	return slices.Compact(letters)
}

// letters makes a word of a length.
func (b *builder) letters(c *column, length int) string {
	f := b.flavourOf(c)
	if f.letters == nil {
		f.letters = b.alphabetOf(c)
		if word := b.constantFor(c); word != nil && b.chance(0.3) {
			f.letters = word
		}
		if len(c.single) < len(f.letters) && !b.allows(&c.notOnce) {
			f.letters = slices.DeleteFunc(f.letters, func(letter rune) bool { return slices.Contains(c.single, letter) })
		}
		b.Shuffle(len(f.letters), func(i, j int) { f.letters[i], f.letters[j] = f.letters[j], f.letters[i] })
		if f.style != anywhere && f.style != tested {
			f.letters = f.letters[:min(len(f.letters), int(f.few)+b.IntN(2))]
		}
		if len(f.letters) > 0 && b.chance(0.5) {
			f.letters = append(f.letters, slices.Repeat(f.letters[:1], b.IntN(4*len(f.letters)))...)
		}
	}
	if length <= 0 || len(f.letters) == 0 {
		return ""
	}
	letters := make([]rune, min(length, max(b.room, 0)+1))
	period := len(letters)
	if f.style == scattered || f.style == topmost {
		period = pick(b.Rand, []int{1 + int(b.magnitude(int64(period/2))), (period + 1) / 2, (period + 2) / 3})
	}
	for i := range letters {
		switch mirrored := len(letters) - 1 - i; {
		case i >= period:
			letters[i] = letters[i-period]
		case f.style == extremes && mirrored < i:
			letters[i] = letters[mirrored]
		default:
			letters[i] = pick(b.Rand, f.letters)
		}
	}
	return string(letters)
}

// finishGrids gives each grid its wall, and one of each letter that must occur once.
func (b *builder) finishGrids(root *node) {
	for _, c := range b.columns {
		if c == nil || c.wall == 0 && len(c.single) == 0 {
			continue
		}
		rows := root.find(func(n *node) bool { return n.shape == c.shape && n.word != "" })
		grid, margin := make([][]rune, len(rows)), 0
		if c.wall != 0 && !b.allows(&c.noWall) {
			margin = 1
		}
		for y, row := range rows {
			grid[y] = []rune(row.word)
			for x := range grid[y] {
				if min(x, y, len(grid[y])-1-x, len(rows)-1-y) < margin {
					grid[y][x] = c.wall
				}
			}
		}
		for _, letter := range c.single {
			if len(rows) > 2*margin && !b.allows(&c.notOnce) && !slices.ContainsFunc(grid, func(row []rune) bool { return slices.Contains(row, letter) }) {
				if row := pick(b.Rand, grid[margin:len(rows)-margin]); len(row) > 2*margin {
					row[margin+b.IntN(len(row)-2*margin)] = letter
				}
			}
		}
		for y, row := range rows {
			row.word = string(grid[y])
		}
	}
}
