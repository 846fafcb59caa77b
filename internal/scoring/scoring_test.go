package scoring

import (
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

var names = []string{"sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2", "secret/b/3"}

// subtasks has a sample that is ignored, a for 40 points and b for 60.
func subtasks(change func(root, secret, a, b *problems.Group)) *problems.Problem {
	problem := &problems.Problem{Scoring: true, Groups: []problems.Group{
		{Aggregate: problems.Sum, Continue: true, MaxScore: new(100.0)},
		{Name: "sample", Aggregate: problems.Sum, Ignored: true},
		{Name: "secret", Aggregate: problems.Sum, Continue: true, Accept: problems.IfAny},
		{Name: "secret/a", Aggregate: problems.Minimum, TestScore: 40, MaxScore: new(40.0)},
		{Name: "secret/b", Aggregate: problems.PassFail, MaxScore: new(60.0)},
	}}
	for _, name := range names {
		problem.Tests = append(problem.Tests, problems.Test{Name: name})
	}
	if change != nil {
		change(&problem.Groups[0], &problem.Groups[2], &problem.Groups[3], &problem.Groups[4])
	}
	return problem
}

// evaluate reads a letter for each test: pass, fail, half a share, or the score 7. It blanks those that did not run.
func evaluate(problem *problems.Problem, results string) (Total, string, error) {
	ran := []byte(strings.Repeat("-", len(results)))
	total, err := Evaluate(problem, func(test int) (Test, error) {
		ran[test] = results[test]
		return map[byte]Test{'p': {Passed: true}, 'h': {Passed: true, Share: new(0.5)}, '7': {Passed: true, Score: new(7.0)}}[results[test]], nil
	})
	return total, string(ran), err
}

func TestEvaluate(t *testing.T) {
	passFail := subtasks(nil)
	passFail.Scoring, passFail.Groups = false, nil
	lenient := subtasks(nil)
	lenient.Scoring = false
	aggregate := func(how problems.Aggregate, testScore float64) *problems.Problem {
		return subtasks(func(_, _, _, b *problems.Group) { b.Aggregate, b.TestScore, b.Continue = how, testScore, true })
	}
	requiring := func(name string) *problems.Problem {
		return subtasks(func(_, _, _, b *problems.Group) { b.Requires = []string{name} })
	}
	for name, c := range map[string]struct {
		problem      *problems.Problem
		results, ran string
		score        float64
		failure      int
	}{
		"all pass":                  {passFail, "pppppp", "pppppp", 100, -1},
		"the first failure decides": {passFail, "ppfpfp", "ppf---", 0, 2},
		"any accepted, pass-fail":   {lenient, "pppfpp", "pppf--", 100, -1},
		"a subtask stops, not all":  {subtasks(nil), "pfpppp", "pf-ppp", 60, 1},
		"the sample is ignored":     {subtasks(nil), "fppppp", "fppppp", 100, -1},
		"and decides no verdict":    {subtasks(nil), "fpppfp", "fpppf-", 40, 4},
		"no subtask":                {subtasks(nil), "pfpfpp", "pf-f--", 0, 1},
		"a share":                   {subtasks(nil), "pphppp", "pphppp", 80, -1},
		"a score":                   {subtasks(nil), "p7pppp", "p7pppp", 67, -1},
		"sum":                       {aggregate(problems.Sum, 20), "pppfph", "pppfph", 70, 3},
		"average":                   {aggregate(problems.Average, 60), "pppfpp", "pppfpp", 80, 3},
		"a full maximum":            {aggregate(problems.Maximum, 60), "pppfpf", "pppfpf", 100, -1},
		"a requirement":             {requiring("secret/a"), "ppfppp", "ppf---", 0, 2},
		"the sample is required":    {requiring("sample"), "fppppp", "fpp---", 40, 0},
		"an empty requirement":      {requiring("secret/none"), "pppppp", "pppppp", 100, -1},
		"a rejected root":           {subtasks(func(_, secret, _, _ *problems.Group) { secret.Accept = problems.IfAll }), "pppfpp", "pppf--", 0, 3},
		"a reject score":            {subtasks(func(_, _, a, _ *problems.Group) { a.RejectScore = 1 }), "pfpppp", "pf-ppp", 61, 1},
		"thirds": {subtasks(func(_, _, a, b *problems.Group) {
			a.TestScore, b.Aggregate, b.TestScore = 99, problems.Sum, 1.0/3
		}), "pppppp", "pppppp", 100, -1},
	} {
		total, ran, err := evaluate(c.problem, c.results)
		if err != nil || ran != c.ran || total.Score != c.score || total.Failure != c.failure {
			t.Errorf("%s: ran %s, got %+v, %v", name, ran, total, err)
		}
	}
}

func TestAnExcessiveScoreIsAnError(t *testing.T) {
	problem := subtasks(func(_, _, a, _ *problems.Group) { a.TestScore, a.TestScoreIsMax = 5, true })
	if _, _, err := evaluate(problem, "p7pppp"); err == nil || !strings.Contains(err.Error(), "secret/a/1: the checker gave the score 7") {
		t.Errorf("got %v", err)
	}
}

func TestSubtasksAreOnlyWhatAddsUp(t *testing.T) {
	if got := Subtasks(subtasks(nil)); len(got) != 2 || got[0].Name != "secret/a" || got[1].Name != "secret/b" {
		t.Errorf("got %+v", got)
	}
	if got := Subtasks(subtasks(func(_, secret, _, _ *problems.Group) { secret.Aggregate = problems.Minimum })); got != nil {
		t.Errorf("got %+v", got)
	}
}
