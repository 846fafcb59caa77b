// Package builtin_test checks what must hold for each built-in problem, with real programs.
package builtin_test

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems/internal/builtin"
	"github.com/umpire-judge/umpire/problems/internal/kit"
)

const accepted, rejected = 42, 43

var stoneGames = slices.DeleteFunc(slices.Clone(all), func(d *kit.Definition) bool { return !strings.HasPrefix(d.ID, "stone-game-") })

var all = builtin.All()

func byID(id string) *kit.Definition {
	return all[slices.IndexFunc(all, func(d *kit.Definition) bool { return d.ID == id })]
}

func forEach(t *testing.T, definitions []*kit.Definition, check func(*testing.T, *kit.Definition)) {
	t.Helper()
	for _, definition := range definitions {
		t.Run(definition.ID, func(t *testing.T) { check(t, definition) })
	}
}

func mustRun(t *testing.T, definition *kit.Definition, seed uint64, plan ...kit.Row) []kit.Case {
	t.Helper()
	cases, err := definition.Run(t.Context(), plan, seed)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func needTool(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skipf("%s is not installed", name)
	}
	return path
}

func compile(t *testing.T, source []byte) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.exe")
	gcc := exec.CommandContext(t.Context(), needTool(t, "gcc"), "-Wall", "-Wextra", "-Werror", "-o", program, "-x", "c", "-")
	gcc.Stdin = bytes.NewReader(source)
	if output, err := gcc.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return program
}

// run returns a program's exit status, and all that it printed.
func run(t *testing.T, input, program string, args ...string) (status int, output string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stdin = strings.NewReader(input)
	printed, err := command.CombinedOutput()
	if exit := new(exec.ExitError); err != nil && !errors.As(err, &exit) {
		t.Fatal(err)
	}
	return command.ProcessState.ExitCode(), string(printed)
}
