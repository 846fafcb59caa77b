package judge_test

import (
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems/pack"
)

// openPolygon loads a standard package, which has one input and no answers. Its solution doubles a number.
func openPolygon(t *testing.T, assets string, changes map[string]string) *pack.Package {
	t.Helper()
	testenv.Slow(t, "runs several programs")
	contents := map[string]string{
		"problem.xml": `<problem><judging><testset name="tests"><time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><tests><test sample="true"/><test cmd="gen 7"/>
<test cmd="many" from-file="3"/><test cmd="many" from-file="4"/></tests></testset></judging>
<files><resources><file path="files/step.txt"/></resources>
<executables><executable><source path="files/gen.py"/></executable><executable><source path="files/many.py"/></executable></executables></files>
<assets><checker><source path="check.py"/></checker><validators><validator><source path="val.py"/></validator></validators>` + assets + `
<solutions><solution tag="wrong-answer"><source path="wrong.py" type="python.3"/></solution>
<solution tag="main"><source path="main.py" type="python.3"/></solution></solutions></assets></problem>`,
		"tests/01": "1\n", "files/step.txt": "10",
		"files/gen.py":  "import sys\nprint(sum(map(int, sys.argv[1:])) % 1000)",
		"files/many.py": "for name in '3', '04': open(name, 'w').write(str(int(name) * int(open('step.txt').read())) + '\\n')",
		"check.py":      "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())",
		"val.py":        "assert 0 <= int(input()) < 1000",
		"main.py":       "print(2 * int(input()))", "wrong.py": "print(2 * min(int(input()), 35))",
	}
	maps.Copy(contents, changes)
	files, folder := fstest.MapFS{}, t.TempDir()
	for name, content := range contents {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	opened, err := pack.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = opened.Close() })
	return opened
}

func wantVerifiedTests(t *testing.T, opened *pack.Package, want string) {
	t.Helper()
	report, err := sharedJudge(t, "python3").Verify(t.Context(), opened.Problem, func(string) {})
	if err != nil || !report.OK || len(opened.Recipes) > 0 {
		t.Fatalf("got %+v and %v, with the recipes %v left", report, err, opened.Recipes)
	}
	var got []string
	for _, test := range opened.Tests {
		input, _ := fs.ReadFile(opened.Files, test.Input)
		answer, _ := fs.ReadFile(opened.Files, test.Answer)
		got = append(got, strings.Fields(string(input)+string(answer))...)
	}
	if strings.Join(got, " ") != want {
		t.Errorf("the tests hold %q, want %q", got, want)
	}
	if err := fstest.TestFS(opened.Files, opened.Paths()...); err != nil {
		t.Error(err)
	}
}

func TestAPolygonScriptMakesTheTests(t *testing.T) {
	wantVerifiedTests(t, openPolygon(t, "", nil), "1 2 7 14 30 60 40 80")
}

func TestAnInteractorWritesTheAnswersThatItsCheckerReads(t *testing.T) {
	opened := openPolygon(t, `<interactor><source path="talk.py"/></interactor>`, map[string]string{
		"talk.py": "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\nopen(sys.argv[2], 'w').write('said ' + input())",
	})
	wantVerifiedTests(t, opened, "1 said 2 7 said 14 30 said 60 40 said 80")
}

func TestAGeneratorThatGoesWrongRefusesTheProblem(t *testing.T) {
	for source, cause := range map[string]string{"print(-1)": `the validator refuses what "gen 7" makes`, "pass": "an empty input", "exit(3)": "files/gen.py"} {
		opened := openPolygon(t, "", map[string]string{"files/gen.py": source})
		if _, err := sharedJudge(t, "python3").Prepare(t.Context(), opened.Problem); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v", source, err)
		}
	}
}
