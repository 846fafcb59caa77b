package rowgame

import (
	"slices"

	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// shapes rework a row of random values from low to high.
var shapes = map[string]func(source *kit.Rand, row []int, low, high int){
	"random":  func(*kit.Rand, []int, int, int) {},
	"rising":  func(_ *kit.Rand, row []int, _, _ int) { slices.Sort(row) },
	"falling": func(_ *kit.Rand, row []int, _, _ int) { sortFalling(row) },
	"peak": func(_ *kit.Rand, row []int, _, _ int) {
		slices.Sort(row[:len(row)/2])
		sortFalling(row[len(row)/2:])
	},
	"valley": func(_ *kit.Rand, row []int, _, _ int) {
		sortFalling(row[:len(row)/2])
		slices.Sort(row[len(row)/2:])
	},
	"equal": func(_ *kit.Rand, row []int, _, _ int) {
		for i := range row {
			row[i] = row[0]
		}
	},
	"extremes": func(source *kit.Rand, row []int, low, high int) {
		for i := range row {
			row[i] = low + source.Below(2)*(high-low)
		}
	},
	"zigzag": func(source *kit.Rand, row []int, low, high int) {
		phase := source.Below(2)
		for i := range row {
			if row[i] = low + (row[i]-low)/4; i%2 == phase {
				row[i] = low + high - row[i]
			}
		}
	},
	"comb": func(_ *kit.Rand, row []int, low, high int) {
		for i := range row {
			if row[i] = (low + high) / 2; i%4 == 0 {
				row[i] = high
			}
		}
	},
	"spike": func(source *kit.Rand, row []int, low, high int) {
		for i := range row {
			row[i] = low + (row[i]-low)/len(row)
		}
		row[source.Below(len(row))] = high
	},
}

func sortFalling(row []int) {
	slices.Sort(row)
	slices.Reverse(row)
}
