package work

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

const tryoutInterval = 6 * time.Second

// tryouts are the runs before submitting.
var tryouts = &Kind{
	Name: "tryout", Priority: Background, Limit: runtime.NumCPU() + 32, Burst: 20, Interval: tryoutInterval,
	ErrBusy: tooManyRequests("run.error.running", "the user has a run under way", tryoutInterval),
	ErrFull: tooManyRequests("run.error.full", "too many runs are waiting", 30*time.Second),
	Run: func(ctx context.Context, j Judge, problem *problems.Problem, request Request, _ func(Progress)) (Reply, error) {
		options := judge.TryOptions{Blind: request.Blind}
		if request.Input != nil {
			options.Input = new(string(request.Input))
		}
		tryout, err := j.Try(ctx, problem, request.Submission, options)
		if errors.Is(err, judge.ErrNeedsChecker) {
			return Reply{NeedsChecker: true}, nil
		}
		return Reply{Tryout: tryout}, err
	},
}

func tooManyRequests(id, english string, wait time.Duration) error {
	return fmt.Errorf("%w: %w", refusal.New(http.StatusTooManyRequests, id).Saying("%s", english), &ratelimit.ExceededError{RetryAfter: wait})
}

// Try runs a user's program on a version's samples, or on the request's Input, and waits for it. The end of ctx cancels it.
func (s *Scheduler) Try(ctx context.Context, userID, versionID int64, request Request) (judge.Tryout, error) {
	needs, err := s.needsForNewInputs(ctx, request.Submission.Language, versionID)
	if err != nil {
		return judge.Tryout{}, err
	}
	e := &entry{userID: userID, versionID: versionID, request: request, needs: needs}
	if err := s.queues[tryouts].add(ctx, e); err != nil {
		return judge.Tryout{}, err
	}
	if <-e.gone; e.reply.NeedsChecker {
		return judge.Tryout{}, judge.ErrNeedsChecker
	}
	return e.reply.Tryout, e.err
}
