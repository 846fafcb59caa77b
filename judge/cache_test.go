package judge_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/judge"
)

// cachedLanguage compiles unless it is given a cache with the wrong content, as g++ does.
const cachedLanguage = `cached:
  extensions: [x]
  compile: [sh, -c, "! test -e /cache/part || grep -q whole /cache/part"]
  run: "true"
  cache: {build: [sh, -c, "mkdir cache && echo whole > cache/part"]}`

func TestACacheNeverChangesWhatCompiles(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", home)
	caches := filepath.Join(home, "umpire", "toolchains")
	compilesAfter := func(damage error) {
		t.Helper()
		if damage != nil {
			t.Fatal(damage)
		}
		result, err := judgeOfLanguageFile(t, cachedLanguage).Run(t.Context(), problemOf("", ""), judge.Submission{Language: "cached", Source: []byte("x")}, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantVerdict(t, result, judge.Accepted)
	}
	compilesAfter(nil)
	parts, _ := filepath.Glob(filepath.Join(caches, "cached-*", "part"))
	if len(parts) != 1 {
		t.Fatalf("the cache holds %q", parts)
	}
	compilesAfter(os.Truncate(parts[0], 2))
	if content, _ := os.ReadFile(parts[0]); string(content) != "whole\n" {
		t.Errorf("the cache was not built again: %q", content)
	}
	if err := os.RemoveAll(caches); err != nil {
		t.Fatal(err)
	}
	compilesAfter(os.WriteFile(caches, nil, 0o600))
}

func TestRunsOnlyReadACacheAndDoWithoutOneThatCannotBeBuilt(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	const language = `cached:
  extensions: [x]
  run: "sh {main} {cached}"
  cache: {build: [sh, -c, "mkdir cache && echo whole > cache/part && %s"], run_flags: /cache/part}`
	const source = `cat "$@" /dev/null; echo $#; echo changed >> /cache/part; true`
	for ending, want := range map[string]string{"true": "whole 1", "false": "0"} {
		j := judgeOfLanguageFile(t, fmt.Sprintf(language, ending))
		result, err := j.Run(t.Context(), problemOf("1", want, "2", want), judge.Submission{Language: "cached", Source: []byte(source)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantVerdict(t, result, judge.Accepted)
	}
}

// Flags for an archive that nothing builds would leave the JVM without any.
func TestAnOrganizersCacheInheritsNoRunFlags(t *testing.T) {
	languages, err := loadLanguageFile(t, "java: {cache: {build: mkdir cache}}")
	if err != nil {
		t.Fatal(err)
	}
	java := languages[slices.IndexFunc(languages, func(each judge.Language) bool { return each.ID == "java" })]
	if _, run := (judge.Toolchain{Language: java}).Commands(256); strings.Contains(run, "/cache") {
		t.Errorf("Java runs as %s", run)
	}
}
