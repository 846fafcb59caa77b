package judge_test

import (
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// spin uses a given CPU time, however fast the machine is.
func spin(cpu time.Duration) string {
	return fmt.Sprintf("while (clock() < %d) for (volatile int i = 0; i < 10000; i++) {}", cpu.Microseconds())
}

func problemOfTests(count int, limit time.Duration) *problems.Problem {
	problem := problemOf(slices.Repeat([]string{"", "7"}, count)...)
	problem.Limits.Time = limit
	return problem
}

// judgeAtOnce hands in the same submission several times together.
func judgeAtOnce(t *testing.T, copies int, problem *problems.Problem, submission judge.Submission) []judge.Result {
	t.Helper()
	j := sharedJudge(t, submission.Language)
	results, faults := make([]judge.Result, copies), make([]error, copies)
	var all sync.WaitGroup
	for i := range copies {
		all.Go(func() { results[i], faults[i] = j.Run(t.Context(), problem, submission, nil) })
	}
	all.Wait()
	for _, err := range faults {
		if err != nil {
			t.Fatal(err)
		}
	}
	return results
}

func TestTimingIsSteadyOnBusyCores(t *testing.T) {
	testenv.Slow(t, "runs programs for seconds")
	const limit, testsEach = 200 * time.Millisecond, 5
	copies := max(4, 2*runtime.NumCPU())
	for _, result := range judgeAtOnce(t, copies, problemOfTests(testsEach, limit), probe(spin(limit*80/100))) {
		wantVerdict(t, result, judge.Accepted)
		for _, test := range result.Tests {
			if test.CPUMillis < limit.Milliseconds()*75/100 {
				t.Errorf("a loop of 80%% of %v was measured as %d ms", limit, test.CPUMillis)
			}
		}
	}
}

// inputCounter tells how often a test was run, since each run reads the input once.
type inputCounter struct {
	fs.FS
	opened atomic.Int32
}

func (c *inputCounter) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, ".in") {
		c.opened.Add(1)
	}
	return c.FS.Open(name)
}

// Stat keeps a look at an input's size from counting as a run.
func (c *inputCounter) Stat(name string) (fs.FileInfo, error) { return fs.Stat(c.FS, name) }

func TestTimingRepeatsOnlyRunsJustOverTheLimit(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	const limit = 500 * time.Millisecond
	for _, c := range []struct {
		cpu  time.Duration
		runs int32
		want judge.Verdict
	}{{limit / 2, 1, judge.Accepted}, {limit * 103 / 100, 3, judge.TimeLimitExceeded}, {2 * limit, 1, judge.TimeLimitExceeded}} {
		t.Run(c.cpu.String(), func(t *testing.T) {
			t.Parallel()
			problem := problemOfTests(1, limit)
			counter := &inputCounter{FS: problem.Files}
			problem.Files = counter
			wantVerdict(t, mustJudge(t, problem, probe(spin(c.cpu))), c.want)
			if runs := counter.opened.Load(); runs != c.runs {
				t.Errorf("it was run %d times, want %d", runs, c.runs)
			}
		})
	}
}

func TestTimingNeverRunsMoreProgramsThanCores(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	// Each program fails, so that its Diagnostic tells when it began and ended.
	tellTimes := probe(`
		for (int i = 0; i < 2; i++) {
		  struct timespec now;
		  usleep(i * 300000);
		  clock_gettime(CLOCK_MONOTONIC, &now);
		  fprintf(stderr, "%lld ", now.tv_sec * 1000000000LL + now.tv_nsec);
		}
		return 1;`)
	cores := runtime.NumCPU()
	var spans [][2]int64
	for _, result := range judgeAtOnce(t, 3*cores, problemOfTests(1, 10*time.Second), tellTimes) {
		var span [2]int64
		if _, err := fmt.Sscan(result.Tests[0].Diagnostic, &span[0], &span[1]); err != nil {
			t.Fatalf("%v: %+v", err, result)
		}
		spans = append(spans, span)
	}
	for _, span := range spans {
		running := 0
		for _, other := range spans {
			if other[0] <= span[0] && span[0] < other[1] {
				running++
			}
		}
		if running > cores {
			t.Fatalf("%d programs ran at once on %d cores", running, cores)
		}
	}
}
