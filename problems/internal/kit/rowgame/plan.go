package rowgame

import (
	"maps"
	"slices"
	"strconv"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// maxShapedSize keeps most tests small where n can be huge, since each site generates and stores them.
const maxShapedSize = 1000

var (
	lowest    = message.New("purpose.lowest", "The lowest values")
	highest   = message.New("purpose.highest", "The highest values")
	manyEqual = message.New("purpose.equal", "Many equal values")
)

// plan starts with short rows, so that a wrong solution is told that it is wrong and not that it is slow. The largest
// come next, so that a slow one does not first crawl through the rest.
func (g Game) plan() []kit.Row {
	return slices.Concat(g.shortRows(), g.largestRows(), g.shapedRows(), g.LastRows)
}

func (g Game) shortRows() []kit.Row {
	plan := []kit.Row{
		planRow(lowest, g.MinSize, between(g.MinValue, g.MinValue)),
		planRow(highest, g.MinSize, between(g.MaxValue, g.MaxValue)),
		planRow(kit.Random, 4, kit.Args{}),
		planRow(kit.Random, 10, kit.Args{}),
		planRow(manyEqual, 12, between(g.MinValue, g.MinValue+2)),
	}
	plan = append(plan, kit.TrickyRows(slices.Sorted(maps.Keys(g.Tricky)))...)
	if g.Steer != nil {
		plan = append(plan, closeGames(7)...)
	}
	return plan
}

func (g Game) largestRows() []kit.Row {
	plan := []kit.Row{
		planRow(highest, g.MaxSize, between(g.MaxValue, g.MaxValue)),
		planRow(lowest, g.MaxSize-1, between(g.MinValue, g.MinValue)),
	}
	if g.Steer != nil {
		return append(closeGames(g.MaxSize), plan...)
	}
	return append(plan, planRow(kit.Random, g.MaxSize, kit.Args{}), planRow(kit.Random, g.MaxSize-3, kit.Args{}))
}

func (g Game) shapedRows() []kit.Row {
	size := min(g.MaxSize, maxShapedSize)
	plan := []kit.Row{planRow(manyEqual, size, between(g.MinValue, g.MinValue+2))}
	for _, shape := range []string{"rising", "falling", "peak", "valley", "extremes", "zigzag", "spike"} {
		plan = append(plan, Shaped(shape, size, kit.Args{}))
	}
	return plan
}

func closeGames(size int) []kit.Row {
	return []kit.Row{
		planRow(message.New("purpose.alice", "Alice wins by one point"), size, kit.Args{"answer": "Alice", "margin": "one"}),
		planRow(message.New("purpose.bob", "Bob wins by one point"), size, kit.Args{"answer": "Bob", "margin": "one"}),
		planRow(message.New("purpose.tie", "A tie"), size, kit.Args{"answer": "Tie"}),
	}
}

// Shaped asks for a row in one of the shapes, given the generator's other arguments.
func Shaped(shape string, size int, args kit.Args) kit.Row {
	args["shape"] = shape
	return planRow(message.New("purpose.shape", "The shape %s", shape), size, args)
}

// WideWin asks for a game that Alice wins by as much as steering gives.
func WideWin(size int) kit.Row {
	return planRow(message.New("purpose.wide", "Alice wins by a wide margin"), size, kit.Args{"answer": "Alice", "margin": "wide"})
}

func between(low, high int) kit.Args {
	return kit.Args{"low": strconv.Itoa(low), "high": strconv.Itoa(high)}
}

func planRow(purpose message.Message, size int, args kit.Args) kit.Row {
	args["size"] = strconv.Itoa(size)
	return kit.Row{Generator: "row", Args: args, Count: 1, Purpose: message.New("purpose.size", "%v, size %d", purpose, size)}
}
