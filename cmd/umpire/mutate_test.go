package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestMutateProvesAGapInAPackageWithoutGeneratorOrSolution(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles each mutant")
	}
	folder := t.TempDir()
	for name, content := range map[string]string{
		"problem.yaml": "name: Digit\n", ".timelimit": "1\n", "data/sample/1.in": "1\n", "data/sample/1.ans": "1\n",
		"data/secret/1.in": "4\n", "data/secret/1.ans": "4\n",
		"input_validators/digit.c": "#include <stdio.h>\nint main(void) { int c = getchar(); return c >= '0' && c <= '9' && getchar() == 10 && getchar() < 0 ? 42 : 43; }",
	} {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	source := writeFile(t, "digit.c", "#include <stdio.h>\nmain() {\n  char c = getchar(); return c <= '9' ? putchar(c), '\\0' : '\\0'; }\n")
	result := umpire(t, "mutate", folder, source, "--seconds", "100", "--json")
	result.want(t, 1)
	var got struct{ Mutants []mutantJSON }
	if err := json.Unmarshal([]byte(result.stdout), &got); err != nil {
		t.Fatal(err)
	}
	want := []mutantJSON{
		{Line: 3, Change: "c <= '9' → c < '9'", Status: "proved_wrong", Input: "9\n", Expected: "9"},
		{Line: 3, Change: "c <= '9' → c == '9'", Status: "rejected"},
	}
	if !slices.Equal(got.Mutants, want) {
		t.Errorf("got %s", result.stdout)
	}
	umpire(t, "mutate", folder, source, "--seconds", "100").want(t, 1, "line 3: c <= '9' → c < '9': passes the tests, but gets WA", "1 of the 2 that are provably wrong (50%)")
	umpire(t, "mutate", folder, writeFile(t, "a.c", alwaysOne)).want(t, 2, "need a right solution")
	umpire(t, "mutate", folder, source, "--seconds", "0").want(t, 2, "--seconds is")
}
