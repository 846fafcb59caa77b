package standings

// Move is an entrant whose rank or total would change.
type Move struct{ Before, After *Row }

// MovesTo lists whom another ranking of the same entrants moves, in its order.
func (r *Ranking) MovesTo(after *Ranking) (moves []Move) {
	for i := range after.Rows {
		row := &after.Rows[i]
		if old := r.Find(row.ID); old != nil && (old.Rank != row.Rank || old.Solved != row.Solved || old.Penalty != row.Penalty || old.Score != row.Score) {
			moves = append(moves, Move{old, row})
		}
	}
	return moves
}
