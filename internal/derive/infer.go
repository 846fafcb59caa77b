package derive

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

const (
	maxSlots = 80
	// maxGuesses is how many readings of the tests are kept, for the validator to choose among.
	maxGuesses = 12
	// A guess may cost this much more than the best one.
	costMargin = 4.5
	// maxFixedTokens is the longest line whose tokens may each have their own meaning.
	maxFixedTokens = 12
	// maxCaseParts bounds the lines and lists of one of several cases in an input.
	maxCaseParts = 6
	maxNesting   = 2
	// inferenceWork is how many tokens are read in the search for shapes of one nesting, beyond a few passes over the inputs.
	inferenceWork = 130_000
)

// guess is a shape that all tests have. Its cost is low if it explains much with little, as a count does.
type guess struct {
	*shape
	cost float64
}

// draft is the start of a guess, and how far it has read each input.
type draft struct {
	parts   []*shape
	cost    float64
	readers []reader
	// counters are the slots of the tokens that may count what follows, and used those that do.
	counters, used []int
	nextSlot       int
}

// inference is a depth-first search, which is repeated with a higher bound on the cost until it has the best and its rivals.
type inference struct {
	guesses []guess
	work    int
	// bound is the highest cost of this pass.
	bound float64
	// nesting is how deep this pass looks for lists whose items have several lines.
	nesting int
}

// infer returns the likeliest shapes of the inputs, the best first.
func infer(inputs []string) []guess {
	in, work := &inference{}, inferenceWork
	start := draft{nextSlot: 1}
	for _, input := range inputs {
		start.readers = append(start.readers, reader{rows: split(input), work: &in.work})
		work += 8 * len(input)
	}
	collect := func(d draft) {
		found := guess{&shape{kind: group, parts: d.parts}, d.cost}
		if !slices.ContainsFunc(d.readers, func(r reader) bool { return len(r.rows) > 0 }) &&
			!slices.ContainsFunc(in.guesses, func(known guess) bool { return reflect.DeepEqual(known, found) }) {
			in.guesses = append(in.guesses, found)
			slices.SortStableFunc(in.guesses, func(a, b guess) int { return cmp.Compare(a.cost, b.cost) })
			in.guesses = in.guesses[:min(len(in.guesses), maxGuesses)]
		}
	}
	// Small numbers can be read as cases within cases in countless ways, which must not hide a plain format.
	for in.nesting = range maxNesting + 1 {
		for in.bound, in.work = 4, work; in.work > 0 && (in.guesses == nil || in.bound <= in.guesses[0].cost+costMargin); in.bound++ {
			in.extend(start, 0, collect)
		}
	}
	return in.guesses
}

// anyLines is the shape that every input has.
func anyLines(inputs []string) *shape {
	item := &shape{kind: line, parts: []*shape{{kind: list, slot: 2, parts: []*shape{{slot: 3}}}}}
	if slices.ContainsFunc(inputs, func(input string) bool { return slices.ContainsFunc(split(input), row.isSpaced) }) {
		item = &shape{kind: text, parts: []*shape{{slot: 2}}}
	}
	return &shape{kind: list, slot: 1, parts: []*shape{item}}
}

// isSpaced reports whether a line has spaces that do more than part its tokens.
func (r row) isSpaced() bool { return strings.TrimRight(r.whole, " ") != strings.Join(r.tokens, " ") }

func (in *inference) isHopeless(d draft) bool {
	n := len(in.guesses)
	in.work -= 5
	return in.work < 0 || d.nextSlot > maxSlots-2*maxFixedTokens-2 || d.cost > in.bound ||
		n == maxGuesses && d.cost >= in.guesses[n-1].cost
}

// extend yields the draft, and each way to go on from it. The depth counts the lists around it.
func (in *inference) extend(d draft, depth int, yield func(draft)) {
	if in.work -= 20; in.isHopeless(d) {
		return
	}
	if len(d.parts) > 0 {
		yield(d)
	}
	if depth > 0 && len(d.parts) == maxCaseParts || d.cost+1 > in.bound { // No line costs less than 1.
		return
	}
	// take goes on if the part fits every input.
	take := func(part *shape, next draft) {
		if in.isHopeless(next) {
			return
		}
		next.parts, next.readers = append(slices.Clip(d.parts), part), slices.Clone(d.readers)
		for i := range next.readers {
			if in.work -= 30; next.readers[i].read(part) == nil {
				return
			}
		}
		in.extend(next, depth, yield)
	}
	for c, next := range d.counts(len(lengths)) {
		in.lists(next, shape{count: c}, depth, take)
	}
	if !slices.ContainsFunc(d.readers, func(r reader) bool { return len(r.rows) == 0 }) {
		var rows []sighting
		for i := range d.readers {
			rows = append(rows, sighting{d.readers[i].rows[0], &d.readers[i]})
		}
		d.lines(rows, take)
	}
	if depth == 0 && slices.ContainsFunc(d.readers, func(r reader) bool { return len(r.rows) > 1 }) {
		d.cost += 5
		in.lists(d, shape{}, depth, take)
		if !slices.ContainsFunc(d.readers, func(r reader) bool { return len(r.rows) < 2 || !r.rows[len(r.rows)-1].mayEnd() }) {
			d.cost -= 4.5
			in.lists(d, shape{spare: 1}, depth, take)
		}
	}
}

// mayEnd reports whether a line looks like the mark after the last case.
func (r row) mayEnd() bool {
	return len(r.tokens) > 0 && !slices.ContainsFunc(r.tokens, func(word string) bool {
		return !slices.Contains([]string{"0", "-1", "END", "end", "#", "*"}, word)
	})
}

// lengths are the ways in which a number n states a length, each with its cost: n, n-1, n+1, 2n and 2n-1.
var lengths = []struct {
	count
	cost float64
}{{}, {count{plus: -1}, 1}, {count{plus: 1}, 1.6}, {count{doubled: true}, 2}, {count{doubled: true, plus: -1}, 2.6}}

// counts yields each count that the draft's tokens offer in so many of those ways, with the draft that pays for it.
func (d draft) counts(ways int) func(func(count, draft) bool) {
	return func(yield func(count, draft) bool) {
		for _, way := range lengths[:ways] {
			for _, way.counter = range d.counters {
				next := d
				if slices.Contains(d.used, way.counter) {
					next.cost += 0.4
				}
				next.cost += way.cost
				next.used = append(slices.Clip(d.used), way.counter)
				if !yield(way.count, next) {
					return
				}
			}
		}
	}
}

// lists offers lists of the next lines: first those with one line for an item, and then those with several.
func (in *inference) lists(d draft, like shape, depth int, take func(*shape, draft)) {
	like.kind, like.slot = list, d.nextSlot
	inner := d
	inner.parts, inner.readers, inner.nextSlot, inner.cost = nil, nil, d.nextSlot+1, d.cost+0.5
	if inner.cost+1 > in.bound {
		return
	}
	var rows []sighting
	roomy := depth < in.nesting
	for i, r := range d.readers {
		length := len(r.rows) - like.spare
		if like.counter != 0 {
			length = like.length(r.latest[like.counter])
		}
		if length < 0 || length > len(r.rows) {
			return
		}
		for _, row := range r.rows[:length] {
			rows = append(rows, sighting{row, &d.readers[i]})
		}
		roomy = roomy && (like.counter == 0 || 3*length <= 2*len(r.rows))
		if length > 0 {
			inner.readers = append(inner.readers, r)
		}
	}
	if in.work -= len(rows); len(rows) == 0 {
		return
	}
	offer := func(item *shape, next draft) {
		whole := like
		whole.parts, next.counters = []*shape{item}, d.counters
		take(&whole, next)
	}
	inner.lines(rows, offer)
	if roomy {
		inner.cost++
		in.extend(inner, depth+1, func(item draft) {
			if len(item.parts) > 1 {
				offer(&shape{kind: group, parts: item.parts}, item)
			}
		})
	}
}
