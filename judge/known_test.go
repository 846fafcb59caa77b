package judge_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

const shellLanguage = `shell: {extensions: [sh], run: "sh {main}"}`

// stamped prints something new in each run, and showsStamp makes that the test's Detail.
const (
	stamped    = `od -An -N16 -tx8 /dev/urandom`
	showsStamp = `read stamp; echo $stamp > $3teammessage.txt; exit 42`
)

func runShell(t *testing.T, j *judge.Judge, problem *problems.Problem, source string, earlier *judge.Earlier) judge.Result {
	t.Helper()
	var told []judge.TestResult
	result, err := j.Run(t.Context(), problem, judge.Submission{Language: "shell", Source: []byte(source), Earlier: earlier},
		func(test judge.TestResult) { told = append(told, test) })
	if err != nil || !slices.Equal(told, result.Tests) {
		t.Fatalf("told of %+v, and got %+v, %v", told, result, err)
	}
	return result
}

// runsIn counts the different runs behind results that show their stamps.
func runsIn(results ...judge.Result) int {
	stamps := map[string]bool{}
	for _, result := range results {
		for _, test := range result.Tests {
			stamps[test.Detail] = true
		}
	}
	return len(stamps)
}

// inSubtasks has the same three tests in each of four subtasks.
func inSubtasks() *problems.Problem {
	problem := problemOf(slices.Repeat([]string{"1\n", "", "2\n", "", "3\n", ""}, 4)...)
	for i := range problem.Tests {
		problem.Tests[i].Name = fmt.Sprintf("secret/%d/%d", i/3, i)
	}
	return problem
}

func TestEqualTestsRunOnce(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, shellLanguage)
	for name, c := range map[string]struct {
		change func(last *problems.Test)
		runs   int
	}{
		"nothing differs":             {func(*problems.Test) {}, 3},
		"only the checker's argument": {func(last *problems.Test) { last.CheckerArgs = []string{"x"} }, 3},
		"the program's argument":      {func(last *problems.Test) { last.Args = []string{"x"} }, 4},
		"an extra file":               {func(last *problems.Test) { last.Extras = "checker" }, 4},
		"the answer":                  {func(last *problems.Test) { last.Answer = last.Input }, 4},
		"a sample after a secret":     {func(last *problems.Test) { last.Name = "sample/1" }, 4},
	} {
		problem := checkedBy(inSubtasks(), showsStamp)
		c.change(&problem.Tests[11])
		// The pause lets spare cores join in.
		if result := runShell(t, j, problem, "sleep 0.03; "+stamped, nil); len(result.Tests) != 12 || runsIn(result) != c.runs {
			t.Errorf("%s: want %d runs, got %+v", name, c.runs, result.Tests)
		}
	}
}

// countedInputs counts how often an input is opened. Like the server's files, it tells their hashes.
type countedInputs struct {
	fstest.MapFS
	opened atomic.Int64
}

type hashedInfo struct {
	fs.FileInfo
	content string
}

func (h hashedInfo) SHA256() string { return h.content }

func (c *countedInputs) Stat(name string) (fs.FileInfo, error) {
	info, err := c.MapFS.Stat(name)
	if file := c.MapFS[name]; file != nil {
		info = hashedInfo{info, string(file.Data)}
	}
	return info, err
}

func (c *countedInputs) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, ".in") {
		c.opened.Add(1)
	}
	return c.MapFS.Open(name)
}

func TestVerifyAndStrengthRunEqualTestsOnce(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, shellLanguage)
	problem := addFiles(inSubtasks(), "right.sh", "true", "valid/run", "exit 42")
	files := &countedInputs{MapFS: problem.Files.(fstest.MapFS)}
	problem.Files, problem.Limits.Time, problem.Validators = files, 0, []problems.Program{{Path: "valid"}}
	problem.Solutions = []problems.Solution{{Program: problems.Program{Path: "right.sh"}, Expected: problems.Accepted}}
	if report, err := j.Verify(t.Context(), problem, func(string) {}); err != nil || !report.OK || files.opened.Swap(0) != 9 {
		t.Errorf("want each of three inputs timed, validated and judged once; got %+v, %v", report, err)
	}
	if run, err := j.RunEveryTest(t.Context(), problem, problem.Solutions[0], nil); err != nil || !run.OK || files.opened.Load() != 3 {
		t.Errorf("%d runs gave %+v, %v", files.opened.Load(), run, err)
	}
}

func TestAResultIsKeptOnlyIfNothingThatItDependsOnHasChanged(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, shellLanguage)
	original := func() *problems.Problem {
		problem := addFiles(checkedBy(problemOf("1", "", "2", ""), showsStamp), "extras/file", "a", "include/helper", "a")
		problem.Tests[0].Extras, problem.Include = "extras", map[string]string{"default": "include"}
		return problem
	}
	first := runShell(t, j, original(), stamped, nil)
	earlier := judge.Keep(original(), first)
	write := func(name, content string) func(*problems.Problem) {
		return func(p *problems.Problem) { addFiles(p, name, content) }
	}
	for name, c := range map[string]struct {
		change func(*problems.Problem)
		runs   int
	}{
		"nothing":            {func(*problems.Problem) {}, 0},
		"names and order":    {func(p *problems.Problem) { slices.Reverse(p.Tests); p.Tests[0].Name = "secret/new" }, 0},
		"made a sample":      {func(p *problems.Problem) { p.Tests[0].Name = "sample/1" }, 1},
		"input":              {write("secret/1.in", "3"), 1},
		"answer":             {write("secret/2.ans", "3"), 1},
		"extra file":         {write("extras/file", "b"), 1},
		"argument":           {func(p *problems.Problem) { p.Tests[1].Args = []string{""} }, 1},
		"checker's argument": {func(p *problems.Problem) { p.Tests[1].CheckerArgs = []string{"x"} }, 1},
		"pass-fail":          {func(p *problems.Problem) { p.Groups = []problems.Group{{Aggregate: problems.PassFail}} }, 2},
		"included file":      {write("include/helper", "b"), 2},
		"checker":            {write("checker/run", showsStamp+"\n"), 2},
		"passes":             {func(p *problems.Problem) { p.Checker.Passes = 2 }, 2},
		"interactive":        {func(p *problems.Problem) { p.Checker.Interactive = true }, 2},
		"scoring":            {func(p *problems.Problem) { p.Scoring = true }, 2},
		"encoding":           {func(p *problems.Problem) { p.Encoding = "gbk" }, 2},
		"time":               {func(p *problems.Problem) { p.Limits.Time++ }, 2},
		"memory":             {func(p *problems.Problem) { p.Limits.MemoryMiB++ }, 2},
		"output":             {func(p *problems.Problem) { p.Limits.OutputMiB++ }, 2},
		"checker's time":     {func(p *problems.Problem) { p.Limits.ValidationTime = time.Second }, 2},
		"checker's memory":   {func(p *problems.Problem) { p.Limits.ValidationMemoryMiB = 100 }, 2},
	} {
		problem := original()
		c.change(problem)
		again := runShell(t, j, problem, stamped, earlier)
		if runs := runsIn(first, again) - 2; runs != c.runs || again.Kept != 2-runs {
			t.Errorf("%s: %d tests ran again and %d were kept, want %d to run", name, runs, again.Kept, c.runs)
		}
	}
	otherFlags := judgeOfLanguageFile(t, strings.Replace(shellLanguage, "sh {main}", "sh -u {main}", 1))
	if runs := runsIn(first, runShell(t, otherFlags, original(), stamped, earlier), runShell(t, j, original(), stamped+"\n", earlier)); runs != 6 {
		t.Errorf("with other flags, and with another source, there were %d runs in all, want 6", runs)
	}
	if first.Setup = ""; judge.Keep(original(), first) != nil {
		t.Error("a result from before setups were recorded is kept")
	}
}

func TestNothingIsCompiledIfEveryResultIsKept(t *testing.T) {
	t.Parallel()
	const language = `shell: {extensions: [sh], compile: od -N16 /dev/urandom, run: "sh {main}"}`
	first := runShell(t, judgeOfLanguageFile(t, language), problemOf("", "1"), "true", nil)
	again := runShell(t, judgeOfLanguageFile(t, language), problemOf("", "1", "new", ""), "true", judge.Keep(problemOf("", "1"), first))
	if wantVerdict(t, again, judge.WrongAnswer); again.CompileOutput != first.CompileOutput {
		t.Errorf("the compiler said %q, and then %q", first.CompileOutput, again.CompileOutput)
	}
}

// summing prints the sum of its input, its argument and its extra file, and crashes if that is 4.
const summing = `read n; [ -e extra ] && read m < extra; n=$((n + ${1:-0} + ${m:-0})); echo $n >&2; echo $n; [ $n != 4 ]`

// randomProblem draws its tests from so few that many are equal, or differ in one respect. With distinct, padding that no
// program heeds makes all differ.
func randomProblem(kind int, seed uint64, distinct bool) *problems.Problem {
	random := rand.New(rand.NewPCG(seed, 0))
	rarely := func() bool { return random.IntN(5) == 0 }
	problem := addFiles(problemOf(), "extras/extra", "1\n", "0", "0\n", "1", "1\n", "2", "2\n")
	problem.Scoring, problem.Groups = true, []problems.Group{{Aggregate: problems.Sum, Continue: true, Accept: problems.Always}}
	for _, group := range []string{"sample", "secret/1", "secret/2", "secret/3"} {
		aggregate := []problems.Aggregate{problems.Sum, problems.Minimum, problems.PassFail}[random.IntN(3)]
		problem.Groups = append(problem.Groups, problems.Group{
			Name: group, Aggregate: aggregate, Continue: !rarely(), TestScore: float64(1 + random.IntN(9)), MaxScore: new(30.0),
		})
		for i := range 3 {
			n := fmt.Sprint(1 + random.IntN(2))
			test := problems.Test{Name: fmt.Sprint(group, "/", i), Input: fmt.Sprint(group, "/", i, ".in"), Answer: n}
			if addFiles(problem, test.Input, n+"\n"); distinct {
				addFiles(problem, test.Input, n+"\n"+strings.Repeat("\n", len(problem.Tests)))
			}
			if rarely() {
				test.Args = []string{"2"}
			}
			if rarely() {
				test.Extras = "extras"
			}
			if rarely() {
				test.Answer = "0"
			}
			if rarely() {
				test.CheckerArgs = []string{"float_absolute_tolerance", "1"}
			}
			problem.Tests = append(problem.Tests, test)
		}
	}
	// It waits for the output's end, so that as an interactor it never races with a crash.
	const scores = `read got; read end; read want < $2; echo $got $4 > $3judgemessage.txt
[ $got = $want ] || [ -n "$4" ] || exit 43; echo $got > $3score.txt; exit 42`
	switch kind {
	case 1:
		checkedBy(problem, scores)
	case 2:
		checkedBy(problem, `read n < $1; echo $n; `+scores).Checker.Interactive = true
	case 3:
		// It gives a share for a near miss, and only in the first two subtasks.
		checkedBy(problem, `read got < $2; read want < $3; [ $got = $want ] && exit 0; [ "${7:-3}" = 3 ] && exit 1; echo points 0.$7 >&2; exit 7`)
		addFiles(problem, "checker/testlib.h", `"--group"`).Checker.Programs[0].Testlib = true
	}
	return problem
}

func TestSharedAndKeptResultsAreThoseOfAFullRun(t *testing.T) {
	testenv.Slow(t, "judges many problems")
	t.Parallel()
	j := judgeOfLanguageFile(t, shellLanguage)
	untimed := func(result judge.Result) string {
		result.Tests, result.Kept = slices.Clone(result.Tests), 0
		for i := range result.Tests {
			result.Tests[i].CPUMillis, result.Tests[i].WallMillis, result.Tests[i].MemoryKiB = 0, 0, 0
		}
		text, _ := json.Marshal(result)
		return string(text)
	}
	for kind := range 4 {
		var earlier *judge.Earlier
		for round := range 4 {
			seed := uint64(10*kind + round)
			problem := randomProblem(kind, seed, false)
			want := untimed(runShell(t, j, randomProblem(kind, seed, true), summing, nil))
			if shared := untimed(runShell(t, j, problem, summing, nil)); shared != want {
				t.Fatalf("seed %d, sharing:\n got %s\nwant %s", seed, shared, want)
			}
			kept := runShell(t, j, problem, summing, earlier)
			if untimed(kept) != want {
				t.Fatalf("seed %d, keeping:\n got %s\nwant %s", seed, untimed(kept), want)
			}
			sent, _ := json.Marshal(judge.Keep(problem, kept))
			if earlier = nil; json.Unmarshal(sent, &earlier) != nil || len(earlier.Tests) == 0 {
				t.Fatalf("seed %d: nothing is kept of %s", seed, want)
			}
		}
	}
}
