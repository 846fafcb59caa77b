package scoring

import (
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestCheckerScoresStayInRange(t *testing.T) {
	problem := &problems.Problem{
		Scoring: true, Tests: []problems.Test{{Name: "secret/1"}, {Name: "secret/2"}},
		Groups: []problems.Group{{Aggregate: problems.Sum, MaxScore: new(20.0)}},
	}
	for score, fails := range map[float64]bool{10: false, 10.5: true} {
		outcome, err := Evaluate(problem, func(int) (Test, error) { return Test{Passed: true, Score: &score}, nil })
		if (err != nil) != fails {
			t.Errorf("%g a test gave %+v, %v", score, outcome, err)
		}
	}
}
