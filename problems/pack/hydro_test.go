package pack_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

// scoreFailing is the score of a submission that fails the tests with some descriptions or names.
func scoreFailing(t *testing.T, loaded *pack.Package, failing ...string) float64 {
	t.Helper()
	total, err := scoring.Evaluate(loaded.Problem, func(i int) (scoring.Test, error) {
		test := loaded.Tests[i]
		return scoring.Test{Passed: !slices.Contains(failing, test.Description) && !slices.Contains(failing, test.Name)}, nil
	})
	mustSucceed(t, err)
	return total.Score
}

// checkIfLoaded holds a fuzzed problem to what every problem must be.
func checkIfLoaded(t *testing.T, file []byte) {
	loaded, err := openBytes(file)
	if err != nil {
		return
	}
	names := map[string]bool{}
	for _, test := range loaded.Tests {
		if names[test.Name] {
			t.Errorf("there are two tests %s", test.Name)
		}
		names[test.Name] = true
		fileOf(t, loaded, test.Input)
		fileOf(t, loaded, test.Answer)
	}
	if best, _ := loaded.MaxScore(); fmt.Sprintf("%.4g", scoreFailing(t, loaded)) != fmt.Sprintf("%.4g", best) && best > 1 {
		t.Errorf("passing every test gives %g of %g", scoreFailing(t, loaded), best)
	}
}

func hydroProblem(config string, tests string, more layout) layout {
	files := layout{"problem.yaml": "pid: P7\ntitle: 求和\nnSubmit: 3\ntag: [dynamic programming, 贪心]\ndifficulty: 4", "testdata/config.yaml": config}
	for name := range strings.FieldsSeq(tests) {
		files["testdata/"+name+".in"], files["testdata/"+name+".out"] = name, name
	}
	maps.Copy(files, more)
	return files
}

const (
	hydroStatement = "求和 ![](file://a%20b.png =50x) [数据](file://big.zip)\n\n## 样例\n\n```input1\n1 2\n```\n\n```output1\n3\n```\n\n## 提示\n\n无\n"
	hydroSubtasks  = `
time: 2s
memory: 128m
subtasks:
  - {id: 1, score: 20, time: 500, cases: [{input: a.in, output: a.out}, {input: b.in, output: b.out, memory: 32768kb}]}
  - {id: 2, type: sum, if: [1], cases: [{input: c.in, output: c.out, score: 30}, {input: d.in, output: d.out}]}
  - {id: 3, type: max, cases: [{input: e.in, output: e.out}, {input: f.in, output: f.out, score: 15}]}`
)

func TestAHydroProblemKeepsItsParts(t *testing.T) {
	loaded := hydroProblem("filename: sum\nlangs: [cc.cc14o2, cc, py.py3, hs]\nuser_extra_files: [lib.h]", "1", layout{
		"problem_zh.md": hydroStatement, "problem_en.md": "@[pdf](file://en.pdf)", "testdata/lib.h": "",
		"additional_file/a b.png": "", "additional_file/big.zip": "", "additional_file/en.pdf": "", "std/a.c": "int main;", "solution/a.md": "Add.",
	}).load(t)
	wantEqual(t, []any{loaded.ID, loaded.Title("en"), loaded.Difficulty, loaded.InputFile, loaded.OutputFile}, []any{"p7", "求和", 4, "sum.in", "sum.out"})
	wantEqual(t, loaded.Tags, []string{"dynamic programming", "贪心"})
	wantEqual(t, loaded.Languages, []string{"cpp", "python3"})
	wantEqual(t, loaded.Statements, map[string]problems.Document{"en": {PDF: "additional_file/en.pdf"}, "zh": {
		Markdown: "求和 ![](additional_file/a%20b.png) 数据\n\n## 提示\n\n无\n", Images: map[string]string{"additional_file/a%20b.png": "additional_file/a b.png"},
	}})
	wantEqual(t, loaded.Attachments, []string{"additional_file/big.zip"})
	wantEqual(t, []string{loaded.Tests[0].Name, fileOf(t, loaded, loaded.Tests[0].Input), fileOf(t, loaded, "include/cpp/lib.h")}, []string{"sample/1", "1 2\n", ""})
	wantEqual(t, scoreFailing(t, loaded, "sample/1"), 100)
	wantEqual(t, []string{loaded.Solutions[0].Path, loaded.Editorials["en"].Markdown}, []string{"std/a.c", "Add.\n"})
	wantEqual(t, len(loaded.Warnings), 1)
}

func TestHydroSubtasksScoreAsInHydro(t *testing.T) {
	loaded := hydroProblem(hydroSubtasks, "a b c d e f", nil).load(t)
	for failing, want := range map[string]float64{"": 100, "b.in": 40, "c.in": 70, "d.in": 90, "e.in": 75, "f.in": 100, "e.in f.in": 60} {
		if got := scoreFailing(t, loaded, append(strings.Fields(failing), "none")...); got != want {
			t.Errorf("failing %q scores %g, not %g", failing, got, want)
		}
	}
	for i, want := range []problems.OwnLimits{{Time: time.Second / 2, MemoryMiB: 128}, {Time: time.Second / 2, MemoryMiB: 32}, {Time: 2 * time.Second, MemoryMiB: 128}} {
		got := scoring.LimitsOf(loaded.Problem, loaded.Tests[i])
		wantEqual(t, problems.OwnLimits{Time: got.Time, MemoryMiB: got.MemoryMiB}, want)
	}
}

func TestPartOfATestsPointsFailsAHydroIf(t *testing.T) {
	loaded := hydroProblem(hydroSubtasks, "a b c d e f", nil).load(t)
	total, err := scoring.Evaluate(loaded.Problem, func(i int) (scoring.Test, error) {
		return scoring.Test{Passed: true, Share: new(min(1, 0.5+float64(i)))}, nil
	})
	mustSucceed(t, err)
	wantEqual(t, total.Score, 10+0+40)
}

func TestHydroRoundsAPartOfATestsPointsDown(t *testing.T) {
	const config = "checker_type: testlib\nchecker: c.cc\ncases: [{input: 1.in, score: 100}, {input: 1.in, score: 2.5}]"
	loaded := hydroProblem(config, "1", layout{"testdata/c.cc": "int main() { quitp(0.5); }"}).load(t)
	for share, want := range map[float64]float64{1: 102.5, 0.999: 99 + 2, 0.29: 29, 0.005: 0} {
		total, err := scoring.Evaluate(loaded.Problem, func(int) (scoring.Test, error) { return scoring.Test{Passed: true, Share: &share}, nil })
		mustSucceed(t, err)
		wantEqual(t, total.Score, want)
	}
}

func TestEachJudgesSpacingSurvivesADownloadAndItsEdits(t *testing.T) {
	for rule, loaded := range map[string]*pack.Package{
		spacing.Hydro:       hydroProblem("", "1", nil).load(t),
		spacing.HydroStrict: hydroProblem("checker_type: strict", "1", nil).load(t),
		spacing.CMS:         cmsTask("n_input: 1", nil).load(t),
		spacing.HUSTOJ:      openFPS(t, fpsFile("<title>Sum</title>"+fpsLimits+fpsTest)),
	} {
		wantEqual(t, loaded.Tests[0].CheckerArgs, []string{"case_sensitive", rule})
		files := exported(t, loaded.Problem)
		wantEqual(t, []bool{strings.Contains(files["problem.yaml"], rule), strings.Contains(files["umpire/README.txt"], rule)}, []bool{false, true})
		wantEqual(t, files.load(t).Tests, loaded.Tests)

		files["data/secret/new.in"], files["data/secret/new.ans"] = "1\n", "1\n"
		files.replace("problem.yaml", "case_sensitive", "float_tolerance 1")
		edited := files.load(t)
		wantEqual(t, len(edited.Tests), 2)
		for _, test := range edited.Tests {
			wantEqual(t, test.CheckerArgs, []string{"float_tolerance", "1", rule})
		}
	}
}

func TestHydroFindsTestsByTheirNames(t *testing.T) {
	loaded := hydroProblem("", "a10 a2 stray", layout{"testdata/input3.txt": "", "testdata/output3.txt": ""}).load(t)
	wantEqual(t, []float64{scoreFailing(t, loaded, "a2.in"), scoreFailing(t, loaded, "input3.txt"), scoreFailing(t, loaded, "a10.in")}, []float64{67, 67, 66})
	wantEqual(t, warns(loaded, "stray.in"), true)

	loaded = hydroProblem("subtasks: [{id: 2, score: 70}]", "1-1 1-2 2-1", nil).load(t)
	wantEqual(t, []float64{scoreFailing(t, loaded, "1-2.in"), scoreFailing(t, loaded, "2-1.in")}, []float64{70, 30})

	var many string
	for i := range 200 {
		many += fmt.Sprint(" ", i)
	}
	wantEqual(t, scoreFailing(t, hydroProblem("", many, nil).load(t), "0.in"), 99.5)

	alone := layout{"config.yaml": "time: 3s", "1.in": "", "1.ans": "  *\n"}.load(t)
	wantEqual(t, []any{alone.Limits.Time, len(alone.Tests)}, []any{3 * time.Second, 1})
}

func TestHydroCheckers(t *testing.T) {
	source := layout{"testdata/c.cc": "int main() {}"}
	for kind, want := range map[string]string{"testlib": "testlib", "kattis": "package", "qduoj": "qingdao", "lemon": "lemon", "syzoj": "syzoj", "hustoj": "hustoj"} {
		loaded := hydroProblem("checker: {file: c.cc, lang: auto}\nchecker_type: "+kind, "1", source).load(t)
		wantEqual(t, convention.IDOf(loaded.Checker.Programs[0]), want)
	}
	for _, config := range []string{"checker_type: testlib\nchecker: c.cc", "type: interactive\ninteractor: c.cc"} {
		loaded := hydroProblem(config, "1", layout{"testdata/c.cc": "int main() { quitp(40); }"}).load(t)
		wantEqual(t, convention.IDOf(loaded.Checker.Programs[0]), "testlib-hydro")
	}
	_, err := openBytes(hydroProblem("checker_type: kattis\nchecker: c.cc", "1", layout{"testdata/c.cc": `open("score.txt")`}).zip(t))
	wantRefusal(t, err, "writes a score")
	wantEqual(t, hydroProblem("type: interactive\ninteractor: c.cc", "1", source).load(t).IsInteractive(), true)
	wantEqual(t, hydroProblem("checker_type: testlib\nchecker: rcmp6", "1", nil).load(t).Tests[0].CheckerArgs, []string{"float_tolerance", "1e-6"})
}

func TestHydroPassesOverAPatchedTestlib(t *testing.T) {
	const stock = "void registerTestlibCmd();"
	file := hydroProblem("checker_type: testlib\nchecker: c.cc", "1", layout{
		"testdata/c.cc": `#include "testlib.h"`, "testdata/testlib.h": "#define OK_EXIT_CODE 42\n" + stock,
	}).zip(t)
	_, err := openBytes(file)
	wantRefusal(t, err, "upload it once")
	loaded, err := pack.Options{Testlib: stock}.OpenZip(bytes.NewReader(file), int64(len(file)), "p.zip")
	mustSucceed(t, err)
	wantEqual(t, []any{fileOf(t, loaded, loaded.Checker.Programs[0].Headers[0]), warns(loaded, "patched")}, []any{stock, true})
}

func TestHydroRefusals(t *testing.T) {
	for config, cause := range map[string]string{
		"type: objective": "objective", "type: submit_answer": "submit_answer", "type: remote_judge": "remote_judge", "type: communication": "communication",
		"time_limit_rate: {py.py3: 2}": "its own limit", "filename: ../a": "plain name", "langs: [hs]": "no language", "time: soon": "time must be",
		"checker_type: testlib": "checker is missing", "checker_type: other": "other", "multi_pass: 2": "multi_pass", "redirect: a/1": "redirect",
		"user_extra_files: [c.cc]": "only headers", "cases: [{input: ../problem.yaml}]": "missing",
		"checker_type: lemon\nchecker: c.cc":                                      "HYDRO_TESTCASE",
		"subtasks: [{if: [2], cases: [{input: 1.in}]}, {cases: [{input: 1.in}]}]": "earlier",
		"cases: [{input: 1.in, score: 100}, {input: 1.in}]":                       "without points",
	} {
		_, err := openBytes(hydroProblem(config, "1", layout{"testdata/c.cc": `getenv("HYDRO_TESTCASE")`}).zip(t))
		wantRefusal(t, err, cause)
	}
}

func FuzzHydro(f *testing.F) {
	f.Add(hydroSubtasks, hydroStatement)
	f.Add("checker_type: kattis\nchecker: a.in\nmulti_pass: 2\njudge_extra_files: [b.in]\nsubtasks: [{id: 2}]", `<pre><code class="language-input1">1</code></pre>@[pdf](file://a.pdf)`)
	f.Fuzz(func(t *testing.T, config, statement string) {
		checkIfLoaded(t, hydroProblem(config, "a b c d e f 2-1", layout{"problem.md": statement}).zip(t))
	})
}
