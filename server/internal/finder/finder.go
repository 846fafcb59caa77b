// Package finder searches for small inputs on which contestants' submissions fail, one search at a time.
package finder

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	// MaxSearches bounds those that run or wait.
	MaxSearches = 20
	// MaxInput is the size of the largest input that is tried, in bytes.
	MaxInput = 1 << 10

	searchTime, maxRuns = 10 * time.Second, 2000
	// patience bounds a whole search, with compiling, shrinking and yielding to submissions.
	patience   = time.Minute
	keptOutput = 4 << 10
	// A search tells its watchers of its progress at this pace.
	progressPace = 200 * time.Millisecond
)

// The reasons for which a search is not started.
var (
	ErrOneAtATime = refusal.New(http.StatusTooManyRequests, "why.one_at_a_time").Saying("the user has a search under way")
	ErrFull       = refusal.New(http.StatusServiceUnavailable, "why.full", "Limit", MaxSearches).
			Saying("too many searches wait")
)

// Topic is that of the search for a judgement.
func Topic(judgementID int64) changes.Subject {
	return changes.Subject("search/" + strconv.FormatInt(judgementID, 10))
}

// Request asks for a search.
type Request struct {
	UserID, JudgementID int64
	Problem             *problems.Problem
	Submission          judge.Submission
}

// Finder runs searches. Those under way are dropped when it closes; finished ones are in the store.
type Finder struct {
	store *store.Store
	judge *judge.Judge
	hub   *changes.Hub
	log   *slog.Logger

	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup
	turn    chan struct{}

	mutex sync.Mutex
	// active is keyed by judgement, and busy by user.
	active map[int64]store.Search
	busy   map[int64]bool
}

// New returns a finder, which offers nothing if local is nil.
func New(records *store.Store, local *judge.Judge, hub *changes.Hub, log *slog.Logger) *Finder {
	ctx, stop := context.WithCancel(judge.InBackground(context.Background()))
	return &Finder{
		store: records, judge: local, hub: hub, log: log, ctx: ctx, stop: stop,
		turn: make(chan struct{}, 1), active: map[int64]store.Search{}, busy: map[int64]bool{},
	}
}

// Close ends the searches, and waits for them.
func (f *Finder) Close() {
	f.mutex.Lock()
	f.stop()
	f.mutex.Unlock()
	f.working.Wait()
}

// Offers reports whether a problem can be searched. The inputs of an interactive one are its checker's secret.
func (f *Finder) Offers(problem *problems.Problem) bool {
	return f.judge != nil && judge.CanStress(problem) && !problem.IsInteractive()
}

// Start queues a search, unless the same one is under way.
func (f *Finder) Start(request Request) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	switch _, underWay := f.active[request.JudgementID]; {
	case underWay:
		return nil
	case f.busy[request.UserID]:
		return ErrOneAtATime
	case len(f.active) >= MaxSearches || f.ctx.Err() != nil:
		return ErrFull
	}
	f.busy[request.UserID] = true
	f.active[request.JudgementID] = store.Search{State: store.SearchWaiting}
	f.working.Go(func() { f.work(request) })
	return nil
}

// Latest returns the judgement's search, under way or finished, or nil if there is none.
func (f *Finder) Latest(ctx context.Context, judgementID int64) (*store.Search, error) {
	f.mutex.Lock()
	search, underWay := f.active[judgementID]
	f.mutex.Unlock()
	if underWay {
		return &search, nil
	}
	stored, err := f.store.Search(ctx, judgementID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return stored, err
}

func (f *Finder) work(request Request) {
	defer f.release(request)
	select {
	case f.turn <- struct{}{}:
		defer func() { <-f.turn }()
	case <-f.ctx.Done():
		return
	}
	found, err := f.search(request)
	if f.ctx.Err() != nil {
		return
	}
	record := recordOf(found)
	if err != nil {
		f.log.Error("a search failed", "judgement", request.JudgementID, "error", err)
		record = &store.Search{State: store.SearchFailed}
	}
	record.JudgementID = request.JudgementID
	if err := f.store.SaveSearch(f.ctx, record); err != nil {
		f.log.Error("cannot store a search", "judgement", request.JudgementID, "error", err)
	}
}

func (f *Finder) release(request Request) {
	f.mutex.Lock()
	delete(f.active, request.JudgementID)
	delete(f.busy, request.UserID)
	f.mutex.Unlock()
	f.hub.Publish(Topic(request.JudgementID))
}

func (f *Finder) search(request Request) (found judge.Counterexample, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the search crashed: %v", cause)
		}
	}()
	var told time.Time
	progress := func(runs int) {
		if time.Since(told) < progressPace {
			return
		}
		told = time.Now()
		f.mutex.Lock()
		f.active[request.JudgementID] = store.Search{State: store.SearchRunning, Runs: runs}
		f.mutex.Unlock()
		f.hub.Publish(Topic(request.JudgementID))
	}
	progress(0)
	ctx, cancel := context.WithTimeout(f.ctx, patience)
	defer cancel()
	return f.judge.Stress(ctx, request.Problem, judge.Candidate{Submission: &request.Submission}, judge.StressOptions{
		Duration: searchTime, MaxRuns: maxRuns, WrongAnswersOnly: true, MaxInput: MaxInput, SeededOnly: true, Progress: progress,
		Seed: rand.Uint64(), //nolint:gosec // The runtime seeds it unpredictably.
	})
}

// recordOf leaves out the Diagnostic, which holds the checker's message to organizers.
func recordOf(found judge.Counterexample) *store.Search {
	if !found.Found {
		return &store.Search{State: store.SearchFruitless, Runs: found.Runs}
	}
	record := &store.Search{
		State: store.SearchFound, Runs: found.Runs, Verdict: found.Verdict,
		Input: found.Input, Expected: shortened(found.Expected), Got: shortened(found.Got),
	}
	if found.Verdict == judge.WrongAnswer {
		record.Remark = shortened(found.Detail)
	}
	return record
}

func shortened(text string) string {
	if len(text) > keptOutput {
		text = text[:keptOutput] + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
