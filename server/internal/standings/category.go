package standings

import (
	"slices"
	"sync"
)

// InCategory ranks a category's entrants among themselves, and sums up only their tries. First solves and awards stay
// those of the whole contest. The empty category selects all. The result cannot be updated.
func (r *Ranking) InCategory(category string) *Ranking {
	if category == "" {
		return r
	}
	if kept, found := r.parts.Load(category); found {
		return kept.(*Ranking)
	}
	part := &Ranking{
		Rules: r.Rules, Totals: make([]Total, len(r.Totals)), Organizations: r.Organizations, Categories: r.Categories,
		columns: r.columns, whole: r,
	}
	part.places = sync.OnceValue(part.findPlaces)
	for place, s := range r.sheets {
		if s.row.Category == category {
			part.Rows, part.sheets = append(part.Rows, r.Rows[place]), append(part.sheets, s)
			for _, cell := range s.row.cells {
				part.Totals[cell.Column].add(cell, 1)
			}
		}
	}
	for _, total := range part.Totals {
		part.Solvers = append(part.Solvers, total.Solvers)
	}
	if r.Rules.number(part.Rows); slices.Contains(r.Categories, category) { // Any other word would only take memory.
		r.parts.Store(category, part)
	}
	return part
}
