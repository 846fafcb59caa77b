package store

import (
	"context"

	"gorm.io/gorm/clause"

	"github.com/umpire-judge/umpire/judge"
)

// SearchState is how far a search for a failing input has come.
type SearchState string

// Only the last three are stored.
const (
	SearchWaiting   SearchState = "waiting"
	SearchRunning   SearchState = "running"
	SearchFound     SearchState = "found"
	SearchFruitless SearchState = "fruitless"
	SearchFailed    SearchState = "failed"
)

// Search is a search for a small input on which a judged submission fails. All of it is for the contestant to see.
type Search struct {
	JudgementID                  int64 `gorm:"primaryKey;autoIncrement:false"`
	State                        SearchState
	Runs                         int
	Verdict                      judge.Verdict
	Input, Expected, Got, Remark string
}

// Active reports whether the search has yet to end.
func (s *Search) Active() bool {
	return s != nil && (s.State == SearchWaiting || s.State == SearchRunning)
}

// SaveSearch replaces the judgement's earlier search.
func (s *Store) SaveSearch(ctx context.Context, search *Search) error {
	return s.create(ctx, search, clause.OnConflict{UpdateAll: true})
}

// Search finds a judgement's latest finished search.
func (s *Store) Search(ctx context.Context, judgementID int64) (*Search, error) {
	return one[Search](s.read(ctx).Where("judgement_id = ?", judgementID))
}
