package workshop

import (
	"fmt"
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
)

func draftWithTests(count int) *Draft {
	d := &Draft{Problem: &problems.Problem{Tests: []problems.Test{{Name: "sample/1", Input: "sample"}}}}
	for i := range count {
		d.Problem.Tests = append(d.Problem.Tests, problems.Test{Name: fmt.Sprint("secret/", i), Input: fmt.Sprint(i)})
	}
	return d
}

func TestSplitPointsAddUpTo100(t *testing.T) {
	for _, count := range []int{1, 3, 7, 100, 101, 999, MaxTests} {
		d := draftWithTests(count)
		if err := d.SplitPoints(); err != nil {
			t.Fatal(err)
		}
		var points []float64
		for _, test := range d.Problem.Tests[1:] {
			points = append(points, *test.Points)
		}
		all, _ := scoring.Evaluate(d.Problem, func(int) (scoring.Test, error) { return scoring.Test{Passed: true}, nil })
		best, _ := d.Problem.MaxScore()
		if all.Score != 100 || best != 100 || !slices.IsSorted(points) || points[0] <= 0 || points[count-1] > 2*points[0] {
			t.Errorf("%d tests give %g of %g, from %g to %g each", count, all.Score, best, points[0], points[count-1])
		}
	}
	if draftWithTests(0).SplitPoints() == nil {
		t.Error("points were split over no tests")
	}
}

func TestTheTotalFollowsTheTests(t *testing.T) {
	d := draftWithTests(4)
	for i, step := range []struct {
		do   func() error
		want float64
	}{
		{d.SplitPoints, 100},
		{func() error { return d.DeleteTests([]string{"0"}) }, 75},
		{func() error { return d.SetPoints([]string{"sample", "1"}, 40) }, 90},
		{func() error { return d.PlaceTests([]string{"1"}, true, "") }, 50},
	} {
		err := step.do()
		if best, _ := d.Problem.MaxScore(); err != nil || best != step.want || !d.ScoresPerTest() {
			t.Fatalf("step %d: the most is %g, want %g: %v", i, best, step.want, err)
		}
	}
	d.setSubtasks([]Subtask{{Name: "all", Points: 10}})
	if _, simple := d.Subtasks(); !simple || d.HasTestPoints() || d.SetPoints([]string{"2"}, 1) == nil {
		t.Errorf("subtasks did not replace the points: %+v", d.Problem)
	}
}
