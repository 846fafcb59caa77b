package judge_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// digitProblem wants a digit back. Its only test is 1, and its generator prints any digit.
func digitProblem() *problems.Problem {
	problem := problemOf("1\n", "1\n")
	problem.Files.(fstest.MapFS)["digit.c"] = &fstest.MapFile{
		Data: []byte("#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **arg) { printf(\"%d\\n\", atoi(arg[1]) % 10); }"),
	}
	problem.Generators = []problems.Program{{Path: "digit.c"}}
	return problem
}

// mutate reports on the body of a C function. The rest is included, so that there are few mutants to compile.
// Of its helpers, flaky is wrong on one run in eight, and dawdle takes 0.2 s on 9.
func mutate(t *testing.T, problem *problems.Problem, body string, known mutant.Known) (judge.Mutation, map[string]judge.MutantResult, error) {
	t.Helper()
	testenv.Slow(t, "compiles each mutant")
	problem.Include = map[string]string{"c": "include"}
	problem.Files.(fstest.MapFS)["include/driver.c"] = &fstest.MapFile{Data: []byte(`#include <stdio.h>
#include <sys/random.h>
#include <time.h>
unsigned flaky(unsigned n) { unsigned char c; getrandom(&c, 1, 0); return n + (n > 1 && c < 32); }
unsigned dawdle(unsigned n) { while (n == 9 && clock() < CLOCKS_PER_SEC / 5); return n; }
unsigned f(unsigned);
int main(void) { unsigned n; scanf("%u", &n); printf("%u\n", f(n)); }`)}
	right := judge.Submission{Language: "c", Source: []byte("unsigned flaky(unsigned), dawdle(unsigned);\nunsigned f(unsigned n) { " + body + " }\n")}
	options := judge.MutationOptions{Duration: time.Minute, Known: known} // The inputs are soon used up.
	report, err := sharedJudge(t, "c").Mutate(t.Context(), problem, judge.Candidate{Submission: &right}, options)
	byChange := map[string]judge.MutantResult{}
	for _, m := range report.Mutants {
		byChange[m.Change()] = m
	}
	return report, byChange, err
}

func wantStatuses(t *testing.T, got map[string]judge.MutantResult, want map[string]mutant.Status) {
	t.Helper()
	for change, status := range want {
		if got[change].Status != status {
			t.Errorf("%s is %q, want %s; all: %+v", change, got[change].Status, status, got)
		}
	}
}

func TestMutantsAreProvedWrongAndOneTestRejectsThem(t *testing.T) {
	t.Parallel()
	const body = "return n <= 9 ? n : 0;"
	report, got, err := mutate(t, digitProblem(), body, mutant.Known{})
	if err != nil {
		t.Fatal(err)
	}
	wantStatuses(t, got, map[string]mutant.Status{
		"n <= 9 → n < 9": mutant.ProvedWrong, "<= 9 ? → <= 8 ?": mutant.ProvedWrong, "n <= 9 → n == 9": mutant.Rejected, "<= 9 ? → <= 10 ?": mutant.Survived,
	})
	if proof := got["n <= 9 → n < 9"].Proof; proof.Input != "9\n" || proof.Expected != "9\n" || proof.Got != "0\n" {
		t.Errorf("the proof is %+v", proof)
	}
	if len(report.Cover) != 1 || len(report.Cover[0].Mutants) != 2 {
		t.Errorf("the cover is %+v, want one input for both", report.Cover)
	}

	// A kept result is believed without a run, but a new test is run.
	for key, was := range report.Known.Mutants {
		if was != string(mutant.Survived) {
			report.Known.Mutants[key] = string(mutant.NotCompiled)
		}
	}
	_, got, err = mutate(t, problemOf("1\n", "1\n", "9\n", "9\n"), body, report.Known)
	if err != nil {
		t.Fatal(err)
	}
	wantStatuses(t, got, map[string]mutant.Status{
		"n <= 9 → n < 9": mutant.Rejected, "n <= 9 → n == 9": mutant.NotCompiled, "<= 9 ? → <= 10 ?": mutant.Survived,
	})
}

func TestAProofIsShrunk(t *testing.T) {
	t.Parallel()
	// The generator's input comes first, and every mutant fails on it.
	problem := addFiles(digitProblem(), "digit.c", "#include <stdio.h>\nint main(void) { puts(\"987\"); }", "v.ctd", "INT(0, 999) NEWLINE")
	problem.Validators = []problems.Program{{Path: "v.ctd"}}
	_, got, err := mutate(t, problem, "return n % 100;", mutant.Known{})
	if proof := got["n % 100; → n ;"].Proof; err != nil || proof.Input != "100\n" || proof.Expected != "0\n" || proof.Got != "100\n" {
		t.Errorf("the proof is %+v, with the error %v; all: %+v", proof, err, got)
	}
}

func TestAnEndlessMutantIsRejected(t *testing.T) {
	t.Parallel()
	problem := problemOf("1\n", "1\n")
	problem.Limits.Time = 100 * time.Millisecond
	_, got, err := mutate(t, problem, "while (!n) {} return n;", mutant.Known{})
	if err != nil {
		t.Fatal(err)
	}
	wantStatuses(t, got, map[string]mutant.Status{"(!n → (n": mutant.Rejected})
}

func TestASlowMutantGetsTheWholeLimitOnAShortTest(t *testing.T) {
	t.Parallel()
	problem := problemOf("9\n", "9\n")
	problem.Limits.Time = 5 * time.Second
	_, got, err := mutate(t, problem, `return n > '\t' ? dawdle(n) : n;`, mutant.Known{})
	if err != nil {
		t.Fatal(err)
	}
	wantStatuses(t, got, map[string]mutant.Status{`n > '\t' → n >= '\t'`: mutant.Survived})
}

func TestATimeoutIsAProofOnlyPastTheWholeLimit(t *testing.T) {
	t.Parallel()
	problem := digitProblem()
	problem.Limits.Time = 200 * time.Millisecond
	_, got, err := mutate(t, problem, `while (n > '\t') {} return n;`, mutant.Known{})
	if proof := got[`n > '\t' → n >= '\t'`].Proof; err != nil || proof.Verdict != judge.TimeLimitExceeded || proof.Input != "9\n" {
		t.Errorf("the proof is %+v, with the error %v", proof, err)
	}
	// This mutant is cut off on 9, but would end in time.
	problem.Limits.Time = 5 * time.Second
	_, got, err = mutate(t, problem, `return n > '\t' ? dawdle(n) : n;`, mutant.Known{})
	if err != nil {
		t.Fatal(err)
	}
	wantStatuses(t, got, map[string]mutant.Status{`n > '\t' → n >= '\t'`: mutant.Survived})
}

func TestAFailureThatDoesNotRepeatIsNoProof(t *testing.T) {
	t.Parallel()
	problem := digitProblem()
	file := problem.Files.(fstest.MapFS)["digit.c"]
	file.Data = []byte(strings.Replace(string(file.Data), "% 10", "% 30", 1))
	_, got, err := mutate(t, problem, `return n < '\0' ? flaky(n) : n;`, mutant.Known{})
	if err != nil {
		t.Fatal(err)
	}
	wantStatuses(t, got, map[string]mutant.Status{`n < '\0' → n > '\0'`: mutant.Survived})
}

func TestTheLongestSourceOfAFolderIsMutated(t *testing.T) {
	testenv.Slow(t, "compiles each mutant")
	t.Parallel()
	problem := addFiles(digitProblem(),
		"right/main.c", "#include <stdio.h>\nunsigned f(unsigned);\nint main(void) { printf(\"%u\\n\", f(getchar() - '0')); }",
		"right/f.c", "// "+strings.Repeat("long ", 30)+"\nunsigned f(unsigned n) { return n <= '\\t' ? n : n + n; }")
	problem.Solutions = []problems.Solution{{Program: problems.Program{Path: "right"}, Expected: problems.Accepted}}
	report, err := sharedJudge(t, "c").Mutate(t.Context(), problem, judge.Candidate{Solution: &problem.Solutions[0]}, judge.MutationOptions{Duration: time.Minute})
	if err != nil || len(report.Cover) != 1 || report.Cover[0].Input != "9\n" || !strings.HasPrefix(report.Code, "// long") {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestMutantsNeedARightSolution(t *testing.T) {
	t.Parallel()
	if _, _, err := mutate(t, digitProblem(), "return 2;", mutant.Known{}); err == nil || !strings.Contains(err.Error(), "gets WA on the test secret/1") {
		t.Errorf("got the error %v", err)
	}
}
