package judge_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/internal/testpath"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// lastingJudge is opened by the first test that needs it, and closed after the last.
type lastingJudge struct {
	once  sync.Once
	judge *judge.Judge
	err   error
}

var shared, searching lastingJudge

func (l *lastingJudge) with(t testing.TB, languages ...string) *judge.Judge {
	t.Helper()
	l.once.Do(func() { l.judge, l.err = judge.New(judge.Options{}) })
	testenv.Require(t, l.err)
	requireLanguages(t, l.judge, languages...)
	return l.judge
}

func TestMain(m *testing.M) {
	testpath.PreferSystemPython()
	for _, folder := range []string{"dotnet/lib/dotnet", "jdk25/libexec/kotlin/bin"} {
		_ = os.Setenv("PATH", os.Getenv("PATH")+":"+testenv.Toolchains+"/"+folder) // a test that misses the tool says so
	}
	status := m.Run()
	for _, opened := range []*judge.Judge{shared.judge, searching.judge} {
		if opened == nil {
			continue
		}
		if err := opened.Close(); err != nil {
			fmt.Fprintln(os.Stderr, "close the judge:", err)
			status = 1
		}
	}
	os.Exit(status)
}

// sharedJudge is one judge for all tests, so that each language tests itself once.
func sharedJudge(t testing.TB, languages ...string) *judge.Judge {
	t.Helper()
	return shared.with(t, languages...)
}

// searchingJudge runs only programs that end at once. Shrinking gives up after some seconds, which on the shared judge
// could pass in the queue behind another test's timeouts.
func searchingJudge(t testing.TB, languages ...string) *judge.Judge {
	t.Helper()
	return searching.with(t, languages...)
}

// slowLanguages are left out under -short. That leaves C, Python and those that tests define.
var slowLanguages = strings.Fields("cpp cpp14 cpp17 cpp23 csharp dotnet go java javascript kotlin pascal pypy3 rust")

func requireLanguages(t testing.TB, j *judge.Judge, languages ...string) {
	t.Helper()
	for _, id := range languages {
		if slices.Contains(slowLanguages, id) {
			testenv.Slow(t, "needs "+id)
		}
	}
	for _, id := range languages {
		toolchain, err := j.WaitForToolchain(t.Context(), id)
		if err != nil {
			t.Fatal(err)
		}
		if toolchain.State != judge.Ready {
			testenv.Require(t, errors.New(toolchain.Fault+"; "+toolchain.Fix))
		}
	}
}

func builtinLanguages(t testing.TB) []judge.Language {
	t.Helper()
	languages, err := judge.LoadLanguages("")
	if err != nil {
		t.Fatal(err)
	}
	return languages
}

// languagesWithDrivers leaves out the variants, which share their family's driver.
func languagesWithDrivers(t *testing.T) []judge.Language {
	t.Helper()
	return slices.DeleteFunc(builtinLanguages(t), func(language judge.Language) bool {
		return language.Family != language.ID || language.ID == "kotlin" || language.ID == "pascal"
	})
}

func languageOfFile(t testing.TB, name string) string {
	t.Helper()
	language, ok := judge.LanguageOfFile(builtinLanguages(t), name)
	if !ok {
		t.Fatalf("%s has no language", name)
	}
	return language.ID
}

// problemOf makes a problem of inputs and answers, given in turn, with 1 s, 256 MiB and 1 MiB of output.
func problemOf(inputsAndAnswers ...string) *problems.Problem {
	files := fstest.MapFS{}
	problem := &problems.Problem{ID: "test", Limits: problems.Limits{Time: time.Second, MemoryMiB: 256, OutputMiB: 1}, Files: files}
	for i := 0; i < len(inputsAndAnswers); i += 2 {
		name := fmt.Sprintf("secret/%d", i/2+1)
		test := problems.Test{Name: name, Input: name + ".in", Answer: name + ".ans"}
		files[test.Input] = &fstest.MapFile{Data: []byte(inputsAndAnswers[i])}
		files[test.Answer] = &fstest.MapFile{Data: []byte(inputsAndAnswers[i+1])}
		problem.Tests = append(problem.Tests, test)
	}
	return problem
}

func mustJudge(t testing.TB, problem *problems.Problem, submission judge.Submission) judge.Result {
	t.Helper()
	result, err := sharedJudge(t, submission.Language).Run(t.Context(), problem, submission, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wantVerdict(t testing.TB, result judge.Result, want judge.Verdict) {
	t.Helper()
	if result.Verdict != want {
		t.Errorf("got %s, want %s\ncompiler: %s\nlast test: %+v", result.Verdict, want, result.CompileOutput, result.Tests[max(0, len(result.Tests)-1):])
	}
}
