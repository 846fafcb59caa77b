package main

import (
	"os"
	"path/filepath"
	"testing"
)

// removeExtras leaves what another tool would read.
func removeExtras(t *testing.T, dir string) {
	if err := os.RemoveAll(filepath.Join(dir, "umpire")); err != nil {
		t.Fatal(err)
	}
}

func TestExportedProblemsGiveTheSameVerdicts(t *testing.T) {
	slow(t, "judges solutions of every built-in problem")
	for _, id := range []string{"word-game", "stone-row"} {
		dir := filepath.Join(t.TempDir(), id)
		umpire(t, "export", id, dir).want(t, 0, "Wrote "+id)
		removeExtras(t, dir)
		for folder, want := range map[string]outcome{"accepted": {0, "AC:", ""}, "wrong_answer": {1, "WA:", ""}} {
			solutions, _ := filepath.Glob(filepath.Join(dir, "submissions", folder, "*.[cp]*"))
			if len(solutions) == 0 {
				t.Fatalf("%s has no %s solution", id, folder)
			}
			umpire(t, "judge", dir, solutions[0]).want(t, want.status, want.stdout)
		}
	}
}

func TestExportFollowsTheSeedAndSparesAFullFolder(t *testing.T) {
	tests := func(seed string) (all string) {
		dir := t.TempDir()
		umpire(t, "export", "word-game", dir, "--seed", seed).want(t, 0)
		umpire(t, "export", "word-game", dir).want(t, 2, "is not empty")
		umpire(t, "export", dir, t.TempDir(), "--seed", seed).want(t, 2, "only to built-in")
		names, _ := filepath.Glob(filepath.Join(dir, "data", "secret", "*.in"))
		for _, name := range names {
			content, _ := os.ReadFile(name)
			all += string(content)
		}
		return all
	}
	if first := tests("5"); first != tests("5") || first == tests("6") {
		t.Error("the tests do not follow the seed")
	}
}

// The header stands in for testlib's: only the arguments and the exit status matter.
func TestExportedTestlibCheckerGivesTheSameVerdicts(t *testing.T) {
	slow(t, "compiles C++ checkers")
	pairs := filepath.Dir(writeFile(t, "1.in", "1\n"))
	for name, content := range map[string]string{
		"1.out": "5\n", ".timelimit": "1\n", "testlib.h": "#include <cstdio>\n",
		"checker.cpp": `#include "testlib.h"
int read(char *name) { int n = 0; fscanf(fopen(name, "r"), "%d", &n); return n; }
int main(int, char **arguments) { return read(arguments[2]) >= read(arguments[3]) ? 0 : 1; }`,
	} {
		if err := os.WriteFile(filepath.Join(pairs, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	umpire(t, "export", pairs, dir).want(t, 0)
	removeExtras(t, dir)
	umpire(t, "judge", dir, writeFile(t, "more.py", "print(6)")).want(t, 0, "AC:")
	umpire(t, "judge", dir, writeFile(t, "less.py", "print(4)")).want(t, 1, "WA:")
}

func TestExportBank(t *testing.T) {
	data, bank := filepath.Join(t.TempDir(), "data"), filepath.Join(t.TempDir(), "bank.zip")
	umpire(t, "export", "--bank", bank, "--data", data).want(t, 2, data)
	umpire(t, "import", "problem", legacyPairs(t, "1\n", "2\n"), "--data", data).want(t, 0)
	umpire(t, "import", "problem", legacyPairs(t, "3\n", "4\n"), "--data", data).want(t, 0)
	umpire(t, "export", "--bank", bank, "word-game").want(t, 2, "usage: umpire export --bank")
	umpire(t, "export", "--bank", bank, "--data", data).want(t, 0, "Wrote 2 problems")
	umpire(t, "export", "--bank", bank, "--data", data).want(t, 2, "exists")
	other := filepath.Join(t.TempDir(), "other")
	umpire(t, "import", "problem", bank, "--data", other).want(t, 0)
	umpire(t, "export", "--bank", bank+"2", "--data", other).want(t, 0, "Wrote 2 problems")
}
