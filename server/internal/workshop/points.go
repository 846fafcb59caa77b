package workshop

import (
	"net/http"
	"reflect"
	"slices"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// HasTestPoints reports whether any test has points of its own.
func (d *Draft) HasTestPoints() bool {
	return slices.ContainsFunc(d.Problem.Tests, func(test problems.Test) bool { return test.Points != nil })
}

// HasOwnLimits reports whether any test has other limits than the problem.
func (d *Draft) HasOwnLimits() bool { return scoring.HasOwnLimits(d.Problem) }

// SplitPoints replaces the scoring by 100 points that the secret tests share. Up to 100 tests get whole points, and the
// last ones get what is left over.
func (d *Draft) SplitPoints() error {
	left := 0
	for _, test := range d.Problem.Tests {
		if !test.IsSample() {
			left++
		}
	}
	if left == 0 {
		return refusal.New(http.StatusConflict, "points.error.no_tests")
	}
	d.scorePerTest()
	partsOfPoint := 1
	for 100*partsOfPoint < left {
		partsOfPoint *= 10
	}
	parts := 100 * partsOfPoint
	for i, test := range d.Problem.Tests {
		if !test.IsSample() {
			share := parts / left
			d.Problem.Tests[i].Points = new(float64(share) / float64(partsOfPoint))
			parts, left = parts-share, left-1
		}
	}
	d.retotal()
	return nil
}

// scorePerTest removes the subtasks, and leaves each test without points.
func (d *Draft) scorePerTest() {
	d.setSubtasks(nil)
	d.Problem.Groups, d.Problem.Scoring = scoring.PerTestGroups(0), true
}

// SetPoints gives tests points of their own. In a problem without scoring, that starts scoring by test.
func (d *Draft) SetPoints(inputs []string, points float64) error {
	if !d.Problem.Scoring && len(d.TestGroups()) == 0 {
		d.scorePerTest()
	}
	err := d.changeTests(inputs, func(test *problems.Test) error {
		switch {
		case test.IsSample(): // so that "all tests" can be chosen
		case !d.addsUp(*test):
			return refusal.New(http.StatusConflict, "points.error.subtask", "Name", test.Name)
		default:
			test.Points = &points
		}
		return nil
	})
	if err == nil && !d.HasTestPoints() {
		err = refusal.New(http.StatusConflict, "points.error.no_tests")
	}
	d.retotal()
	return err
}

// SetLimits gives tests limits of their own. A zero limit leaves it to the subtask or the problem.
func (d *Draft) SetLimits(inputs []string, limits problems.OwnLimits) error {
	return d.changeTests(inputs, func(test *problems.Test) error {
		test.Limits = limits
		return nil
	})
}

func (d *Draft) changeTests(inputs []string, change func(*problems.Test) error) error {
	for _, input := range inputs {
		index, err := d.TestIndex(input)
		if err == nil {
			err = change(&d.Problem.Tests[index])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addsUp reports whether a test's points are added to its neighbours', and not given for a subtask as a whole.
func (d *Draft) addsUp(test problems.Test) bool {
	subtasks, simple := d.Subtasks()
	return d.Problem.Scoring && (!simple || len(subtasks) == 0) && scoring.GroupOf(d.Problem, test).Aggregate == problems.Sum
}

// retotal lets the most that each group can get follow its tests' points. Otherwise a right solution could fall short of
// the full score, or a wrong one reach it.
func (d *Draft) retotal() {
	if !d.HasTestPoints() {
		return
	}
	best, err := scoring.Evaluate(d.Problem, func(int) (scoring.Test, error) { return scoring.Test{Passed: true}, nil })
	if err != nil {
		return // The checker gives the scores.
	}
	for i, group := range d.Problem.Groups {
		if score, hasTests := best.GroupScores[group.Name]; hasTests && group.MaxScore != nil && !group.Ignored {
			d.Problem.Groups[i].MaxScore = &score
		}
	}
}

// testsWithoutPoints counts those that were added after the points were given out. A solution that fails only on them
// would get the full score.
func (d *Draft) testsWithoutPoints() (count int) {
	if !d.HasTestPoints() && (d.Problem.Checker != nil || !d.ScoresPerTest()) {
		return 0
	}
	for _, test := range d.Problem.Tests {
		group := scoring.GroupOf(d.Problem, test)
		if !test.IsSample() && test.Points == nil && group.Aggregate == problems.Sum && group.TestScore == 0 {
			count++
		}
	}
	return count
}

// ScoresPerTest reports whether the problem's score is just the sum of its tests' points.
func (d *Draft) ScoresPerTest() bool {
	total, _ := d.Problem.MaxScore()
	return d.Problem.Scoring && reflect.DeepEqual(d.Problem.Groups, scoring.PerTestGroups(total))
}
