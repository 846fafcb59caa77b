package standings

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Compare is negative if a ranks above b, and zero if they tie.
func (r Rules) Compare(a, b *Row) int { return r.Rule.definition().compare(a, b) }

// order is that of the rows: by rank, then by name.
func (r Rules) order() func(a, b Row) int {
	names := collate.New(language.AmericanEnglish)
	return func(a, b Row) int {
		if order := r.Compare(&a, &b); order != 0 {
			return order
		}
		return cmp.Or(names.CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	}
}

func (r Rules) rank(rows []Row) {
	if len(rows) > 1 { // A collator is costly to make.
		slices.SortFunc(rows, r.order())
	}
	r.number(rows)
}

// number gives ranks to rows that are in order.
func (r Rules) number(rows []Row) {
	var previous *Row
	ranked := 0
	for i := range rows {
		row := &rows[i]
		if row.Unofficial {
			continue
		}
		ranked++
		if row.Rank = ranked; previous != nil && r.Compare(previous, row) == 0 {
			row.Rank = previous.Rank
		}
		previous = row
	}
}
