package mutant_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/mutant"
)

var fileNames = map[string]string{"pascal": "main.pas", "lua": "main.lua"}

func mutantsOf(t testing.TB, code, language string, most int) []mutant.Mutant {
	t.Helper()
	all, err := mutant.Of(t.Context(), code, language, fileNames[language], most)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestSlips(t *testing.T) {
	for _, c := range []struct {
		language   string
		kind       mutant.Kind
		code, want string
	}{
		{"c", mutant.Comparison, "if (i<n) f();", "if (i<=n) f();"},
		{"c", mutant.Operator, "x = a[i] + b;", "x = a[i] - b;"},
		{"c", mutant.Array, "int a[1000];", "int a[500];"},
		{"c", mutant.Constant, "#define INF 1000000\n", "#define INF 100000\n"},
		{"c", mutant.Statement, "int s; for (;;) s += f(1, 2);", "int s; for (;;) ;"},
		{"c", mutant.Narrower, "long long a;\nlong long b = scanf(\"%lld\", &a);", "int a;\nint b = scanf(\"%d\", &a);"},
		{"c", mutant.Memo, "if (f[n] >= 0) return f[n];", "if ((f[n] >= 0) && (1 < 0)) return f[n];"},
		{"cpp", mutant.Opposite, "best = min(best, x);", "best = max(best, x);"},
		{"cpp", mutant.Array, "const int N = 2e5; int a[N];", "const int N = 2e4; int a[N];"},
		{"cpp", mutant.Narrower, "x = 1LL * a * b;", "x = 1 * a * b;"},
		{"cpp", mutant.Narrower, "typedef long long ll;\n", "typedef int ll;\n"},
		{"cpp", mutant.Modulus, "x = (a + b) % MOD;", "x = (a + b) ;"},
		{"cpp", mutant.Modulus, "{ a[i] %= MOD; }", "{ ; }"},
		{"csharp", mutant.Opposite, "x = Math.Max(a, b);", "x = Math.Min(a, b);"},
		{"go", mutant.Statement, "for {\n\tsum += x\n}\n", "for {\n\t\n}\n"},
		{"go", mutant.Memo, "if v, ok := memo[k]; ok {\nreturn v\n}", "if v, ok := memo[k]; (ok) && (1 < 0) {\nreturn v\n}"},
		{"java", mutant.Narrower, "long n = in.nextLong();", "int n = in.nextInt();"},
		{"javascript", mutant.Operator, "if (a === b) f()", "if (a !== b) f()"},
		{"kotlin", mutant.Operator, "for (i in 0 until n) f(i)", "for (i in 0 .. n) f(i)"},
		{"pascal", mutant.Constant, "FOR i := 1 TO n DO f(i);", "FOR i := 1 TO n - 1 do f(i);"},
		{"pascal", mutant.Modulus, "x := y MOD m; { a < b }", "x := y ; { a < b }"},
		{"python3", mutant.Memo, "@functools.lru_cache(None)\ndef f(n): pass\n", "\ndef f(n): pass\n"},
		{"python3", mutant.Memo, "if w not in memo:\n  f()\n", "if (w not in memo) or (0 < 1):\n  f()\n"},
		{"python3", mutant.Statement, "if x:\n  a.sort(\n    key=f)\ng()\n", "if x:\n  pass\ng()\n"},
		{"python3", mutant.Constant, "for i in range(1, len(a)): f()\n", "for i in range(1, len(a) - 1): f()\n"},
		{"python3", mutant.Comparison, "if a<b and c>d: f('é')\n", "if a<b and c>=d: f('é')\n"},
		{"rust", mutant.Operator, "for i in 0..=n { f(i); }", "for i in 0..n { f(i); }"},
		{"lua", mutant.Comparison, "-- a < b\nif a < b then f() end", "-- a < b\nif a <= b then f() end"},
		{"unheard-of", mutant.Comparison, "a < b", "a <= b"},
	} {
		var got []string
		for _, m := range mutantsOf(t, c.code, c.language, 100) {
			if m.Kind == c.kind {
				got = append(got, m.Apply(c.code))
			}
		}
		if !slices.Contains(got, c.want) {
			t.Errorf("%s: the mutants of kind %s are %q, want %q among them", c.language, c.kind, got, c.want)
		}
	}
}

func TestWhatIsNoSlipIsLeftAlone(t *testing.T) {
	for code, language := range map[string]string{
		"#include <vector>\n// a < b + 1\nmap<string, vector<T>> m; char *p = \"1 < 2\"; /* min */": "cpp",
		"cout << x << '+'; cin >> y;":          "cpp",
		"List<String> a = new ArrayList<>();":  "java",
		"# 1 < 2\nx = '''a + 1\nb < c'''\n":    "python3",
		"begin (* a < 1 *) end. { b + 2 }":     "pascal",
		"use std::io::*;\nlet v: Vec<u8> = w;": "rust",
	} {
		for _, m := range mutantsOf(t, code, language, 100) {
			t.Errorf("%q has the mutant %s", code, m.Change())
		}
	}
}

func TestALongSourceGivesEveryKindFromAllOver(t *testing.T) {
	code := strings.Repeat("if (a < 7) x = y + 2;\n", 2000) + "x = y % m;\n"
	all := mutantsOf(t, code, "c", 50)
	if last := all[len(all)-1]; len(all) != 50 || last.Kind != mutant.Modulus || last.Line != 2001 || all[25].Line < 800 || all[25].Line > 1200 {
		t.Errorf("got %d mutants, with %+v in the middle and %+v last", len(all), all[25], last)
	}
	if _, err := mutant.Of(t.Context(), code+code, "c", "", 50); err == nil || !strings.Contains(err.Error(), "64 KiB") {
		t.Errorf("a source past the limit gives %v", err)
	}
}

func FuzzOf(f *testing.F) {
	languages := strings.Fields("c cpp csharp go java javascript kotlin pascal python3 rust")
	for i := range languages {
		f.Add("#define N 1e0\n@cache\nif (memo[0x1F]) return a<b>(c) % 2;\nlong long x = range(n); for İ := 1 to n do ) ] long", uint8(i))
	}
	f.Fuzz(func(t *testing.T, code string, language uint8) {
		code = strings.ToValidUTF8(code[:min(len(code), 2000)], "")
		for _, m := range mutantsOf(t, code, languages[int(language)%len(languages)], 50) {
			if m.Apply(code) == code || m.Line < 1 || m.Line > strings.Count(code, "\n")+1 {
				t.Errorf("%+v changes nothing, or names no line", m)
			}
		}
	})
}

func TestCoverDropsASetThatLaterOnesMakeNeedless(t *testing.T) {
	if got := mutant.Cover([][]int{{1, 2, 3, 4}, {5}, {1, 2, 5}, {}, {3, 4, 6}, {7}}); !slices.Equal(got, []int{0, 1, 4, 5}) {
		t.Errorf("got %v", got)
	}
	if got := mutant.Cover([][]int{{1, 2, 3, 4}, {1, 2, 5}, {3, 4, 6}}); !slices.Equal(got, []int{1, 2}) {
		t.Errorf("got %v, want the last two", got)
	}
}
