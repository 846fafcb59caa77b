package pack_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/problems/pack"
)

func TestForeignFormatsAreRefusedByName(t *testing.T) {
	for name, marker := range map[string][2]string{
		"CMS": {"task.yaml", "time_limit: 1"}, "Polygon": {"problem.xml", "<problem revision='1'/>"}, "FPS": {"export.xml", "<fps version='1.2'>"},
		"Hydro": {"testdata/config.yaml", "time: 1s"}, "DMOJ": {"init.yml", "test_cases: []"}, "UOJ": {"problem.conf", "n_tests 1"},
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
