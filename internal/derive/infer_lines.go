package derive

import (
	"maps"
	"slices"
)

// sighting is a line with the reader that has come to it.
type sighting struct {
	row
	*reader
}

func everywhere(rows []sighting, holds func(sighting) bool) bool {
	return !slices.ContainsFunc(rows, func(s sighting) bool { return !holds(s) })
}

// lines offers the shapes that all these lines have.
func (d draft) lines(rows []sighting, take func(*shape, draft)) {
	d.cost++
	widths := map[int]bool{}
	for _, row := range rows {
		widths[len(row.tokens)] = true
	}
	sorted := slices.Sorted(maps.Keys(widths))
	shortest, longest := sorted[0], sorted[len(sorted)-1]
	spaced := !everywhere(rows, func(s sighting) bool { return !s.isSpaced() })
	if !spaced {
		d.countedLines(rows, shortest, take)
	}
	if !spaced && shortest == longest && longest <= maxFixedTokens {
		d.fixedLines(rows, longest, take)
	}
	if !spaced && len(sorted) > 1 && len(sorted) <= 4 && longest <= maxFixedTokens/2 {
		next, either := d, &shape{kind: choice}
		for _, width := range sorted {
			var part *shape
			part, next = next.tokens(nil, width)
			either.parts = append(either.parts, part)
		}
		next.cost = d.cost + float64(len(sorted)) + 0.5
		if len(sorted) == len(rows) {
			next.cost += 1.5 // No width recurs.
		}
		take(either, next)
	}
	if !spaced && longest > 1 {
		part, next := d.tokens(nil, 0)
		next.cost += 3.5
		take(next.withList(part, count{}))
	}
	if spaced || longest > 1 && everywhere(rows, func(s sighting) bool { return !slices.ContainsFunc(s.tokens, isNumber) }) {
		part, next := d.tokens(nil, 1)
		part.kind, next.cost = text, next.cost+2
		take(part, next)
	}
}

// countedLines offers lines that end in a list, whose counter is on an earlier line or at the start of the same.
func (d draft) countedLines(rows []sighting, shortest int, take func(*shape, draft)) {
	for width := range min(shortest, 3) + 1 {
		part, start := d.tokens(rows, width)
		for c, next := range start.counts(len(lengths)) {
			if everywhere(rows, func(s sighting) bool { return d.lengthAt(s, c) == len(s.tokens)-width }) &&
				!everywhere(rows, func(s sighting) bool { return len(s.tokens) == width }) {
				next.cost += 0.7 + 0.4*float64(width)
				if shortest <= min(3, len(rows)+1) && everywhere(rows, func(s sighting) bool { return len(s.tokens) == shortest }) {
					next.cost += 0.9 // Some small number often equals the width by chance.
				}
				take(next.withList(part, c))
			}
		}
	}
}

// fixedLines offers a line of so many tokens. Its last may be a word whose length is stated, such as a row of a grid.
func (d draft) fixedLines(rows []sighting, width int, take func(*shape, draft)) {
	part, plain := d.tokens(rows, width)
	if width > 0 && !everywhere(rows, func(s sighting) bool { last := s.tokens[width-1]; return isNumber(last) && len(last) < 3 }) {
		for c, next := range plain.counts(1) {
			if c.counter != part.parts[width-1].slot && everywhere(rows, func(s sighting) bool { return d.lengthAt(s, c) == len([]rune(s.tokens[width-1])) }) {
				word := &shape{slot: part.parts[width-1].slot, count: c}
				next.counters = slices.DeleteFunc(slices.Clone(next.counters), func(slot int) bool { return slot == word.slot })
				take(&shape{kind: line, parts: append(slices.Clone(part.parts[:width-1]), word)}, next)
				plain.cost = max(plain.cost, next.cost+1)
			}
		}
	}
	take(part, plain)
}

// lengthAt is the length that a count states for the line which the draft reads next.
func (d draft) lengthAt(s sighting, c count) int {
	if c.counter >= d.nextSlot {
		return c.length(&node{word: s.tokens[c.counter-d.nextSlot]})
	}
	return c.length(s.latest[c.counter])
}

// tokens makes a line. Those of its tokens that are natural numbers in all the rows may count what follows.
func (d draft) tokens(rows []sighting, width int) (*shape, draft) {
	part := &shape{kind: line}
	for i := range width {
		if len(rows) > 0 && everywhere(rows, func(s sighting) bool { return count{}.length(&node{word: s.tokens[i]}) >= 0 }) {
			d.counters = append(slices.Clip(d.counters), d.nextSlot)
		} else if slices.ContainsFunc(rows, func(s sighting) bool { return isNumber(s.tokens[i]) != isNumber(rows[0].tokens[i]) }) {
			d.cost++
		}
		part.parts = append(part.parts, &shape{slot: d.nextSlot})
		d.nextSlot, d.cost = d.nextSlot+1, d.cost+0.5
	}
	return part, d
}

func (d draft) withList(start *shape, c count) (*shape, draft) {
	items := &shape{kind: list, slot: d.nextSlot, count: c, parts: []*shape{{slot: d.nextSlot + 1}}}
	d.nextSlot += 2
	return &shape{kind: line, parts: append(slices.Clip(start.parts), items)}, d
}
