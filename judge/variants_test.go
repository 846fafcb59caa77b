package judge_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/judge"
)

func TestAVariantHasWhatAProblemGivesItsFamily(t *testing.T) {
	t.Parallel()
	function, err := os.ReadFile("testdata/function/who.py")
	if err != nil {
		t.Fatal(err)
	}
	wantVerdict(t, mustJudge(t, wordGameSamples(t), judge.Submission{Language: "pypy3", Source: function, Function: true}), judge.Accepted)

	problem := problemOf("", "7")
	problem.Files.(fstest.MapFS)["include/python3/seven.py"] = &fstest.MapFile{Data: []byte("value = 7")}
	problem.Languages, problem.Include = []string{"python3"}, map[string]string{"python3": "include/python3"}
	source := []byte("import seven\nprint(seven.value)")
	wantVerdict(t, mustJudge(t, problem, judge.Submission{Language: "pypy3", Source: source}), judge.Accepted)
	problem.Languages = []string{"pypy3"}
	wantVerdict(t, mustJudge(t, problem, judge.Submission{Language: "python3", Source: source}), judge.CompileError)
}

func TestVariantsInALanguageFile(t *testing.T) {
	languages, err := loadLanguageFile(t, `
python3: {disabled: true}
cpp: {disabled: true}
cpp17: {disabled: false}
cpp11: {variant_of: cpp, standard: gnu++11, disabled: false}
kotlin: {extensions: [kts], run: "kotlin {main}"}`)
	if err != nil {
		t.Fatal(err)
	}
	commands := map[string]string{}
	for _, language := range languages {
		compile, run := judge.Toolchain{Language: language}.Commands(256)
		commands[language.ID] = compile + "; " + run
	}
	if commands["pypy3"]+commands["cpp14"] != "" {
		t.Error("a variant outlasted its family")
	}
	if !strings.Contains(commands["cpp11"], "-std=gnu++11 ") || !strings.Contains(commands["cpp17"], "-std=gnu++17 ") {
		t.Errorf("the variants' commands are %q and %q", commands["cpp11"], commands["cpp17"])
	}
	if commands["kotlin"] != "; kotlin main.kts" {
		t.Errorf("a site's own Kotlin became %q", commands["kotlin"])
	}
}

func TestAHintNamesTheVariantThatCompilesTheSource(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ language, variant, name, source string }{
		{"cpp", "cpp14", "C++14", "#include <bits/stdc++.h>\nchar s[9]; int main() { puts(gets(s)); }"},
		{"cpp", "cpp17", "C++17", "#include <iostream>\nchar s[9]; int main() { std::cin >> (s + 1); std::cout << s + 1; }"},
		{"csharp", "dotnet", "C# (.NET)", "class P {\nstatic void Main() {\nint Next(int n) => n + 1;\nSystem.Console.WriteLine(Next(6)); } }"},
	} {
		t.Run(c.variant, func(t *testing.T) {
			t.Parallel()
			refused := mustJudge(t, problemOf("7\n", "7"), judge.Submission{Language: c.language, Source: []byte(c.source)})
			if wantVerdict(t, refused, judge.CompileError); !strings.Contains(refused.Hint, c.name) {
				t.Errorf("the hint is %q", refused.Hint)
			}
			wantVerdict(t, mustJudge(t, problemOf("7\n", "7"), judge.Submission{Language: c.variant, Source: []byte(c.source)}), judge.Accepted)
		})
	}
	unclosed := "class P {\nstatic void A() {\nint Next(int n) => n + 1;\nstatic void Main() {} }"
	if result := mustJudge(t, problemOf("", ""), judge.Submission{Language: "csharp", Source: []byte(unclosed)}); result.Hint != "" {
		t.Errorf("a missing brace got the hint %q", result.Hint)
	}
}

func TestVoidMainGetsAHint(t *testing.T) {
	t.Parallel()
	result := mustJudge(t, problemOf("", "7"), judge.Submission{Language: "c", Source: []byte("#include <stdio.h>\nvoid main() { printf(\"%d\\n\", 7); }")})
	if wantVerdict(t, result, judge.RunTimeError); !strings.Contains(result.Hint, "int main") {
		t.Errorf("the hint is %q", result.Hint)
	}
}
