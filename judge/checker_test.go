package judge_test

import (
	"path"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

func addFiles(problem *problems.Problem, namesAndContents ...string) *problems.Problem {
	for i := 0; i < len(namesAndContents); i += 2 {
		problem.Files.(fstest.MapFS)[namesAndContents[i]] = &fstest.MapFile{Data: []byte(namesAndContents[i+1])}
	}
	return problem
}

// checkedBy gives a problem a shell script as its checker: $1 is the input, $2 the answer and $3 the feedback folder.
func checkedBy(problem *problems.Problem, script string) *problems.Problem {
	problem.Checker = &problems.Checker{Programs: []problems.Program{{Path: "checker"}}}
	return addFiles(problem, "checker/run", script)
}

func inPython(source string) judge.Submission {
	return judge.Submission{Language: "python3", Source: []byte(source)}
}

func wantJudgeError(t *testing.T, problem *problems.Problem, submission judge.Submission, cause string) {
	t.Helper()
	result, err := sharedJudge(t, submission.Language).Run(t.Context(), problem, submission, nil)
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %s, %v, want an error with %q", result.Verdict, err, cause)
	}
}

func TestACheckerGetsItsFilesAndFlagsAndIsHeard(t *testing.T) {
	t.Parallel()
	problem := checkedBy(problemOf("3\r\n", "4\n", "5\n", "6\n"), `
		read input < "$1"; read answer < "$2"; read output
		[ -e "$3"judgemessage.txt ] && exit 1
		echo "wanted $answer" > "$3"judgemessage.txt
		[ "$output" = "$input$4$answer" ] && exit 42
		echo "try again" > "$3"teammessage.txt
		exit 43`)
	for i := range problem.Tests {
		problem.Tests[i].CheckerArgs = []string{"<"}
	}
	wantVerdict(t, mustJudge(t, problem, inPython("n = int(input()); print(f'{n}<{n + 1}')")), judge.Accepted)
	result := mustJudge(t, problem, inPython("print('3<4')"))
	wantVerdict(t, result, judge.WrongAnswer)
	if last := result.Tests[len(result.Tests)-1]; last.Name != "secret/2" || last.Detail != "try again" || last.Diagnostic != "wanted 6" {
		t.Errorf("got %+v", last)
	}
	wantVerdict(t, mustJudge(t, problem, inPython("print(open('/data/answer').read())")), judge.RunTimeError)
}

func TestAFailingCheckerIsAJudgeError(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	t.Parallel()
	for script, cause := range map[string]string{
		"exit 0":                        "status 0, not 42 or 43",
		"kill -SEGV $$":                 "SIGSEGV",
		"while :; do :; done":           "more CPU time",
		"sleep 100":                     "wall time",
		"echo x > $3score.txt; exit 42": "no number",
		"echo 2 > $3score_multiplier.txt; exit 42":                       "not from 0 to 1",
		"echo 1 > $3score.txt; echo 1 > $3score_multiplier.txt; exit 42": "both",
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			problem := checkedBy(problemOf("", ""), script)
			problem.Scoring, problem.Limits.ValidationTime = true, time.Second
			wantJudgeError(t, problem, inPython("pass"), cause)
		})
	}
	broken := addFiles(problemOf("", ""), "check.c", "int main(")
	broken.Checker = &problems.Checker{Programs: []problems.Program{{Path: "check.c"}}}
	wantJudgeError(t, broken, inPython("pass"), "check.c does not compile")
}

func TestACheckerIsBuiltByItsScript(t *testing.T) {
	t.Parallel()
	problem := checkedBy(problemOf("", ""), "#!/bin/sh\r\nexec \"$(dirname \"$0\")/bin/check\"\r\n")
	addFiles(problem, "checker/build", "chmod +x run && mkdir bin && gcc -o bin/check src/check.c", "checker/src/check.c", "int main(void) { return 42; }")
	wantVerdict(t, mustJudge(t, problem, inPython("pass")), judge.Accepted)
}

func TestScoresAddUpBySubtask(t *testing.T) {
	t.Parallel()
	problem := checkedBy(problemOf("1", "", "2", "", "3", ""), `read share; [ $share = 0 ] && exit 43; echo $share > $3score_multiplier.txt; exit 42`)
	problem.Tests[0].Name, problem.Tests[1].Name, problem.Tests[2].Name = "secret/a/1", "secret/a/2", "secret/b/1"
	problem.Scoring, problem.Groups = true, []problems.Group{
		{Aggregate: problems.Sum, Continue: true, Accept: problems.Always, MaxScore: new(100.0)},
		{Name: "secret/a", Aggregate: problems.Minimum, TestScore: 40},
		{Name: "secret/b", Aggregate: problems.Sum, TestScore: 60},
	}
	result := mustJudge(t, problem, inPython("print([0, 0, 1, 0.5][int(input())])"))
	wantVerdict(t, result, judge.WrongAnswer)
	if result.Score != 30 || len(result.Tests) != 2 || len(result.Groups) != 2 || result.Groups[0].Score != 0 || result.Groups[1].Score != 30 {
		t.Errorf("got %+v", result)
	}
}

func TestTestlibsConvention(t *testing.T) {
	testenv.Slow(t, "compiles C++ checkers")
	t.Parallel()
	// The arguments are input, output and answer. This checker does as the output tells it.
	problem := checkedBy(problemOf("in", "ans"), `[ "$(cat $1 $3)" = inans ] || exit 3; read status words < $2; echo $words >&2; exit $status`)
	problem.Checker.Programs[0].Testlib = true
	for output, want := range map[string]judge.Verdict{
		"0 ok": judge.Accepted, "1 wrong answer": judge.WrongAnswer, "2 wrong output format": judge.WrongAnswer,
		"7 points 1": judge.Accepted, "7 points 0.5": judge.WrongAnswer, "0 partially correct (0)": judge.WrongAnswer,
	} {
		wantVerdict(t, mustJudge(t, problem, inPython("print('"+output+"')")), want)
	}
	wantJudgeError(t, problem, inPython("print('3 FAIL the answer is bad')"), "the answer is bad")
	wantJudgeError(t, problem, inPython("print('1 Traceback (most recent call last):')"), "Traceback")
	wantJudgeError(t, problem, inPython("print('7 points 50')"), "not a share")
	problem.Scoring, problem.Groups = true, []problems.Group{{Aggregate: problems.Sum, TestScore: 80}}
	if result := mustJudge(t, problem, inPython("print('7 points 0.25')")); result.Score != 20 {
		t.Errorf("got %+v", result)
	}
}

func TestPasses(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	t.Parallel()
	problem := checkedBy(problemOf("encode 5\n", ""), `
		read step value < $1; read output
		if [ $step = encode ]; then echo $value > $3secret; echo decode $output > $3nextpass.in; exit 42; fi
		[ $output = both ] && echo decode 0 > $3nextpass.in && exit 43
		[ $output = again ] && echo decode 0 > $3nextpass.in && exit 42
		[ $output = $(cat $3secret) ] && exit 42; exit 43`)
	problem.Checker.Passes = 2
	const read = "step, value = input().split()\n"
	wantVerdict(t, mustJudge(t, problem, inPython(read+"print(-int(value))")), judge.Accepted)
	wantVerdict(t, mustJudge(t, problem, inPython(read+"print(int(value) + 1)")), judge.WrongAnswer)
	smuggler := read + "if step == 'encode': open('/tmp/note', 'w').write(value); print(0)\nelse: print(open('/tmp/note').read())"
	wantVerdict(t, mustJudge(t, problem, inPython(smuggler)), judge.RunTimeError)
	wantJudgeError(t, problem, inPython("print('again')"), "more than 2 passes")
	wantJudgeError(t, problem, inPython("print('both')"), "and yet asks")
}

func TestIncludedFilesArgumentsAndExtras(t *testing.T) {
	t.Parallel()
	for language, c := range map[string]struct {
		files  []string
		source string
	}{
		"python3": {[]string{"main.py", "import sys, guess\nprint(guess.twice(int(sys.argv[1])), open('sub/extra.txt').read())"}, "def twice(n): return 2 * n"},
		"c": {[]string{"twice.h", "int twice(int);", "main.c", `#include <stdio.h>
			#include <stdlib.h>
			#include "twice.h"
			int main(int n, char **args) { printf("%d %c", twice(atoi(args[1])), fgetc(fopen("sub/extra.txt", "r"))); }`},
			"#include \"twice.h\"\nint twice(int n) { return 2 * n; }"},
	} {
		problem := addFiles(problemOf("", "42 x"), "extras/sub/extra.txt", "x", "jury/guess.py", "")
		problem.Tests[0].Args, problem.Tests[0].Extras = []string{"21"}, "extras"
		problem.Include = map[string]string{"default": "include"}
		problem.Solutions = []problems.Solution{{Program: problems.Program{Path: "jury/guess.py"}}}
		for i := 0; i < len(c.files); i += 2 {
			addFiles(problem, path.Join("include", c.files[i]), c.files[i+1])
		}
		wantVerdict(t, mustJudge(t, problem, judge.Submission{Language: language, Source: []byte(c.source)}), judge.Accepted)
	}
}

func TestAProblemsOwnRestrictions(t *testing.T) {
	t.Parallel()
	problem := problemOf("", "")
	problem.Limits.SourceKiB = 1
	if result := mustJudge(t, problem, inPython(strings.Repeat("#", 1025))); !strings.Contains(result.CompileOutput, "1 KiB") {
		t.Errorf("got %+v", result)
	}
	problem.Languages = []string{"c"}
	if result := mustJudge(t, problem, inPython("pass")); !strings.Contains(result.CompileOutput, "only these languages: c") {
		t.Errorf("got %+v", result)
	}
}
