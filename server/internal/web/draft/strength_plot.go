package draft

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// The plot's heights are in pixels and its widths in percent, so that its text keeps its size on a phone.
const (
	plotTop        = 28
	plotShadeTop   = 22
	plotRowHeight  = 34
	plotAxis       = 24
	plotLabelRunes = 28
	// plotLeastWidth keeps the quickest bar in sight.
	plotLeastWidth = 0.6
)

// timePlot sets each solution's slowest test against the time limit. Its scale ends at twice the limit, where runs are
// stopped.
type timePlot struct {
	Limit time.Duration
	// Mixed is set if some tests have other limits. Each bar is then a share of its own test's.
	Mixed bool
	// Bars go from the quickest to the slowest.
	Bars                         []*timeBar
	SlowestRight, FastestTooSlow *timeBar
}

type timeBar struct {
	*workshop.Row
	Millis int64
	// Over is set if the run was stopped, so that it would have taken longer.
	Over bool
	// Percent is of the time limit.
	Percent int64
	Y       int
}

func newTimePlot(rows []*workshop.Row, problem *problems.Problem) timePlot {
	plot := timePlot{Limit: problem.Limits.Time, Mixed: scoring.HasOwnLimits(problem)}
	for _, row := range rows {
		slowest, limit, known := row.Slowest(problem)
		if !known {
			continue
		}
		limitMillis := limit.Milliseconds()
		bar := &timeBar{Row: row, Millis: min(slowest.Millis, 2*limitMillis), Over: slowest.Millis >= 2*limitMillis}
		if slowest.Verdict == judge.TimeLimitExceeded && bar.Millis < limitMillis {
			bar.Millis, bar.Over = limitMillis, true
		}
		bar.Percent = 100 * bar.Millis / limitMillis
		plot.Bars = append(plot.Bars, bar)
	}
	slices.SortStableFunc(plot.Bars, func(a, b *timeBar) int {
		return cmp.Or(cmp.Compare(a.Percent, b.Percent), cmp.Compare(a.Millis, b.Millis))
	})
	for i, bar := range plot.Bars {
		bar.Y = plotTop + i*plotRowHeight
		if bar.IsRight() {
			plot.SlowestRight = bar
		} else if bar.IsTooSlow() && plot.FastestTooSlow == nil {
			plot.FastestTooSlow = bar
		}
	}
	return plot
}

func (p timePlot) Bottom() int { return plotTop + len(p.Bars)*plotRowHeight }

func (p timePlot) Height() int { return p.Bottom() + plotAxis }

// Span is the height of the shade beyond the limit, which starts a little above the bars.
func (p timePlot) Span() int { return p.Bottom() - plotShadeTop }

func (p timePlot) End() time.Duration { return 2 * p.Limit }

// IsTight reports whether a somewhat slower or faster machine could change a verdict.
func (p timePlot) IsTight() bool {
	right, slow := p.SlowestRight, p.FastestTooSlow
	return right != nil && right.Status == workshop.Passes && right.Percent > 50 ||
		slow != nil && slow.Status == workshop.Caught && !slow.Over && slow.Percent >= 100 && slow.Percent < 150
}

func (b *timeBar) Width() string {
	return fmt.Sprintf("%.1f%%", max(plotLeastWidth, float64(b.Percent)/2))
}

// Label is the solution's name, cut so that it leaves room for the time.
func (b *timeBar) Label() string {
	name := []rune(path.Base(b.Path))
	if len(name) > plotLabelRunes {
		return string(name[:plotLabelRunes-1]) + "…"
	}
	return string(name)
}
