package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheCheckerFlags(t *testing.T) {
	slow(t, "probes many checkers")
	problem := legacyPairs(t, "9\n", "3\n")
	checker := "import sys\nsys.exit(open(sys.argv[3]).read().strip() not in ('3', '-3'))" // in HUSTOJ's order
	if err := os.WriteFile(filepath.Join(problem, "checker.py"), []byte(checker), 0o600); err != nil {
		t.Fatal(err)
	}
	wrong := writeFile(t, "wrong.py", "print(4)")
	umpire(t, "judge", "--checker-convention", "hustoj", problem, wrong).want(t, 1, "WA")
	umpire(t, "judge", "--checker-convention", "cms", "--trust-checker", problem, wrong).want(t, 2, "is trusted, and called as cms")
	umpire(t, "verify", "--checker-convention", "testlib", problem).want(t, 2, "accepts an empty output", "It passes as hustoj")
	umpire(t, "verify", "--checker-convention", "domjudge", problem).want(t, 2, "domjudge", "syzoj")

	imported := []string{"import", "problem", problem, "--data", filepath.Join(t.TempDir(), "site"), "--checker-convention", "testlib"}
	umpire(t, imported...).want(t, 2, "--trust-checker")
	umpire(t, append(imported, "--trust-checker")...).want(t, 0, "is trusted, and called as testlib")
}
