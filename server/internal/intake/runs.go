package intake

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"strconv"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const (
	maxWaitingRuns = 32
	runBurst       = 20
	runInterval    = 6 * time.Second
)

// Reasons for which a run before submitting is refused, beside a *ratelimit.ExceededError.
var (
	ErrAlreadyRunning = refusal.New(http.StatusTooManyRequests, "run.error.running").Saying("the user has a run under way")
	ErrTooManyRuns    = refusal.New(http.StatusTooManyRequests, "run.error.full").Saying("too many runs are waiting")
)

// RunGate rations the runs before submitting.
type RunGate struct {
	perUser *ratelimit.Limiter
	slots   chan struct{}

	mutex sync.Mutex
	// present holds the users whose run is waiting or under way.
	present map[int64]bool
}

func newRunGate() *RunGate {
	return &RunGate{perUser: ratelimit.New(runBurst, runInterval), slots: make(chan struct{}, runtime.NumCPU()), present: map[int64]bool{}}
}

// Do waits for the user's turn and then does the work, or refuses at once.
func (g *RunGate) Do(ctx context.Context, userID int64, work func() error) error {
	if err := g.enter(userID); err != nil {
		return err
	}
	defer g.leave(userID)
	select {
	case g.slots <- struct{}{}:
		defer func() { <-g.slots }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g *RunGate) enter(userID int64) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	switch {
	case g.present[userID]:
		return fmt.Errorf("%w: %w", ErrAlreadyRunning, &ratelimit.ExceededError{RetryAfter: runInterval})
	case len(g.present) >= cap(g.slots)+maxWaitingRuns:
		return fmt.Errorf("%w: %w", ErrTooManyRuns, &ratelimit.ExceededError{RetryAfter: waitWhenFull})
	}
	if err := g.perUser.Take(strconv.FormatInt(userID, 10)); err != nil {
		return err
	}
	g.present[userID] = true
	return nil
}

func (g *RunGate) leave(userID int64) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	delete(g.present, userID)
}
