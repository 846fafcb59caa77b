package judge

import (
	"slices"
	"testing"

	"github.com/umpire-judge/umpire/problems"
)

func TestFileHints(t *testing.T) {
	t.Parallel()
	languages, err := LoadLanguages("")
	if err != nil {
		t.Fatal(err)
	}
	streams, files := &problems.Problem{}, &problems.Problem{InputFile: "tree.in", OutputFile: "tree.out"}
	for _, c := range []struct {
		problem        *problems.Problem
		language, code string
		want           Advice
	}{
		{streams, "c", `freopen("a.in", "r", stdin);`, Advice{Kind: UseStreams}},
		{streams, "c", `freopen(NAME, "w", stdout);`, Advice{Kind: UseStreams}},
		{streams, "cpp", `ifstream in("input.txt");`, Advice{Kind: UseStreams}},
		{streams, "python3", `sys.stdin = open('a.in')`, Advice{Kind: UseStreams}},
		{streams, "c", `// freopen("a.in", "r", stdin);`, Advice{}},
		{streams, "python3", `# open("a.in")`, Advice{}},
		{streams, "c", `freopen("/dev/stdin", "rb", stdin);`, Advice{}},
		{streams, "c", "#ifndef ONLINE_JUDGE\nfreopen(\"a.in\", \"r\", stdin);\n#endif", Advice{}},
		{streams, "java", `print("a"); new Scanner(System.in); System.out.print("b");`, Advice{}},
		{files, "c", `freopen("tree.in", "r", stdin); freopen("./tree.out", "w", stdout);`, Advice{}},
		{files, "c", `freopen(NAME ".in", "r", stdin); freopen(NAME ".out", "w", stdout);`, Advice{}},
		{files, "python3", `open(f"{name}.in"); open(f"{name}.out", "w")`, Advice{}},
		{files, "c", "#include \"tree.h\"\n// freopen(\"tree.out\", \"w\", stdout);", Advice{Kind: UseOutputFile, File: "tree.out"}},
		{files, "c", `fopen("tree.out", "w");`, Advice{Kind: UseInputFile, File: "tree.in"}},
		{files, "c", `fopen("tree.in", "r"); fopen("tree.ans", "w");`, Advice{Kind: OtherFile, File: "tree.out", Instead: "tree.ans"}},
		{files, "c", `fopen("Tree.in", "r"); fopen("Tree.out", "w");`, Advice{Kind: OtherFile, File: "tree.out", Instead: "Tree.out"}},
		{files, "c", `fopen("D:\\tree.in", "r"); fopen("tree.out", "w");`, Advice{Kind: OtherFile, File: "tree.in", Instead: `D:\\tree.in`}},
	} {
		spec := languages[slices.IndexFunc(languages, func(l Language) bool { return l.ID == c.language })].spec
		var got Advice
		if advice := fileHint(c.problem, spec, c.code, WrongAnswer); advice != nil {
			got = *advice
		}
		if got != c.want || fileHint(c.problem, spec, c.code, Accepted) != nil {
			t.Errorf("%s: got %+v, want %+v", c.code, got, c.want)
		}
	}
}
