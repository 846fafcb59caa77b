package pack_test

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

const polygonXML = `<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="3" short-name="two-sum">
<names><name language="russian" value="Сумма"/><name language="english" value="Sum &amp; more"/></names>
<statements><statement language="english" path="statements/english/problem.tex" type="application/x-tex"/>
<statement language="english" path="statements/.pdf/english/problem.pdf" type="application/pdf"/></statements>
<judging input-file="" output-file="" run-count="1"><testset name="tests">
<time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true"/><test method="manual"/><test cmd="gen -n 5 &quot;a b&quot;" method="generated"/></tests>
</testset></judging>
<files><resources><file path="files/olymp.sty"/><file path="files/testlib.h" type="h.g++"/><file path="files/tree.h" type="h.g++"/></resources>
<executables><executable><source path="files/gen.cpp" type="cpp.g++17"/></executable>
<executable><source path="files/val.cpp" type="cpp.g++17"/></executable></executables></files>
<assets><checker name="std::ncmp.cpp" type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker>
<validators><validator><source path="files/val.cpp" type="cpp.g++17"/>
<testset><input-path-pattern>files/tests/validator-tests/%02d</input-path-pattern><tests><test verdict="invalid"/></tests></testset></validator></validators>
<solutions><solution tag="time-limit-exceeded-or-accepted"><source path="solutions/slow.py" type="python.3"/></solution>
<solution tag="main"><source path="solutions/sum.cpp" type="cpp.gcc13-64-winlibs-g++20"/></solution></solutions></assets>
<tags><tag value="math"/><tag value="two pointers"/></tags>
</problem>`

const withTestlib = "#include \"testlib.h\"\n"

// polygonPackage applies pairs of old and new text to problem.xml. An empty content removes a file.
func polygonPackage(changes layout, edits ...string) layout {
	files := layout{
		"problem.xml": strings.NewReplacer(edits...).Replace(polygonXML), "tests/01": "1 2\r\n", "tests/01.a": "3\r\n", "tests/02": "2 2\n", "tests/02.a": "4\n",
		"files/testlib.h": "// header", "files/tree.h": "// trees", "files/olymp.sty": "% \xD1\xF2\xE8\xEB\xFC", "files/gen.exe": "MZ",
		"files/gen.cpp": withTestlib + `#include "tree.h"`, "files/val.cpp": withTestlib, "files/check.cpp": withTestlib,
		"files/tests/validator-tests/01": "0\n", "solutions/sum.cpp": "int main() {}", "solutions/slow.py": "pass",
		"statements/.pdf/english/problem.pdf": "%PDF", "statements/english/sum.png": "picture",
		"statements/english/problem-properties.json": `{"legend": "Print <<\\t{a<<b}>>.\r\n\r\n\\includegraphics{sum.png}", "input": "$a$", "notes": null,
			"tutorial": "Add them.", "sampleTests": [{"input": "1 2\r\n", "output": "three\r\n"}]}`,
		"statement-sections/russian/legend.tex": "Сложите.", "statement-sections/russian/output.tex": "$a+b$",
	}
	maps.Copy(files, changes)
	maps.DeleteFunc(files, func(_, content string) bool { return content == "" })
	return files
}

func contentOf(t *testing.T, loaded *pack.Package, name string) string {
	t.Helper()
	content, err := fs.ReadFile(loaded.Files, name)
	mustSucceed(t, err)
	return string(content)
}

func TestPolygonPackage(t *testing.T) {
	p := polygonPackage(nil).load(t)
	wantEqual(t, p.ID, "two-sum")
	wantEqual(t, p.Titles, map[string]string{"en": "Sum & more", "ru": "Сумма"})
	wantEqual(t, p.Limits, problems.Limits{Time: 1500 * time.Millisecond, MemoryMiB: 256, OutputMiB: 64})
	wantEqual(t, p.Tags, []string{"math", "two pointers"})
	wantEqual(t, p.Statements, map[string]problems.Document{
		"en": {
			Markdown: "Print «`a<<b`».\n\n![sum.png](sum.png)\n\n## Input\n\n$a$\n",
			Images:   map[string]string{"sum.png": "statements/english/sum.png"}, PDF: "statements/.pdf/english/problem.pdf",
		},
		"ru": {Markdown: "Сложите.\n\n## Выходные данные\n\n$a+b$\n"},
	})
	wantEqual(t, p.Editorials, map[string]problems.Document{"en": {Markdown: "Add them.\n"}})
	wantEqual(t, []string{p.Tests[0].ShownInput, contentOf(t, p, p.Tests[0].ShownAnswer), contentOf(t, p, p.Tests[1].Input)}, []string{"", "three\n", "2 2\n"})
	arguments := []string{"-n", "5", "a b"}
	wantEqual(t, p.Recipes, []problems.Recipe{{Path: p.Tests[2].Input, Generator: "gen", Args: arguments}, {Path: p.Tests[2].Answer}})
	wantEqual(t, p.Plan, []problems.PlanRow{{Generator: "gen", Args: arguments}})
	wantEqual(t, p.Generators, []problems.Program{{Path: "files/gen.cpp", Language: "cpp17", Headers: []string{"files/testlib.h", "files/tree.h"}}})
	wantEqual(t, p.Checker.Programs, []problems.Program{{Path: "files/check.cpp", Language: "cpp17", Headers: []string{"files/testlib.h"}, Testlib: true}})
	wantEqual(t, []int{len(p.Validators), len(p.ValidationTests), len(p.Groups), len(p.Warnings)}, []int{1, 1, 0, 1})
	wantEqual(t, p.Solutions[0], problems.Solution{Program: problems.Program{Path: "solutions/sum.cpp"}, Expected: problems.Accepted})
	wantEqual(t, p.Solutions[1].Rules, []problems.Rule{{Permitted: []string{"AC", "TLE"}}})
	if _, err := fs.Stat(p.Files, "files/gen.exe"); err == nil {
		t.Error("a Windows program would be stored")
	}
}

func TestPolygonStatementFallsBackOnTheWholeAndHidesTests(t *testing.T) {
	p := polygonPackage(layout{
		"statements/english/problem-properties.json": "",
		"statements/english/problem.tex": "\\begin{problem}{Sum}{standard input}{standard output}{1 second}{256 megabytes}\nAdd.\n\\OutputFile\nIt.\n" +
			"\\Examples\n\\begin{example}\n\\exmpfile{example.01}{example.01.a}%\n\\end{example}\n\\input{../../tests/02}\\input{../../data/secret/02.in}\\end{problem}",
	}).load(t)
	wantEqual(t, p.Statements["en"].Markdown, "Add.\n\n## Output\n\nIt.\n")
}

const (
	manualTests  = `<test method="manual" sample="true"/><test method="manual"/><test cmd="gen -n 5 &quot;a b&quot;" method="generated"/></tests>`
	groupedTests = `<test sample="true" group="0"/><test cmd="gen 1" group="big ones" points="30"/><test cmd="gen 2" group="big ones" points="40"/>
<test cmd="gen 3" group="1" points="0"/><test cmd="gen 4" group="1" points="30"/></tests><groups>
<group name="big ones" points-policy="each-test"><dependencies><dependency group="1"/></dependencies></group>
<group name="1" points="30" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group></groups>`
)

// scoreWithout is the score of a submission that fails only the test with a base name.
func scoreWithout(t *testing.T, p *pack.Package, failed string) float64 {
	t.Helper()
	total, err := scoring.Evaluate(p.Problem, func(i int) (scoring.Test, error) {
		return scoring.Test{Passed: !strings.HasSuffix(p.Tests[i].Name, "/"+failed)}, nil
	})
	mustSucceed(t, err)
	return total.Score
}

func TestPolygonGroupsScoreAsInPolygon(t *testing.T) {
	p := polygonPackage(nil, manualTests, groupedTests,
		`type="python.3"/>`, `type="python.3"/><extra-tags><extra-tag group="1" tag="accepted"/></extra-tags>`).load(t)
	for failed, want := range map[string]float64{"none": 100, "1": 0, "02": 70, "03": 60, "04": 0} {
		wantEqual(t, scoreWithout(t, p, failed), want)
	}
	wantEqual(t, p.Tests[3].Name, "secret/big-ones/02")
	wantEqual(t, p.Tests[3].ValidatorArgs[""], []string{"--group", "big ones"})
	wantEqual(t, p.Solutions[1].Rules[1], problems.Rule{Scope: []string{"secret/1"}, Permitted: []string{"AC"}})

	sampleCounts := polygonPackage(nil, manualTests, `<test sample="true" group="a"/><test group="a" points="9"/><test cmd="gen" group="b" points="1"/></tests>
<groups><group name="a" points-policy="complete-group"/></groups>`).load(t)
	wantEqual(t, scoreWithout(t, sampleCounts, "01"), 1)
	noGroups := polygonPackage(nil, manualTests, `<test sample="true"/><test points="2.5"/><test cmd="gen" points="4"/></tests>`).load(t)
	wantEqual(t, []any{len(noGroups.Tests), scoreWithout(t, noGroups, "03"), scoreWithout(t, noGroups, "none")}, []any{3, 2.5, 6.5})
}

func TestPolygonGradersFilesAndPercent(t *testing.T) {
	p := polygonPackage(layout{"files/grader.cpp": "int main() {}", "files/tool.py": "pass", "files/check.cpp": withTestlib + "quitp(50);"},
		`input-file="" output-file=""`, `input-file="sum.in" output-file="stdout" treat-points-from-checker-as-percent="true"`,
		`</resources>`, `<file for-types="cpp.*" path="files/grader.cpp" type="cpp.g++17"><stages><stage name="compile"/></stages>
<assets><asset name="solution"/></assets></file></resources><attachments><file path="files/tool.py"/></attachments>`).load(t)
	wantEqual(t, []string{p.InputFile, p.OutputFile, p.Checker.Programs[0].Convention}, []string{"sum.in", "", "testlib-percent"})
	wantEqual(t, contentOf(t, p, p.Include["cpp"]+"/grader.cpp"), "int main() {}")
	wantEqual(t, [][]string{p.Languages, p.Attachments}, [][]string{{"cpp"}, {"attachments/tool.py"}})
}

func TestPolygonRefusals(t *testing.T) {
	for cause, files := range map[string]layout{
		"run-count is 2":         polygonPackage(nil, `run-count="1"`, `run-count="2"`),
		"a scorer computes":      polygonPackage(nil, "<assets>", "<assets><scorer/>"),
		"points of its own":      polygonPackage(layout{"files/check.cpp": withTestlib + "quitp(5);"}),
		"checker is missing":     polygonPackage(layout{"files/check.cpp": ""}),
		"tests/02: test 2 is":    polygonPackage(layout{"tests/02": ""}),
		`its generator "gen"`:    polygonPackage(layout{"files/gen.cpp": ""}),
		"no main solution":       polygonPackage(layout{"solutions/sum.cpp": ""}),
		"test-count is 4":        polygonPackage(nil, "<time-limit>", "<test-count>4</test-count><time-limit>"),
		"no pattern of paths":    polygonPackage(nil, "tests/%02d<", "tests/%999999d<"),
		"cannot be the name":     polygonPackage(nil, `input-file=""`, `input-file="../x"`),
		"must be from 0.001":     polygonPackage(nil, "1500", ""),
		"points must be":         polygonPackage(nil, `sample="true"`, `points="NaN"`),
		"depend on each other":   polygonPackage(nil, manualTests, strings.Replace(groupedTests, `<dependency group="0"`, `<dependency group="big ones"`, 1)),
		`"7", which has no test`: polygonPackage(nil, manualTests, strings.Replace(groupedTests, `<dependency group="0"`, `<dependency group="7"`, 1)),
		"unknown points-policy":  polygonPackage(nil, manualTests, strings.Replace(groupedTests, "each-test", "best", 1)),
		"lies among other files": {"contest.xml": "<contest/>", "problems/a/problem.xml": polygonXML, "1.in": "1", "1.out": "1"},
		"it holds no XML":        polygonPackage(layout{"problem.xml": "\n"}),
		"nested more than":       polygonPackage(nil, "<tags>", strings.Repeat("<a>", 100)),
		"entity":                 polygonPackage(nil, "<problem ", `<!DOCTYPE problem [<!ENTITY x SYSTEM "tests/02">]><problem `, "math", "&x;"),
	} {
		_, err := openBytes(files.zip(t))
		wantRefusal(t, err, cause)
	}
}

func FuzzPolygon(f *testing.F) {
	f.Add(polygonXML, `{"legend": "$a$"}`)
	f.Add(strings.Replace(polygonXML, manualTests, groupedTests, 1), `{"sampleTests": [{"input": "1"}]}`)
	f.Add(strings.ReplaceAll(polygonXML, "checker", "interactor"), "")
	f.Fuzz(func(t *testing.T, descriptor, properties string) {
		p, err := openBytes(polygonPackage(layout{"problem.xml": descriptor, "statements/english/problem-properties.json": properties}).zip(t))
		if err != nil {
			return
		}
		for _, name := range p.Paths() {
			_, err := fs.Stat(p.Files, name)
			if toMake := slices.ContainsFunc(p.Recipes, func(r problems.Recipe) bool { return r.Path == name }); toMake == (err == nil) {
				t.Errorf("%s must have either a file or a recipe: %v", name, err)
			}
		}
		if best, _ := p.MaxScore(); scoreWithout(t, p, "none")-best > 1e-5 || best-scoreWithout(t, p, "none") > 1e-5 {
			t.Errorf("passing every test gives %g of %g", scoreWithout(t, p, "none"), best)
		}
	})
}
