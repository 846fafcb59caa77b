package standings

import "slices"

// Move is an entrant whose rank or total would change.
type Move struct{ Before, After *Row }

// Recount holds the totals that some entrants would have with other verdicts, by entrant.
type Recount map[int64]Row

// Add counts a part's entrants. It keeps only what ranks them, since a second ranking would double the server's memory.
func (c Recount) Add(part Record) {
	for _, row := range part.Board().Rows {
		row.cells, row.Gains = nil, nil
		c[row.ID] = row
	}
}

// Moves lists whom a recount would move, in their new order.
func (r *Ranking) Moves(recount Recount) (moves []Move) {
	after := slices.Clone(r.Rows)
	for i := range after {
		if row, recounted := recount[after[i].ID]; recounted {
			after[i] = row
		}
	}
	slices.SortFunc(after, r.Rules.order())
	r.Rules.number(after)
	for i := range after {
		row := &after[i]
		if old := r.Find(row.ID); old.Rank != row.Rank || old.Solved != row.Solved || old.Penalty != row.Penalty || old.Score != row.Score {
			moves = append(moves, Move{old, row})
		}
	}
	return moves
}
