package solve

import (
	"cmp"
	"html/template"
	"slices"

	"github.com/umpire-judge/umpire/internal/scoring"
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
	// Mixed is set if some tests have other limits. Each bar is then a share of its own test's.
	Mixed  bool
	LimitY float64
	Bars   []testTimeBar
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
	factor := cmp.Or(s.Judgement, &store.Judgement{}).TimeFactor
	chart := &TimeChart{LimitMillis: max(1, scoring.Stretched(s.problem.Limits.Time, factor).Milliseconds()), LimitY: 100 - limitHeight}
	chart.Mixed = scoring.HasOwnLimits(s.problem)
	limits := map[string]int64{}
	for _, test := range s.problem.Tests {
		limits[test.Name] = scoring.Stretched(scoring.LimitsOf(s.problem, test).Time, factor).Milliseconds()
	}
	slot := 100 / float64(max(len(s.Tests), fewestSlots))
	for i, test := range s.Tests {
		height := min(max(limitHeight*float64(test.CPUMillis)/float64(cmp.Or(limits[test.Name], chart.LimitMillis)), shortest), tallest)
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
	// Standing is "counts", or why it does not: late, organizer, outsider, ignored, disqualified, replaced or removed.
	Standing string
	// Received is the window of the submission's entrant.
	Received store.Window
}

// Minute is the contest time of the receipt.
func (c receipt) Minute() int { return c.Received.Minute(c.Submission.CreatedAt) }

// IsLate reports whether a homework's submission missed its author's deadline.
func (c receipt) IsLate() bool {
	return c.Contest.Late().Covers(c.Received.Window, c.Submission.CreatedAt)
}

func receiptFor(r *kit.Request, submission *store.Submission) (shown receipt, err error) {
	shown.Submission = submission
	if shown.ContestFrame, err = r.OpenContestByID(submission.ContestID, "submissions"); err == nil {
		shown.Standing, shown.Received, err = r.Contests.Standing(r.Ctx, shown.Contest, submission)
	}
	return shown, err
}
