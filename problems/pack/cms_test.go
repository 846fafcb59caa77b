package pack_test

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/problems"
)

const cmsPlan = "# made by hand\n#ST: 30\n#COPY: example.txt\n5 # small\n\n# ST: 70\n100\n"

func cmsTask(settings string, more layout) layout {
	files := layout{"task.yaml": "name: sum\ntitle: Somma\ntime_limit: 0.5\nmemory_limit: 64\n" + settings}
	for i := range 3 {
		files[fmt.Sprintf("input/input%d.txt", i)], files[fmt.Sprintf("output/output%d.txt", i)] = "1 2\n", "3\n"
	}
	maps.Copy(files, more)
	return files
}

func TestACMSTaskKeepsItsParts(t *testing.T) {
	loaded := cmsTask("outfile: ''\npublic_testcases: all", layout{
		"gen/GEN": cmsPlan, "testo/testo.pdf": "%PDF", "att/sum.c": "", "check/checker": "\x00", "check/checker.cpp": "int main() {}",
		"sol/grader.c": "int main;", "sol/sum.h": "", "sol/soluzione.c": "int sum;", "sol/slow.c": "int sum;", "gen/valida.py": "",
	}).load(t)
	wantEqual(t, []any{loaded.ID, loaded.Title("it"), loaded.Limits.Time, loaded.Limits.MemoryMiB, loaded.InputFile, loaded.OutputFile},
		[]any{"sum", "Somma", time.Second / 2, 64, "input.txt", ""})
	wantEqual(t, loaded.Statements, map[string]problems.Document{"it": {PDF: "testo/testo.pdf"}})
	wantEqual(t, loaded.Checker.Programs, []problems.Program{{Path: "check/checker.cpp", Convention: "cms"}})
	wantEqual(t, [][]string{loaded.Attachments, loaded.Languages}, [][]string{{"att/sum.c"}, {"c"}})
	wantEqual(t, fileOf(t, loaded, "include/c/grader.c")+fileOf(t, loaded, "include/c/sum.h"), "int main;")
	wantEqual(t, []any{len(loaded.Solutions), warns(loaded, "slow.c"), warns(loaded, "valida.py"), loaded.Tests[0].IsSample()}, []any{1, true, true, false})
	wantEqual(t, []float64{scoreFailing(t, loaded, "secret/subtask1/001"), scoreFailing(t, loaded, "secret/subtask2/002")}, []float64{70, 30})
}

func TestCMSScoreTypes(t *testing.T) {
	const groups = "score_type: GroupMin\nscore_type_parameters: "
	for settings, want := range map[string][2]float64{
		"total_value: 60": {60, 40},
		"score_type: Sum\nscore_type_parameters: 5":                                                {15, 10},
		groups + "[[40, 2], [60, 1]]":                                                              {100, 60},
		groups + "[[10, '00[01]'], [20, '002'], [5, '.*']]":                                        {35, 25},
		groups + "[{max_score: 1, testcases: ['001']}, {max_score: 2, testcases: ['000', '002']}]": {3, 2},
	} {
		loaded := cmsTask("n_input: 3\n"+settings, nil).load(t)
		wantEqual(t, [2]float64{scoreFailing(t, loaded), scoreFailing(t, loaded, "secret/001", "secret/subtask1/001")}, want)
	}
}

func TestCMSRefusals(t *testing.T) {
	for cause, files := range map[string]layout{
		"output-only":       cmsTask("output_only: True", nil),
		"Communication":     cmsTask("", layout{"check/manager.cpp": ""}),
		"checker's source":  cmsTask("", layout{"cor/correttore": "\x00"}),
		"GroupThreshold":    cmsTask("n_input: 3\nscore_type: GroupThreshold\nscore_type_parameters: [[100, 3, 1]]", nil),
		"input3.txt":        cmsTask("n_input: 4", nil),
		"lists 3 tests":     cmsTask("n_input: 2", layout{"gen/GEN": cmsPlan}),
		"line 2":            cmsTask("", layout{"gen/GEN": "1\n#ST: 100\n2"}),
		"subtask1 has no":   cmsTask("", layout{"gen/GEN": "#ST: 10\n#ST: 90\n2"}),
		"no plain name":     cmsTask("infile: a/b", nil),
		"no grader is in a": cmsTask("n_input: 3", layout{"sol/grader.hs": ""}),
	} {
		_, err := openBytes(files.zip(t))
		wantRefusal(t, err, cause)
	}
}

func FuzzCMS(f *testing.F) {
	f.Add("n_input: 3\ninfile: ''", cmsPlan)
	f.Add("n_input: 3\nscore_type: GroupMin\nscore_type_parameters: [[10, '00[01]'], [5, 1], {max_score: 1, testcases: ['001']}]", "1\n2")
	f.Fuzz(func(t *testing.T, settings, plan string) {
		checkIfLoaded(t, cmsTask(settings, layout{"gen/GEN": plan}).zip(t))
	})
}
