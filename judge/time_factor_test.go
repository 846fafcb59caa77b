package judge_test

import (
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

func TestATimeFactorMultipliesEveryLimit(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, shellLanguage)
	problem := problemOf("1", "1")
	problem.Limits.Time = 10 * time.Millisecond
	problem.Groups = []problems.Group{{}, {Name: "secret", Limits: problems.OwnLimits{Time: 30 * time.Millisecond}}}
	spin := func(factors map[string]float64, earlier *judge.Earlier) judge.Submission {
		return judge.Submission{Language: "shell", Source: []byte("while :; do :; done"), Earlier: earlier, Terms: judge.Terms{TimeFactors: factors}}
	}
	run := func(submission judge.Submission) judge.Result {
		result, err := j.Run(t.Context(), problem, submission, nil)
		if err != nil || result.Verdict != judge.TimeLimitExceeded {
			t.Fatalf("got %+v, %v", result, err)
		}
		return result
	}
	five := map[string]float64{"shell": 5}
	first := run(spin(five, nil))
	if first.Tests[0].CPUMillis < 150 || first.TimeFactor != 5 {
		t.Errorf("stopped after %d ms of the subtask's 150, with the factor %v", first.Tests[0].CPUMillis, first.TimeFactor)
	}
	if same := run(spin(five, judge.Keep(problem, first))); same.Kept != 1 || same.TimeFactor != 5 {
		t.Errorf("with the same factor, a rejudge gives %+v", same)
	}
	if other := run(spin(map[string]float64{"c": 5}, judge.Keep(problem, first))); other.Kept != 0 || other.TimeFactor != 0 {
		t.Errorf("without the factor, a rejudge gives %+v", other)
	}
	tried, err := j.Try(t.Context(), problem, spin(five, nil), judge.TryOptions{Input: new("1"), Blind: true})
	if err != nil || len(tried.Runs) != 1 || tried.Runs[0].CPUMillis < 150 {
		t.Errorf("a run on an input gives %+v, %v, want 150 ms", tried, err)
	}
}
