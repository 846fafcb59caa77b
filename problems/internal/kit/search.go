package kit

import (
	"context"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

const (
	// The first smallDraws inputs of a search grow to smallSize.
	smallDraws = 48
	smallSize  = 8
)

// Search is how a problem's inputs are searched for a failure. It uses the first generator, whose defaults must give
// the largest random inputs.
type Search struct {
	MinSize, MaxSize int
	// ReadableSize bounds the inputs of a search whose result is meant to be read.
	ReadableSize int
	// Vary returns the arguments for an input of the given size, in any shape.
	Vary func(source *Rand, size int) Args
	// LargePercent is the share of the largest random inputs, once the small and the special ones have been tried.
	LargePercent int
	// Simpler yields inputs that are strictly simpler than a valid one. They need not be valid.
	Simpler func(input string) iter.Seq[string]
}

// SizeSearch is the Search of a problem whose first line is a number from 1 to most, which the parameter "size" bounds.
func SizeSearch(most int) Search {
	return Search{
		MinSize: 1, MaxSize: most, ReadableSize: most, LargePercent: 55,
		Vary: func(_ *Rand, size int) Args { return Args{"size": strconv.Itoa(size)} },
		Simpler: func(input string) iter.Seq[string] {
			size, _, _ := strings.Cut(input, "\n")
			value, _ := strconv.Atoi(size)
			var inputs []string
			for _, lower := range Towards(1, value) {
				inputs = append(inputs, strconv.Itoa(lower)+input[len(size):])
			}
			return slices.Values(inputs)
		},
	}
}

// Draw makes one input of a search. No seed gives the stream of a stored test.
func (d *Definition) Draw(ctx context.Context, seed uint64, number int, readable bool) (string, error) {
	source, search := NewRand(d.ID+" search", seed, 0, number), d.Search
	row := Row{Generator: d.Generators[0].Name}
	vary := func(size int) Args { return search.Vary(source, min(max(size, search.MinSize), search.MaxSize)) }
	switch special := number - smallDraws; {
	case special < 0:
		row.Args = vary(1 + number*smallSize/smallDraws)
	case readable:
		row.Args = vary(source.Between(1, min(smallSize+special*(special/64+1), search.ReadableSize)))
	case special < len(d.Plan):
		row = d.Plan[special]
	case source.Below(100) >= search.LargePercent:
		// Each order of magnitude is as likely as the next.
		scale := 1 << source.Between(2, bits.Len(uint(search.MaxSize)))
		row.Args = vary(source.Between(scale/2, scale))
	}
	return d.Make(ctx, row.Generator, row.Args, source)
}

// Simpler yields the valid ones among the inputs that are simpler than input.
func (d *Definition) Simpler(input string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if d.Validate(input) != nil {
			return
		}
		for simpler := range d.Search.Simpler(input) {
			if simpler != input && d.Validate(simpler) == nil && !yield(simpler) {
				return
			}
		}
	}
}

// Stretches yields the bounds of parts of a sequence, from the halves down to single items.
func Stretches(length int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := 1 << bits.Len(uint(length-1)) / 2; size > 0; size /= 2 {
			for from := 0; from < length; from += size {
				if !yield(from, min(from+size, length)) {
					return
				}
			}
		}
	}
}

// Towards returns numbers from goal up to, but not including, value: the first few, and then ever closer ones.
func Towards(goal, value int) (numbers []int) {
	step := 1
	if value < goal {
		step = -1
	}
	near := goal
	for ; near != value && len(numbers) < 3; near += step {
		numbers = append(numbers, near)
	}
	for gap := value - near; gap != 0; gap /= 2 {
		numbers = append(numbers, value-gap)
	}
	return numbers
}
