package compare

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/spacing"
	"github.com/umpire-judge/umpire/problems"
)

func differenceBy(t *testing.T, rule, output, answer string) string {
	t.Helper()
	how, err := problems.ParseComparison([]string{rule})
	if err != nil {
		t.Fatal(err)
	}
	difference, err := Tokens(strings.NewReader(output), strings.NewReader(answer), how)
	if err != nil {
		t.Fatal(err)
	}
	return difference.Text
}

func TestEachJudgesSpacing(t *testing.T) {
	long := strings.Repeat("x", 2*pieceSize)
	for _, c := range []struct{ output, answer, acceptedBy string }{
		{"1 2\r\n3", "1 2\n3\n", "cms hydro hydro_strict hustoj"},
		{long + " 1\n", long + " 1", "cms hydro hydro_strict hustoj"},
		{"1 2 \n3\t\n", "1 2\n3\n", "cms hydro hustoj"},
		{"1\n\n\n", "1\n", "cms hydro hustoj"},
		{"1\t2\n", "1 2\n", "cms hustoj"},
		{"1  2\n", "1 2\n", "cms"},
		{"*\n***\n", " *\n***\n", "cms"},
		{"1\n2\n", "1 2\n", "hustoj"},
		{"1 2\n", "1\n2\n", "hustoj"},
		{"1\n\n2\n", "1\n2\n", ""},
		{"\n1\n", "1\n", ""},
		{"12\n", "1 2\n", ""},
	} {
		for _, rule := range spacing.Rules {
			want := slices.Contains(strings.Fields(c.acceptedBy), strings.TrimPrefix(rule, "spacing_"))
			if got := differenceBy(t, rule, c.output, c.answer); want != (got == "") {
				t.Errorf("%s: %.20q against %.20q: got %q", rule, c.output, c.answer, got)
			}
		}
	}
	for output, want := range map[string]string{"1\n2  3\n4": "line 2: the spaces", "1\n2  3\n5": `line 3: expected "4"`} {
		if got := differenceBy(t, spacing.Hydro, output, "1\n2 3\n4\n"); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %q, want %q", output, got, want)
		}
	}
}

func TestSpacingAgreesWithComparingWholeLines(t *testing.T) {
	byLine := func(text string, clean func(string) string) (cleaned string) {
		for line := range strings.Lines(text) {
			cleaned += clean(strings.TrimSuffix(line, "\n")) + "\n"
		}
		return cleaned
	}
	plain := map[string]func(string) string{
		spacing.CMS: func(text string) string {
			return strings.TrimRight(byLine(text, func(line string) string { return strings.Join(strings.Fields(line), " ") }), "\n")
		},
		spacing.Hydro: func(text string) string {
			return strings.TrimRight(byLine(text, func(line string) string { return strings.TrimRight(line, " \t\r") }), "\n")
		},
		spacing.HydroStrict: func(text string) string {
			return byLine(text, func(line string) string { return strings.TrimRight(line, "\r") })
		},
	}
	random, pieces := rand.New(rand.NewPCG(1, 2)), []string{"a", "a", " ", "\t", "\n", "\r\n"}
	draw := func() (text string) {
		for range random.IntN(6) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	for range 4000 {
		output, answer := draw(), draw()
		for rule, clean := range plain {
			if got := differenceBy(t, rule, output, answer); (got == "") != (clean(output) == clean(answer)) {
				t.Fatalf("%s: %q against %q: got %q", rule, output, answer, got)
			}
		}
	}
}
