package pack_test

import (
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/problems/pack"
)

func TestForeignFormatsAreRefusedByName(t *testing.T) {
	for name, marker := range map[string][2]string{
		"CMS": {"a/task.yaml", "time_limit: 1"}, "Polygon": {"problem.xml", "<problem revision='1'/>"}, "FPS": {"a/export.xml", "<fps version='1.2'>"},
		"Hydro": {"a/config.yaml", "time: 1s"}, "DMOJ": {"init.yml", "test_cases: []"}, "UOJ": {"problem.conf", "n_tests 1"},
	} {
		folder := t.TempDir()
		files := fstest.MapFS{"1.in": {Data: []byte("1")}, "1.out": {Data: []byte("1")}, marker[0]: {Data: []byte(marker[1])}}
		if err := os.CopyFS(folder, files); err != nil {
			t.Fatal(err)
		}
		if _, err := pack.Open(folder); err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), marker[0]) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestACheckerWithAnUnknownNameIsNamed(t *testing.T) {
	for name, want := range map[string]bool{
		"special_judge.cpp": true, "spj1.c": true, "checker/main.py": true, "rcmp6.cpp": true,
		"checker.cpp": false, "std.cpp": false, "checks.md": false,
	} {
		if loaded := (layout{"check1.in": "1", "check1.out": "1", name: "code"}).load(t); warns(loaded, "it is not used") != want {
			t.Errorf("%s gave %q", name, loaded.Warnings)
		}
	}
}

func TestAProblemFromAnotherJudgeLeavesAsAPackageAndComesBackTheSame(t *testing.T) {
	for _, files := range []layout{
		{"fps.xml": wholeFPS},
		hydroProblem(hydroSubtasks, "a b c d e f", layout{"problem_zh.md": hydroStatement, "additional_file/big.zip": "zip"}),
		cmsTask("", layout{"gen/GEN": cmsPlan, "testo/testo.pdf": "%PDF", "att/sum.c": "", "sol/grader.c": "int main;"}),
	} {
		loaded := files.load(t)
		download := exported(t, loaded.Problem)
		again, err := download.openAs(t, loaded.ID+".zip")
		mustSucceed(t, err)
		wantSameProblem(t, again.Problem, loaded.Problem)
		wantEqual(t, strings.Contains(download["umpire/README.txt"], "joined to"), files["fps.xml"] != "")
		maps.DeleteFunc(download, func(name, _ string) bool { return strings.Contains(name, "umpire/") })
		standard, err := download.openAs(t, loaded.ID+".zip")
		mustSucceed(t, err)
		wantEqual(t, []any{len(standard.Tests), standard.Limits.Time}, []any{len(loaded.Tests), loaded.Limits.Time})
	}
}
