package builtin_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems/internal/kit"
)

var number = regexp.MustCompile(`-?\d+`)

// mutations returns near misses of a valid input. Some of them are valid too.
func mutations(source *kit.Rand, input string) []string {
	at := source.Below(len(input))
	junk := kit.Pick(source, []string{" ", "\n", "\r", "\t", "0", "-", "+", "a", "Z", "{", "\x00", "\xff", strings.Repeat("9", 70)})
	found := []string{input[:at], input + junk, input[:at] + input[at+1:], input[:at] + junk + input[at:], input[:at] + junk + input[at+1:]}
	// The plans reach every limit, so these steps cross each of them.
	for _, span := range number.FindAllStringIndex(input, 2) {
		value, _ := strconv.Atoi(input[span[0]:span[1]])
		for _, step := range []int{-2, -1, 1, 2} {
			found = append(found, input[:span[0]]+strconv.Itoa(value+step)+input[span[1]:])
		}
	}
	return found
}

func TestValidatorProgramsAgreeWithTheReaders(t *testing.T) {
	if testing.Short() {
		t.Skip("this test compiles every validator")
	}
	forEach(t, all, func(t *testing.T, definition *kit.Definition) {
		source, err := definition.ValidatorSource()
		if err != nil {
			t.Fatal(err)
		}
		validator, random := compile(t, source), kit.NewRand(definition.ID, 1, 0, 0)
		inputs := append([]string{"", "abc\n", "a\n", "zzzzzzzzzzzzzzzz\n", "3\n1 1 1\n", "1\n-0\n"}, definition.Samples...)
		for i, test := range mustRun(t, definition, 1, definition.Plan...) {
			if inputs = append(inputs, test.Input); len(test.Input) < 10_000 && i < 20 {
				inputs = slices.Concat(inputs, mutations(random, test.Input))
			}
		}
		for _, input := range inputs {
			want, line := accepted, ""
			if fault := new(kit.InputError); errors.As(definition.Validate(input), &fault) {
				want, line = rejected, fmt.Sprintf("line %d: ", fault.Line)
			}
			if status, said := run(t, input, validator); status != want || !strings.HasPrefix(said, line) {
				t.Errorf("%.60q: got %d and %q, want %d and %q", input, status, said, want, line)
			}
		}
	})
}
