package similar_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/umpire-judge/umpire/internal/similar"
	"github.com/umpire-judge/umpire/judge"
)

var table = sync.OnceValues(func() ([]judge.Language, error) { return judge.LoadLanguages("") })

// indexOf gives each source an author of its own, unless authors are given.
func indexOf(t testing.TB, file string, codes []string, authors ...int) *similar.Index {
	t.Helper()
	languages, err := table()
	if err != nil {
		t.Fatal(err)
	}
	known, found := judge.LanguageOfFile(languages, file)
	if !found {
		known = judge.Language{Family: file}
	}
	language := similar.NewLanguage(known.Family, known.Extensions, known.Syntax)
	var sources []similar.Source
	for i, code := range codes {
		sources = append(sources, similar.Source{Code: code, Language: language, Author: i})
		if authors != nil {
			sources[i].Author = authors[i]
		}
	}
	index, err := similar.NewIndex(t.Context(), sources)
	if err != nil {
		t.Fatal(err)
	}
	return index
}

// randomLines makes statements in a and b that read as C, Java and Python.
func randomLines(seed uint64, count int, indent string) string {
	random := rand.New(rand.NewPCG(seed, 1))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var lines strings.Builder
	for range count {
		lines.WriteString(indent + pick("a", "b") + " = " + fmt.Sprint(random.IntN(99)))
		for range 3 {
			lines.WriteString(pick(" - ", " / ", " % ", " ^ ") + pick("a", "b", "abs(a)", fmt.Sprint(random.IntN(99))))
		}
		lines.WriteString(";\n")
	}
	return lines.String()
}

func function(name string, seed uint64, lines int) string {
	return "int " + name + "(int a, int b) {\n" + randomLines(seed, lines, "  ") + "  return a + b;\n}\n"
}

const callBoth = "int main() { printf(\"%d\", first(1, 2) + second(3, 4)); }\n"

var rename = strings.NewReplacer(" abs", " abs", "first", "one", "second", "two", " a", " left", "(a", "(left", " b", " right").Replace

func TestDisguisesChangeNothing(t *testing.T) {
	first, second, unused := function("first", 1, 12), function("second", 2, 12), function("spare", 3, 40)
	c := first + second + callBoth
	python := func(name string, seed uint64) string {
		return "def " + name + "(a, b):\n" + randomLines(seed, 12, "  ") + "  return a + b\n"
	}
	script := python("first", 1) + python("second", 2) + "print(first(1, 2) + second(3, 4))\n"
	pascal := func(name string, seed uint64) string {
		return "function " + name + "(a, b: longint): longint;\nvar c: longint;\nbegin\n" + strings.ReplaceAll(randomLines(seed, 12, " "), "=", ":=") + "end;\n"
	}
	const writeln = "begin writeln(first(1, 2)) end."
	for name, test := range map[string]struct{ file, original, copy string }{
		"renamed":           {"a.c", c, rename(c)},
		"on one line":       {"a.c", c, strings.ReplaceAll(c, "\n", "")},
		"no-break spaces":   {"a.c", c, strings.ReplaceAll(c, " ", "\u00a0")},
		"comments":          {"a.c", c, strings.ReplaceAll(c, ";\n", "; // it's {\n/* \" */")},
		"reordered":         {"a.c", c, second + first + callBoth},
		"unused functions":  {"a.c", c, "#include <math.h>\n#define N 5\n" + unused + "int more() { return spare(1, N); }\n" + c},
		"unused variables":  {"a.c", c, strings.ReplaceAll(c, ";\n  b", "; int z = a * 3; z++; for (;a;) { z += 2; } b")},
		"a block after one": {"a.c", c, strings.NewReplacer("b) {\n", "b) { int z = 0; {", "  return", "} return").Replace(c)},
		"never run":         {"a.c", c, "#if 0\nputs(first);\n#endif\n" + strings.ReplaceAll(c, "  return", "if (0) {"+randomLines(4, 20, "")+"} return")},
		"wider types":       {"a.cpp", c, strings.ReplaceAll(c, "int ", "const long long ")},
		"java":              {"a.java", "class A {" + c + "}", "import java.util.*; public class B {" + rename(second+unused+first+callBoth) + "}"},
		"python":            {"a.py", script, "'''About\nit'''\nimport os\n" + python("spare", 3) + strings.ReplaceAll(rename(script), ";\n", " # it's\n\n")},
		"pascal":            {"a.pas", pascal("first", 1) + writeln, strings.ToUpper("{ note }" + pascal("spare", 3) + rename(pascal("first", 1)+writeln))},
		"only a function":   {"a.c", first, rename(first)},
		"known to chroma":   {"perl", randomLines(1, 12, " "), "# it's mine\n" + rename(randomLines(1, 12, " "))},
	} {
		if pairs := indexOf(t, test.file, []string{test.original, test.copy}).Pairs(0); pairs[0].Score < 0.9 {
			t.Errorf("%s: the score is %v", name, pairs[0].Score)
		}
	}
	if pairs := indexOf(t, "a.c", []string{c, function("first", 5, 12) + function("second", 6, 12) + callBoth}).Pairs(similar.Notable); len(pairs) > 0 {
		t.Errorf("independent programs: %v", pairs)
	}
}

func TestRingIsFoundAndStarterCodeIsNot(t *testing.T) {
	for _, withStarter := range []int{30, 15} {
		var class []string
		for i := range uint64(30) {
			starter, own := function("first", 100, 40), function("second", i, 12)
			if i >= uint64(withStarter) {
				starter = function("first", 100+i, 40)
			}
			if i < 5 { // Each copier adds something.
				own = strings.Replace(function("second", 0, 12), "  return", randomLines(50+i, 2, "  ")+"  return", 1)
			}
			class = append(class, starter+own+callBoth)
		}
		index := indexOf(t, "a.c", class)
		pairs := index.Pairs(similar.Notable)
		if clusters := fmt.Sprint(index.Clusters(pairs)); len(pairs) != 10 || clusters != "[[0 1 2 3 4]]" {
			t.Errorf("%d have the starter code: clusters %s, pairs %v", withStarter, clusters, pairs)
		}
		// The copied statements are on lines 45 to 56.
		if lines := index.Matches(0, 1); len(lines) < 12 || lines[0] < 44 || !slices.Contains(lines, 50) || slices.Contains(lines, 58) {
			t.Errorf("the marked lines are %v", lines)
		}
	}
}

func TestTheOnlyWayToSolveCountsForLittle(t *testing.T) {
	class := slices.Repeat([]string{"int main() {" + randomLines(1, 5, " ") + "return a + b; }"}, 30)
	if pairs := indexOf(t, "a.c", class).Pairs(0); len(pairs) != 30*29/2 || pairs[0].Score > 0.05 {
		t.Errorf("%d pairs, the first %v", len(pairs), pairs[0])
	}
}

func TestAnAuthorCountsOnce(t *testing.T) {
	codes := slices.Repeat([]string{function("first", 1, 12)}, 20)
	authors := append(make([]int, 19), 7)
	if pairs := indexOf(t, "a.c", codes, authors...).Pairs(0); !slices.Equal(pairs, []similar.Pair{{A: 0, B: 19, Score: 1}}) {
		t.Errorf("the pairs are %v", pairs)
	}
}

func FuzzAnySourceIsRead(f *testing.F) {
	for _, seed := range []string{"", callBoth, "def f():\n\treturn '\\", "#if 0\n{ case : ; end }", "r#\"'a", "int ", strings.Repeat("{(", 300)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, code string) {
		for _, file := range []string{"a.cpp", "a.py", "a.pas", "a.rs", "a.go"} {
			index := indexOf(t, file, []string{code, code + "\nx"})
			if score := index.Pairs(0)[0].Score; !(score >= 0 && score <= 1) {
				t.Errorf("%s: the score is %v", file, score)
			}
			index.Matches(0, 1)
		}
	})
}
