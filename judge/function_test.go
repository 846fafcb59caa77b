package judge_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

// wordGameSamples is the word game without its secret tests.
func wordGameSamples(t *testing.T) *problems.Problem {
	t.Helper()
	problem, err := problems.Generate("word-game", problems.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	problem.Tests = problem.Tests[:5]
	return problem
}

func TestFunctionStyleInEveryLanguage(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/function/*")
	covered := map[string]bool{}
	for _, file := range files {
		language := languageOfFile(t, file)
		covered[language] = true
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			result := mustJudge(t, wordGameSamples(t), judge.Submission{Language: language, Source: source, Function: true})
			wantVerdict(t, result, judge.Accepted)
		})
	}
	if len(covered) != len(languagesWithDrivers(t)) {
		t.Errorf("only %v are covered", covered)
	}
}

func TestStartersAndTheMistakesMadeWithThem(t *testing.T) {
	t.Parallel()
	problem := wordGameSamples(t)
	for _, language := range languagesWithDrivers(t) {
		t.Run(language.ID, func(t *testing.T) {
			t.Parallel()
			driver, _ := problem.Driver(language.ID)
			judged := func(source string, function bool) judge.Result {
				return mustJudge(t, problem, judge.Submission{Language: language.ID, Source: []byte(source), Function: function})
			}
			starter := judged(driver.Starter, true)
			if wantVerdict(t, starter, judge.WrongAnswer); starter.Hint != "" {
				t.Errorf("a plain wrong answer got the hint %q", starter.Hint)
			}
			if asProgram := judged(driver.Starter, false); !strings.Contains(asProgram.Hint, "choose function style") {
				t.Errorf("without the driver: %s with the hint %q", asProgram.Verdict, asProgram.Hint)
			}
			blankLines := 40 - strings.Count(driver.Starter, "\n")
			broken := judged(driver.Starter+strings.Repeat("\n", blankLines)+") )\n", true)
			if wantVerdict(t, broken, judge.CompileError); !regexp.MustCompile(`(:|\(|line )41\b`).MatchString(broken.CompileOutput) {
				t.Errorf("the error on line 41 is reported as:\n%s", broken.CompileOutput)
			}
		})
	}
}

func TestTheWrongShapeInFunctionStyleGetsAHint(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ language, source string }{
		{"c", "int main(void) { return 0; }"},
		{"c", "int who(char *word) { return 1;"},
		{"cpp", "int who(string word) { return 1; }"},
		{"javascript", `function who(word) { return 1; } console.log(who(require("fs").readFileSync(0)));`},
	} {
		result := mustJudge(t, wordGameSamples(t), judge.Submission{Language: c.language, Source: []byte(c.source), Function: true})
		if !strings.Contains(result.Hint, "do not choose function style") {
			t.Errorf("%s got %s with the hint %q", c.source, result.Verdict, result.Hint)
		}
	}
}
