package ctd_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/internal/ctd"
)

var roomy = ctd.Limits{Time: time.Minute, MemoryMiB: 2048}

func check(t testing.TB, source, input string, limits ctd.Limits) ctd.Result {
	t.Helper()
	script, err := ctd.Parse(source)
	if err != nil {
		t.Fatalf("%.200s: %v", source, err)
	}
	result, err := script.Check(t.Context(), strings.NewReader(input), limits)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// cases have a script, an input that it takes, and then pairs of an input and a part of the reason to refuse it.
var cases = [][]string{
	{"INT(-5, 10^9) NEWLINE # a comment", "-5\n",
		"-6\n", "line 1, column 1: -6 is not between -5 and 1000000000 (line 1 of the script)", "01\n", `expected an integer, but found "01"`,
		"-0\n", "an integer", "+1\n", "an integer", "", "found the end of the input", "1 \n", "expected the end of the line, but found a space",
		"1\n2", `line 2, column 1: expected the end of the input, but found "2"`, strings.Repeat("9", 1e7), "is not between"},
	{"INT(-10^5000, 10^5000, x) ASSERT(x == 1 - 10^5000)", "-" + strings.Repeat("9", 5000), "2" + strings.Repeat("0", 5000), "is not between"},
	{"FLOAT(0.1, 1e2)", "0.100", "0.0999999999999999999999999999", "not between 0.1 and 100", "1.", "a number", ".5", "a number", "00.5", "a number", "1e01", "a number"},
	{"FLOAT(-1E100000, 1e100000)", "1e-99999", "-1.1e100000", "is not between -0.8763×2^332193 and"},
	{"FLOAT(0, 9, x, FIXED)", "1.5", "1e0", "the end of the input"},
	{"FLOAT(0, 99, x, SCIENTIFIC) ASSERT(x == 15)", "150E-1", "15", "such as 1.5e3"},
	{"FLOATP(0, 99, 1, 2)", "1.25e+1", "1", "1 to 2 decimals", "1.255", "1 to 2 decimals", "12.5e0", "such as", "0.5e1", "such as"},
	{`STRING("a\tb\101\"\q\` + "\n" + `!") EOF`, "a\tbA\"\\q!", "a", `expected "a\tbA`},
	{`REGEX("[a-c]{2,5000}|x+", s) SPACE STRING(s) ASSERT(STRLEN(s) == 3 && s < "b")`, "abc abc", "a a", "a match of", "abc abd", `expected "abc"`, "xxx xxx", "does not hold"},
	{`SET(p = "[]\\[:digit:]-]+\.\d") REGEX(p) REGEX("a|ab") REGEX(".$")`, "]\\7-.1ab\n", "a", "a match of"},
	{"INT(0, 9, n) REPI(i, n, SPACE) INT(i, i) END ASSERT(i == n)", "0", "2 0 1", "column 2"},
	{`WHILEI(i, !ISEOF, STRING(",")) IF(MATCH("0123456789")) INT(0, 99) ELSE STRING("x") END END ASSERT(i == 3)`, "12,x,3", "1,x,", `expected "x"`},
	{"REPI(i, 2) INT(0, 9, x[i, 7]) SPACE\nFLOAT(0, 9, y[i, 7]) NEWLINE END\nASSERT(UNIQUE(x, y))", "1 2\n1 2.5\n",
		"1 2\n1 2.0\n", "UNIQUE(x, y) does not hold, since 1 2 occurs twice (line 3 of the script)"},
	{"SET(x[0] = 1, y[1] = 2) ASSERT(!UNIQUE(x, y)) UNSET(y) SET(y[0] = 1) ASSERT(UNIQUE(x, y))", ""},
	{"SET(a[5] = 1, a[-1] = 2, a[10^30] = 3, a[10^30, 0] = 4) ASSERT(INARRAY(1.0, a)) REPI(i, 7) SET(a[i] = 9) END " +
		"ASSERT((!INARRAY(1, a)) && INARRAY(9, a) && a[10^30] == 3 && a[5] == 9) INT(0, 9, x) ASSERT(INARRAY(x, a))", "4", "1", "does not hold"},
	{"ASSERT(2^3^2 == 64 && -2^2 == -4 && 1 + 2 * 3 == 7 && (1 + 2) * 3 == 9 && -7 / 2 == -3 && -7 % 2 == -1 && 7 / 2. == 3.5 && 2 - -1 == 3)", ""},
	{"ASSERT(0.1 + 0.2 == 0.3 && 1 / 3.0 * 3 == 1 && 0.5^3 == 0.125 && 0^0 == 1 && 1^(10^18) == 1 && 1e30 == 10^30 && (-2)^63 / -1 == 2^63)", ""},
	{"ASSERT(!(1 == 1 || 1 == 1 && 1 == 0)) ASSERT(!1 == 1 && 1 == 0) ASSERT(1 == 1 || never == 0)", ""},
	{"SET(s = 0) REPI(i, 4000) SET(s = s + 1.0 / (i + 1)) END ASSERT(s > 8.8713 && s < 8.8714)", ""},
}

func TestTheLanguage(t *testing.T) {
	for _, c := range cases {
		if got := check(t, c[0], c[1], roomy); got != (ctd.Result{}) {
			t.Errorf("%.80s refuses %.40q: %v", c[0], c[1], got.Reason)
		}
		for i := 2; i < len(c); i += 2 {
			if got := check(t, c[0], c[i], roomy); got.Failed || !strings.Contains(got.Reason.Text, c[i+1]) {
				t.Errorf("%.80s on %.40q gives %+v, want %q", c[0], c[i], got, c[i+1])
			}
		}
	}
}

func TestAScriptThatDoesNotParse(t *testing.T) {
	for source, want := range map[string]string{
		"SPACE\n  INT(1, 2 NEWLINE": `line 2, column 12: expected ")", but found "NEWLINE"`, "INTEGER(1)": `"EGER"`, "int(1, 2)": "expected a command",
		"SPACE REP(2) SPACE": "column 7: this REP has no END", "END": "belongs to no", "REP(1) ELSE END": `expected "END"`, `STRING("a`: "no end",
		"ASSERT(1)": "expected a test", "SET(x = (1 < 2))": "expected a value", "INT(010, 9)": "octal", `STRING("\777")`: "more than one byte",
		"FLOAT(0, 1e999999999)": "too large", "REP(2, REP(2)) END": "expected a command", "REGEX(": "the script ends",
		`REGEX("(a")`: "not closed", `REGEX("a)")`: "closes nothing", `REGEX("[b-a]")`: "the range", `REGEX("\y")`: "unknown escape", `REGEX("*")`: "nothing to repeat",
		`REGEX("a{2,1}")`: "the count", `REGEX("(((){9999}){9999}){9999}")`: "too many", `REGEX("` + strings.Repeat("(", 99) + `")`: "nested",
		strings.Repeat("REP(1)", 1001): "nested", "SET(x = " + strings.Repeat("(-", 99): "nested", "ASSERT(" + strings.Repeat("!", 99): "nested",
		"SET(x = " + strings.Repeat("a[", 99): "nested", strings.Repeat("SPACE ", 50_000): "256 KiB",
	} {
		if _, err := ctd.Parse(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s gives %v, want %q", source, err, want)
		}
	}
}

func TestFaultsAndLimits(t *testing.T) {
	const forever = "WHILEI(i, 0 == 0) "
	input := strings.Repeat("a", 100_000)
	for source, want := range map[string]string{
		"SET(a[1] = 0)\nINT(a[2], 1)": "its line 2, at line 1, column 1 of the input: a[2] is not defined", "SET(x = 1 / 0.0)": "by zero", "SET(x = 1.5 % 2)": "needs integers",
		`SET(x = "a" + 1)`: "cannot work out", `ASSERT("a" < 1)`: "expected a string", "INT(0, 1e3)": "integer bounds", "REP(-1) END": "cannot be -1",
		"SET(x = 2^0.5)": "an exponent", "SET(x[0.5] = 1)": "cannot be an index", "ASSERT(UNIQUE(x))": "not defined", `SET(p = "(") REGEX(p)`: "not closed",
		"SET(x = 2^(10^15))": "bits", "SET(x = 0.5^(10^15))": "bits",
		forever + "END": "more than 20ms", "REP(10^18) REP(10^18) END END": "more than 20ms", forever + "SET(x = 3^99999) END": "more than 20ms",
		`REGEX("(a*){20000}b")`: "more than 20ms", forever + "SET(a[i % 5000] = i) IF(UNIQUE(a)) END END": "more than 20ms",
		forever + "SET(a[i] = i) END": "4 MiB", forever + "SET(a[-i] = i) END": "4 MiB", forever + "SET(a[i, i] = i) END": "4 MiB",
		forever + "SET(a[i] = 2^9999 + i) END":                                           "4 MiB",
		`REGEX("a*", s) SET(a = s) ASSERT(UNIQUE(a` + strings.Repeat(", a", 9999) + "))": "4 MiB",
	} {
		limits := ctd.Limits{Time: time.Minute, MemoryMiB: 4}
		if strings.HasSuffix(want, "ms") {
			limits.Time = 20 * time.Millisecond
		}
		if got := check(t, source, input, limits); !got.Failed || !strings.Contains(got.Reason.Text, want) {
			t.Errorf("%.80s gives %+v, want %q", source, got, want)
		}
	}
	if got := check(t, `REGEX(".*")`, strings.Repeat("a", 1<<20), ctd.Limits{Time: time.Minute, MemoryMiB: 1}); !got.Failed {
		t.Errorf("an input as large as the memory gives %+v", got)
	}
	if got := check(t, "REP(200) REPI(i, 2000) SET(a[i] = i) END UNSET(a) END", "", ctd.Limits{Time: time.Minute, MemoryMiB: 1}); got.Failed {
		t.Errorf("UNSET gives no memory back: %v", got.Reason)
	}
}

// All that a growing script allocates, garbage included, stays near the limit.
func TestMemoryIsCountedTruly(t *testing.T) {
	for _, stored := range []string{"a[i] = i", "a[-i] = i", "a[i, 0] = i", "a[i, 9] = i", "a[-i] = i) ASSERT(INARRAY(i, a)"} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		check(t, "WHILEI(i, 0 == 0) SET("+stored+") END", "", ctd.Limits{Time: time.Minute, MemoryMiB: 8})
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 16 {
			t.Errorf("%s allocated %d MiB under a limit of 8", stored, used)
		}
	}
}

func TestACheckCanBeCancelled(t *testing.T) {
	script, err := ctd.Parse("WHILE(0 == 0) END")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := script.Check(ctx, strings.NewReader(""), roomy); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestArithmeticAtTheEdgeOfAWord(t *testing.T) {
	numbers := strings.Fields(`0 1 -1 3 2147483648 -3037000500 9223372036854775807 -9223372036854775808 9223372036854775808
		0.5 -0.000000000000000001 922337203685477580.7 3.0`)
	for _, a := range numbers {
		for _, b := range numbers {
			x, _ := new(big.Rat).SetString(a)
			y, _ := new(big.Rat).SetString(b)
			results := map[string]*big.Rat{"+": new(big.Rat).Add(x, y), "-": new(big.Rat).Sub(x, y), "*": new(big.Rat).Mul(x, y)}
			if y.Sign() != 0 {
				if results["/"] = new(big.Rat).Quo(x, y); !strings.Contains(a+b, ".") {
					quotient, rest := new(big.Int).QuoRem(x.Num(), y.Num(), new(big.Int))
					results["/"], results["%"] = new(big.Rat).SetInt(quotient), new(big.Rat).SetInt(rest)
				}
			}
			source := fmt.Sprintf("SET(a = %s, b = %s) ASSERT(a %s b)", a, b, []string{"<", "==", ">"}[x.Cmp(y)+1])
			for operator, want := range results {
				source += fmt.Sprintf(" SET(r = %s.0 / %s) ASSERT(a %s b == r && INARRAY(a %[3]s b, r))", want.Num(), want.Denom(), operator)
			}
			if got := check(t, source, "", roomy); got != (ctd.Result{}) {
				t.Errorf("with %s and %s: %v", a, b, got.Reason)
			}
		}
	}
}

func TestPatternsMatchAsPackageRegexpDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	var draw func(depth int) string
	draw = func(depth int) string {
		if depth == 0 {
			return pick("a", "b", ".", "[^a]", "[a-c]", "")
		}
		return "(" + draw(depth-1) + pick("", "|") + draw(depth-1) + ")" + pick("", "*", "+", "?", "{2}", "{0,2}", "{2,}")
	}
	for range 1000 {
		pattern, input := draw(1+random.IntN(3)), ""
		for range random.IntN(8) {
			input += pick("a", "b", "c")
		}
		span := regexp.MustCompilePOSIX("^(" + pattern + ")").FindStringIndex(input)
		source, matches := `REGEX("`+pattern+`") REGEX(".*")`, span != nil
		if matches {
			source = `REGEX("` + pattern + `") STRING("` + input[span[1]:] + `")`
		}
		if got := check(t, source, input, roomy); (got == ctd.Result{}) != matches {
			t.Errorf("%s on %q gives %v, want the match %v", pattern, input, got.Reason, span)
		}
	}
}

func FuzzScript(f *testing.F) {
	for _, c := range cases {
		f.Add(c[0], c[1][:min(len(c[1]), 100)])
	}
	f.Fuzz(func(t *testing.T, source, input string) {
		if _, err := ctd.Parse(source); err != nil {
			if len(source) <= ctd.MaxScriptBytes && !strings.HasPrefix(err.Error(), "line ") {
				t.Errorf("the error has no place: %v", err)
			}
			return
		}
		if got := check(t, source, input, ctd.Limits{Time: 5 * time.Millisecond, MemoryMiB: 4}); len(got.Reason.Text) > 4000 {
			t.Errorf("the reason has %d bytes", len(got.Reason.Text))
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	for name, c := range map[string]struct {
		source string
		line   func(i int) string
		bytes  int
	}{
		"small":    {"WHILE(!ISEOF) INT(0, 10^9) NEWLINE END", func(i int) string { return fmt.Sprintln(i) }, 50},
		"integers": {"WHILE(!ISEOF) INT(0, 10^9) NEWLINE END", func(i int) string { return fmt.Sprintln(i % 10) }, 10 << 20},
		"unique": {"WHILEI(i, !ISEOF) INT(0, 10^9, x[i]) SPACE INT(0, 10^9, y[i]) NEWLINE END ASSERT(UNIQUE(x, y))",
			func(i int) string { return fmt.Sprintln(i, i%1000) }, 10 << 20},
		"floats": {"WHILE(!ISEOF) FLOATP(-1e9, 1e9, 0, 6) NEWLINE END", func(i int) string { return fmt.Sprintf("%d.125\n", i) }, 10 << 20},
		"words":  {`WHILE(!ISEOF) REGEX("[a-z]{1,20}") NEWLINE END`, func(int) string { return "checktestdata\n" }, 10 << 20},
	} {
		b.Run(name, func(b *testing.B) {
			var input strings.Builder
			for i := 0; input.Len() < c.bytes; i++ {
				input.WriteString(c.line(i))
			}
			for b.Loop() {
				if got := check(b, c.source, input.String(), roomy); got != (ctd.Result{}) {
					b.Fatal(got.Reason)
				}
			}
		})
	}
}
