package main

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
)

const (
	rightSolution = "../../problems/internal/builtin/wordgame/_submissions/accepted/memo.c"
	alwaysOne     = "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n"
)

func TestJudgePrintsTheFixedJSONFields(t *testing.T) {
	result := umpire(t, "judge", "word-game", rightSolution, "--json")
	result.want(t, 0)
	var got struct {
		Verdict       string
		Score         float64
		CompileOutput *string `json:"compile_output"`
		Tests         []map[string]any
	}
	if err := json.Unmarshal([]byte(result.stdout), &got); err != nil {
		t.Fatal(err)
	}
	if got.Verdict != "AC" || got.Score != 100 || got.CompileOutput == nil || len(got.Tests) < 60 {
		t.Fatalf("got %.300s", result.stdout)
	}
	want := []string{"cpu_ms", "memory_kib", "name", "verdict", "wall_ms"}
	if fields := slices.Sorted(maps.Keys(got.Tests[0])); !slices.Equal(fields, want) {
		t.Errorf("a test has the fields %q, want %q", fields, want)
	}
}

func TestJudgeRejects(t *testing.T) {
	umpire(t, "judge", "word-game", writeFile(t, "我的 答案.C", alwaysOne)).want(t, 1, `expected "0", got "1"`, "WA: 1 of")
	umpire(t, "judge", "word-game", writeFile(t, "a.c.txt", "int main("), "--json").want(t, 1, `"CE"`, `"tests": []`)
	umpire(t, "judge", "word-game", writeFile(t, "who", "int who(const char *w) { return 1; }"), "--lang", "C", "--function").
		want(t, 1, "WA: 1 of")
}

func TestJudgeKeepsProgramsFromSteeringTheTerminal(t *testing.T) {
	source := writeFile(t, "a.c", "#include <stdio.h>\nint main(void) { fputs(\"\\033[2Jboo\", stderr); return 3; }")
	result := umpire(t, "judge", "word-game", source)
	result.want(t, 1, "exited with status 3", "boo")
	if strings.Contains(result.stdout, "\x1b") {
		t.Errorf("an escape character got through: %q", result.stdout)
	}
}

func TestJudgeNamesBadInput(t *testing.T) {
	source := writeFile(t, "a.c", alwaysOne)
	for cause, args := range map[string][]string{
		"neither a package":    {"chess", source},
		"no such file":         {"word-game", "absent.c"},
		"is a directory":       {"word-game", t.TempDir()},
		"is empty":             {"word-game", writeFile(t, "a.c", " \r\n")},
		"binary":               {"word-game", writeFile(t, "a.c", "\x7fELF\x02\x01\x01\x00\x00\x00")},
		"256 KiB":              {"word-game", writeFile(t, "a.c", strings.Repeat("/", 256<<10+1))},
		"give --lang":          {"word-game", writeFile(t, "a.cobol", alwaysOne)},
		`language "cobol"`:     {"word-game", source, "--lang", "cobol"},
		"the language file":    {"word-game", source, "--languages", writeFile(t, "l.yaml", "c: [")},
		"leave out --function": {"word-game", writeFile(t, "a.sh", "echo 1"), "--function", "--languages", writeFile(t, "l.yaml", "sh: {extensions: [sh], run: sh main.sh}")},
	} {
		t.Run(cause, func(t *testing.T) { umpire(t, append([]string{"judge"}, args...)...).want(t, 2, cause) })
	}
}

func TestAMissingCompilerIsAJudgeError(t *testing.T) {
	languages := writeFile(t, "l.yaml", "c: {compile: absent-cc main.c}")
	umpire(t, "judge", "word-game", rightSolution, "--json", "--languages", languages).
		want(t, 2, `"JE"`, "absent-cc is not installed", "Fix: install absent-cc")
}
