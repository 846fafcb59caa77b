package pack_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/problems"
)

// These tests hold an export to what Kattis's verifyproblem and DOMjudge's importer ask of a package.

// addFiles gives a hand-made problem files that hold their own names.
func addFiles(problem *problems.Problem, names ...string) {
	for _, name := range names {
		problem.Files.(fstest.MapFS)[name] = &fstest.MapFile{Data: []byte(name)}
	}
}

func TestExportedRangesAreFiniteAndNotNegative(t *testing.T) {
	for _, problem := range []*problems.Problem{handMade(), hydroProblem(hydroSubtasks, "a b c d e f", nil).load(t).Problem} {
		files := exported(t, problem)
		wantEqual(t, strings.Contains(files["data/testdata.yaml"], "range: 0 100\n"), true)
		for name, content := range files {
			if strings.HasSuffix(name, "testdata.yaml") && strings.Contains(content, "inf") {
				t.Errorf("%s is:\n%s", name, content)
			}
		}
	}
}

func TestASolutionThatMayScoreIsExportedAsRejected(t *testing.T) {
	problem := handMade()
	problem.Solutions = []problems.Solution{{Program: problems.Program{Path: "slow.c"}, Expected: problems.TimeLimitExceeded}}
	addFiles(problem, "slow.c")
	wantEqual(t, writtenAndLoaded(t, problem).Solutions[0].Path, "submissions/rejected/slow.c")
	files := exported(t, problem)
	files[".timelimit"] = "2"
	wantEqual(t, files.load(t).Solutions, problem.Solutions)

	problem.Scoring, problem.Groups = false, nil
	wantEqual(t, writtenAndLoaded(t, problem).Solutions[0].Path, "submissions/time_limit_exceeded/slow.c")
}

func TestExportedJavaSourcesAreNamedAfterTheirClasses(t *testing.T) {
	problem := handMade()
	for _, name := range []string{"a.java", "b.java"} {
		problem.Files.(fstest.MapFS)[name] = &fstest.MapFile{Data: []byte("class Pair {}\npublic class Sum {} // " + name)}
		problem.Solutions = append(problem.Solutions, problems.Solution{Program: problems.Program{Path: name}, Expected: problems.Accepted})
	}
	files := exported(t, problem)
	files["submissions/accepted/Sum.java"] += " edited"
	files["submissions/accepted/b/Sum.java"] += " too"
	edited := files.load(t)
	wantEqual(t, edited.Solutions, problem.Solutions)
	wantEqual(t, []bool{strings.HasSuffix(fileOf(t, edited, "a.java"), "a.java edited"), strings.HasSuffix(fileOf(t, edited, "b.java"), "b.java too")}, []bool{true, true})
}

func TestAnExportDeclaresThatItsCheckerScores(t *testing.T) {
	for source, want := range map[string]string{"accept_with_score(3);": "validation: custom score\n", "accept();": "validation: custom\n"} {
		problem := handMade()
		problem.Checker = &problems.Checker{Programs: []problems.Program{{Path: "check"}}}
		files := problem.Files.(fstest.MapFS)
		files["check/check.cc"], files["check/validate.h"] = &fstest.MapFile{Data: []byte(source)}, &fstest.MapFile{Data: []byte("score.txt")}
		wantEqual(t, strings.Contains(exported(t, problem)["problem.yaml"], want), true)
	}
}

func TestExportedStatementsHaveAllowedNamesAndCompile(t *testing.T) {
	problem := handMade()
	problem.Attachments = []string{"样例 1.zip", "样例 2.zip"}
	problem.Statements = map[string]problems.Document{
		"en": {Markdown: "![](a.png) ![film](b.gif) ![gone](c.png)", Images: map[string]string{"a.png": "en/a.png", "b.gif": "b.gif"}, PDF: "a.pdf"},
		"zh": {Markdown: "![](a.png) ![](图%201.png)", Images: map[string]string{"a.png": "zh/a.png", "图%201.png": "图 1.png"}},
	}
	addFiles(problem, "样例 1.zip", "样例 2.zip", "en/a.png", "zh/a.png", "图 1.png", "b.gif", "a.pdf")
	files := exported(t, problem)
	allowed := regexp.MustCompile(`^(\w[\w.-]*/)*\w[\w.-]*$`)
	for name := range files {
		if !allowed.MatchString(name) && name != ".timelimit" {
			t.Errorf("the format does not allow the name %q", name)
		}
	}
	wantEqual(t, files["problem_statement/problem.en.tex"],
		"%% plainproblemname: Yes: a #title\n\\problemname{Yes: a \\#title}\n\n\\includegraphics[width=0.6\\textwidth]{a.png} film gone\n")
	wantEqual(t, files["problem_statement/problem.pdf"], "a.pdf")

	standard := writtenAndLoaded(t, problem)
	chinese := standard.Statements["zh"]
	wantEqual(t, chinese.Markdown, "![](2-image.png) ![](1-image.png)\n")
	wantEqual(t, fileOf(t, standard, chinese.Images["2-image.png"]), "zh/a.png")
	wantEqual(t, files.load(t).Statements, problem.Statements)

	files["problem_statement/problem.zh.md"] += " More."
	edited := files.load(t).Statements["zh"]
	wantEqual(t, edited.Markdown, "![](2-image.png) ![](1-image.png) More.\n")
	wantEqual(t, edited.Images, map[string]string{"2-image.png": "zh/a.png", "1-image.png": "图 1.png"})
}
