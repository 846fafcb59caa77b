package rowgame

import (
	"context"
	"maps"
	"slices"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// maxDraws bounds the look for a wanted answer, which some parameters never give.
const maxDraws = 300

var narrowestLeads = map[string]int{"Alice": 1, "Bob": -1, "Tie": 0}

func (g Game) generators() []kit.Generator {
	sizeHelp := message.New("help.size", "The length of the row")
	if g.NoTies {
		sizeHelp = message.New("help.even_size", "The length of the row, rounded up to an even number")
	}
	params := []kit.Param{
		kit.IntParam("size", sizeHelp, g.MinSize, g.MaxSize, g.MaxSize),
		kit.IntParam("low", message.New("help.low", "The lowest value"), g.MinValue, g.MaxValue, g.MinValue),
		kit.IntParam("high", message.New("help.high", "The highest value"), g.MinValue, g.MaxValue, g.MaxValue),
		{Name: "shape", Help: message.New("help.row_shape", "How the values are arranged"), Choices: slices.Sorted(maps.Keys(shapes)), Default: "random"},
	}
	if g.Steer != nil {
		params = append(params,
			kit.ChoiceParam("answer", kit.AnswerHelp, "any", "Alice", "Bob", "Tie"),
			kit.ChoiceParam("margin", message.New("help.margin", "By how many points the winner wins"), "any", "one", "wide"))
	}
	return []kit.Generator{
		{Name: "row", Help: message.New("help.row", "Random values in a chosen shape"), Params: params, Make: g.makeRow},
		{
			Name:   "known-tricky",
			Help:   message.New("help.tricky_row", "A short row that is known to expose a common mistake, times a random factor"),
			Params: []kit.Param{kit.ChoiceParam("mistake", kit.MistakeHelp, slices.Sorted(maps.Keys(g.Tricky))...)},
			Make:   g.makeKnownTricky,
		},
	}
}

func (g Game) makeRow(ctx context.Context, source *kit.Rand, values kit.Values) (string, error) {
	low, high := values.Int("low"), values.Int("high")
	if low > high {
		return "", message.New("task.range", "low is %d, which is more than high, %d", low, high)
	}
	for range maxDraws {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		if rows := g.draw(source, values); g.Steer == nil || g.steerToAnswer(rows, values) {
			return rows.input(), nil
		}
	}
	return "", message.New("task.no_row", "found no row with size %d, values from %d to %d, shape %s, answer %s and margin %s",
		values.Int("size"), low, high, values.Choice("shape"), values.Choice("answer"), values.Choice("margin"))
}

func (g Game) draw(source *kit.Rand, values kit.Values) Rows {
	size, low, high := values.Int("size"), values.Int("low"), values.Int("high")
	if g.NoTies {
		size += size % 2
	}
	rows := make(Rows, len(g.Lines))
	for line := range rows {
		rows[line] = make([]int, size)
		for i := range size {
			rows[line][i] = source.Between(low, high)
		}
		shapes[values.Choice("shape")](source, rows[line], low, high)
	}
	if g.NoTies && rows.total()%2 == 0 {
		// This leaves the range only if low equals high, where no total is odd.
		if value := &rows[0][source.Below(size)]; *value > low || *value == g.MaxValue {
			*value--
		} else {
			*value++
		}
	}
	return rows
}

// steerToAnswer reports whether the rows have the wanted answer and margin, after changing them if need be.
func (g Game) steerToAnswer(rows Rows, values kit.Values) bool {
	want, lead := values.Choice("answer"), g.Solve(rows)
	if want == "any" {
		want = winner(lead)
	}
	if winner(lead) == want && values.Choice("margin") == "any" {
		return true
	}
	if values.Choice("margin") == "wide" && want != "Tie" {
		g.Steer(rows, narrowestLeads[want]*g.MaxSize*g.MaxValue, values.Int("low"), values.Int("high"))
		return winner(g.Solve(rows)) == want
	}
	g.Steer(rows, narrowestLeads[want]-lead, values.Int("low"), values.Int("high"))
	return g.Solve(rows) == narrowestLeads[want]
}

func (g Game) makeKnownTricky(_ context.Context, source *kit.Rand, values kit.Values) (string, error) {
	pattern, largest := g.Tricky[values.Choice("mistake")], 1
	for _, value := range slices.Concat(pattern...) {
		largest = max(largest, value, -value)
	}
	factor := source.Between(1, g.MaxValue/largest)
	if g.NoTies && factor%2 == 0 {
		factor--
	}
	rows := make(Rows, len(pattern))
	for line, row := range pattern {
		for _, value := range row {
			rows[line] = append(rows[line], factor*value)
		}
	}
	return rows.input(), nil
}
