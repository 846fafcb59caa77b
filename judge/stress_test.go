package judge_test

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// withoutTestFiles is a built-in problem on which a search fails if it reads a stored test.
func withoutTestFiles(t *testing.T, id string) *problems.Problem {
	t.Helper()
	problem, err := problems.Generate(id, problems.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range problem.Tests {
		delete(problem.Files.(fstest.MapFS), test.Input)
		delete(problem.Files.(fstest.MapFS), test.Answer)
	}
	return problem
}

func solutionAt(path string) judge.Candidate {
	return judge.Candidate{Solution: &problems.Solution{Program: problems.Program{Path: "submissions/" + path}}}
}

// mustStress is bounded by runs, so that a busy machine does not change the result.
func mustStress(t *testing.T, problem *problems.Problem, candidate judge.Candidate, options judge.StressOptions, want judge.Verdict) judge.Counterexample {
	t.Helper()
	options.Duration = 5 * time.Minute
	open := sharedJudge
	if want == judge.WrongAnswer || want == judge.RunTimeError { // These finds are shrunk.
		open = searchingJudge
	}
	result, err := open(t, "c", "cpp", "python3").Stress(t.Context(), problem, candidate, options)
	if err != nil || result.Verdict != want || result.Found != (want != "") {
		t.Fatalf("got %+v, %v, want %q", result, err, want)
	}
	return result
}

func TestStressFindsAFaultOnOneIn300LongWords(t *testing.T) {
	t.Parallel()
	problem := withoutTestFiles(t, "word-game")
	right, err := fs.ReadFile(problem.Files, "submissions/accepted/memo.cpp")
	if err != nil {
		t.Fatal(err)
	}
	source := strings.Replace(string(right), "<< wins(word) <<", `<< (wins(word) ^ (word.size() == 15 && rare(word))) <<`, 1)
	source = strings.Replace(source, "int main", `static bool rare(const std::string& word) {
		unsigned hash = 0;
		for (char letter : word) hash = (hash * 131 + letter) % 1000003;
		return hash % 300 == 0;
	}
	int main`, 1)
	candidate := judge.Candidate{Submission: &judge.Submission{Language: "cpp", Source: []byte(source)}}
	for seed := range uint64(2) {
		if found := mustStress(t, problem, candidate, judge.StressOptions{Seed: seed, MaxRuns: 1500}, judge.WrongAnswer); len(found.Input) != 16 {
			t.Errorf("got %+v", found)
		}
	}
}

func TestStressCatchesASearchWithoutAMemoEarly(t *testing.T) {
	t.Parallel()
	problem := withoutTestFiles(t, "word-game")
	problem.Limits.Time = time.Second
	slow := solutionAt("time_limit_exceeded/no_memo_tuned_right.cpp")
	mustStress(t, problem, slow, judge.StressOptions{MaxRuns: 100}, judge.TimeLimitExceeded)
}

// spinning is right about squares, after so many milliseconds of CPU time.
func spinning(millis string) judge.Candidate {
	source := `#include <stdio.h>
		#include <time.h>
		int main(void) { int n, r = 0; scanf("%d", &n); while (r * r < n) r++;
			while (clock() / (CLOCKS_PER_SEC / 1000) < (` + millis + `)); printf("%d", r); }`
	return judge.Candidate{Submission: &judge.Submission{Language: "c", Source: []byte(source)}}
}

func TestStressPrefersAClearTimeout(t *testing.T) {
	t.Parallel()
	problem := squareRoots()
	problem.Limits.Time, problem.Plan = 200*time.Millisecond, problem.Plan[1:]
	for root, input := range map[string]string{"1": "1\n", "3": "9\n"} {
		if found := mustStress(t, problem, spinning("r == "+root+" ? 9000 : 245"), judge.StressOptions{}, judge.TimeLimitExceeded); found.Input != input {
			t.Errorf("got %q, want %q", found.Input, input)
		}
	}
	mustStress(t, problem, spinning("245"), judge.StressOptions{MaxRuns: 1}, judge.TimeLimitExceeded)
}

func TestASearchShorterThanTheLimitCatchesATimeout(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	problem := withoutTestFiles(t, "word-game")
	problem.Limits.Time = 500 * time.Millisecond
	endless := judge.Candidate{Submission: &judge.Submission{Language: "c", Source: []byte("int main(void) { for (;;); }")}}
	found, err := sharedJudge(t, "c").Stress(t.Context(), problem, endless, judge.StressOptions{Duration: 300 * time.Millisecond})
	if err != nil || found.Verdict != judge.TimeLimitExceeded {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestASearchForWrongAnswersPassesOverTimeouts(t *testing.T) {
	t.Parallel()
	problem := withoutTestFiles(t, "word-game")
	problem.Limits.Time = 100 * time.Millisecond
	endless := judge.Candidate{Submission: &judge.Submission{Language: "c", Source: []byte("int main(void) { for (;;); }")}}
	told := 0
	options := judge.StressOptions{MaxRuns: 2, WrongAnswersOnly: true, Progress: func(runs int) { told = runs }}
	if result := mustStress(t, problem, endless, options, ""); result.Runs < 2 || result.Runs != told {
		t.Errorf("%d runs, and progress was told of %d", result.Runs, told)
	}
}

func TestStressShrinksWhatItFinds(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		id, source, want string
		verdict          judge.Verdict
	}{
		{"word-game", `puts("0");`, "aa\n", judge.WrongAnswer},
		{"stone-game-4", `int n, win[100001] = {0}; scanf("%d", &n);
			for (int i = 1; i <= n; i++) for (int k = 1; k * k <= i; k++) win[i] |= !win[i - k * k];
			puts(win[n] ? "Alice" : "Bob"); return n >= 777;`, "777\n", judge.RunTimeError},
		{"stone-game-7", `int n, a[1000], s[1001] = {0}, d[1001] = {0}, big = 0; scanf("%d", &n);
			for (int i = 0; i < n; i++) scanf("%d", a + i), s[i + 1] = s[i] + a[i], big |= a[i] > 50;
			for (int k = 2; k <= n; k++) for (int i = 0; i + k <= n; i++) {
				int x = s[i + k] - s[i + 1] - d[i + 1], y = s[i + k - 1] - s[i] - d[i]; d[i] = x > y ? x : y; }
			printf("%d\n", d[0] + (big && n > 10));`, "11 1 1 1 1 1 1 1 1 1 1 51", judge.WrongAnswer},
	} {
		source := "#include <stdio.h>\nint main(void) { " + c.source + " }"
		candidate := judge.Candidate{Submission: &judge.Submission{Language: "c", Source: []byte(source)}}
		got := mustStress(t, withoutTestFiles(t, c.id), candidate, judge.StressOptions{MaxRuns: 200}, c.verdict).Input
		if !sameTokens(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.id, got, c.want)
		}
	}
}

func sameTokens(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.FieldsSeq(a)), slices.Sorted(strings.FieldsSeq(b)))
}

func TestStressPlaysAnInteractiveProblem(t *testing.T) {
	t.Parallel()
	problem := withoutTestFiles(t, "stone-row")
	mustStress(t, problem, solutionAt("accepted/mirror.c"), judge.StressOptions{MaxRuns: 20}, "")
	if found := mustStress(t, problem, solutionAt("wrong_answer/exits_at_once.c"), judge.StressOptions{MaxRuns: 20}, judge.WrongAnswer); !strings.HasPrefix(found.Input, "1\n") {
		t.Errorf("got %+v", found)
	}
}

// squareRoots takes either root. Its generator prints the square of a number up to its argument, or an invalid 0.
func squareRoots() *problems.Problem {
	problem := checkedBy(problemOf(), `read got; read want < "$2"; [ "${got#-}" = "$want" ] && exit 42; exit 43`)
	problem.Generators = []problems.Program{script(problem, "square", `n=$(($2 % ($1 + 1))); printf '%d\r\n' $((n * n))`)}
	problem.Validators = []problems.Program{script(problem, "validator", `read n; [ "$n" -gt 0 ] && exit 42; echo zero >&2; exit 43`)}
	problem.Reference = new(script(problem, "reference", `read n; r=0; while [ $((r * r)) -lt $n ]; do r=$((r + 1)); done; echo $r`))
	problem.Plan = []problems.PlanRow{{Generator: "square", Args: []string{"500"}}, {Generator: "square", Args: []string{"3"}}}
	return problem
}

func TestStressShrinksTheFailuresOfUploadedGenerators(t *testing.T) {
	t.Parallel()
	mustStress(t, squareRoots(), judge.Candidate{Submission: new(inPython("n = int(input()); print(-round(n * n ** -.5))"))}, judge.StressOptions{MaxRuns: 15}, "")
	found := mustStress(t, squareRoots(), judge.Candidate{Submission: new(inPython("print(7)"))}, judge.StressOptions{}, judge.WrongAnswer)
	if len(found.Input) != len("4\n") || found.Input == "0\n" || found.Got != "7\n" {
		t.Errorf("got %+v", found)
	}
}

func TestWithoutAValidatorStressGeneratesAShorterFailure(t *testing.T) {
	slowDerived(t)
	// One input in ten is short. Editing one would give a number that the generator never makes.
	problem := addFiles(problemOf(), "echo.c", afterSumming(`printf("%d\n", n);`),
		"sevens.c", afterSumming(`puts(strtoull(args[1], 0, 10) % 10 ? "777777" : "77");`))
	problem.Generators, problem.Reference = []problems.Program{{Path: "sevens.c"}}, &problems.Program{Path: "echo.c"}
	if found := mustStress(t, problem, wrongIf("1"), judge.StressOptions{}, judge.WrongAnswer); found.Input != "77\n" || found.Unvalidated {
		t.Errorf("got %+v", found)
	}
}

func TestStressSaysWhyItCannotSearch(t *testing.T) {
	testenv.Slow(t, "starts many judges")
	t.Parallel()
	stress := func(ctx context.Context, problem *problems.Problem, source string) error {
		_, err := searchingJudge(t, "python3").Stress(ctx, problem, judge.Candidate{Submission: new(inPython(source))}, judge.StressOptions{Duration: time.Second})
		return err
	}
	if err := stress(t.Context(), problemOf("1", "1"), "pass"); !errors.Is(err, judge.ErrNoGenerators) || judge.CanStress(problemOf()) {
		t.Errorf("got %v", err)
	}
	if failure, ok := errors.AsType[*judge.NotCompiledError](stress(t.Context(), squareRoots(), "def")); !ok || !strings.Contains(failure.Log, "SyntaxError") {
		t.Errorf("got %v", failure)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := stress(cancelled, squareRoots(), "pass"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	for body, cause := range map[string]string{"echo 0": "no valid input: zero", "echo oops >&2; exit 9": "oops"} {
		wantPhrases(t, stress(t.Context(), addFiles(squareRoots(), "square/run", body), "pass"), cause)
	}
}
