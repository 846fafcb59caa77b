package builtin_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems/internal/kit"
	"github.com/umpire-judge/umpire/reference/stonegame"
)

func param(generator kit.Generator, name string) (found kit.Param) {
	if i := slices.IndexFunc(generator.Params, func(p kit.Param) bool { return p.Name == name }); i >= 0 {
		found = generator.Params[i]
	}
	return found
}

func TestSamplesHaveTheKnownAnswers(t *testing.T) {
	known := []string{"1 5", "10 104", "Bob Alice Tie", "Alice Bob Alice Bob", "18 28 0", "Alice Tie Bob", "6 122"}
	for i, definition := range stoneGames {
		for j, want := range strings.Fields(known[i]) {
			if got, err := definition.Answer(definition.Samples[j]); got != want+"\n" {
				t.Errorf("%s, sample %d: got %q and %v, want %s", definition.ID, j+1, got, err, want)
			}
		}
	}
}

func TestPlansReachTheLargestSizeAndEveryAnswer(t *testing.T) {
	forEach(t, stoneGames, func(t *testing.T, definition *kit.Definition) {
		wanted := slices.Concat(param(definition.Generators[0], "answer").Choices, []string{strconv.Itoa(param(definition.Generators[0], "size").Max)})
		for seed := range uint64(5) {
			cases, seen := mustRun(t, definition, seed, definition.Plan...), []string{"any"}
			for _, test := range cases {
				size, _, _ := strings.Cut(test.Input, "\n")
				seen = append(seen, size, strings.TrimSpace(test.Answer))
			}
			for _, want := range wanted {
				if !slices.Contains(seen, want) || len(cases) < 15 || len(cases) > 25 {
					t.Errorf("seed %d gives %d tests, which should include %s", seed, len(cases), want)
				}
			}
		}
	})
}

func TestEveryShapeIsValidAtSmallSizes(t *testing.T) {
	forEach(t, stoneGames, func(t *testing.T, definition *kit.Definition) {
		generator := definition.Generators[0]
		shapes := param(generator, "shape").Choices
		for size := param(generator, "size").Min; size < 10; size++ {
			for _, shape := range shapes {
				args := kit.Args{"size": strconv.Itoa(size), "shape": shape}
				for seed := range uint64(3) {
					mustRun(t, definition, seed, kit.Row{Generator: generator.Name, Args: args, Count: 1})
				}
			}
		}
	})
}

func TestRowsHaveTheWantedAnswerAndRange(t *testing.T) {
	forEach(t, []*kit.Definition{byID("stone-game-3"), byID("stone-game-6")}, func(t *testing.T, definition *kit.Definition) {
		for _, answer := range []string{"Alice", "Bob", "Tie"} {
			args := kit.Args{"size": "8", "low": "3", "high": "30", "answer": answer}
			for _, test := range mustRun(t, definition, 1, kit.Row{Generator: "row", Args: args, Count: 50}) {
				outside := func(token string) bool { value, _ := strconv.Atoi(token); return value < 3 || value > 30 }
				if test.Answer != answer+"\n" || slices.ContainsFunc(strings.Fields(test.Input), outside) {
					t.Errorf("%v gave %q", args, test)
				}
			}
		}
		for cause, args := range map[string]kit.Args{
			"more than high": {"low": "5", "high": "4"},
			"found no row":   {"size": "1", "low": "1", "answer": "Bob"},
		} {
			_, err := definition.Run(t.Context(), []kit.Row{{Generator: "row", Args: args, Count: 1}}, 1)
			if !strings.Contains(fmt.Sprint(err), cause) {
				t.Errorf("%v gave %v", args, err)
			}
		}
	})
}

func TestEverySeedOverflowsALeadOf16Bits(t *testing.T) {
	definition := byID("stone-game-6")
	for seed := range uint64(50) {
		cases := mustRun(t, definition, seed, definition.Plan[len(definition.Plan)-1])
		var values []int
		for _, field := range strings.Fields(cases[0].Input)[1:] {
			value, _ := strconv.Atoi(field)
			values = append(values, value)
		}
		if lead := stonegame.ValuedLead(values[:len(values)/2], values[len(values)/2:]); lead <= 0 || int16(lead) >= 0 {
			t.Errorf("seed %d gives the lead %d", seed, lead)
		}
	}
}

// runOnEachInput runs a Python solution on inputs that are parted by semicolons, all in one process.
const runOnEachInput = `
import sys
for test in sys.stdin.read().split(";"):
    exec(sys.argv[1], {"input": iter(test.splitlines()).__next__})
`

func TestEverySeedRejectsTheWrongSolutions(t *testing.T) {
	if testing.Short() {
		t.Skip("this test generates every problem many times")
	}
	python := needTool(t, "python3")
	forEach(t, stoneGames, func(t *testing.T, definition *kit.Definition) {
		const seeds, earlyRows = 30, 7
		var inputs, answers []string
		for seed := range uint64(seeds) {
			for _, test := range mustRun(t, definition, seed, definition.Plan[:earlyRows]...)[:earlyRows] {
				inputs, answers = append(inputs, test.Input), append(answers, strings.TrimSpace(test.Answer))
			}
		}
		for path, source := range wrongSolutions(t, definition) {
			status, output := run(t, strings.Join(inputs, ";"), python, "-c", runOnEachInput, source)
			got := strings.Fields(output)
			if status != 0 || len(got) != len(answers) {
				t.Fatalf("%s: %s", path, output)
			}
			for at := 0; at < len(got); at += earlyRows {
				if slices.Equal(got[at:at+earlyRows], answers[at:at+earlyRows]) {
					t.Errorf("%s passes the early tests of seed %d", path, at/earlyRows)
				}
			}
		}
	})
}

func wrongSolutions(t *testing.T, definition *kit.Definition) map[string]string {
	t.Helper()
	paths, err := fs.Glob(definition.Files, "_submissions/wrong_answer/*.py")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no wrong solution: %v", err)
	}
	sources := map[string]string{}
	for _, path := range paths {
		source, err := fs.ReadFile(definition.Files, path)
		if err != nil {
			t.Fatal(err)
		}
		sources[path] = string(source)
	}
	return sources
}
