package judge_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
)

// Each program ends as its input says, so that a slow compiler runs only once.
func TestEveryEndingGetsItsVerdict(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/endings/*")
	j := judgeOfLanguageFile(t, "c: {}")
	for _, file := range files {
		language := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			requireLanguages(t, j, language)
			if toolchain, _ := j.WaitForToolchain(t.Context(), language); toolchain.Language.Family == language {
				starter := judge.Submission{Language: language, Source: []byte(toolchain.Language.Starter)}
				if result, err := j.Run(t.Context(), problemOf("1\n", ""), starter, nil); err != nil || result.Verdict != judge.Accepted {
					t.Errorf("the starter got %+v and %v", result, err)
				}
			}
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			for order, want := range map[string]judge.Verdict{
				"deep": judge.Accepted, "garbage": judge.Accepted, "loop": judge.TimeLimitExceeded,
				"huge": judge.MemoryLimitExceeded, "grow": judge.MemoryLimitExceeded, "crash": judge.RunTimeError,
			} {
				problem := problemOf(order+"\n", "七")
				problem.Limits.Time, problem.Limits.MemoryMiB = 10*time.Second, 64
				switch order {
				case "loop":
					problem.Limits.Time = 300 * time.Millisecond
				case "deep":
					problem.Limits.MemoryMiB = 256
				}
				result, err := j.Run(t.Context(), problem, judge.Submission{Language: language, Source: source}, nil)
				if err != nil || result.Verdict != want {
					t.Errorf("%s: got %+v and %v, want %s", order, result, err, want)
				}
			}
		})
	}
}

func TestOnlyALanguageInUseBuildsItsCacheOrRunsASlowSelfTest(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", home)
	table := cachedLanguage + `
  self_test: x
  run: echo 7
slow: {extensions: [y], run: "false", self_test: x, test_on_use: true}
`
	for _, language := range builtinLanguages(t) {
		table += language.ID + ": {disabled: true}\n"
	}
	j := judgeOfLanguageFile(t, strings.Replace(table, `run: "true"`, "", 1))
	caches := func() []string {
		found, _ := filepath.Glob(filepath.Join(home, "umpire", "toolchains", "*"))
		return found
	}
	toolchains, err := j.WaitForToolchains(t.Context())
	if err != nil || slices.ContainsFunc(toolchains, func(each judge.Toolchain) bool { return each.State != judge.Ready }) || caches() != nil {
		t.Fatalf("at start: %+v, %v, and the caches %q", toolchains, err, caches())
	}
	if _, err := j.Run(t.Context(), problemOf("", "7"), judge.Submission{Language: "cached", Source: []byte("x")}, nil); err != nil || len(caches()) != 1 {
		t.Errorf("after a submission: %v, and the caches %q", err, caches())
	}
	_, err = j.Run(t.Context(), problemOf("", "7"), judge.Submission{Language: "slow", Source: []byte("x")}, nil)
	if !judge.IsMachineFault(err) || j.Toolchains()[1].State != judge.Missing {
		t.Errorf("the broken language gave %v, and is %s", err, j.Toolchains()[1].State)
	}
}

// wantSevenWith judges sources that print 7 with a toolchain from testenv.Toolchains.
func wantSevenWith(t *testing.T, folder, language, version string, sources ...string) {
	t.Helper()
	testenv.Slow(t, "needs "+folder)
	bin := filepath.Join(testenv.Toolchains, folder, "bin")
	_, err := os.Stat(bin)
	testenv.Require(t, err)
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	j := judgeOfLanguageFile(t, "java: {cache: null}")
	if toolchain, err := j.WaitForToolchain(t.Context(), language); err != nil || !strings.Contains(toolchain.Version, version) {
		t.Fatalf("got %+v and %v, want version %s", toolchain, err, version)
	}
	problem := problemOf("6\n", "7")
	problem.Limits.Time = 10 * time.Second
	for _, source := range sources {
		result, err := j.Run(t.Context(), problem, judge.Submission{Language: language, Source: []byte(source)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantVerdict(t, result, judge.Accepted)
	}
}

func TestRecursionThroughCIsDeepOnNewerPythons(t *testing.T) {
	const memoized = `import functools
@functools.lru_cache(None)
def depth(n): return depth(n - 1) + 1 if n else 0
print(depth(100000) - 99993)`
	const inAThread = `import threading
def wins(n): return n > 0 and max(not wins(m) for m in [n - 1])
threading.Thread(target=lambda: print(6 + wins(50001))).start()`
	const mutual = `def wins(n): return n > 0 and max(loses(m) for m in [n - 1])
def loses(n): return n == 0 or min(wins(m) for m in [n - 1])
print(6 + wins(20001))`
	const inALambda = `seven = lambda n: max(seven(m) for m in [n - 1]) if n else 7
print(seven(20000))`
	const freesALongChain = `class Node: __slots__ = ["next"]
head = None
for _ in range(1500000):
    node = Node()
    node.next, head = head, node
head = node = None
print(7)`
	for _, version := range []string{"3.12", "3.13"} {
		t.Run(version, func(t *testing.T) {
			wantSevenWith(t, "python"+version, "python3", version, memoized, inAThread, mutual, inALambda, freesALongChain)
		})
	}
}

func TestJDK25StartsAnInstanceMain(t *testing.T) {
	wantSevenWith(t, "jdk25", "java", "javac 25", "void main() { IO.println(Integer.parseInt(IO.readln()) + 1); }",
		"class A { void main() {} }\nclass Older { public static void main(String[] args) { System.out.println(7); } }")
}
