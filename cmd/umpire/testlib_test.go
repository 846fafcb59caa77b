package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTestlibFlags(t *testing.T) {
	slow(t, "compiles a checker")
	header := writeFile(t, "testlib.h", `#include <stdio.h>
static int registerTestlibCmd(char *path) { int n = 0; fscanf(fopen(path, "r"), "%d", &n); return n; }`)
	const checker = `#include "testlib.h"
int main(int c, char **v) { return registerTestlibCmd(v[2]) != 3; }`
	problem, data := legacyPairs(t, "9\n", "3\n"), filepath.Join(t.TempDir(), "site")
	if err := os.WriteFile(filepath.Join(problem, "checker.c"), []byte(checker), 0o600); err != nil {
		t.Fatal(err)
	}
	right := writeFile(t, "right.py", "print(3)")
	umpire(t, "judge", problem, right).want(t, 2, "testlib.h", "--testlib")
	umpire(t, "judge", problem, right, "--testlib", header+".lost").want(t, 2, "testlib.h.lost")
	umpire(t, "judge", problem, right, "--testlib", header).want(t, 0, "AC")

	umpire(t, "import", "problem", problem, "--data", data, "--testlib", header).want(t, 0, "Published")
	umpire(t, "import", "problem", problem, "--data", data).want(t, 2, "--testlib")
	umpire(t, "import", "problem", problem, "--data", data, "--testlib", header, "--keep-testlib").want(t, 0, "unchanged", "is now the site's")
	umpire(t, "import", "problem", problem, "--data", data).want(t, 0, "unchanged")
}
