package derive

import (
	"math"
	"slices"
)

// chooseProbe has the builder put one value beyond its known range, unless all bounds are known.
func (b *builder) chooseProbe(made *attempt) bool {
	var open []attempt
	for _, c := range b.columns {
		if c == nil || c.counter != 0 || c.kind == token && !c.numeric && !c.newWord.seen {
			continue
		}
		for side := range c.span.ends {
			if b.chance(0.03) {
				c.span.ends[side] = end{} // The validator may have refused that input for another reason.
			}
			limit, isSize := int64(largest), c.counts || !c.numeric
			if isSize {
				limit = [2]int64{0, min(max(100, 20*c.span.high), int64(b.room))}[side]
			}
			if !c.numeric && side == 0 {
				limit = -1
			}
			if slices.ContainsFunc(c.neighbours, func(other *neighbour) bool { return !b.allows(&other.order[2*side]) }) {
				continue // An earlier number seems to be the bound.
			}
			// A bound that depends on other numbers is never found, so the probes for it die out.
			if value, more := c.span.probe(side, limit); more && b.chance(1/(1+math.Pow(c.span.refusals[side]/8, 4))) {
				open = append(open, attempt{format: b.format, probed: c, side: side, value: value})
			}
		}
	}
	if len(open) == 0 {
		return false
	}
	*made = pick(b.Rand, open)
	b.forcedSlot, b.forced, b.daring, b.scale = made.probed.slot, made.value, 0, min(b.scale, 4)
	b.tree = b.trees.rate() > b.plain.rate()
	return true
}
