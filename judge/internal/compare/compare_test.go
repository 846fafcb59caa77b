package compare

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/umpire-judge/umpire/problems"
)

func TestTokens(t *testing.T) {
	long := strings.Repeat("x", pieceSize)
	for _, c := range []struct{ flags, output, answer, difference string }{
		{"", " 1\t2 \r\n\v\f3", "1 2\n3\n", ""},
		{"", "", "\n", ""},
		{"", "1\n2\n4", "1 2 3", `line 3: expected "3", got "4"`},
		{"", "1", "1 2", `expected "2", got the end`},
		{"", "1 2", "1", `expected the end of the output, got "2"`},
		{"", "12", "1 2", "expected"},
		{"", "YES", "yes", ""},
		{"", "É", "é", "expected"},
		{"", "[", "{", "expected"},
		{"", "1.0", "1", "expected"},
		{"", "1\x00", "1", "expected"},
		{"", long + long + "y", long + long + "Y", ""},
		{"", long + " y", long + "y", "a long token"},
		{"case_sensitive", "YES", "yes", "expected"},
		{"space_change_sensitive", "a  B\n", "a  b\n", ""},
		{"space_change_sensitive", "a b\n", "a  b\n", `expected "  ", got " "`},
		{"space_change_sensitive", "a", "a\n", "expected"},
		{"space_change_sensitive", " a", "a", "expected"},
		{"float_absolute_tolerance 1e-3", "0.101 +5. .5e1 word", "0.1 5 5 WORD", ""},
		{"float_absolute_tolerance 1e-3", "1000.002", "1000", "expected"},
		{"float_absolute_tolerance 1e-6", "1000000.000001", "1000000", ""},
		{"float_relative_tolerance 1e-3", "-1001", "-1000", ""},
		{"float_relative_tolerance 1e-3", "0.0001", "0", "expected"},
		{"float_tolerance 1e-3", "0.0001 1001", "0 1000", ""},
		{"float_tolerance 1e9", "nan", "1", "expected"},
		{"float_tolerance 1e9", "0x1p0", "1", "expected"},
		{"float_tolerance 1e9", "1_0", "1", "expected"},
		{"float_tolerance 1e9", "1e999", "1", "expected"},
		{"float_tolerance 1e9", "1", "one", "expected"},
	} {
		how, err := problems.ParseComparison(strings.Fields(c.flags))
		if err != nil {
			t.Fatal(err)
		}
		got, err := Tokens(strings.NewReader(c.output), strings.NewReader(c.answer), how)
		if err != nil || !strings.Contains(got.Text, c.difference) || c.difference == "" && got.Text != "" {
			t.Errorf("%s: %.30q against %.30q: got %q, %v, want %q", c.flags, c.output, c.answer, got, err, c.difference)
		}
	}
}

func TestAnUnreadableAnswerIsAnErrorAndNoVerdict(t *testing.T) {
	broken := errors.New("broken disk")
	answer := io.MultiReader(strings.NewReader("1 "), iotest.ErrReader(broken))
	if _, err := Tokens(strings.NewReader("1"), answer, problems.Comparison{}); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for _, flags := range []string{"ignore_case", "float_tolerance", "float_tolerance tiny", "float_tolerance -1", "float_tolerance nan"} {
		words := strings.Fields(flags)
		if _, err := problems.ParseComparison(words); err == nil || !strings.Contains(err.Error(), words[0]) {
			t.Errorf("%s: got %v", flags, err)
		}
	}
}

func FuzzTokensAgreesWithSplitting(f *testing.F) {
	f.Add("a b\n", " a\tb")
	f.Add("ab", "a b")
	f.Fuzz(func(t *testing.T, output, answer string) {
		split := func(text string) []string {
			return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n\v\f\r", r) })
		}
		difference, err := Tokens(strings.NewReader(output), strings.NewReader(answer), problems.Comparison{CaseSensitive: true})
		if same := slices.Equal(split(output), split(answer)); err != nil || same != (difference.Text == "") {
			t.Errorf("got %q, %v", difference, err)
		}
	})
}
