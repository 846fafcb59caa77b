package judge_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

func runEveryTest(t *testing.T, problem *problems.Problem, solution problems.Solution, source, want string) judge.SolutionRun {
	t.Helper()
	told := 0
	run, err := sharedJudge(t, "c").RunEveryTest(t.Context(), addFiles(problem, solution.Path, source), solution, func(judge.TestResult) { told++ })
	if err != nil {
		t.Fatal(err)
	}
	var verdicts []judge.Verdict
	for _, test := range run.Tests {
		verdicts = append(verdicts, test.Verdict)
	}
	if got := fmt.Sprintf("%s %t %q %d", run.Verdict, run.OK, verdicts, told); got != want {
		t.Errorf("got %s, want %s (%s)", got, want, run.Reason)
	}
	return run
}

func solutionInC(expected problems.Expectation) problems.Solution {
	return problems.Solution{Program: problems.Program{Path: "a.c"}, Expected: expected}
}

func TestEveryTestRunsAndTheReportIsThatOfVerify(t *testing.T) {
	t.Parallel()
	problem := problemOf("a", "a", "b", "c", "!", "!", "d", "d")
	const echo = "#include <stdio.h>\nint main(void) { int c = getchar(); putchar(c); return c == '!'; }"
	runEveryTest(t, problem, solutionInC(problems.WrongAnswer), echo, `WA true ["AC" "WA" "RTE" "AC"] 4`)
	runEveryTest(t, problem, solutionInC(problems.Accepted), echo, `WA false ["AC" "WA" "RTE" "AC"] 4`)
	runEveryTest(t, problem, solutionInC(problems.Accepted), "int main(", `CE false ["" "" "" ""] 0`)
}

func TestASlowSolutionShowsItsMarginAndStopsAfterThreeTimeouts(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	t.Parallel()
	problem := problemOf("1", "", "2", "", "3", "", "4", "")
	problem.Limits.Time = 200 * time.Millisecond
	const slow = "#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC * 3 / 10); }"
	run := runEveryTest(t, problem, solutionInC(problems.TimeLimitExceeded), slow, `TLE true ["TLE" "TLE" "TLE" ""] 4`)
	if run.Tests[0].CPUMillis < 290 {
		t.Errorf("the run was stopped after %d ms", run.Tests[0].CPUMillis)
	}
}

func TestASolutionMayBeAFunction(t *testing.T) {
	t.Parallel()
	solution := solutionInC(problems.WrongAnswer)
	solution.Function = true
	runEveryTest(t, wordGameSamples(t), solution, "int who(const char *w) { return 1; }", `WA true ["AC" "WA" "AC" "WA" "AC"] 5`)
}
