package derive

import "slices"

// maxComplete bounds the vertices of a complete graph.
const maxComplete = 100

// density is how many edges a graph gets. A count that is chosen by itself seldom makes a graph connected, or both
// simple and dense.
type density int

const (
	anyEdges density = iota
	fewEdges         // a tree, with up to two more edges
	allEdges
)

var densities = []density{anyEdges, anyEdges, anyEdges, fewEdges, fewEdges, allEdges}

// ends returns the first two columns of the lines of a counted list, or nil.
func (f *format) ends(s *shape) (from, to *column) {
	if s.kind != list || s.counter == 0 || s.parts[0].kind != line || len(s.parts[0].parts) < 2 {
		return nil, nil
	}
	return f.columns[s.parts[0].parts[0].slot], f.columns[s.parts[0].parts[1].slot]
}

// findGraphs marks the counters of lists whose lines begin with two numbers that an earlier number bounds.
func (f *format) findGraphs() {
	for _, c := range f.columns {
		if c == nil {
			continue
		}
		from, to := f.ends(c.shape)
		for slot := c.counter - 1; slot > 0; slot-- {
			if edges := f.columns[c.counter]; edges.edgesOf == 0 && from.isVertexOf(slot) && to.isVertexOf(slot) {
				edges.edgesOf = slot
			}
		}
	}
}

func (c *column) isVertexOf(slot int) bool {
	return c != nil && c.places == 0 && c.span.low >= 0 &&
		slices.ContainsFunc(c.neighbours, func(other *neighbour) bool { return other.slot == slot && !other.order[2].seen })
}

// graphNumber returns the count of a graph's edges, or an end of one, if the density fixes it.
func (b *builder) graphNumber(c *column) (value int64, fixed bool) {
	if c.edgesOf != 0 && !b.cautious && b.forcedSlot == 0 {
		n, _ := b.columns[c.edgesOf].value(b.latest[c.edgesOf])
		switch b.density = densities[b.choose("density", len(densities))]; {
		case b.density == fewEdges && n > 0:
			b.tree = true
			return n - 1 + b.between(0, min(2, n/4)), true
		case b.density == allEdges && n > 0 && n <= maxComplete:
			return n * (n - 1) / 2, true
		}
		b.density = anyEdges
	}
	if b.density != allEdges || b.of == nil {
		return 0, false
	}
	from, to := b.ends(b.of.shape)
	if c != from && c != to || !c.isVertexOf(b.columns[b.of.counter].edgesOf) {
		return 0, false
	}
	// The edges are 0-1, 0-2, 1-2, 0-3, and so on.
	low, high := int64(b.index), int64(1)
	for ; low >= high; high++ {
		low -= high
	}
	if c == to {
		low = high
	}
	return min(1, from.span.low) + low, true
}
