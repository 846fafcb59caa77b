package pack_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

func contents(t *testing.T, files fs.FS) layout {
	t.Helper()
	all := layout{}
	mustSucceed(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		all[name] = string(content)
		return err
	}))
	return all
}

func exported(t *testing.T, problem *problems.Problem) layout {
	t.Helper()
	export, err := pack.NewExport(problem)
	mustSucceed(t, err)
	var packed bytes.Buffer
	mustSucceed(t, export.WriteZip(&packed))
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	mustSucceed(t, err)
	return contents(t, archive)
}

func (files layout) openAs(t *testing.T, name string) (*pack.Package, error) {
	packed := files.zip(t)
	return pack.OpenZip(bytes.NewReader(packed), int64(len(packed)), name)
}

func wantSameProblem(t *testing.T, got, want *problems.Problem) {
	t.Helper()
	wantEqual(t, contents(t, got.Files), contents(t, want.Files))
	a, b := *got, *want
	a.Files, b.Files = nil, nil
	wantEqual(t, a, b)
}

func withFiles(problem *problems.Problem) *problems.Problem {
	files := fstest.MapFS{"notes/unnamed.txt": {Data: []byte("kept")}}
	for _, name := range problem.Paths() {
		if !strings.Contains(name, ".") {
			name += "/main.py"
		}
		files[name] = &fstest.MapFile{Data: []byte(name + "\r\n")}
	}
	problem.Files = files
	return problem
}

// withEverything and withInteractor between them set every field of a problem.
func withEverything() *problems.Problem {
	said, own := message.New("purpose.sample", "Row %d", 1), problems.OwnLimits{Time: 5 * time.Second, MemoryMiB: 32}
	return withFiles(&problems.Problem{
		ID: "Win_Sum", Builtin: "word-game", Titles: map[string]string{"zh": "胜负之和"}, Encoding: "gbk",
		Statements: map[string]problems.Document{"zh": {Markdown: "求和 ![](a.png)", Images: map[string]string{"a.png": "art/a.png"}, PDF: "art/a.pdf"}},
		Editorials: map[string]problems.Document{"zh": {Markdown: "加"}},
		Limits: problems.Limits{
			Time: time.Second, MemoryMiB: 64, OutputMiB: 1, TimeMultiplier: 3, TimeStep: time.Second, TimeMargin: 2, SourceKiB: 9,
			ValidationTime: 1500 * time.Millisecond, ValidationMemoryMiB: 99,
		},
		Tags: []string{"dynamic programming", "博弈"}, Source: "Cup: 2026", Difficulty: 7, InputFile: "sum.in", OutputFile: "sum.out",
		Tests: []problems.Test{
			{Name: "sample/1", Input: "t/1.in", Answer: "t/1.ans", ShownInput: "t/shown.in", ShownAnswer: "t/shown.ans", Description: said.Text, Message: said},
			{Name: "secret/small/1", Input: "t/2.in", Answer: "t/2.ans", Points: new(10.0), Limits: own, Args: []string{"a b"}, Extras: "t/beside"},
			{Name: "secret/small/2", Input: "t/3.in", Answer: "t/3.ans", Points: new(30.0), CheckerArgs: []string{"x"}},
			{Name: "secret/large/1", Input: "t/4.in", Answer: "t/4.ans", ValidatorArgs: map[string][]string{"": {"big"}}},
		},
		ValidationTests: []problems.ValidationTest{{Test: problems.Test{Name: "valid_output/1", Input: "t/1.in", Answer: "t/1.ans"}, Output: "t/1.out", Valid: true}},
		Solutions: []problems.Solution{
			{Program: problems.Program{Path: "a/same.py"}, Expected: problems.Accepted, Untimed: true},
			{Program: problems.Program{Path: "b/same.py"}, Expected: problems.Accepted, TimeBounds: []problems.TimeBound{{Scope: []string{"secret"}, Upper: true}}},
			{Program: problems.Program{Path: "folder", Language: "python3", Entry: "main.py"}, Expected: "odd", Rules: []problems.Rule{
				{Scope: []string{"secret/small"}, Permitted: []string{"AC", "WA"}, Required: []string{"WA"}, Score: &[2]float64{1, 2}, Message: "no"},
			}},
			{Program: problems.Program{Path: "f.py"}, Expected: problems.Accepted, Function: true},
		},
		Function:   &problems.Function{Name: "f", Drivers: map[string]problems.Driver{"python3": {Files: []string{"driver.py"}, Starter: "def f():"}}},
		Checker:    &problems.Checker{Programs: []problems.Program{{Path: "check.py", Convention: "cms"}}, Detect: true},
		Validators: []problems.Program{{Path: "valid.cpp", Headers: []string{"testlib.h"}, Testlib: true}},
		Reference:  &problems.Program{Path: "reference.c"}, Generators: []problems.Program{{Path: "gen.py"}},
		Plan: []problems.PlanRow{{
			Generator: "gen", Params: map[string]string{"n": "1"}, Args: []string{"5"}, Count: 2, Seed: 1<<64 - 1, Group: "secret/small", Purpose: said.Text, Message: said,
		}},
		Scoring: true, Groups: []problems.Group{
			{Aggregate: problems.Sum, Continue: true, Accept: problems.IfAny, MaxScore: new(100.0)},
			{Name: "sample", Aggregate: problems.Sum, Ignored: true},
			{Name: "secret/small", Aggregate: problems.Sum, Continue: true, TestScore: 1, RoundsDown: true, RejectScore: -1, TestScoreIsMax: true, NeedsScore: true},
			{Name: "secret/large", Aggregate: problems.PassFail, MaxScore: new(60.0), Requires: []string{"secret/small"}, RequiresFullPoints: true, Limits: own},
		},
		Include: map[string]string{"default": "laid"}, Languages: []string{"c"}, Attachments: []string{"a/tool.py", "b/tool.py"},
	})
}

func withInteractor() *problems.Problem {
	return withFiles(&problems.Problem{
		ID: "talk", Titles: map[string]string{"en": "Talk"}, Limits: problems.Limits{MemoryMiB: 1, OutputMiB: 1}, Dialogues: []string{"1.txt"},
		Tests:   []problems.Test{{Name: "sample/1", Input: "1.in", Answer: "1.in"}},
		Checker: &problems.Checker{Programs: []problems.Program{{Path: "talk.py"}}, Interactive: true, Passes: 2, Trusted: true},
	})
}

// noteFields records each field that occurs in a value, and whether it is set anywhere.
func noteFields(value reflect.Value, set map[string]bool) {
	switch value.Kind() {
	case reflect.Pointer:
		noteFields(value.Elem(), set)
	case reflect.Slice, reflect.Map:
		for _, item := range value.Seq2() {
			noteFields(item, set)
		}
	case reflect.Struct:
		for field, item := range value.Fields() {
			name := value.Type().Name() + "." + field.Name
			set[name] = set[name] || !item.IsZero()
			noteFields(item, set)
		}
	}
}

func TestEveryFieldComesBack(t *testing.T) {
	set := map[string]bool{}
	for _, original := range []*problems.Problem{withEverything(), withInteractor()} {
		noteFields(reflect.ValueOf(original), set)
		once, err := exported(t, original).openAs(t, original.ID+" (1).zip")
		mustSucceed(t, err)
		twice, err := exported(t, once.Problem).openAs(t, original.ID+".zip")
		mustSucceed(t, err)
		// No package can vouch for its own checker.
		wantEqual(t, warns(once, "only whoever imports it"), original.Checker.Trusted)
		original.Checker.Trusted = false
		wantSameProblem(t, once.Problem, original)
		wantSameProblem(t, twice.Problem, original)
	}
	_, err := pack.NewExport(&problems.Problem{Recipes: []problems.Recipe{{Path: "1.ans"}}})
	wantRefusal(t, err, "prepare it first")
	delete(set, "Problem.Recipes")
	for field, isSet := range set {
		if !isSet {
			t.Errorf("set %s in withEverything, so that this test shows that it comes back, and check its values in load.checkExtras", field)
		}
	}
}

func TestBuiltinsComeBackWhole(t *testing.T) {
	for _, id := range problems.Builtins() {
		original, err := problems.Generate(id, 7)
		mustSucceed(t, err)
		loaded, err := exported(t, original).openAs(t, id+".zip")
		mustSucceed(t, err)
		wantSameProblem(t, loaded.Problem, original)
	}
}

func TestOnlyACopysNameKeepsTheID(t *testing.T) {
	files := exported(t, withInteractor())
	for name, want := range map[string]string{
		"talk (1).zip": "talk", "talk(12).zip": "talk", "talk 2": "talk", "talk - Copy (2).zip": "talk", "talk - 副本.zip": "talk",
		"talk-2.zip": "talk-2", "talker (1).zip": "talker-1",
	} {
		loaded, err := files.openAs(t, name)
		mustSucceed(t, err)
		wantEqual(t, loaded.ID, want)
	}
}

func TestDifferencesAreNamed(t *testing.T) {
	said := exported(t, withEverything())["umpire/README.txt"]
	for _, difference := range []string{"named input and output files", "limits of the group secret/large", "limits of single tests", "requires another", "rounded down", "choice of languages"} {
		if !strings.Contains(said, difference) {
			t.Errorf("%q is not in:\n%s", difference, said)
		}
	}
}

func TestOtherToolsGetPointsTitleAndKeywords(t *testing.T) {
	problem := withEverything()
	loaded := writtenAndLoaded(t, problem)
	wantEqual(t, []any{loaded.Title("en"), loaded.Tags, loaded.Source}, []any{"胜负之和", []string{"dynamic-programming", "博弈"}, "Cup: 2026"})
	best := map[string]float64{}
	for _, group := range loaded.Groups {
		best[group.Name] = *group.MaxScore
	}
	wantEqual(t, []float64{best["secret/1-small/1"], best["secret/1-small/2"], best[""]}, []float64{10, 30, 100})
}

func TestAPackageKeepsItsFilesAndGetsNewKeywords(t *testing.T) {
	for config, want := range map[string]string{
		"name: Sum # short\nkeywords: a b\nsource: Cup\nauthor: Ada":                                            "keywords: new-tag\n",
		modernYAML + "name: Sum # short\nkeywords:\n- a\n- b\nsource:\n  - {name: Cup, url: x}\ncredits: Ada\n": "keywords:\n- new tag\n",
	} {
		original := smallPackage(layout{"problem.yaml": config, ".timelimit": "2"}).load(t).Problem
		wantEqual(t, []any{original.Tags, original.Source}, []any{[]string{"a", "b"}, "Cup"})
		wantEqual(t, exported(t, original)["problem.yaml"], config)
		original.Tags = []string{"new tag"}
		files := exported(t, original)
		if got := files["problem.yaml"]; !strings.HasSuffix(got, "Ada\n"+want) || !strings.Contains(got, "# short") {
			t.Errorf("problem.yaml is:\n%s", got)
		}
		wantSameProblem(t, files.load(t).Problem, original)

		// The package's own problem.yaml no longer tells the truth.
		original.Limits.MemoryMiB = 77
		wantEqual(t, writtenAndLoaded(t, original).Limits.MemoryMiB, 77)
		wantSameProblem(t, exported(t, original).load(t).Problem, original)
	}
}
