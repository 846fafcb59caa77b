package rowgame

import (
	"iter"
	"maps"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

func (g Game) search() kit.Search {
	return kit.Search{MinSize: g.MinSize, MaxSize: g.MaxSize, ReadableSize: 30, Vary: g.vary, LargePercent: 55, Simpler: g.simpler}
}

// plainest is the value that is easiest to read.
func (g Game) plainest() int { return max(g.MinValue, 0) }

// vary often keeps the values close together, since ties are where mistakes hide.
func (g Game) vary(source *kit.Rand, size int) kit.Args {
	reach := kit.Pick(source, []int{2, 5, 9, 30, g.MaxValue})
	args := planRow(message.Message{}, size, between(max(g.MinValue, -reach), min(g.MaxValue, g.plainest()+reach))).Args
	if source.Below(3) == 0 {
		args["shape"] = kit.Pick(source, slices.Sorted(maps.Keys(shapes)))
	}
	return args
}

func (g Game) simpler(input string) iter.Seq[string] {
	rows := g.readRows(kit.NewReader(input))
	return func(yield func(string) bool) {
		for _, candidates := range []iter.Seq[Rows]{g.shorter(rows), g.allLower(rows), g.oneLower(rows)} {
			for candidate := range candidates {
				if g.NoTies {
					g.makeTotalOdd(candidate)
				}
				if !yield(candidate.input()) {
					return
				}
			}
		}
	}
}

func (r Rows) changed(change func(row []int) []int) Rows {
	rows := make(Rows, len(r))
	for line, row := range r {
		rows[line] = change(slices.Clone(row))
	}
	return rows
}

// shorter also deletes any two neighbours and both ends, which keeps who moves where.
func (Game) shorter(rows Rows) iter.Seq[Rows] {
	size := len(rows[0])
	return func(yield func(Rows) bool) {
		without := func(from, to int) bool {
			return yield(rows.changed(func(row []int) []int { return slices.Delete(row, from, to) }))
		}
		for from, to := range kit.Stretches(size) {
			if !without(from, to) {
				return
			}
		}
		for from := 1; from+2 <= size; from += 2 {
			if !without(from, from+2) {
				return
			}
		}
		if size > 2 {
			yield(rows.changed(func(row []int) []int { return row[1 : size-1] }))
		}
	}
}

func (g Game) allLower(rows Rows) iter.Seq[Rows] {
	return func(yield func(Rows) bool) {
		for _, divisor := range []int{2 * g.MaxValue, 100, 10, 2} {
			lower := rows.changed(func(row []int) []int {
				for i, value := range row {
					row[i] = g.plainest() + (value-g.plainest())/divisor
				}
				return row
			})
			if !yield(lower) {
				return
			}
		}
	}
}

func (g Game) oneLower(rows Rows) iter.Seq[Rows] {
	return func(yield func(Rows) bool) {
		for line, row := range rows {
			for i, value := range row {
				for _, plainer := range kit.Towards(g.plainest(), value) {
					lower := rows.changed(func(row []int) []int { return row })
					if lower[line][i] = plainer; !yield(lower) {
						return
					}
				}
			}
		}
	}
}

// makeTotalOdd only ever lowers a value, so that shrinking comes to an end.
func (g Game) makeTotalOdd(rows Rows) {
	if largest := slices.Max(rows[0]); rows.total()%2 == 0 && largest > g.MinValue {
		rows[0][slices.Index(rows[0], largest)]--
	}
}
