package judge_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

func TestEveryStarterCompilesAndEndsWell(t *testing.T) {
	t.Parallel()
	for _, language := range languagesWithDrivers(t) {
		t.Run(language.ID, func(t *testing.T) {
			starter := judge.Submission{Language: language.ID, Source: []byte(language.Starter)}
			tryout, err := sharedJudge(t, language.ID).Try(t.Context(), problemOf("", ""), starter, judge.TryOptions{Input: new("1\n"), Blind: true})
			if err != nil || len(tryout.Runs) != 1 || tryout.Runs[0].Verdict != "" {
				t.Errorf("got %+v, %v", tryout, err)
			}
		})
	}
}

func TestATryMarksOnlyTheDifferencesThatCount(t *testing.T) {
	t.Parallel()
	problem := problemOf("", "0.5 2 3 4", "secret", "secret")
	problem.Tests[0].Name, problem.Tests[0].CheckerArgs = "sample/1", []string{"float_tolerance", "0.01"}
	source := []byte("#include <stdio.h>\nint main(void) { puts(\"0.501 7 3\"); }")
	tryout, err := sharedJudge(t, "c").Try(t.Context(), problem, judge.Submission{Language: "c", Source: source}, judge.TryOptions{})
	if err != nil || len(tryout.Runs) != 1 || !slices.Equal(tryout.Runs[0].Differences, []int{1, 3}) {
		t.Errorf("got %+v, %v", tryout, err)
	}
}

func TestATrysCompilerYieldsToASubmission(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, `script: {extensions: [r], compile: "sh {source}", run: "true"}`)
	requireLanguages(t, j, "script")
	background, stop := context.WithCancel(judge.InBackground(t.Context()))
	var tries sync.WaitGroup
	defer tries.Wait()
	defer stop()
	seconds, cores := fmt.Sprint("600.", os.Getpid()), min(runtime.NumCPU(), runtime.GOMAXPROCS(0))
	for i := range cores {
		tries.Go(func() {
			endless := judge.Submission{Language: "script", Source: fmt.Appendf(nil, "sleep %s # %d", seconds, i)}
			if tryout, err := j.Try(background, problemOf("", ""), endless, judge.TryOptions{}); background.Err() == nil {
				t.Errorf("the compiler kept its core to the end: %+v, %v", tryout, err)
				stop()
			}
		})
	}
	awaitSleepers(background, seconds, cores)
	result, err := j.Run(t.Context(), problemOf("", ""), judge.Submission{Language: "script", Source: []byte("true")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	wantVerdict(t, result, judge.Accepted)
}

func TestATrysReferenceIsPausedForASubmission(t *testing.T) {
	t.Parallel()
	j := judgeOfLanguageFile(t, `script: {extensions: [r], run: "sh {main}"}`)
	requireLanguages(t, j, "script")
	background, stop := context.WithCancel(judge.InBackground(t.Context()))
	var tries sync.WaitGroup
	defer tries.Wait()
	defer stop()
	seconds, cores := fmt.Sprint("601.", os.Getpid()), min(runtime.NumCPU(), runtime.GOMAXPROCS(0))
	problem := addFiles(problemOf("", ""), "reference.r", "sleep "+seconds)
	problem.Reference = &problems.Program{Path: "reference.r", Language: "script"}
	trivial := judge.Submission{Language: "script", Source: []byte("true")}
	for range cores {
		tries.Go(func() {
			if tryout, err := j.Try(background, problem, trivial, judge.TryOptions{Input: new("1\n")}); background.Err() == nil {
				t.Errorf("the reference kept its core to the end: %+v, %v", tryout, err)
				stop()
			}
		})
	}
	awaitSleepers(background, seconds, cores)
	result, err := j.Run(t.Context(), problem, trivial, nil)
	if err != nil {
		t.Fatal(err)
	}
	wantVerdict(t, result, judge.Accepted)
	awaitSleepers(background, seconds, cores)
}

// awaitSleepers waits until so many processes, in any sandbox, run "sleep SECONDS". Callers put their process id in the
// fraction, so that no other process on the machine counts.
func awaitSleepers(ctx context.Context, seconds string, count int) {
	for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		sleepers := slices.DeleteFunc(files, func(file string) bool {
			line, _ := os.ReadFile(file)
			return string(line) != "sleep\x00"+seconds+"\x00"
		})
		if len(sleepers) >= count {
			return
		}
	}
}
