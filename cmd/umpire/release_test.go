package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var record = flag.String("record", "", "record the checked-out code as the release of this name")

// Each file in testdata/release lists one release's commands, flags and --json fields. Scripts rely on them, so a list
// is never rewritten. The fields that these examples leave out are checked in server/e2e/release.
func TestReleaseCommandsStillWork(t *testing.T) {
	today := append(listCommands(t), listJSONFields(t)...)
	if *record != "" {
		if err := os.WriteFile("testdata/release/"+*record+".txt", []byte(strings.Join(today, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	lists, _ := filepath.Glob("testdata/release/*.txt") // The pattern is well formed.
	if len(lists) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, list := range lists {
		recorded, err := os.ReadFile(list)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(strings.TrimSpace(string(recorded)), "\n") {
			if !slices.Contains(today, line) {
				t.Errorf("gone since %s: %s", list, line)
			}
		}
	}
}

var (
	commandsInHelp = regexp.MustCompile(`(?s)Available Commands:\n(.*?)\n\n`)
	flagInHelp     = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)( \S)?`)
	fieldInJSON    = regexp.MustCompile(`(?m)^( +)"(\w+)":`)
)

// listCommands reads a command's flags from its help, and then those of the commands below it.
func listCommands(t *testing.T, command ...string) []string {
	name := strings.Join(append([]string{"umpire"}, command...), " ")
	help := umpire(t, append(command, "--help")...).stdout
	lines := []string{name}
	for _, match := range flagInHelp.FindAllStringSubmatch(help, -1) {
		value := ""
		if match[3] != "" {
			value = " VALUE"
		}
		for spelling := range strings.FieldsSeq(match[1] + " " + match[2]) {
			lines = append(lines, name+" "+spelling+value)
		}
	}
	if below := commandsInHelp.FindStringSubmatch(help); below != nil {
		for line := range strings.Lines(below[1]) {
			lines = append(lines, listCommands(t, append(command, strings.Fields(line)[0])...)...)
		}
	}
	return lines
}

// listJSONFields runs each command that has --json, and names the fields that it prints by their paths.
func listJSONFields(t *testing.T) (lines []string) {
	wrong := writeFile(t, "wrong.c", "#include <stdio.h>\nint main(void) { puts(\"7\"); }\n")
	for _, args := range [][]string{{"judge", "word-game", wrong}, {"stress", "word-game", wrong, "--seed", "1"}, {"verify", "testdata/release/echo"}} {
		result := umpire(t, append(args, "--json")...)
		lines = append(lines, fmt.Sprintf("umpire %s --json exits with %d", args[0], result.status))
		var path [10]string // A field's name is kept at its depth of indentation.
		for _, match := range fieldInJSON.FindAllStringSubmatch(result.stdout, -1) {
			depth := len(match[1]) / 2
			clear(path[depth:])
			path[depth] = "." + match[2]
			lines = append(lines, fmt.Sprintf("umpire %s --json prints %s", args[0], strings.Join(path[:], "")))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
