package kit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/message"
)

// doubling is a problem whose input is a number, and whose answer is twice that.
func doubling() *Definition {
	return &Definition{
		ID:      "doubling",
		Samples: []string{"1\n"},
		Read: func(input *Reader) func() (string, error) {
			n := input.Int(N, 1, 1000)
			return func() (string, error) { return fmt.Sprintln(2 * n), nil }
		},
		Generators: []Generator{{
			Name:   "number",
			Params: []Param{IntParam("most", message.Message{}, 1, 1000, 1000), ChoiceParam("sign", message.Message{}, "+", "-")},
			Make: func(_ context.Context, source *Rand, values Values) (string, error) {
				sign := strings.TrimPrefix(values.Choice("sign"), "+")
				return fmt.Sprintf("%s%d\n", sign, source.Between(1, values.Int("most"))), nil
			},
		}},
	}
}

func mustRun(t *testing.T, plan ...Row) []Case {
	t.Helper()
	cases, err := doubling().Run(t.Context(), plan, 7)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestRunRepeatsNoInputAndAnswersEach(t *testing.T) {
	got := mustRun(t, Row{Generator: "number", Args: Args{"most": "4"}, Count: 3, Purpose: Random})
	slices.SortFunc(got, func(a, b Case) int { return strings.Compare(a.Input, b.Input) })
	if want := []Case{{"2\n", "4\n", Random}, {"3\n", "6\n", Random}, {"4\n", "8\n", Random}}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongerRowLeavesOtherTestsAlone(t *testing.T) {
	short := mustRun(t, Row{Generator: "number", Count: 1}, Row{Generator: "number", Count: 1})
	long := mustRun(t, Row{Generator: "number", Count: 3}, Row{Generator: "number", Count: 1})
	if short[0] != long[0] || short[1] != long[3] {
		t.Errorf("%q became %q", short, long)
	}
}

func TestBadRowsAreRefusedWithTheCause(t *testing.T) {
	for cause, row := range map[string]Row{
		`no generator "prime"`:                   {Generator: "prime", Count: 1},
		"the count is 0":                         {Generator: "number"},
		"the count is 10001":                     {Generator: "number", Count: MaxRowCount + 1},
		`no parameter "least"`:                   {Generator: "number", Count: 1, Args: Args{"least": "1"}},
		`most is "0", not a whole number from 1`: {Generator: "number", Count: 1, Args: Args{"most": "0"}},
		`most is "1001"`:                         {Generator: "number", Count: 1, Args: Args{"most": "1001"}},
		`most is "ten"`:                          {Generator: "number", Count: 1, Args: Args{"most": "ten"}},
		`sign is "*", not one of +, -`:           {Generator: "number", Count: 1, Args: Args{"sign": "*"}},
		"made an invalid test: line 1":           {Generator: "number", Count: 1, Args: Args{"sign": "-"}},
		"only repeats earlier tests":             {Generator: "number", Count: 3, Args: Args{"most": "3"}},
	} {
		_, err := doubling().Run(t.Context(), []Row{{Generator: "number", Count: 1}, row}, 7)
		if err == nil || !strings.HasPrefix(err.Error(), "row 2 ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error in row 2 with %q", err, cause)
		}
	}
}

func TestRunCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := doubling().Run(ctx, []Row{{Generator: "number", Count: 1}}, 7); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestReaderAllowsOneLayout(t *testing.T) {
	for input, want := range map[string]string{
		"2\n-5 5\n":   "<nil>",
		"":            "line 1: expected n, found the end of the input",
		"2\n":         "line 2: expected the row, found the end of the input",
		"\n2\n":       "line 1: expected n, found an empty line",
		"2\r\n1 2\n":  "line 1: the line holds a carriage return or a tab",
		"2\n1\t2\n":   "line 2: the line holds a carriage return or a tab",
		"2\n 1 2\n":   "line 2: the line has an extra space",
		"2\n1  2\n":   "line 2: the line has an extra space",
		"2\n1 2 \n":   "line 2: the line has an extra space",
		"2\n1 2 3\n":  "line 2: the row: found 3 values, expected 2",
		"2\n1 2":      "line 2: the line does not end with a line feed",
		"2\n1 2\n\n":  `line 3: expected the end of the input, found "\n"`,
		"0\n1 2\nx\n": `line 1: n: "0" is not a plainly written whole number from 1 to 3`,
		"02\n1 2\n":   `line 1: n: "02" is not a plainly written whole number from 1 to 3`,
		"+2\n1 2\n":   `line 1: n: "+2" is not a plainly written whole number from 1 to 3`,
		"2\n1 6\n":    `line 2: the row: "6" is not a plainly written whole number from -5 to 5`,
		"2\n-0 1\n":   `line 2: the row: "-0" is not a plainly written whole number from -5 to 5`,
	} {
		reader := NewReader(input)
		row := reader.Ints(message.Message{Text: "the row"}, reader.Int(N, 1, 3), -5, 5)
		err := reader.Finish()
		if fmt.Sprint(err) != want || err == nil && !slices.Equal(row, []int{-5, 5}) {
			t.Errorf("%q: got %v and %v, want %s", input, row, err, want)
		}
	}
}

func TestEveryPartOfTheKeyChangesTheStream(t *testing.T) {
	seen := map[int]bool{}
	for i, source := range []*Rand{
		NewRand("a", 1, 1, 1), NewRand("b", 1, 1, 1), NewRand("a", 1<<63+1, 1, 1), NewRand("a", 1, 11, 1), NewRand("a", 1, 1, 11),
	} {
		draw := source.Below(1 << 30)
		if seen[draw] {
			t.Errorf("source %d repeats an earlier one", i)
		}
		seen[draw] = true
	}
}

func TestShuffleIsUniform(t *testing.T) {
	source, counts := NewRand("shuffle", 1, 0, 0), map[string]int{}
	for range 24_000 {
		items := []byte("abcd")
		Shuffle(source, items)
		counts[string(items)]++
	}
	for order, count := range counts {
		if count < 880 || count > 1120 {
			t.Errorf("%s came %d times, want about 1000", order, count)
		}
	}
}
