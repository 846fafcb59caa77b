package judge

import (
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestMendingFileNames(t *testing.T) {
	t.Parallel()
	languages, err := LoadLanguages("")
	if err != nil {
		t.Fatal(err)
	}
	spec := languages[slices.IndexFunc(languages, func(l Language) bool { return l.ID == "c" })].spec
	problem := Terms{BaseName: "tree"}.WithFiles(&problems.Problem{})
	const right = `f("tree.in"); f("tree.out");`
	for _, c := range []struct{ code, mended, input, output string }{
		{right, right, "tree.in", "tree.out"},
		{`f("Tree.in"); f("Tree.out");`, right, "tree.in", "tree.out"},
		{`f("game.in"); f("tree.ans");`, right, "tree.in", "tree.out"},
		{`f("input.txt"); f("output.txt");`, right, "tree.in", "tree.out"},
		{`f("D:\\tree.in"); f("tree.out");`, right, "tree.in", "tree.out"},
		{`f("Tree.in");`, `f("tree.in");`, "tree.in", ""},
		{`f("Tree.out");`, `f("tree.out");`, "", "tree.out"},
		{"// " + right, "// " + right, "", ""},
	} {
		eased, mended, differs := mendFileNames(problem, spec, c.code)
		if mended != c.mended || eased.InputFile != c.input || eased.OutputFile != c.output || differs != (c.code != right) {
			t.Errorf("%s becomes %s with %q and %q (differs: %t)", c.code, mended, eased.InputFile, eased.OutputFile, differs)
		}
	}
}
