package problems

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func mustGenerate(t testing.TB, id string, seed uint64) *Problem {
	t.Helper()
	problem, err := Generate(id, seed)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

func mustRead(t *testing.T, problem *Problem, path string) string {
	t.Helper()
	file, err := problem.OpenText(path)
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func hashOfTests(t *testing.T, problem *Problem) string {
	t.Helper()
	var all []byte
	for _, test := range problem.Tests {
		all = fmt.Appendf(all, "%s %q %q\n", test.Name, mustRead(t, problem, test.Input), mustRead(t, problem, test.Answer))
	}
	return fmt.Sprintf("%x", sha256.Sum256(all))
}

// A hash changes only with a deliberate change to a plan or a generator, never with the Go version or the platform.
func TestTheSameSeedGivesTheSameBytes(t *testing.T) {
	golden := map[string]string{
		"word-game":    "d805d5aef709d3707e1b34cfe44dec2006b13b65acc02c7cfc688ce4fe503fee",
		"stone-game-1": "dc74b0a2c735ca60ed5de1f3e246769126553c85ec4a6ff6cf4609b4af75d098",
		"stone-game-2": "58dd90050274b2f2df4ccd557068f6d259774d65722b8bc3a49189d87b92f716",
		"stone-game-3": "d0af4433aad675e96c54cee3685cc5a84634950bf387f1ba4a622244ce6db3da",
		"stone-game-4": "95c2d1d654bf7411e577c7010311553c14413658bba60c695587dbbff9096c79",
		"stone-game-5": "a307a719116726472ba298b247dce4cf60b4713f4b8aca0b2551fffaffbe1863",
		"stone-game-6": "dd0d653c915bdc62cfbdd2c6651e63d3d83427d1355aef90db9a2811a7829f7e",
		"stone-game-7": "f0cbc98bb3e0f132d3036833300f573b4ddc79c0c034356e7591a4c153c64350",
		"stone-row":    "e528ab3bd6105fec3193acdf3bc28945f216322200ee14b429e3683bac081825",
	}
	for _, id := range Builtins() {
		if got := hashOfTests(t, mustGenerate(t, id, DefaultSeed)); got != golden[id] {
			t.Errorf("%s: the tests hash to %s, want %s", id, got, golden[id])
		}
		if hashOfTests(t, mustGenerate(t, id, DefaultSeed+1<<63)) == golden[id] {
			t.Errorf("%s: another seed gives the same tests", id)
		}
	}
}

func TestAddedTestsLeaveTheEarlierOnesAlone(t *testing.T) {
	for _, earlier := range []struct {
		id    string
		added int
		hash  string
	}{
		{"stone-game-3", 1, "46073ed4ef308e8f8844ede3e09f9376df4febed970e8b7819f4f96b28522fba"},
		{"stone-game-5", 3, "a297587540764af0ba22b22f6eed574c6384f80866ead6b3bc6368a3b398b856"},
		{"stone-game-6", 1, "182e9b5161424c0199fc29acf0c0e9e77e5eacd1a98fa37b86f80dc4e5e732f4"},
	} {
		problem := mustGenerate(t, earlier.id, DefaultSeed)
		problem.Tests = problem.Tests[:len(problem.Tests)-earlier.added]
		if got := hashOfTests(t, problem); got != earlier.hash {
			t.Errorf("%s: the earlier tests hash to %s, want %s", earlier.id, got, earlier.hash)
		}
	}
}

func TestEveryFolderIsListed(t *testing.T) {
	entries, err := os.ReadDir("internal/builtin")
	if err != nil {
		t.Fatal(err)
	}
	var folders, listed []string
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, entry.Name())
		}
	}
	for _, id := range Builtins() {
		listed = append(listed, strings.ReplaceAll(id, "-", ""))
	}
	if slices.Sort(listed); !slices.Equal(folders, listed) {
		t.Errorf("the folders are %q, but the listed ids, without hyphens, are %q", folders, listed)
	}
}

func TestEveryBuiltinIsWhole(t *testing.T) {
	for _, id := range Builtins() {
		t.Run(id, func(t *testing.T) {
			problem := mustGenerate(t, id, DefaultSeed)
			checkDocuments(t, problem)
			paths := append(checkTests(t, problem), checkSolutions(t, problem)...)
			paths = append(paths, checkPrograms(t, problem)...)
			if err := fstest.TestFS(problem.Files, paths...); err != nil {
				t.Error(err)
			}
		})
	}
}

func checkDocuments(t *testing.T, problem *Problem) {
	t.Helper()
	titleOrUnsupportedMaths := regexp.MustCompile(`(?m)^# |\\(operatorname|texttt|textbf)`)
	for _, language := range []string{"en", "zh"} {
		if problem.Titles[language] == "" {
			t.Errorf("no title in %s", language)
		}
		for _, document := range []Document{problem.Statements[language], problem.Editorials[language]} {
			if document.Markdown == "" || titleOrUnsupportedMaths.MatchString(document.Markdown) {
				t.Errorf("a document in %s is empty, or has a title or unsupported maths: %.40q", language, document.Markdown)
			}
		}
	}
}

func checkTests(t *testing.T, problem *Problem) (paths []string) {
	t.Helper()
	plainName := regexp.MustCompile(`^(sample|secret)/\d+$`)
	for _, test := range problem.Tests {
		if !plainName.MatchString(test.Name) || test.Description == "" || test.Input != "data/"+test.Name+".in" {
			t.Errorf("badly named or described: %+v", test)
		}
		paths = append(paths, test.Input, test.Answer)
	}
	byName := func(a, b Test) int { return strings.Compare(a.Name, b.Name) }
	if !problem.Tests[0].IsSample() || !slices.IsSortedFunc(problem.Tests, byName) {
		t.Error("the tests are not in the order of their names, samples first")
	}
	return paths
}

func checkSolutions(t *testing.T, problem *Problem) (paths []string) {
	t.Helper()
	counts := map[Expectation]int{}
	for _, solution := range problem.Solutions {
		if !slices.Contains([]Expectation{Accepted, WrongAnswer, TimeLimitExceeded, RunTimeError}, solution.Expected) {
			t.Errorf("%s has no known expectation", solution.Path)
		}
		counts[solution.Expected]++
		paths = append(paths, solution.Path)
	}
	if counts[Accepted] == 0 || counts[WrongAnswer] == 0 {
		t.Errorf("a right or a wrong solution is missing: %v", counts)
	}
	return paths
}

func checkPrograms(t *testing.T, problem *Problem) (paths []string) {
	t.Helper()
	if len(problem.Validators) != 1 || problem.IsInteractive() != (len(problem.Dialogues) > 0) {
		t.Fatalf("the validators are %v, the checker %v and the dialogues %q", problem.Validators, problem.Checker, problem.Dialogues)
	}
	paths = []string{problem.Validators[0].Path}
	if problem.IsInteractive() {
		return slices.Concat(paths, problem.Dialogues, []string{problem.Checker.Programs[0].Path})
	}
	for _, test := range problem.Tests {
		if comparison, err := ParseComparison(test.CheckerArgs); err != nil || !comparison.CaseSensitive {
			t.Errorf("%s ignores letter case: %v", test.Name, err)
		}
	}
	return paths
}

func TestWordGameSamples(t *testing.T) {
	problem := mustGenerate(t, "word-game", 99)
	var got []string
	for _, test := range problem.Tests {
		if test.IsSample() {
			got = append(got, mustRead(t, problem, test.Input)+mustRead(t, problem, test.Answer))
		}
	}
	if want := []string{"bad\n1\n", "aaa\n0\n", "aa\n1\n", "cba\n0\n", "abcab\n1\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := problem.OpenText("data/sample/6.in"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestUnknownIDListsTheKnownOnes(t *testing.T) {
	_, err := Generate("chess", DefaultSeed)
	if !errors.Is(err, ErrUnknownBuiltin) || !strings.Contains(err.Error(), `"chess"`) || !strings.Contains(err.Error(), "word-game") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, id := range Builtins() {
		b.Run(id, func(b *testing.B) {
			for seed := DefaultSeed; b.Loop(); seed++ {
				mustGenerate(b, id, seed)
			}
		})
	}
}
