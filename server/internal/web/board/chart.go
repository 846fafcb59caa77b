package board

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/server/internal/access/visibility"
	"github.com/umpire-judge/umpire/server/internal/standings"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const (
	chartedLeaders = 5
	timeSteps      = 5
	totalSteps     = 8
	// maxSteps bounds the steps of a line, which in practice could be thousands.
	maxSteps = 200
	// lineGap keeps leaders with the same total from covering each other.
	lineGap = 0.6
)

// chart shows the leaders' totals over time. Places are percentages of the plot, from its top left corner.
type chart struct {
	Lines         []chartLine
	Times, Totals []chartTick
	// Freeze is 0 if the chart does not reach one.
	Freeze float64

	from, to time.Time
	top      float64
}

type chartLine struct {
	Number     int
	Name, Path string
	Total      float64
	// X and Y are the place of the last gain.
	X, Y float64
}

type chartTick struct {
	At    float64
	Label string
}

// newChart is nil until the leaders' gains span some time. A running contest's chart ends at the last gain, so that it
// changes only when the board does.
func newChart(results *visibility.Standings, rows []standings.Row, ended bool) *chart {
	rules := results.Rules
	c := &chart{from: rules.Start}
	var leaders []standings.Row
	for _, row := range rows {
		if len(row.Gains) == 0 || len(leaders) == chartedLeaders {
			break
		}
		row = fromStart(row, rules.Start)
		leaders = append(leaders, row)
		c.include(row.Gains)
	}
	if len(leaders) == 0 || c.from.Equal(c.to) {
		return nil
	}
	for i := 0; ended && i < len(leaders); i++ {
		if end := leaders[i].Window.End; end.After(c.to) {
			c.to = end
		}
	}
	c.scale(rules.Start.IsZero())
	if results.Frozen && results.Contest.PersonalMinutes == 0 && !rules.Freeze.After(c.to) {
		c.Freeze = c.x(rules.Freeze)
	}
	for i, row := range leaders {
		c.Lines = append(c.Lines, c.line(i, row))
	}
	return c
}

// fromStart moves a row's times as if its personal window had begun with the contest.
func fromStart(row standings.Row, start time.Time) standings.Row {
	if shift := start.Sub(row.Window.Start); shift != 0 {
		row.Gains, row.Window.End = slices.Clone(row.Gains), row.Window.End.Add(shift)
		for i := range row.Gains {
			row.Gains[i].At = row.Gains[i].At.Add(shift)
		}
	}
	return row
}

func (c *chart) include(gains []standings.Gain) {
	first, last := gains[0], gains[len(gains)-1]
	if c.from.IsZero() || first.At.Before(c.from) {
		c.from = first.At
	}
	if last.At.After(c.to) {
		c.to = last.At
	}
	c.top = max(c.top, last.Total)
}

// scale widens both axes to round numbers. Without a start, there is no contest time, and long steps are shown as dates.
func (c *chart) scale(byDate bool) {
	step := roundStep(c.top / totalSteps)
	count := math.Ceil(c.top / step)
	c.top = count * step
	for i := range int(count) + 1 {
		c.Totals = append(c.Totals, chartTick{c.y(float64(i) * step), kit.Points(float64(i) * step)})
	}
	span := max(c.to.Sub(c.from), time.Minute)
	interval := roundInterval(span / timeSteps)
	c.to = c.from.Add((span + interval - 1).Truncate(interval))
	for at := c.from; !at.After(c.to); at = at.Add(interval) {
		minutes := int(at.Sub(c.from).Minutes())
		label := fmt.Sprintf("%d:%02d", minutes/60, minutes%60)
		if byDate && interval >= 24*time.Hour {
			label = at.UTC().Format("01-02")
		}
		c.Times = append(c.Times, chartTick{c.x(at), label})
	}
}

// roundStep rounds up to 1, 2, 5, 10, 20 and so on.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(max(least, 1))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

func roundInterval(least time.Duration) time.Duration {
	for _, minutes := range []int{1, 2, 5, 10, 15, 30, 60, 120, 360, 720} {
		if interval := time.Duration(minutes) * time.Minute; interval >= least {
			return interval
		}
	}
	return time.Duration(roundStep(least.Hours()/24)) * 24 * time.Hour
}

func (c *chart) x(at time.Time) float64 {
	return math.Round(1e4*at.Sub(c.from).Seconds()/c.to.Sub(c.from).Seconds()) / 100
}

func (c *chart) y(total float64) float64 { return math.Round(1e4*(1-total/c.top)) / 100 }

func (c *chart) line(place int, row standings.Row) chartLine {
	line := chartLine{Number: place + 1, Name: row.Name, Path: "M0 100"}
	stride := max(1, (len(row.Gains)+maxSteps-1)/maxSteps)
	for i := (len(row.Gains) - 1) % stride; i < len(row.Gains); i += stride {
		gain := row.Gains[i]
		line.X, line.Y, line.Total = c.x(gain.At), min(100, c.y(gain.Total)+float64(place)*lineGap), gain.Total
		line.Path += fmt.Sprintf("H%.2fV%.2f", line.X, line.Y)
	}
	line.Path += fmt.Sprintf("H%.2f", cmp.Or(c.Freeze, 100))
	return line
}
