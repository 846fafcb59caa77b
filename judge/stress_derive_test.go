package judge_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// afterSumming reads n and n numbers, and then runs a statement, which has n, sum and most.
func afterSumming(statement string) string {
	return `#include <stdio.h>
		#include <stdlib.h>
		int main(int count, char **args) { int n = 0, x, got = 0, most = 0, least = 1; long long sum = 0; scanf("%d", &n);
			for (; scanf("%d", &x) == 1; got++) sum += x, most = x > most ? x : most, least = x < least ? x : least;
			` + statement + "}"
}

const (
	printSum = `printf("%lld\n", sum);`
	// validSum wants 1 to 20 numbers from 1 to the argument, or to 1000.
	validSum = `if (n < 1 || n > 20 || got != n || least < 1 || most > (count > 1 ? atoi(args[1]) : 1000)) return 43; return 42;`
)

func addRight(problem *problems.Problem, name, statement string) *problems.Problem {
	problem.Solutions = append(problem.Solutions, problems.Solution{Program: problems.Program{Path: name}, Expected: problems.Accepted})
	return addFiles(problem, name, afterSumming(statement))
}

// sums has a sample, a secret test, a validator and a right solution, but no generator.
func sums() *problems.Problem {
	problem := addFiles(problemOf("3\n4 1 2\n", "7\n", "4\n731 732 733 734\n", "2930\n"), "validator.c", afterSumming(validSum))
	problem.Tests[0].Name, problem.Validators = "sample/1", []problems.Program{{Path: "validator.c"}}
	return addRight(problem, "right.c", printSum)
}

func wrongIf(condition string) judge.Candidate {
	return judge.Candidate{Submission: &judge.Submission{Language: "c", Source: []byte(afterSumming("sum += " + condition + ";" + printSum))}}
}

func slowDerived(t *testing.T) {
	t.Helper()
	testenv.Slow(t, "compiles several programs")
	t.Parallel()
}

func TestStressDerivesInputsUpToTheValidatorsBounds(t *testing.T) {
	slowDerived(t)
	found := mustStress(t, sums(), wrongIf("most == 1000 && n > 4"), judge.StressOptions{MaxRuns: 1000}, judge.WrongAnswer)
	if !sameTokens(found.Input, "5 1 1 1 1 1000") || found.Expected != "1004\n" || found.Unvalidated || found.Doubt.Count > 0 {
		t.Errorf("got %+v", found)
	}
}

// secretFiles fails a test that touches the secret test.
type secretFiles struct {
	fs.FS
	t *testing.T
}

func (s secretFiles) Open(name string) (fs.File, error) {
	if strings.HasPrefix(name, "secret/2") {
		s.t.Errorf("the search opens %s", name)
	}
	return s.FS.Open(name)
}

func TestOnlyAnOrganizersSearchKnowsTheSecretTests(t *testing.T) {
	slowDerived(t)
	problem, knowsSecret := sums(), wrongIf("n > 1 && most == 734 && sum > 1460 && sum % 734 > 725")
	// Nothing that this search leaves in the judge may reach the next.
	mustStress(t, problem, knowsSecret, judge.StressOptions{AllTests: true, MaxRuns: 1000}, judge.WrongAnswer)
	problem.Files = secretFiles{problem.Files, t}
	problem.Tests[1].ValidatorArgs = map[string][]string{"": {"0"}}
	for _, options := range []judge.StressOptions{{MaxRuns: 30}, {MaxRuns: 30, SeededOnly: true, AllTests: true}} {
		if found := mustStress(t, problem, knowsSecret, options, ""); found.Runs < 30 {
			t.Errorf("got %+v", found)
		}
	}
	if problem.Tests = problem.Tests[1:]; judge.CanStress(problem) {
		t.Error("a contestant can search without a sample")
	}
}

func TestASearchBorrowsNoConstantFromTheProblemsOwnCode(t *testing.T) {
	slowDerived(t)
	problem := addFiles(problemOf("abc\n", "0\n"), "v.ctd", `REGEX("[a-c]{1,20}") NEWLINE`,
		"include/umpire-append", `int isHidden(char *word) { return !__builtin_strcmp(word, "cabbbacacbaacb"); }`)
	problem.Tests[0].Name, problem.Validators = "sample/1", []problems.Program{{Path: "v.ctd"}}
	problem.Include = map[string]string{"default": "include"}
	spy := wrongIf(`({ int isHidden(char *); char word[99]; scanf("%s", word); isHidden(word); })`)
	mustStress(t, addRight(problem, "right.c", printSum), spy, judge.StressOptions{MaxRuns: 60, SeededOnly: true}, "")
}

func TestStressWithoutAValidatorNeedsTwoRightSolutions(t *testing.T) {
	slowDerived(t)
	problem, wrong := sums(), wrongIf("most > 100 && most < 700")
	problem.Validators = nil
	refused := func(options judge.StressOptions) {
		t.Helper()
		if _, err := sharedJudge(t, "c").Stress(t.Context(), problem, wrong, options); !errors.Is(err, judge.ErrNoGenerators) {
			t.Errorf("with %d right solutions and %+v, got %v", len(problem.Solutions), options, err)
		}
	}
	refused(judge.StressOptions{AllTests: true})
	addRight(problem, "second.c", ";"+printSum)
	refused(judge.StressOptions{})
	found := mustStress(t, problem, wrong, judge.StressOptions{AllTests: true, MaxRuns: 500}, judge.WrongAnswer)
	if !found.Unvalidated || !strings.HasPrefix(found.Input, "3\n") {
		t.Errorf("got %+v, want an unvalidated input that is no shorter than the tests", found)
	}
}

func TestFaultsOfTheProblemsProgramsAreReportedAndNotFound(t *testing.T) {
	slowDerived(t)
	brokenReference := sums()
	brokenReference.Solutions = nil
	wrong := wrongIf("n > 4")
	for reason, problem := range map[string]*problems.Problem{
		"the right solutions disagree: second.c gets WA": addRight(sums(), "second.c", "sum += n > 4;"+printSum),
		"a validator failed":                             addFiles(sums(), "validator.c", afterSumming("if (n > 4) __builtin_trap();"+validSum)),
		"the reference":                                  addRight(brokenReference, "right.c", "if (n > 4) return 3;"+printSum),
	} {
		if doubt := mustStress(t, problem, wrong, judge.StressOptions{MaxRuns: 30}, "").Doubt; !strings.Contains(doubt.Reason, reason) || doubt.Input == "" {
			t.Errorf("got %+v, want %q", doubt, reason)
		}
	}
}

func TestAValidatorThatRefusesTheTestsIsNamedAsTheCause(t *testing.T) {
	slowDerived(t)
	problem := addFiles(sums(), "v.ctd", "INT(100, 200)")
	problem.Files, problem.Validators = secretFiles{problem.Files, t}, []problems.Program{{Path: "v.ctd"}}
	_, err := sharedJudge(t, "c").Stress(t.Context(), problem, wrongIf("1"), judge.StressOptions{})
	wantPhrases(t, err, "own tests, such as sample/1: line 1, column 1: 3 is not between 100 and 200")
}

func TestAnExceptionOfAValidatorIsAFaultOnlyIfNoInputShouldCauseIt(t *testing.T) {
	slowDerived(t)
	for statement, isFault := range map[string]bool{"misspelt()": true, "int('x')": false} {
		problem := addFiles(sums(), "v.py", "if sum(map(int, open(0).read().split()[1:])) % 2: "+statement+"\nraise SystemExit(42)\n")
		problem.Validators = append(problem.Validators, problems.Program{Path: "v.py"})
		doubt := mustStress(t, problem, wrongIf("sum % 2"), judge.StressOptions{MaxRuns: 6}, "").Doubt
		if strings.Contains(doubt.Reason, "a validator failed") != isFault {
			t.Errorf("%s gives %+v", statement, doubt)
		}
	}
}

func TestDerivedInputsFollowTheCheckerAndTheGroups(t *testing.T) {
	slowDerived(t)
	// Any answer is right that has the sum's last digit.
	problem := checkedBy(sums(), `read got; read want < "$2"; [ $((got % 10)) = $((want % 10)) ] && exit 42; exit 43`)
	addRight(problem, "second.c", "sum += 10;"+printSum)
	small := problems.Test{Name: "secret/small/1", Input: "secret/1.in", Answer: "secret/1.ans", ValidatorArgs: map[string][]string{"": {"9"}}}
	problem.Tests[1].Name, problem.Tests[1].ValidatorArgs = "secret/large/1", map[string][]string{"": {"800"}}
	problem.Tests = append(problem.Tests, small)
	options := judge.StressOptions{AllTests: true, MaxRuns: 40}
	// The sample's validator would take a number over 800, but no group's does.
	if found := mustStress(t, problem, wrongIf("most > 800 ? 1 : 20"), options, ""); found.Doubt.Count > 0 {
		t.Errorf("got %+v", found)
	}
	if found := mustStress(t, problem, wrongIf("most > 9"), options, judge.WrongAnswer); found.Input != "1\n10\n" || found.Group != "secret/large" {
		t.Errorf("got %+v", found)
	}
}
