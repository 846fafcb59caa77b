package workshop

import (
	"context"
	"encoding/json"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// RunSolutions runs each solution on the tests for which it has no result. A solution's results are stored as it ends.
func (w *Workshop) RunSolutions(ctx context.Context, job Job) error {
	strength, err := w.Strength(ctx, job.Draft)
	if err != nil {
		return err
	}
	keys := []string{mutantsKey}
	total := 0
	for _, row := range strength.Rows {
		keys, total = append(keys, row.key), total+len(row.missing)
	}
	if err := w.Store.KeepSolutionRuns(ctx, job.Draft.Problem.ID, keys); err != nil {
		return err
	}
	var done atomic.Int64
	advance := func(tests int) { job.Report(int(done.Add(int64(tests))), total) }
	advance(0)
	testKeys := job.Draft.testKeys()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, row := range strength.Rows {
		if len(row.missing) > 0 {
			group.Go(func() error { return w.runRow(ctx, job, row, testKeys, advance) })
		}
	}
	return group.Wait()
}

func (w *Workshop) runRow(ctx context.Context, job Job, row *Row, testKeys []string, advance func(tests int)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	left := len(row.missing)
	run, err := job.Judge.RunEveryTest(ctx, row.problemToRun(job.Draft.Problem), row.Solution, func(judge.TestResult) {
		left--
		advance(1)
	})
	if err != nil {
		return err
	}
	// A signal that stops the server may have reached the program too.
	if err := ctx.Err(); err != nil {
		return err
	}
	advance(left)
	stored := storedRun{Cells: map[string]Cell{}, Report: run.SolutionReport, Set: job.Draft.setKey(testKeys)}
	for _, key := range testKeys {
		if cell, known := row.stored.Cells[key]; known {
			stored.Cells[key] = cell
		}
	}
	if run.Skipped || run.Verdict == judge.CompileError || run.Verdict == judge.JudgeError {
		// The next run tries again.
		run.Tests, stored.Set = nil, ""
	}
	for i, result := range run.Tests {
		// Of two equal tests, the second may have been left out.
		if key := testKeys[row.missing[i]]; result.Verdict != "" || stored.Cells[key].Verdict == "" {
			stored.Cells[key] = Cell{result.Verdict, result.CPUMillis}
		}
	}
	content, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	return w.Store.SaveSolutionRun(ctx, store.SolutionRun{ProblemID: job.Draft.Problem.ID, RunKey: row.key, Content: content})
}

// problemToRun has only the tests that the row is missing.
func (r *Row) problemToRun(whole *problems.Problem) *problems.Problem {
	if r.needsWholeSet(whole) {
		return whole
	}
	part := *whole
	part.Tests, part.Groups = nil, nil
	for _, index := range r.missing {
		test := whole.Tests[index]
		test.Limits = scoring.LimitsOf(whole, test)
		part.Tests = append(part.Tests, test)
	}
	return &part
}
