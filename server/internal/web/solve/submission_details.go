package solve

import (
	"html/template"
	"slices"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/server/internal/markup"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

func linkedCompilerOutput(r *kit.Request, state *Judging) (template.HTML, error) {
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

// TimeChart has a bar for each test that ran. Its measures are percentages of the drawing.
type TimeChart struct {
	LimitMillis int64
	LimitY      float64
	Bars        []testTimeBar
}

type testTimeBar struct {
	judge.TestResult
	X, Y, Width, Height, Middle float64
}

// TimeChart is nil unless a test ran out of time.
func (s *Judging) TimeChart() *TimeChart {
	if !slices.ContainsFunc(s.Tests, func(test judge.TestResult) bool { return test.Verdict == judge.TimeLimitExceeded }) {
		return nil
	}
	const limitHeight, tallest, shortest, fewestSlots = 72, 84, 3, 16
	chart := &TimeChart{LimitMillis: max(1, s.problem.Limits.Time.Milliseconds()), LimitY: 100 - limitHeight}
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

// receipt says when a submission was received, and whether it counts.
type receipt struct {
	kit.ContestFrame
	Submission *store.Submission
	// Standing is "counts", or why it does not: late, organizer, outsider, ignored, disqualified or removed.
	Standing string
	// Received is the window of the submission's entrant.
	Received store.Window
}

// Minute is the contest time of the receipt.
func (c receipt) Minute() int { return c.Received.Minute(c.Submission.CreatedAt) }

func receiptFor(r *kit.Request, submission *store.Submission) (shown receipt, err error) {
	shown.Submission = submission
	if shown.ContestFrame, err = r.OpenContestByID(submission.ContestID, "submissions"); err == nil {
		shown.Standing, shown.Received, err = r.Contests.Standing(r.Ctx, shown.Contest, submission)
	}
	return shown, err
}
