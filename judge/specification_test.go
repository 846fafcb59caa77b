package judge_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

const (
	version2025 = "problem_format_version: 2025-09\n"
	fiveSeconds = version2025 + "limits: {time_limit: 5}\n"
)

// echoPackage loads a package whose one test has the answer 1, with further files.
func echoPackage(t *testing.T, config string, changes map[string]string) *problems.Problem {
	t.Helper()
	files := map[string]string{"problem.yaml": config, "data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
	maps.Copy(files, changes)
	tree := fstest.MapFS{}
	for name, content := range files {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	folder := filepath.Join(t.TempDir(), "echo")
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	loaded, err := pack.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = loaded.Close() })
	return loaded.Problem
}

func mentions(lines []string, words string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, words) })
}

func TestScoresFollowTheRulesOfTheirGroup(t *testing.T) {
	t.Parallel()
	const passFail, unbounded = "score_aggregation: pass-fail", "max_score: unbounded"
	for _, c := range []struct {
		group, script, cause string
		score                float64
	}{
		{passFail, "echo 0.1 >$3/score_multiplier.txt", "is pass-fail", 0},
		{passFail, "echo 100 >$3/score.txt", "is pass-fail", 0},
		{passFail, "", "", 100},
		{unbounded, "echo 0.1 >$3/score_multiplier.txt", "gave a multiplier", 0},
		{unbounded, "", "no score.txt", 0},
		{unbounded, "echo -1 >$3/score.txt", "negative", 0},
		{unbounded, "echo 250 >$3/score.txt", "", 250},
		{"", "echo 101 >$3/score.txt", "not from 0 to 100", 0},
		{"", "echo 0.1 >$3/score_multiplier.txt", "", 10},
	} {
		problem := echoPackage(t, fiveSeconds+"type: scoring", map[string]string{
			"data/secret/test_group.yaml": c.group, "output_validator/run": "[ \"$(cat)\" = 1 ] || exit 43\n" + c.script + "\nexit 42",
		})
		_, err := sharedJudge(t).Prepare(t.Context(), problem)
		if (err == nil) != (c.cause == "") || err != nil && !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%+v: preparing gave %v", c, err)
		}
		if c.cause != "" {
			wantJudgeError(t, problem, inPython("print(1)"), c.cause)
		} else if got := mustJudge(t, problem, inPython("print(1)")); got.Score != c.score {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
	problem := echoPackage(t, fiveSeconds+"type: scoring", map[string]string{"output_validator/run": "echo 5 >$3/score.txt; exit 43"})
	wantJudgeError(t, problem, inPython("print(2)"), "rejects the output, and yet")
	acceptsAll := map[string]string{"data/secret/test_group.yaml": unbounded, "output_validator/run": "exit 42"}
	wantProbe(t, echoPackage(t, fiveSeconds+"type: scoring", acceptsAll), true, "no score.txt")
}

func TestOnlyWholeTestlibPointsPassAPassFailGroup(t *testing.T) {
	t.Parallel()
	problem := echoPackage(t, fiveSeconds+"type: scoring", map[string]string{
		"data/secret/test_group.yaml": "score_aggregation: pass-fail", "output_validator/run": "echo points $(cat $2) >&2; exit 7",
	})
	problem.Checker.Programs[0].Testlib = true
	whole, half := mustJudge(t, problem, inPython("print(1)")), mustJudge(t, problem, inPython("print(0.5)"))
	if whole.Verdict != judge.Accepted || whole.Score != 100 || half.Verdict != judge.WrongAnswer || half.Score != 0 {
		t.Errorf("got %+v and %+v", whole, half)
	}
}

func TestVerifyRunsValidationTests(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"input_validators/any/run": "exit 42", "input_validators/digit/run": `grep -qx "${1:-[0-9]}" && exit 42; exit 43`,
		"data/invalid_input/word.in": "x\n", "data/invalid_input/crlf.in": "1\r\n", "data/invalid_input/fine.in": "1\n",
		"data/invalid_input/args.in": "1\n", "data/invalid_input/args.yaml": "input_validator_args: ['2']",
		"data/secret/1.out": "2\n",
	}
	for name, texts := range map[string][3]string{
		"invalid_output/wrong": {"1", "1", "2"}, "invalid_output/right": {"1", "1", "1"},
		"valid_output/wrong": {"1", "1", "2"}, "valid_output/right": {"x", "1", "1"},
	} {
		for i, extension := range []string{".in", ".ans", ".out"} {
			files["data/"+name+extension] = texts[i] + "\n"
		}
	}
	for _, checker := range []string{"README.md", "output_validator/run"} {
		files[checker] = "cmp -s - $2 && exit 42; exit 43"
		report := mustVerify(t, echoPackage(t, fiveSeconds, files))
		want := []string{"invalid_input/fine is accepted", "secret/1.out is rejected", "invalid_output/right.out is accepted", "valid_output/wrong.out is rejected"}
		if report.OK || !slices.EqualFunc(report.Failures, want, strings.Contains) ||
			len(report.InvalidInputs) != 1 || report.InvalidInputs[0].Test != "valid_output/right" {
			t.Errorf("with %s: got %+v", checker, report)
		}
	}
}

func TestAValidatorGetsTheFilesOfItsTestAlone(t *testing.T) {
	t.Parallel()
	report := mustVerify(t, echoPackage(t, fiveSeconds, map[string]string{
		"input_validators/v/run": "[ -f extra ] && exit 42; exit 43", "data/secret/1.files/extra": "",
		"data/secret/2.in": "", "data/secret/2.ans": "",
		"data/secret/3.in": "", "data/secret/3.ans": "", "data/secret/3.files/run": "exit 42",
	}))
	if got := report.InvalidInputs; len(got) != 2 || got[0].Test != "secret/2" || !strings.Contains(got[1].Reason, "have a file run") {
		t.Errorf("got %+v", got)
	}
}

func TestAPythonFolderRunsAsAModule(t *testing.T) {
	testenv.Slow(t, "probes a checker")
	t.Parallel()
	report := mustVerify(t, echoPackage(t, fiveSeconds, map[string]string{
		"output_validator/__init__.py": "WRONG = 43", "output_validator/lib.py": "RIGHT = 42",
		"output_validator/__main__.py": "import sys, lib\nfrom . import WRONG\nfrom .lib import RIGHT\n" +
			"if __name__ == '__main__': sys.exit(RIGHT if sys.stdin.read() == open(sys.argv[2]).read() else WRONG)",
		"submissions/accepted/random/__init__.py": "one = 1",
		"submissions/accepted/random/__main__.py": "import random\nfrom . import one\nprint(random.randint(one, one))",
	}), "python3")
	if !report.OK || report.Solutions[0].Verdict != judge.Accepted {
		t.Errorf("got %+v", report)
	}
}

// burning prints 2 on the input 0 at once, and otherwise 1 after some CPU time.
func burning(ms int) string {
	return fmt.Sprintf("#include <stdio.h>\n#include <time.h>\n"+
		`int main(void) { if (getchar() == '0') { puts("2"); return 0; } while (clock() < %d * 1000L); puts("1"); }`, ms)
}

func TestAWrongSolutionBoundsTheTimeLimitExceptInLegacyPackages(t *testing.T) {
	t.Parallel()
	for version, want := range map[string]time.Duration{version2025: 800 * time.Millisecond, "": 400 * time.Millisecond} {
		problem := echoPackage(t, version+"limits: {time_resolution: 0.4}", map[string]string{
			"data/secret/0.in": "0\n", "data/secret/0.ans": "0\n",
			"submissions/accepted/a/run": "cat", "submissions/wrong_answer/slow.c": burning(210),
		})
		if _, err := sharedJudge(t, "c").Prepare(t.Context(), problem); err != nil || problem.Limits.Time != want {
			t.Errorf("%q: got %v, %v", version, problem.Limits.Time, err)
		}
	}
}

func TestASolutionMustBeTooSlowByTheMargin(t *testing.T) {
	testenv.Slow(t, "runs programs for seconds")
	t.Parallel()
	for config, fails := range map[string]bool{
		version2025 + "limits: {time_resolution: 0.2, time_multipliers: {time_limit_to_tle: 3}}":                  true,
		version2025 + "limits: {time_limit: 0.2, time_resolution: 0.2, time_multipliers: {time_limit_to_tle: 3}}": false,
		"limits: {time_resolution: 0.2, time_safety_margin: 3}":                                                   false,
	} {
		report := mustVerify(t, echoPackage(t, config, map[string]string{
			"submissions/accepted/a.c":                 burning(0),
			"submissions/time_limit_exceeded/barely.c": burning(300), "submissions/time_limit_exceeded/far.c": burning(5000),
		}), "c")
		barely, far := report.Solutions[1], report.Solutions[2]
		if report.OK == fails || !far.OK || mentions(report.Warnings, "far.c") ||
			strings.Contains(barely.Reason, "time_limit_to_tle") != fails || mentions(report.Warnings, "barely.c: time_limit_to_tle") == fails {
			t.Errorf("%s: got %+v", config, report)
		}
	}
}

func TestVerifyHoldsSolutionsToStatedLimits(t *testing.T) {
	t.Parallel()
	report := mustVerify(t, echoPackage(t, version2025+"limits: {time_limit: 1, code: 1, time_multipliers: {ac_to_time_limit: 20}}", map[string]string{
		"submissions/accepted/near.c": burning(60), "submissions/accepted/wordy.c": burning(0) + strings.Repeat("\n", 1024),
	}), "c")
	if !report.Solutions[0].OK || !mentions(report.Warnings, "near.c: ac_to_time_limit") || !strings.Contains(report.Solutions[1].Reason, "1 KiB") {
		t.Errorf("got %+v", report)
	}
}

func TestAPackagesPythonRunsWithPyPyWhereItCan(t *testing.T) {
	t.Parallel()
	const printsOneOn = "import sys\nprint(int(sys.implementation.name == %q))\n"
	report := mustVerify(t, echoPackage(t, version2025+"limits: {time_resolution: 5}", map[string]string{
		"submissions/accepted/a.py":           fmt.Sprintf(printsOneOn, "pypy"),
		"submissions/accepted/b.py":           fmt.Sprintf(printsOneOn, "cpython"),
		"submissions/accepted/c.py":           "import sys\nprint(sys.getrefcount(0) and 1)",
		"submissions/run_time_error/lacks.py": "import sys\nif sys.implementation.name == 'pypy': import missing\nprint(1)",
		"submissions/submissions.yaml":        "accepted/b.py: {language: python3}",
	}), "python3", "pypy3")
	var got []string
	for _, solution := range report.Solutions {
		got = append(got, fmt.Sprint(solution.Language, " ", solution.Verdict, " ", solution.OK))
	}
	if !slices.Equal(got, []string{"pypy3 AC true", "python3 AC true", " AC true", " AC false"}) || !mentions(report.Warnings, "timed with PyPy") ||
		!mentions(report.Warnings, "c.py was run with CPython") || mentions(report.Warnings, "b.py was run") {
		t.Errorf("got %q, %q", got, report.Warnings)
	}
}
