package judge_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

// rootProblem asks for any square root.
func rootProblem(script string) *problems.Problem {
	return checkedBy(problemOf("9\n", "3\n"), `root() { read n < $1; read x < $2; [ "$x" = 3 ] || [ "$x" = -3 ]; }; `+script)
}

func wantProbe(t *testing.T, problem *problems.Problem, refused bool, words string) {
	t.Helper()
	testenv.Slow(t, "probes a checker")
	warnings, err := sharedJudge(t).Prepare(t.Context(), problem)
	said := strings.Join(warnings, "\n")
	if err != nil {
		said = err.Error()
	}
	if errors.Is(err, judge.ErrCheckerRefused) != refused || (err != nil) != refused || !strings.Contains(said, words) || words == "" && said != "" {
		t.Fatalf("got %q, %v; want refused = %t with %q", warnings, err, refused, words)
	}
}

func TestTheProbeFindsEachConvention(t *testing.T) {
	t.Parallel()
	for id, script := range map[string]string{
		"package":         `cat > got; root $1 got && exit 42; exit 43`,
		"testlib":         `root $1 $2`,
		"testlib-percent": `root $1 $2 || exit 1; echo points 100 >&2; exit 7`,
		"hustoj":          `root $1 ${3:-/dev/null} || exit 5`,
		"syzoj":           `root input user_out && echo 100 || echo 0`,
		"lemon":           `root $1 $2 && echo $4 > $5 || echo 0 > $5`,
		"qingdao":         `[ $# = 2 ] || exit 255; read n && root $1 $2`,
		"cms":             `root $1 $3 && echo 1.0 || echo 0.0`,
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			problem := rootProblem(script)
			problem.Checker.Detect, problem.Checker.Programs[0].Testlib = true, true
			wantProbe(t, problem, false, "found to be "+id)
			if got := convention.ChoiceOf(problem.Checker, problem.Checker.Programs[0]); got != (convention.Choice{ID: id}) {
				t.Errorf("got %+v", got)
			}
			wantVerdict(t, mustJudge(t, problem, inPython("print(-3)")), judge.Accepted)
			wantVerdict(t, mustJudge(t, problem, inPython("print(4)")), judge.WrongAnswer)
		})
	}
}

func TestTheProbeRefusesWarnsOrPasses(t *testing.T) {
	t.Parallel()
	const exact = `read a < $2; read x; [ "$x" = "$a" ] && exit 42; `
	for name, c := range map[string]struct {
		script  string
		change  func(*problems.Problem)
		refused bool
		words   string
	}{
		"accepts all":      {"exit 42", nil, true, "accepts an empty output on every test"},
		"accepts words":    {`read x; [ -n "$x" ] && exit 42; exit 43`, nil, true, "banana"},
		"rejects all":      {"exit 43", nil, true, "rejects the jury's answer in test secret/1"},
		"other convention": {"cmp -s $2 $3", nil, true, "It passes as testlib"},
		"crashes on junk":  {exact + "exit 1", nil, false, "fails on an empty output"},
		"trusted":          {"exit 42", func(p *problems.Problem) { p.Checker.Trusted = true }, false, "fails the probe. As package"},
		"right on some":    {exact + `[ "$(cat $1)" != 5 ] && exit 42; exit 43`, nil, false, ""},
		"scores zero": {exact + "echo 0 > $3score_multiplier.txt; exit 42", func(p *problems.Problem) {
			p.Scoring, p.Groups = true, []problems.Group{{Aggregate: problems.Sum, TestScore: 20}}
		}, false, ""},
		"another full score": {`cmp -s $2 $3 && echo 10 >$5 || echo 0 >$5`, func(p *problems.Problem) {
			p.Scoring, p.Groups, p.Checker.Programs[0].Convention = true, []problems.Group{{Aggregate: problems.Sum, TestScore: 20}}, "lemon"
		}, false, "only 10% of the points"},
		"private answers": {`read x; [ "$x" = ok ] && exit 42; exit 43`, func(p *problems.Problem) {
			addFiles(p, "right/run", "echo ok").Solutions = []problems.Solution{{Program: problems.Program{Path: "right"}, Expected: problems.Accepted}}
		}, false, "an accepted solution's output was tried"},
		"interactor":      {`read x; [ "$x" = ok ] && exit 42; exit 43`, func(p *problems.Problem) { p.Checker.Interactive = true }, false, ""},
		"deaf interactor": {"exit 42", func(p *problems.Problem) { p.Checker.Interactive = true }, true, "accepts an empty output"},
		"cruel interactor": {"exit 43", func(p *problems.Problem) {
			p.Checker.Interactive = true
			addFiles(p, "right/run", "echo ok").Solutions = []problems.Solution{{Program: problems.Program{Path: "right"}, Expected: problems.Accepted}}
		}, true, "rejects right"},
		"two fit": {`read a < $2; read b < $3 && [ "$a" -le "$b" ] || exit 1`, func(p *problems.Problem) { p.Checker.Detect = true }, true, "Choose one"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			problem := checkedBy(problemOf("1", "1\n", "2", "2\n", "3", "3\n", "4", "4\n", "5", "5\n"), c.script)
			if c.change != nil {
				c.change(problem)
			}
			wantProbe(t, problem, c.refused, c.words)
		})
	}
}

// asOtherToolsRead exports a problem, and reads it back without Umpire's extras.
func asOtherToolsRead(t *testing.T, problem *problems.Problem) *problems.Problem {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "exported")
	if err := errors.Join(pack.WriteDir(problem, folder), os.RemoveAll(filepath.Join(folder, "umpire"))); err != nil {
		t.Fatal(err)
	}
	exported, err := pack.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = exported.Close() })
	return exported.Problem
}

func TestPartialScoresSurviveAnExport(t *testing.T) {
	testenv.Slow(t, "compiles a checker for each convention")
	t.Parallel()
	for id, c := range map[string]struct {
		code  string
		score float64
	}{
		"testlib":         {`sys.stderr.write("partially correct (%d) x" % read(a[2])); sys.exit(25)`, 20},
		"testlib-percent": {`sys.stderr.write("points %d x" % read(a[2])); sys.exit(7)`, 20},
		"testlib-hydro":   {`sys.stderr.write("points %g x" % (read(a[2]) / 100 if read(a[2]) < 100 else 100)); sys.exit(7)`, 20},
		"syzoj":           {`print(read("user_out"))`, 20},
		"lemon":           {`open(a[5], "w").write(str(read(a[2]) * int(a[4]) // 100))`, 20},
		"cms":             {`print(read(a[3]) / 100)`, 20},
		"hustoj":          {`sys.exit(0 if read(a[3]) else 9)`, 80},
		"qingdao":         {`sys.exit(0 if read(a[2]) == 25 * int(input()) else 1)`, 80},
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			problem := addFiles(problemOf("1\n", "100\n"), "check.py", "import sys\na = sys.argv\nread = lambda name: int(open(name).read())\n"+c.code)
			problem.Checker = &problems.Checker{Programs: []problems.Program{{Path: "check.py", Convention: id}}}
			problem.Scoring, problem.Groups = true, []problems.Group{
				{Aggregate: problems.Sum, Continue: true}, {Name: "secret", Aggregate: problems.Sum, Continue: true, TestScore: 80},
			}
			for _, each := range []*problems.Problem{problem, asOtherToolsRead(t, problem)} {
				if result := mustJudge(t, each, inPython("print(25)")); result.Score != c.score {
					t.Errorf("got %+v, want the score %g", result, c.score)
				}
				wantVerdict(t, mustJudge(t, each, inPython("print(0)")), judge.WrongAnswer)
			}
		})
	}
}

func TestAnOldTestlibKeepsItsFormatAndGetsItsGroup(t *testing.T) {
	testenv.Slow(t, "compiles C++ checkers")
	t.Parallel()
	// The namespace stands for the standard library of GCC 13.
	problem := addFiles(problemOf("", ""), "testlib.h", `#include <cstdarg>
#include <cstdio>
#include <string>
const char *option = "--group";
namespace modern {
struct pattern { const char *text; pattern(const char *text) : text(text) {} };
template <class... Args> std::string format(pattern p, Args &&...) { return p.text; }
}
using namespace modern;
std::string format(const char *fmt, ...) {
    char text[99]; va_list args; va_start(args, fmt); vsnprintf(text, 99, fmt, args); va_end(args); return text;
}
std::string format(const std::string fmt, ...) { return fmt; }
`, "check.cpp", `#include "testlib.h"
int main(int n, char **a) { return n != 8 || format("%s %s %s %s", a[4], a[5], a[6], a[7]) != "--testset tests --group small"; }`)
	problem.Tests[0].Name = "secret/small/1"
	problem.Checker = &problems.Checker{Programs: []problems.Program{{Path: "check.cpp", Headers: []string{"testlib.h"}, Testlib: true}}}
	wantVerdict(t, mustJudge(t, problem, inPython("pass")), judge.Accepted)
}

func TestATestlibValidatorGetsItsGroup(t *testing.T) {
	t.Parallel()
	problem := addFiles(problemOf("", "", "", ""), "valid/run", `[ "$*" = "--testset tests --group small" ]`, "valid/testlib.h", `"--group"`)
	problem.Tests[0].Name, problem.Tests[1].Name = "secret/small/1", "secret/large/1"
	problem.Validators = []problems.Program{{Path: "valid", Testlib: true}}
	report, err := sharedJudge(t).Verify(t.Context(), problem, func(string) {})
	if err != nil || len(report.InvalidInputs) != 1 || report.InvalidInputs[0].Test != "secret/large/1" {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestASyzojCheckerReadsTheCode(t *testing.T) {
	t.Parallel()
	problem := rootProblem(`[ -f "code" ] && ! grep -q import code && root input user_out && echo 100 || echo 0`)
	problem.Checker.Detect = true
	wantProbe(t, problem, false, "found to be syzoj")
	wantVerdict(t, mustJudge(t, problem, inPython("print(3)")), judge.Accepted)
	wantVerdict(t, mustJudge(t, problem, inPython("import math\nprint(3)")), judge.WrongAnswer)
	if err := pack.WriteDir(problem, filepath.Join(t.TempDir(), "exported")); err == nil || !strings.Contains(err.Error(), "reads the submission's source") {
		t.Errorf("the export gave %v", err)
	}
}

func TestTheProbeDoesNotWaitForASlowChecker(t *testing.T) {
	t.Parallel()
	t.Run("further tests", func(t *testing.T) {
		t.Parallel()
		// The first test uses up the budget, so the one that would fail is never reached.
		problem := checkedBy(problemOf("1", "1\n", "22", "2\n"), `read x; [ "$x" = 1 ] || exit 43; sleep 5.1; exit 42`)
		wantProbe(t, problem, false, "")
	})
	t.Run("junk", func(t *testing.T) {
		t.Parallel()
		problem := checkedBy(problemOf("1", "1\n"), `read x || sleep 50; [ "$x" = 1 ] && exit 42; exit 43`)
		wantProbe(t, problem, false, "fails on an empty output")
	})
	t.Run("another convention", func(t *testing.T) {
		t.Parallel()
		// Given the time, it would fit as Lemon's too, and accept a huge number there.
		problem := rootProblem(`[ $# = 6 ] || { root $1 $2; exit; }; root $1 $2 && sleep 50; grep -q '^[39]' $2 && echo 100 >$5`)
		problem.Checker.Detect, problem.Checker.Programs[0].Testlib = true, true
		wantProbe(t, problem, false, "found to be testlib")
	})
}
