package standings

// Medal is named by the message "awards.MEDAL".
type Medal string

// Medals lists them from the best.
var Medals = [...]Medal{"gold", "silver", "bronze"}

// Prizes are what a contest gives out. The zero value gives nothing.
type Prizes struct {
	// Medals says how many of each kind there are. With Percent, each is a share of the official entrants who have scored.
	Medals  [len(Medals)]int `json:"medals"`
	Percent bool             `json:"percent"`
	// Categories gives each category a winner.
	Categories bool `json:"categories"`
}

// DefaultPrizes has the medals of the World Finals.
var DefaultPrizes = Prizes{Medals: [...]int{4, 4, 4}, Categories: true}

// Award is what one entrant gets. The zero value is nothing.
type Award struct {
	Medal Medal
	// Category is the one that the entrant wins.
	Category string
}

// Awards finds who gets something on a board, by entrant. Only an official entrant who has scored can. Those who tie
// all get the better award, and leave as many fewer of the next.
func (p Prizes) Awards(board Board) map[int64]Award {
	if p == (Prizes{}) {
		return nil
	}
	awards, lastRanks, bestRanks := map[int64]Award{}, p.lastRanks(board), map[string]int{}
	for i := range board.Rows {
		row := &board.Rows[i]
		if !row.Contends() {
			continue
		}
		var award Award
		for kind, last := range lastRanks {
			if row.Rank <= last {
				award.Medal = Medals[kind]
				break
			}
		}
		if best, taken := bestRanks[row.Category]; p.Categories && (!taken || best == row.Rank) {
			bestRanks[row.Category], award.Category = row.Rank, row.Category
		}
		if award != (Award{}) {
			awards[row.ID] = award
		}
	}
	return awards
}

// awarded is the result of Awards for some prizes.
type awarded struct {
	prizes Prizes
	awards map[int64]Award
}

// Awards keeps its last result, since each viewer's row asks for it. Do not change the map.
func (r *Ranking) Awards(prizes Prizes) map[int64]Award {
	if r.whole != nil {
		return r.whole.Awards(prizes)
	}
	last := r.awarded.Load()
	if last == nil || last.prizes != prizes {
		last = &awarded{prizes, prizes.Awards(r.Board)}
		r.awarded.Store(last)
	}
	return last.awards
}

// Contends reports whether the entrant can get an award.
func (r *Row) Contends() bool { return !r.Unofficial && len(r.Gains) > 0 }

// lastRanks has the lowest rank that gets each medal. Shares are added up before they are rounded up, so that the
// rounding adds less than one medal in all.
func (p Prizes) lastRanks(board Board) (last [len(Medals)]int) {
	contenders, sum := 0, 0
	for i := range board.Rows {
		if board.Rows[i].Contends() {
			contenders++
		}
	}
	for kind, number := range p.Medals {
		if sum += number; p.Percent {
			last[kind] = (sum*contenders + 99) / 100
		} else {
			last[kind] = sum
		}
	}
	return last
}
