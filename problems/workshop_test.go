package problems_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func wantValid(t *testing.T, tools *problems.Tools, input string, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if reason, err := tools.Validate(strings.NewReader(input)); reason != "" || err != nil {
		t.Fatalf("%.80q: %s, %v", input, reason, err)
	}
}

func TestDefaultPlansGiveValidInputsThatOnlyTheSeedChanges(t *testing.T) {
	for _, id := range problems.Builtins() {
		tools, plan := problems.BuiltinTools(id), problems.DefaultPlan(id, 5)
		if len(plan) == 0 || !reflect.DeepEqual(plan, problems.DefaultPlan(id, 5)) || reflect.DeepEqual(plan, problems.DefaultPlan(id, 6)) {
			t.Errorf("%s: the plan does not follow the seed", id)
		}
		for _, row := range plan {
			if !slices.ContainsFunc(problems.BuiltinGenerators(id), func(g problems.Generator) bool { return g.Name == row.Generator }) {
				t.Errorf("%s: generator %q is not listed", id, row.Generator)
			}
			input, err := tools.Generate(t.Context(), row, 0)
			wantValid(t, tools, input, err)
			row.Count, row.Group, row.Purpose = 9, "other", "other"
			if again, _ := tools.Generate(t.Context(), row, 0); again != input {
				t.Errorf("%s: %+v gave two different inputs", id, row)
			}
		}
	}
	if problems.BuiltinGenerators("own") != nil || problems.DefaultPlan("own", 1) != nil || problems.BuiltinTools("") != nil {
		t.Error("a problem that is not built in has tools")
	}
}

func TestAStoredPlanKeepsItsBytes(t *testing.T) {
	got, err := problems.BuiltinTools("word-game").Generate(t.Context(), problems.PlanRow{Generator: "word", Seed: 1}, 2)
	if want := "yrujymuefrjbwzy\n"; got != want || err != nil {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}

func TestDrawsAreValidAndStartSmall(t *testing.T) {
	if testing.Short() {
		t.Skip("this test solves many inputs of every problem")
	}
	for _, id := range problems.Builtins() {
		tools := problems.BuiltinTools(id)
		for number := range 200 {
			for _, readable := range []bool{false, true} {
				input, err := tools.Draw(t.Context(), 3, number, readable)
				wantValid(t, tools, input, err)
				if (readable || number < 40) && len(input) > 400 {
					t.Errorf("%s: draw %d has %d bytes", id, number, len(input))
				}
			}
		}
	}
}

func TestShrinkingEndsAtThePlainestInput(t *testing.T) {
	for id, want := range map[string]string{
		"word-game": "aa\n", "stone-game-1": "2\n1 2\n", "stone-game-3": "1\n0\n", "stone-game-4": "1\n", "stone-game-6": "1\n1\n1\n",
	} {
		tools := problems.BuiltinTools(id)
		input, err := tools.Draw(t.Context(), 3, 1000, false)
		for steps, shrunk := 0, true; shrunk; steps++ {
			wantValid(t, tools, input, err)
			if shrunk = false; steps == 100 {
				t.Fatalf("%s: shrinking goes in circles at %q", id, input)
			}
			for simpler := range tools.Simpler(input) {
				input, shrunk = simpler, true
				break
			}
		}
		if input != want && strings.Replace(input, "2 1", "1 2", 1) != want {
			t.Errorf("%s: got %q, want %q", id, input, want)
		}
	}
}

func TestAnEndlessInputIsRefused(t *testing.T) {
	reason, err := problems.BuiltinTools("word-game").Validate(strings.NewReader(strings.Repeat("a", 5<<20)))
	if !strings.Contains(reason, "more than 4 MiB") || err != nil {
		t.Errorf("got %.80q, %v", reason, err)
	}
}
