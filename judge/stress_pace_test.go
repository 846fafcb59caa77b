package judge_test

import (
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

const takesAWhile = "int usleep(unsigned); usleep(15000);"

func TestAnInputThatASlowValidatorHasNotSeenProvesNothing(t *testing.T) {
	slowDerived(t)
	// No deriver can learn the rule. On the inputs that break it, the reference loops or the suspect differs.
	problem := addFiles(sums(), "validator.c", afterSumming(takesAWhile+"if (sum % 5 == 0) return 43;"+validSum),
		"right.c", afterSumming("for (volatile int loops = sum % 10 == 0; loops;);"+printSum))
	if found := mustStress(t, problem, wrongIf("sum % 5 == 0"), judge.StressOptions{MaxRuns: 20}, ""); found.Doubt.Count > 0 {
		t.Errorf("got %+v", found)
	}
}

func TestASlowProgramGetsTheDullInputsInTheEnd(t *testing.T) {
	slowDerived(t)
	problem := addRight(addFiles(problemOf("1\n", "0\n"), "v.ctd", "INT(1, 30) NEWLINE"), "right.c", printSum)
	problem.Tests[0].Name, problem.Validators = "sample/1", []problems.Program{{Path: "v.ctd"}}
	if found := mustStress(t, problem, wrongIf("0;"+takesAWhile), judge.StressOptions{}, ""); found.Runs != 29 {
		t.Errorf("got %+v, want a run for each of the other valid inputs", found)
	}
}
