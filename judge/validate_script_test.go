package judge_test

import (
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

func TestVerifyRunsChecktestdataScripts(t *testing.T) {
	t.Parallel()
	// Saved as Windows saves it. The input 7 makes it go on for ever.
	problem := addFiles(problemOf("1\n", "", "10\n", "", "7\n", ""), "v.ctd", "\uFEFFINT(1, 9, n) NEWLINE\r\nWHILE(n == 7) END\r\n", "bad.ctd", "INT(1")
	problem.Validators, problem.Limits.ValidationTime = []problems.Program{{Path: "v.ctd"}}, 50*time.Millisecond
	report, err := sharedJudge(t).Verify(t.Context(), problem, func(string) {})
	if err != nil || len(report.InvalidInputs) != 2 || !strings.Contains(report.InvalidInputs[0].Reason, "10 is not between 1 and 9") ||
		!strings.Contains(report.InvalidInputs[1].Reason, "needs more than 50ms") {
		t.Errorf("got %+v, %v", report, err)
	}
	problem.Validators[0].Path = "bad.ctd"
	if _, err = sharedJudge(t).Verify(t.Context(), problem, func(string) {}); err == nil || !strings.Contains(err.Error(), "bad.ctd does not compile:\nline 1, column 6") {
		t.Errorf("got %v", err)
	}
}

func TestASearchIsValidatedByAScript(t *testing.T) {
	slowDerived(t)
	const script = "INT(1, 20, n) NEWLINE REP(n, SPACE) INT(1, 1000) END NEWLINE"
	problem := addFiles(sums(), "v.ctd", script)
	problem.Validators = []problems.Program{{Path: "v.ctd"}}
	found := mustStress(t, problem, wrongIf("most == 1000 && n > 4"), judge.StressOptions{MaxRuns: 1000}, judge.WrongAnswer)
	if !sameTokens(found.Input, "5 1 1 1 1 1000") || found.Unvalidated {
		t.Errorf("got %+v", found)
	}
	addFiles(problem, "v.ctd", script+" ASSERT(n < 5 || undefined == 0)")
	if doubt := mustStress(t, problem, wrongIf("n > 4"), judge.StressOptions{MaxRuns: 30}, "").Doubt; !strings.Contains(doubt.Reason, "a validator failed") {
		t.Errorf("got %+v", doubt)
	}
}
