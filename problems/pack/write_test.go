package pack_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

// writtenAndLoaded reads only the standard part back, as another tool would.
func writtenAndLoaded(t *testing.T, problem *problems.Problem) *pack.Package {
	t.Helper()
	files := exported(t, problem)
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "umpire/") })
	return files.load(t)
}

// judgedParts is all that decides verdicts and what the pages show, with each file's content in place of its path.
func judgedParts(t *testing.T, problem *problems.Problem) map[string]any {
	read := func(path string) string {
		content, err := fs.ReadFile(problem.Files, path)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	limits := problem.Limits
	parts := map[string]any{
		"titles": problem.Titles, "limits": []any{limits.Time, limits.MemoryMiB, limits.OutputMiB}, "interactive": problem.IsInteractive(),
	}
	add := func(kind string, values ...string) {
		known, _ := parts[kind].([]string)
		parts[kind] = append(known, values...)
	}
	for _, test := range problem.Tests {
		add("tests", test.Name, read(test.Input), read(test.Answer), test.Description, strings.Join(test.CheckerArgs, " "))
	}
	for language, statement := range problem.Statements {
		add("statement "+language, strings.TrimSpace(statement.Markdown))
		add("editorial "+language, strings.TrimSpace(problem.Editorials[language].Markdown))
	}
	for _, solution := range problem.Solutions {
		add(solution.Path, string(solution.Expected), read(solution.Path))
	}
	programs := slices.Clone(problem.Validators)
	if problem.Checker != nil {
		programs = append(programs, problem.Checker.Programs...)
	}
	for _, program := range programs {
		add("programs", read(program.Path))
	}
	for _, dialogue := range problem.Dialogues {
		add("dialogues", read(dialogue))
	}
	return parts
}

func TestWrittenBuiltinsLoadBack(t *testing.T) {
	for _, id := range problems.Builtins() {
		t.Run(id, func(t *testing.T) {
			original, err := problems.Generate(id, 7)
			if err != nil {
				t.Fatal(err)
			}
			once := writtenAndLoaded(t, original)
			want := judgedParts(t, original)
			for _, loaded := range []*pack.Package{once, writtenAndLoaded(t, once.Problem)} {
				got := judgedParts(t, loaded.Problem)
				for part := range want {
					if !reflect.DeepEqual(got[part], want[part]) {
						t.Errorf("%s came back as %.200q, want %.200q", part, got[part], want[part])
					}
				}
				if len(got) != len(want) || len(loaded.Warnings) > 0 {
					t.Errorf("%d parts came back of %d, with the warnings %q", len(got), len(want), loaded.Warnings)
				}
			}
		})
	}
}

// handMade has tests whose names do not sort into their order.
func handMade() *problems.Problem {
	files := fstest.MapFS{}
	problem := &problems.Problem{
		ID: "made", Titles: map[string]string{"en": "Yes: a #title"}, Files: files, Scoring: true,
		Limits: problems.Limits{Time: 1500 * time.Millisecond, MemoryMiB: 64, OutputMiB: 1},
		Groups: []problems.Group{
			{Aggregate: problems.Sum, Continue: true, Accept: problems.IfAny, MaxScore: new(100.0)},
			{Name: "sample", Aggregate: problems.Sum, Ignored: true},
			{Name: "secret/small", Aggregate: problems.PassFail, MaxScore: new(40.0)},
			{Name: "secret/large", Aggregate: problems.Sum, Continue: true, TestScore: 30, MaxScore: new(60.0)},
		},
	}
	for _, name := range []string{"sample/1", "secret/small/2", "secret/small/10", "secret/large/测试", "secret/large/a b"} {
		files[name] = &fstest.MapFile{Data: []byte("\uFEFF" + name + "\r\n")}
		test := problems.Test{Name: name, Input: name, Answer: name}
		if strings.Contains(name, "large") {
			test.CheckerArgs = []string{"float_tolerance", "1e-6"}
		}
		problem.Tests = append(problem.Tests, test)
	}
	return problem
}

func TestWrittenGroupsKeepOrderAndPoints(t *testing.T) {
	original := handMade()
	loaded := writtenAndLoaded(t, original)
	if best, _ := loaded.MaxScore(); best != 100 || loaded.Limits.Time != original.Limits.Time || loaded.Title("en") != original.Title("en") {
		t.Errorf("the problem came back as %+v", loaded.Problem)
	}
	for i, want := range original.Tests {
		got := loaded.Tests[i]
		if input, _ := fs.ReadFile(loaded.Files, got.Input); string(input) != want.Name+"\n" || !slices.Equal(got.CheckerArgs, want.CheckerArgs) {
			t.Errorf("test %d is %+v with %q, want %+v", i, got, input, want)
		}
	}
	groups := map[string]problems.Group{}
	for _, group := range loaded.Groups {
		groups[group.Name] = group
	}
	small, large, secret := groups["secret/1-small"], groups["secret/2-large"], groups["secret"]
	if small.Aggregate != problems.Minimum || small.TestScore != 40 || small.Continue || large.Aggregate != problems.Sum ||
		large.TestScore != 30 || !large.Continue || secret.Accept != problems.IfAny || !groups["sample"].Ignored {
		t.Errorf("the groups came back as %+v", loaded.Groups)
	}
}

func TestFailedWriteLeavesNothing(t *testing.T) {
	for cause, spoil := range map[string]func(*problems.Problem){
		"requires another":    func(p *problems.Problem) { p.Groups[3].Requires = []string{"secret/small"} },
		"different arguments": func(p *problems.Problem) { p.Tests[1].CheckerArgs = []string{"case_sensitive"} },
		"vanished":            func(p *problems.Problem) { p.Tests[4].Answer = "vanished" },
	} {
		problem, parent := handMade(), t.TempDir()
		spoil(problem)
		for _, dir := range []string{parent, filepath.Join(parent, "new", "deeper")} {
			err := pack.WriteDir(problem, dir)
			if left, gone := os.ReadDir(parent); err == nil || !strings.Contains(err.Error(), cause) || len(left) > 0 || gone != nil {
				t.Errorf("%s: the error is %v, and %v is left (%v)", cause, err, left, gone)
			}
		}
	}
}

func TestAFunctionStyleSolutionIsNotWrittenAsAProgram(t *testing.T) {
	problem, err := problems.Generate("stone-game-4", problems.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	problem.Solutions[len(problem.Solutions)-1].Function = true
	if got := writtenAndLoaded(t, problem).Solutions; len(got) != len(problem.Solutions)-1 {
		t.Errorf("got %+v", got)
	}
}
