package judge_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
)

func loadLanguageFile(t *testing.T, content string) ([]judge.Language, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "languages.yaml")
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return judge.LoadLanguages(file)
}

func judgeOfLanguageFile(t *testing.T, content string) *judge.Judge {
	t.Helper()
	languages, err := loadLanguageFile(t, content)
	if err != nil {
		t.Fatal(err)
	}
	j, err := judge.New(judge.Options{Languages: languages, KeepDir: filepath.Join(t.TempDir(), "kept")})
	testenv.Require(t, err)
	t.Cleanup(func() {
		if err := j.Close(); err != nil {
			t.Error(err)
		}
	})
	return j
}

func TestTheLanguagesWorkAndShowTheirCommands(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "needs every language")
	want := strings.Fields("c cpp cpp14 cpp17 cpp23 csharp dotnet go java javascript kotlin pascal python3 pypy3 rust")
	toolchains, err := sharedJudge(t).WaitForToolchains(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, toolchain := range toolchains {
		if toolchain.State != judge.Ready {
			testenv.Require(t, errors.New(toolchain.Fault))
		}
		got = append(got, toolchain.Language.ID)
		compile, run := toolchain.Commands(256)
		if !strings.ContainsAny(toolchain.Version, "0123456789") || compile == "" || run == "" || strings.Contains(compile+run, "{") {
			t.Errorf("%s: version %q, commands %q and %q", toolchain.Language.ID, toolchain.Version, compile, run)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLanguageOfFile(t *testing.T) {
	for name, want := range map[string]string{
		"A.CPP": "cpp", "a.C": "c", "第一题.Py": "python3", "a.b.c++": "cpp", "Main.JAVA.txt": "java", "a.txt": "", "cpp": "",
		"a.cs": "csharp", "a.kt": "kotlin", "A.PAS": "pascal",
	} {
		if got, _ := judge.LanguageOfFile(builtinLanguages(t), name); got.ID != want {
			t.Errorf("%s: got %q, want %q", name, got.ID, want)
		}
	}
}

func TestALanguageFileAddsChangesAndRemoves(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, saveOnWindows(t, savedForms["UTF-16LE with BOM"], `
shell: {name: 脚本, extensions: [sh], run: "sh {main}", self_test: "read n; echo $((n + 1))"}
c:
  compile: gcc -DANSWER=42 -o main {sources}
rust: {disabled: true}
`))
	for language, source := range map[string]string{"shell": "echo 42", "c": "#include <stdio.h>\nint main(void) { printf(\"%d\", ANSWER); }"} {
		result, err := j.Run(t.Context(), problemOf("", "42"), judge.Submission{Language: language, Source: []byte(source)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantVerdict(t, result, judge.Accepted)
	}
	if _, err := j.WaitForToolchain(t.Context(), "rust"); err == nil || !strings.Contains(err.Error(), `unknown language "rust"`) {
		t.Errorf("the disabled language gave %v", err)
	}
}

func TestBadLanguageFilesNameTheCause(t *testing.T) {
	for content, want := range map[string]string{
		"c:\n  compiler: gcc":                `unknown field "compiler"`,
		"c: {run: './main {heap}'}":          "unknown placeholder {heap}",
		"c: {out_of_memory: '('}":            "missing closing )",
		"c: {source: ../main.c}":             "must be a file name",
		"lua: {run: lua main.lua}":           "lua: extensions is missing",
		"lua: {extensions: [lua]}":           "lua: run is missing",
		"Lua 5: {extensions: [lua], run: x}": "an id has",
		"lua: {variant_of: moon}":            `"moon" is none`,
		"lua: {variant_of: pypy3}":           "no variant itself",
		"c: {name: a}\nc: {name: b}":         "already defined",
		"# " + strings.Repeat("x", 256<<10):  "larger than 256 KiB",
		"c: " + strings.Repeat("[", 1000):    "nested",
	} {
		if _, err := loadLanguageFile(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %.300v, want %q", content, err, want)
		}
	}
}

func TestABrokenToolchainIsMissingAndNeverTheContestantsFault(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, "c: {compile: gcc -fno-such-flag -o main main.c}\nrust: {compile: absent-rustc main.rs}")
	for language, cause := range map[string]string{"c": "no-such-flag", "rust": "absent-rustc is not installed"} {
		toolchain, err := j.WaitForToolchain(t.Context(), language)
		if err != nil || toolchain.State != judge.Missing || !strings.Contains(toolchain.Fault, cause) || !strings.Contains(toolchain.Fix, "install ") {
			t.Errorf("%s: %+v, %v", language, toolchain, err)
		}
		if result, err := j.Run(t.Context(), problemOf("", ""), judge.Submission{Language: language, Source: []byte("x")}, nil); err == nil {
			t.Errorf("%s: got the verdict %s", language, result.Verdict)
		}
	}
}

func TestAToolchainIsFoundBehindAShim(t *testing.T) {
	shell, err := exec.LookPath("sh")
	testenv.Require(t, err)
	binary, err := os.ReadFile(shell)
	if err != nil {
		t.Fatal(err)
	}
	manager := t.TempDir()
	tool := filepath.Join(manager, "versions/1/bin/toolsh")
	for name, content := range map[string]string{
		tool:                                   string(binary),
		filepath.Join(manager, "shims/toolsh"): "#!/bin/sh\nTOOL=" + tool + " exec " + tool + ` "$@"`,
		filepath.Join(manager, "settings"):     "private",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", filepath.Join(manager, "shims")+":"+os.Getenv("PATH"))
	j := judgeOfLanguageFile(t, `tool: {extensions: [t], run: toolsh main.t, locate: [toolsh, -c, "echo $TOOL"]}`)
	source := "test -e " + manager + "/settings || test -e " + manager + "/shims || echo only-the-toolchain"
	result, err := j.Run(t.Context(), problemOf("", "only-the-toolchain"), judge.Submission{Language: "tool", Source: []byte(source)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	wantVerdict(t, result, judge.Accepted)
}
