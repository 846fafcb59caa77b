package pack_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

func warns(loaded *pack.Package, words string) bool {
	return strings.Contains(strings.Join(loaded.Warnings, "\n"), words)
}

func TestOnlyTranslationsAreStatements(t *testing.T) {
	loaded := smallPackage(layout{
		"problem.yaml": "name: {en: Sum, haw: Huina}", "statement/problem.md": "a", "statement/problem.pt_br.md": "b", "statement/problem.haw.md": "c",
		"statement/problem_sol.pdf": "", "statement/problem.old.md": "", "problem_in.txt": "", "problem.ans.txt": "",
		"problem_statement/solution.tex": "Add them.",
	}).load(t)
	wantEqual(t, slices.Sorted(maps.Keys(loaded.Statements)), []string{"en", "haw", "pt"})
	wantEqual(t, len(loaded.Editorials), 1)
	wantEqual(t, warns(loaded, `problem_sol.pdf: "sol" is not taken for a language`), true)
}

func TestOnlyAStatementsPDFFiguresBecomeAttachments(t *testing.T) {
	loaded := smallPackage(layout{
		"problem_statement/problem.tex":  `\includegraphics{map} \includegraphics{map.pdf} \includegraphics{solution} \includegraphics{../notes}`,
		"problem_statement/solution.tex": `\includegraphics{proof}`,
		"problem_statement/map.pdf":      "", "problem_statement/proof.pdf": "", "problem_statement/solution.pdf": "", "notes.pdf": "",
	}).load(t)
	wantEqual(t, loaded.Attachments, []string{"problem_statement/map.pdf"})
}

func TestPlainSamplesAreOnlyThoseCalledSo(t *testing.T) {
	for stem, public := range map[string]bool{
		"sample1": true, "samples/1": true, "a_Example_2": true, "sampler1": false, "secret/like_sample": false, "hidden/example": false,
	} {
		loaded := layout{stem + ".in": "", stem + ".out": "", "problem.md": ""}.load(t)
		if loaded.Tests[0].IsSample() != public {
			t.Errorf("%s became %s", stem, loaded.Tests[0].Name)
		}
	}
}

func TestPlainInteractorWithChecker(t *testing.T) {
	files := layout{"1.in": "", "1.out": "", "interactor.cpp": "tout << sum;"}
	_, err := openBytes(files.zip(t))
	wantRefusal(t, err, "leaves the verdict to a checker")
	files["interactor.cpp"] += `quitf(_wa, "no");`
	wantEqual(t, warns(files.load(t), "no checker reads that"), true)
	files["check.cpp"] = ""
	loaded := files.load(t)
	want := &problems.Checker{Interactive: true, Programs: []problems.Program{{Path: "interactor.cpp", Testlib: true}, {Path: "check.cpp", Testlib: true}}}
	wantEqual(t, loaded.Checker, want)
	var exported bytes.Buffer
	mustSucceed(t, pack.WriteZip(loaded.Problem, &exported))
	again, err := openBytes(exported.Bytes())
	mustSucceed(t, err)
	wantEqual(t, again.Checker, want)
	files["spj.cpp"] = ""
	_, err = openBytes(files.zip(t))
	wantRefusal(t, err, "only one checker")
}

func TestOpenPassesIncludesAndExtras(t *testing.T) {
	loaded := smallPackage(layout{
		"problem.yaml":          modernYAML + "type: [multi-pass, interactive]\nlimits: {validation_passes: 3}",
		"output_validator/v.py": "", "include/cpp/main.cpp": "", "include/default/words": "",
		"data/secret/1.files/d/x.in": "", "data/secret/1.yaml": "args: [a b]\noutput_validator_args: [x]",
	}).load(t)
	wantEqual(t, loaded.Checker, &problems.Checker{Programs: []problems.Program{{Path: "output_validator"}}, Interactive: true, Passes: 3})
	wantEqual(t, loaded.Include, map[string]string{"cpp": "include/cpp", "default": "include/default"})
	wantEqual(t, len(loaded.Tests), 1)
	wantEqual(t, loaded.Tests[0].Extras, "data/secret/1.files")
	wantEqual(t, slices.Concat(loaded.Tests[0].Args, loaded.Tests[0].CheckerArgs), []string{"a b", "x"})
}
