package work

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	maxSearches = 20
	// maxSearchInput is the size of the largest input that is tried, in bytes.
	maxSearchInput            = 1 << 10
	searchTime, maxSearchRuns = 10 * time.Second, 2000
	// searchTimeout bounds a whole search, with compiling, shrinking and yielding to submissions.
	searchTimeout = time.Minute
	keptOutput    = 4 << 10
	progressPace  = 200 * time.Millisecond
)

// searches look for a small input on which a contestant's submission fails.
var searches = &Kind{
	Name: "search", Priority: Background, AtOnce: 1, Limit: maxSearches, Run: search,
	ErrBusy: refusal.New(http.StatusTooManyRequests, "why.one_at_a_time").Saying("the user has a search under way"),
	ErrFull: refusal.New(http.StatusServiceUnavailable, "why.full", "Limit", maxSearches).Saying("too many searches wait"),
}

// SearchSubject is signalled when the search for a judgement moves on or ends.
func SearchSubject(judgementID int64) changes.Subject {
	return changes.Subject("search/" + strconv.FormatInt(judgementID, 10))
}

// CanSearch reports whether a problem can be searched. The inputs of an interactive one are its checker's secret.
func (s *Scheduler) CanSearch(problem *problems.Problem) bool {
	return s.RunsPrograms() && judge.CanStress(problem) && !problem.IsInteractive()
}

// StartSearch queues a search, unless the same one is under way. It goes on after ctx has ended.
func (s *Scheduler) StartSearch(ctx context.Context, userID, judgementID, versionID int64, program judge.Submission) error {
	needs, err := s.needsForNewInputs(ctx, program.Language, versionID)
	if err != nil {
		return err
	}
	return s.queues[searches].add(s.lifetime, &entry{
		userID: userID, key: judgementID, subject: SearchSubject(judgementID),
		versionID: versionID, request: Request{Submission: program}, needs: needs,
		ended: func(reply Reply, err error) { s.saveSearch(judgementID, reply, err) },
	})
}

func (s *Scheduler) saveSearch(judgementID int64, reply Reply, failure error) {
	if s.lifetime.Err() != nil {
		return
	}
	record := reply.Search
	if doubt := reply.Doubt; doubt.Count > 0 {
		s.Log.Warn("a search passed over inputs, because a program of the problem is at fault",
			"judgement", judgementID, "inputs", doubt.Count, "reason", doubt.Reason, "input", doubt.Input)
	}
	if failure != nil {
		s.Log.Error("a search failed", "judgement", judgementID, "error", failure)
		record.State = store.SearchFailed
	}
	record.JudgementID = judgementID
	if err := s.Store.SaveSearch(s.lifetime, &record); err != nil {
		s.Log.Error("cannot store a search", "judgement", judgementID, "error", err)
	}
}

// LatestSearch returns the judgement's search, under way or finished, or nil if there is none.
func (s *Scheduler) LatestSearch(ctx context.Context, judgementID int64) (*store.Search, error) {
	if e, underWay := s.queues[searches].lookUp(judgementID); underWay {
		if e.claim == "" && !e.done {
			return &store.Search{State: store.SearchWaiting}, nil
		}
		return &store.Search{State: store.SearchRunning, Runs: e.progress.Done}, nil
	}
	stored, err := s.Store.Search(ctx, judgementID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return stored, err
}

func search(ctx context.Context, j Judge, problem *problems.Problem, request Request, report func(Progress)) (Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	told := time.Now()
	found, err := j.Stress(ctx, problem, judge.Candidate{Submission: &request.Submission}, judge.StressOptions{
		Duration: searchTime, MaxRuns: maxSearchRuns, WrongAnswersOnly: true, MaxInput: maxSearchInput, SeededOnly: true,
		Seed: rand.Uint64(), //nolint:gosec // The runtime seeds it unpredictably.
		Progress: func(runs int) {
			if time.Since(told) >= progressPace {
				told = time.Now()
				report(Progress{Done: runs})
			}
		},
	})
	return Reply{Search: recordOf(found), Doubt: found.Doubt}, err
}

// recordOf leaves out the Diagnostic, which holds the checker's message to organizers.
func recordOf(found judge.Counterexample) store.Search {
	if !found.Found {
		return store.Search{State: store.SearchFruitless, Runs: found.Runs}
	}
	record := store.Search{
		State: store.SearchFound, Runs: found.Runs, Verdict: found.Verdict,
		Input: found.Input, Expected: clip.Bytes(found.Expected, keptOutput), Got: clip.Bytes(found.Got, keptOutput),
	}
	if found.Verdict == judge.WrongAnswer {
		record.Remark = clip.Bytes(found.Detail, keptOutput)
	}
	return record
}
