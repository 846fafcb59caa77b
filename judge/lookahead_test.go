package judge_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// obeys waits for as many milliseconds as it is told, says when it did, and exits with the status that it is told.
const obeys = `#include <stdio.h>
#include <time.h>
#include <unistd.h>
static long now(void) { struct timespec t; clock_gettime(CLOCK_REALTIME, &t); return t.tv_sec * 1000 + t.tv_nsec / 1000000; }
int main(void) {
    int pause, status; long began = now();
    if (scanf("%d %d", &pause, &status) != 2) return 9;
    usleep(pause * 1000);
    fprintf(stderr, "%ld %ld", began, now());
    return status;
}`

func TestALaterTestThatFailsSoonerDoesNotDecide(t *testing.T) {
	problem := problemOf("100 0", "", "400 0", "not this", "0 3", "", "0 0", "", "60000 0", "")
	var told []string
	result, err := sharedJudge(t, "c").Run(t.Context(), problem, judge.Submission{Language: "c", Source: []byte(obeys)},
		func(test judge.TestResult) { told = append(told, test.Name) })
	if err != nil {
		t.Fatal(err)
	}
	if wantVerdict(t, result, judge.WrongAnswer); len(result.Tests) != 2 || !slices.Equal(told, []string{"secret/1", "secret/2"}) {
		t.Errorf("told of %q, and got %+v", told, result.Tests)
	}
}

func TestAFaultInATestThatIsNotReachedDoesNotCount(t *testing.T) {
	problem := problemOf("400 3", "", "0 0", "")
	problem.Tests[1].Input = "lost"
	wantVerdict(t, mustJudge(t, problem, judge.Submission{Language: "c", Source: []byte(obeys)}), judge.RunTimeError)
}

func TestACancelledRunTakesNoResultThatIsReady(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	// The second test equals the first, so its result is there without a run.
	problem, told := problemOf("0 0", "", "0 0", ""), 0
	_, err := sharedJudge(t, "c").Run(ctx, problem, judge.Submission{Language: "c", Source: []byte(obeys)}, func(judge.TestResult) {
		told++
		time.Sleep(50 * time.Millisecond) // The lookahead gets ahead.
		cancel()
	})
	if !errors.Is(err, context.Canceled) || told != 1 {
		t.Errorf("got %v, after %d tests", err, told)
	}
}

type panickingFiles struct{}

func (panickingFiles) Open(string) (fs.File, error) { panic("a bug") }

func TestAPanicInATestIsAJudgeError(t *testing.T) {
	if runtime.GOMAXPROCS(0) < 2 {
		t.Skip("with one core, the caller recovers")
	}
	problem := problemOf("", "", "", "")
	problem.Files = panickingFiles{}
	wantJudgeError(t, problem, judge.Submission{Language: "c", Source: []byte(obeys)}, "the judge crashed: a bug")
}

func TestIdleCoresShareOneSubmission(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	if runtime.GOMAXPROCS(0) < 2 {
		t.Skip("there is only one core")
	}
	problem := problemOf("1500 3", "", "500 3", "", "501 3", "", "502 3", "")
	problem.Groups = []problems.Group{{Aggregate: problems.Sum, Continue: true}}
	result := mustJudge(t, problem, judge.Submission{Language: "c", Source: []byte(obeys)})
	var previousEnd int64
	for _, test := range result.Tests {
		var began, ended int64
		if _, err := fmt.Sscan(test.Diagnostic, &began, &ended); err != nil {
			t.Fatal(err)
		}
		if began < previousEnd {
			return
		}
		previousEnd = ended
	}
	t.Errorf("no two tests overlapped: %+v", result.Tests)
}

func TestTheSameSourceIsCompiledOnce(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, `random: {extensions: [r], compile: od -N16 /dev/urandom, run: "true"}`)
	compile := func(source string) string {
		result, err := j.Run(t.Context(), problemOf("", ""), judge.Submission{Language: "random", Source: []byte(source)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return result.CompileOutput
	}
	if first := compile("a"); compile("b") == first || compile("a") != first {
		t.Error("the compiler's random message should repeat for the same source, and only for that")
	}
}
