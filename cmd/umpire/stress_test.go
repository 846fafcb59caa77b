package main

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestStressPrintsAShrunkFailure(t *testing.T) {
	result := umpire(t, "stress", "word-game", writeFile(t, "a.c", alwaysOne), "--json")
	result.want(t, 1)
	var got struct {
		Found                bool
		Input, Expected, Got string
		Runs                 int
	}
	if err := json.Unmarshal([]byte(result.stdout), &got); err != nil {
		t.Fatal(err)
	}
	if !got.Found || len(got.Input) != len("aaa\n") || got.Expected != "0\n" || got.Got != "1\n" || got.Runs < 1 {
		t.Errorf("got %s", result.stdout)
	}
	umpire(t, "stress", "word-game", writeFile(t, "who", "int who(const char *w) { return 0; }"), "--lang", "c", "--function", "--seed", "7").
		want(t, 1, "WA after", "(seed 7)", "Input:\n    aa\nExpected:\n    1\nGot:\n    0\n")
}

func TestStressPassesARightSolution(t *testing.T) {
	result := umpire(t, "stress", "word-game", rightSolution, "--seconds", "0.5", "--json")
	result.want(t, 0, `"found": false`)
	var got map[string]any
	if err := json.Unmarshal([]byte(result.stdout), &got); err != nil {
		t.Fatal(err)
	}
	if fields, want := slices.Sorted(maps.Keys(got)), []string{"expected", "found", "got", "input", "runs"}; !slices.Equal(fields, want) {
		t.Errorf("the fields are %q, want %q", fields, want)
	}
}

func TestStressRefusesBadInput(t *testing.T) {
	for _, seconds := range []string{"0", "-1", "NaN", "1e30"} {
		umpire(t, "stress", "word-game", rightSolution, "--seconds", seconds).want(t, 2, "--seconds is")
	}
	umpire(t, "stress", "word-game", writeFile(t, "a.c", "int main(")).want(t, 2, "error", "a.c does not compile")
	umpire(t, "stress", "stone-game-1", rightSolution, "--function").want(t, 2, "leave out --function")
	folder := filepath.Dir(writeFile(t, "1.in", "1\n"))
	if err := os.WriteFile(filepath.Join(folder, "1.ans"), []byte("1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	umpire(t, "stress", folder, rightSolution).want(t, 2, "has no generators")
}

func TestStressDerivesInputsForAPackageWithoutAGenerator(t *testing.T) {
	printing := func(value string) string {
		return "#include <stdio.h>\n" + `int main(void) { int n; scanf("%d", &n); printf("%d\n", ` + value + "); }"
	}
	folder := t.TempDir()
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"problem.yaml": "name: Echo\n", ".timelimit": "1\n", "input_validators/v.ctd": "INT(1, 1000) NEWLINE", "submissions/accepted/echo.c": printing("n"),
		"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", "data/secret/1.in": "4\n", "data/secret/1.ans": "4\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	umpire(t, "stress", folder, writeFile(t, "a.c", printing("n % 1000")), "--seed", "1", "--seconds", "100").want(t, 1, "Input:\n    1000\nExpected:\n    1000\nGot:\n    0\n")
}
