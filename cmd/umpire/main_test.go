package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/testpath"
)

func TestMain(m *testing.M) {
	testpath.PreferSystemPython()
	m.Run()
}

type outcome struct {
	status         int
	stdout, stderr string
}

func umpire(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := execute(t.Context(), args, &stdout, &stderr)
	result := outcome{status, stdout.String(), stderr.String()}
	if strings.Contains(result.stdout+result.stderr, "no sandbox is possible") && os.Getenv("CI") != "true" {
		t.Skip(result.stdout + result.stderr)
	}
	return result
}

func (o outcome) want(t *testing.T, status int, phrases ...string) {
	t.Helper()
	if o.status != status {
		t.Errorf("exit status %d, want %d\n%s%s", o.status, status, o.stdout, o.stderr)
	}
	for _, phrase := range phrases {
		if !strings.Contains(o.stdout+o.stderr, phrase) {
			t.Errorf("no %q in:\n%s%s", phrase, o.stdout, o.stderr)
		}
	}
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBadUsage(t *testing.T) {
	umpire(t, "frobnicate").want(t, 2, "unknown command")
	umpire(t, "judge", "word-game").want(t, 2, "usage: umpire judge PROBLEM FILE")
	umpire(t, "judge", "--fast").want(t, 2, "unknown flag")
}

// slow skips the test under -short.
func slow(t *testing.T, why string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("this test %s", why)
	}
}
