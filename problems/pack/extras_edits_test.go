package pack_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

func TestExtrasAreUntrusted(t *testing.T) {
	files := exported(t, withEverything())
	whole := files["umpire/problem.json"]
	for _, c := range [][3]string{
		{`"time_ns":1000000000`, `"time_ns":-1`, "a time limit must be"},
		{`"memory_mib":32`, `"memory_mib":999999`, "a memory limit must be"},
		{`"builtin":"word-game"`, `"builtin":"chess"`, `"chess" is unknown`},
		{`"builtin"`, `"recipes":[{"path":"t/1.in"}],"builtin"`, "still to be made"},
		{`"builtin"`, `"future"`, "newer Umpire"},
		{`"input_file":"sum.in"`, `"input_file":"../x"`, "cannot be the input"},
		{`"input":"t/2.in"`, `"input":"/etc/passwd"`, "does not hold"},
		{`"notes/unnamed.txt":`, `"../out":`, "leads out"},
		{`"a/tool.py"`, `"t/4.ans"`, "would make t/4.ans public"},
		{`"default":"laid"`, `"default":"t"`, "would make t/2.in public"},
		{`"name":"secret/small/2"`, `"name":"secret/small/1"`, "occurs twice"},
		{`"requires":["secret/small"]`, `"requires":["secret/large"]`, "no earlier group"},
		{`"convention":"cms"`, `"convention":"mine"`, "mine"},
		{`"entry":"main.py"`, `"entry":"../../x"`, "starts outside"},
		{`"count":2`, `"count":2000000000`, "the plan must"},
		{`"tests":[`, `"tests":[` + strings.Repeat("{},", 400_000), "more than"},
		{`"tags":`, `"tags":` + strings.Repeat("[", 40), "32 levels"},
		{whole, "{}", "holds no problem"},
	} {
		files["umpire/problem.json"] = strings.Replace(whole, c[0], c[1], 1)
		_, err := openBytes(files.zip(t))
		wantRefusal(t, err, c[2])
		wantRefusal(t, err, "remove the folder umpire")
	}
}

func (files layout) replace(name, old, replacement string) {
	files[name] = strings.Replace(files[name], old, replacement, 1)
}

// editable has names and settings that the standard part spells differently.
func editable() *problems.Problem {
	p := withEverything()
	p.Checker.Detect, p.Tests[1].Points, p.Tests[2].Points, p.Tests[2].Answer = false, nil, nil, "t/2.ans"
	return withFiles(p)
}

func TestEditsOfTheStandardPartAreHonoured(t *testing.T) {
	const large = "data/secret/2-large/"
	for name, c := range map[string]struct {
		edit func(layout)
		want func(*problems.Problem, fstest.MapFS)
	}{
		"time":      {func(f layout) { f[".timelimit"] = "2.5" }, func(p *problems.Problem, _ fstest.MapFS) { p.Limits.Time = 2500 * time.Millisecond }},
		"memory":    {func(f layout) { f.replace("problem.yaml", " memory: 64", " memory: 65") }, func(p *problems.Problem, _ fstest.MapFS) { p.Limits.MemoryMiB = 65 }},
		"line ends": {func(f layout) { f.replace("output_validators/check/run", "\n", "\r\n") }, func(*problems.Problem, fstest.MapFS) {}},
		"statement": {func(f layout) { f["problem_statement/problem.zh.md"] = "# 新\n\n改 ![](a.png)" }, func(p *problems.Problem, _ fstest.MapFS) {
			statement := p.Statements["zh"]
			statement.Markdown = "改 ![](a.png)\n"
			p.Titles["zh"], p.Statements["zh"] = "新", statement
		}},
		"answer":  {func(f layout) { f[large+"1.ans"] = "new" }, func(_ *problems.Problem, own fstest.MapFS) { own["t/4.ans"].Data = []byte("new") }},
		"checker": {func(f layout) { f["output_validators/check/check.py"] = "new" }, func(_ *problems.Problem, own fstest.MapFS) { own["check.py"].Data = []byte("new") }},
		"new test": {func(f layout) { f[large+"2.in"], f[large+"2.ans"] = "in", "ans" }, func(p *problems.Problem, own fstest.MapFS) {
			const stem = "data/secret/large/2"
			own[stem+".in"], own[stem+".ans"] = &fstest.MapFile{Data: []byte("in")}, &fstest.MapFile{Data: []byte("ans")}
			p.Tests = append(p.Tests, problems.Test{Name: "secret/large/2", Input: stem + ".in", Answer: stem + ".ans", ValidatorArgs: p.Tests[3].ValidatorArgs})
		}},
		"no solution": {func(f layout) { delete(f, "submissions/accepted/same.py") }, func(p *problems.Problem, own fstest.MapFS) {
			p.Solutions = p.Solutions[1:]
			delete(own, "a/same.py")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			want, files := editable(), exported(t, editable())
			c.edit(files)
			c.want(want, want.Files.(fstest.MapFS))
			loaded, err := files.openAs(t, "Win_Sum.zip")
			mustSucceed(t, err)
			wantSameProblem(t, loaded.Problem, want)
			wantEqual(t, warns(loaded, "edited since the export"), name != "line ends")
			wantEqual(t, warns(loaded, "do not apply to the subtasks"), name == "time" || name == "memory")
		})
	}
}

func TestEditedPointsKeepTheSubtasksOtherSettings(t *testing.T) {
	original := editable()
	files := exported(t, original)
	files.replace("data/secret/2-large/testdata.yaml", "accept_score: 60", "accept_score: 50")
	loaded := files.load(t)
	large := loaded.Groups[slices.IndexFunc(loaded.Groups, func(g problems.Group) bool { return g.Name == "secret/large" })]
	wantEqual(t, large, problems.Group{
		Name: "secret/large", Aggregate: problems.Minimum, TestScore: 50, MaxScore: new(50.0), Requires: []string{"secret/small"}, RequiresFullPoints: true, Limits: original.Groups[3].Limits,
	})
}

func TestEditsThatCannotBeHonouredAreRefusedByName(t *testing.T) {
	for name, problem := range map[string]*problems.Problem{
		"output_validators/check/run": editable(), "output_validators/check/more.py": editable(), "problem_statement/problem.zh.tex": editable(),
		"data/secret/1-small/2.ans": editable(), "data/secret/1-small/2/testdata.yaml": withEverything(),
	} {
		files := exported(t, problem)
		files[name] = "accept_score: 5\n"
		_, err := openBytes(files.zip(t))
		wantRefusal(t, err, name)
		wantRefusal(t, err, "cannot be combined")
	}
}

func FuzzExtras(f *testing.F) {
	f.Add(uint(0), `{"points":1e308}`, true)
	f.Add(uint(30), `null`, false)
	var files layout
	f.Fuzz(func(t *testing.T, at uint, value string, edited bool) {
		if files == nil {
			files = exported(t, editable())
		}
		// The value takes the place of one in the extras, so that most tries get past the syntax.
		whole := files["umpire/problem.json"]
		parts := strings.SplitAfter(whole, `":`)
		at = 1 + at%uint(len(parts)-1)
		rest := json.NewDecoder(strings.NewReader(strings.Join(parts[at:], "")))
		if rest.Decode(new(any)) != nil {
			return
		}
		start := strings.Join(parts[:at], "")
		changed := maps.Clone(files)
		if changed["umpire/problem.json"] = start + value + whole[len(start)+int(rest.InputOffset()):]; edited {
			changed.replace("data/secret/2-large/testdata.yaml", "accept_score: 60", "accept_score: 50")
		}
		if loaded, err := openBytes(changed.zip(t)); err == nil {
			for _, name := range loaded.Paths() {
				_, err := fs.Stat(loaded.Files, name)
				mustSucceed(t, err)
			}
			_, _ = pack.NewExport(loaded.Problem) // It may refuse, but not panic.
		}
	})
}
