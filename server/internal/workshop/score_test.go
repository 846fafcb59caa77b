package workshop

import (
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

func TestScoreWithTestsLeftOut(t *testing.T) {
	keys := []string{"1", "2", "3", "4", "5"}
	timeout := Cell{Verdict: judge.TimeLimitExceeded}
	stored := storedRun{Cells: map[string]Cell{"1": timeout, "2": timeout, "3": timeout, "4": {}, "5": {Verdict: judge.Accepted}}}
	for name, c := range map[string]struct {
		aggregate problems.Aggregate
		fourthIn  string
		want      *Score
	}{
		"a subtask":              {problems.Minimum, "a", &Score{Points: 70}},
		"points for each test":   {problems.Sum, "a", &Score{Points: 70, AtLeast: true}},
		"moved to another group": {problems.Minimum, "b", nil},
	} {
		problem := &problems.Problem{Scoring: true, Groups: groupsOf([]Subtask{{Name: "a", Points: 30}, {Name: "b", Points: 70}})}
		problem.Groups[3].Aggregate, problem.Groups[3].Continue = c.aggregate, true
		for i, group := range []string{"a", "a", "a", c.fourthIn, "b"} {
			problem.Tests = append(problem.Tests, problems.Test{Name: "secret/" + group + "/" + keys[i]})
		}
		row := &Row{stored: stored}
		row.fill(problem, keys, false)
		if got := row.score(problem); (got == nil) != (c.want == nil) || got != nil && *got != *c.want {
			t.Errorf("%s: the score is %v, want %v", name, got, c.want)
		}
		ruled := &Row{stored: stored, Solution: problems.Solution{Rules: []problems.Rule{{Score: &[2]float64{70, 70}}}}}
		if ruled.fill(problem, keys, false); c.want == nil && len(ruled.missing) != len(keys) {
			t.Errorf("%s: a solution with a rule is to run the tests %v, want all", name, ruled.missing)
		}
	}
}
