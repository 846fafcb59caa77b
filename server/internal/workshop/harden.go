package workshop

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// LeastShare is the shortest search that is worth compiling a program for.
const LeastShare = time.Second

// Suspect is a program that hardening tries to catch: one of the draft's solutions, or a submission.
type Suspect struct {
	Solution   string `json:"solution,omitempty"`
	Submission int64  `json:"submission,omitempty"`
	Author     string `json:"author,omitempty"`
	// Copies counts the other submissions with the same source.
	Copies int `json:"copies,omitempty"`
	// Mutants is set if the suspect is not the Solution itself, but so many of its mutants.
	Mutants int `json:"mutants,omitempty"`
}

// Hunt is how the search went for one suspect.
type Hunt struct {
	Suspect
	Runs   int  `json:"runs"`
	Caught bool `json:"caught"`
	// Obstacle says why the suspect could not be run.
	Obstacle string          `json:"obstacle,omitempty"`
	Message  message.Message `json:"message,omitzero"`
	// Exhausted is set if there was no new input left.
	Exhausted bool        `json:"exhausted,omitempty"`
	Doubt     judge.Doubt `json:"doubt,omitzero"`
}

// AcceptedSuspects lists those of the submissions that are fully accepted, in the opposite order, and identical ones once.
func (w *Workshop) AcceptedSuspects(ctx context.Context, submissions []store.SubmissionSummary) (suspects []Suspect, err error) {
	solves := slices.DeleteFunc(slices.Clone(submissions), func(s store.SubmissionSummary) bool { return !IsSolve(s) })
	slices.Reverse(solves)
	sources, err := w.bySource(ctx, solves)
	for _, same := range sources {
		suspects = append(suspects, Suspect{Submission: same[0].ID, Author: same[0].Username, Copies: len(same) - 1})
	}
	return suspects, err
}

// bySource puts identical submissions together, and keeps their order. A contest's terms are a part of that: a source
// that is right with an exam's files is wrong on the streams.
func (w *Workshop) bySource(ctx context.Context, submissions []store.SubmissionSummary) (sources [][]store.SubmissionSummary, err error) {
	indexes := map[string]int{}
	for _, submission := range submissions {
		program, err := w.Catalog.Program(ctx, submission.ID, submission.Language, submission.Function)
		if err != nil {
			return nil, err
		}
		key := keyOf(program)
		if _, seen := indexes[key]; !seen {
			indexes[key], sources = len(sources), append(sources, nil)
		}
		sources[indexes[key]] = append(sources[indexes[key]], submission)
	}
	return sources, nil
}

// Harden searches for an input that catches each suspect, and stores each finding at once. The suspects get equal
// shares of the time, and what the caught ones leave is shared again among the rest.
func (w *Workshop) Harden(ctx context.Context, job Job, suspects []Suspect, total time.Duration, seed uint64) ([]Hunt, error) {
	hunts := make([]Hunt, len(suspects))
	var open []*Hunt
	for i, suspect := range suspects {
		hunts[i].Suspect, open = suspect, append(open, &hunts[i])
	}
	began := time.Now()
	defer reportSeconds(job, total)()
	for left := total; len(open) > 0 && left >= LeastShare*time.Duration(len(open)); left = total - time.Since(began) {
		options := judge.StressOptions{Duration: left / time.Duration(len(open)), Seed: seed, AllTests: true}
		for _, hunt := range open {
			if err := w.hunt(ctx, job, hunt, options); err != nil {
				return hunts, err
			}
		}
		open = slices.DeleteFunc(open, func(hunt *Hunt) bool { return hunt.Caught || hunt.Exhausted || hunt.Obstacle != "" })
		seed++
	}
	return hunts, nil
}

// reportSeconds moves the progress bar with the clock.
func reportSeconds(job Job, total time.Duration) (stop func()) {
	all := int(total.Seconds())
	return eachSecond(func(seconds int) { job.Report(min(seconds, all), all) })
}

func eachSecond(tick func(seconds int)) (stop func()) {
	ticker, stopped := time.NewTicker(time.Second), make(chan struct{})
	go func() {
		defer ticker.Stop()
		for seconds := 0; ; seconds++ {
			tick(seconds)
			select {
			case <-ticker.C:
			case <-stopped:
				return
			}
		}
	}()
	return func() { stopped <- struct{}{} }
}

func (w *Workshop) hunt(ctx context.Context, job Job, hunt *Hunt, options judge.StressOptions) error {
	candidate, err := w.candidate(ctx, job.Draft, hunt.Suspect)
	if err != nil {
		return err
	}
	began := time.Now()
	found, err := job.Judge.Stress(ctx, job.Draft.Problem, candidate, options)
	hunt.Runs, hunt.Doubt = hunt.Runs+found.Runs, cmp.Or(hunt.Doubt, found.Doubt)
	if _, notCompiled := errors.AsType[*judge.NotCompiledError](err); notCompiled || judge.IsMachineFault(err) {
		hunt.Obstacle, hunt.Message = excerptOf(err.Error()).Start, message.Of(err)
		return nil
	}
	if err != nil || !found.Found {
		hunt.Exhausted = err == nil && time.Since(began) < options.Duration
		return err
	}
	hunt.Caught = true
	return w.addFinding(context.WithoutCancel(ctx), job.Draft, hunt.Suspect, found)
}

func (w *Workshop) candidate(ctx context.Context, draft *Draft, suspect Suspect) (judge.Candidate, error) {
	if suspect.Submission == 0 {
		index := slices.IndexFunc(draft.Problem.Solutions, func(s problems.Solution) bool { return s.Path == suspect.Solution })
		if index < 0 {
			return judge.Candidate{}, message.New("task.no_solution", "the draft has no solution %s", suspect.Solution)
		}
		return judge.Candidate{Solution: &draft.Problem.Solutions[index]}, nil
	}
	submission, err := w.Store.Submission(ctx, store.SubmissionFilter{}, suspect.Submission)
	if err != nil {
		return judge.Candidate{}, err
	}
	program, err := w.Catalog.Program(ctx, submission.ID, submission.Language, submission.Function)
	return judge.Candidate{Submission: &program}, err
}
