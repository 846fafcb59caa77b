package solve

import (
	"context"
	"html/template"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/changes"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// placePace is how often a waiting submission's place is looked up. A fixed pace blurs how long others' runs take.
const placePace = time.Second

// watchPlace signals a submission's topic whenever its place in the queue changes, until ctx ends.
func watchPlace(s *kit.Site, ctx context.Context, id int64) {
	for last := -1; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(placePace):
		}
		if place, err := s.Store.PlaceInQueue(ctx, id); err == nil && place != last {
			last = place
			s.Hub.Publish(changes.Submission(id))
		}
	}
}

func linkedCompilerOutput(r *kit.Request, state *judgingState) (template.HTML, error) {
	if state.Judgement == nil || state.Judgement.CompileOutput == "" {
		return "", nil
	}
	submission, code, err := submissionWithCode(r, state.Submission.ID)
	if err != nil {
		return "", err
	}
	var file string
	for _, language := range r.Languages {
		if language.ID == submission.Language {
			file = language.CompiledName(state.problem, code, submission.Function)
		}
	}
	return markup.CompilerOutput(state.Judgement.CompileOutput, file, code), nil
}

// timeChart has a bar for each test that ran. Its measures are percentages of the drawing.
type timeChart struct {
	LimitMillis int64
	LimitY      float64
	Bars        []testTimeBar
}

type testTimeBar struct {
	judge.TestResult
	X, Y, Width, Height, Middle float64
}

// TimeChart is nil unless a test ran out of time.
func (s *judgingState) TimeChart() *timeChart {
	if !slices.ContainsFunc(s.Tests, func(test judge.TestResult) bool { return test.Verdict == judge.TimeLimitExceeded }) {
		return nil
	}
	const limitHeight, tallest, shortest, fewestSlots = 72, 84, 3, 16
	chart := &timeChart{LimitMillis: max(1, s.problem.Limits.Time.Milliseconds()), LimitY: 100 - limitHeight}
	slot := 100 / float64(max(len(s.Tests), fewestSlots))
	for i, test := range s.Tests {
		height := min(max(limitHeight*float64(test.CPUMillis)/float64(chart.LimitMillis), shortest), tallest)
		left := slot * float64(i)
		chart.Bars = append(chart.Bars, testTimeBar{
			TestResult: test, X: left + slot/10, Y: 100 - height, Width: slot * 0.8, Height: height, Middle: left + slot/2,
		})
	}
	return chart
}
