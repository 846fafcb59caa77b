package work

import (
	"time"

	"github.com/umpire-judge/umpire/internal/clock"
)

// advanceRejudges does the batches that large rejudges leave, also those of an earlier server. After each it rests for
// as long as that took, so other writers find the database free at least half of the time.
func (s *Scheduler) advanceRejudges() {
	for rest := time.Duration(0); clock.Pause(s.lifetime, rest, nil); {
		began := time.Now()
		advanced, err := s.Store.AdvanceRejudges(s.lifetime)
		if err != nil && s.lifetime.Err() == nil {
			s.Log.Error("cannot go on with a rejudge", "error", err)
		}
		if rest = min(time.Since(began), pollInterval); !advanced || err != nil {
			rest = pollInterval
		}
	}
}
