package workshop

import (
	"fmt"
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/internal/message"
)

func TestTidyingStopsOnceTheValidatorAccepts(t *testing.T) {
	for _, c := range []struct {
		input, valid string
		repairs      []Repair
	}{
		{"1\t2 \n\n", "1\t2 \n\n", nil},
		{"1\t2\t\n\n", "1\t2\n", []Repair{"trailing_spaces", "last_lines"}},
		{"\n 1\t2\u00a0\u200b3\n\n4\n", "1 2 3\n4\n", []Repair{"odd_spaces", "spacing", "empty_lines"}},
	} {
		got, repairs, reason, err := tidyUntilValid(c.input, func(input string) (message.Message, error) {
			return map[bool]message.Message{false: {Text: "refused"}}[input == c.valid], nil
		})
		if got != c.valid || !slices.Equal(repairs, c.repairs) || reason.Text != "" || err != nil {
			t.Errorf("%q became %q by %v (%q, %v), want %q by %v", c.input, got, repairs, reason, err, c.valid, c.repairs)
		}
	}
}

func TestRefusalSpeaksOfTheLinesAsTheyWere(t *testing.T) {
	for input, want := range map[string]string{"": `""`, "\n1\t2 \n": `"\n1\t2\n"`} {
		_, _, reason, _ := tidyUntilValid(input, func(input string) (message.Message, error) {
			return message.Message{Text: fmt.Sprintf("%q", input)}, nil
		})
		if reason.Text != want {
			t.Errorf("the reason for %q is about %s, want %s", input, reason, want)
		}
	}
}
