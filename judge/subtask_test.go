package judge_test

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// spends takes as many milliseconds and MiB as its input says.
const spends = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
	int ms, mib;
	scanf("%d %d", &ms, &mib);
	volatile char *p = malloc(mib << 20);
	for (int i = 0; i < mib << 20; i += 4096) p[i] = 1;
	while (clock() < ms * 1000L) {}
}`

func TestOwnLimitsAndPoints(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "waits for time limits")
	// Equal inputs under other limits must not share a run.
	problem := problemOf("90 0", "", "90 0", "", "90 0", "", "0 24", "", "0 24", "", "0 24", "")
	problem.Limits.Time, problem.Limits.MemoryMiB = 30*time.Millisecond, 16
	problem.Scoring, problem.Groups = true, append(scoring.PerTestGroups(63), problems.Group{
		Name: "secret/wide", Continue: true, Aggregate: problems.Sum, Accept: problems.IfAny,
		Limits: problems.OwnLimits{Time: time.Second, MemoryMiB: 64},
	})
	for i, name := range []string{"secret/1", "secret/wide/1", "secret/wide/2", "secret/wide/3", "secret/wide/4", "secret/2"} {
		problem.Tests[i].Name, problem.Tests[i].Points = name, new(float64(int(1)<<i))
	}
	problem.Tests[2].Limits.Time, problem.Tests[4].Limits.MemoryMiB = 30*time.Millisecond, 16
	problem.Tests[5].Limits.Time = time.Second // Filling its memory may take more than 30 ms.
	want := []judge.Verdict{"TLE", "AC", "TLE", "AC", "MLE", "MLE"}
	verdicts := func(tests []judge.TestResult) (all []judge.Verdict) {
		for _, test := range tests {
			all = append(all, test.Verdict)
		}
		return all
	}
	result := mustJudge(t, problem, judge.Submission{Language: "c", Source: []byte(spends)})
	if !slices.Equal(verdicts(result.Tests), want) || result.Score != 2+8 {
		t.Errorf("judged: %+v", result)
	}
	problem.Files.(fstest.MapFS)["s.c"] = &fstest.MapFile{Data: []byte(spends)}
	solution := problems.Solution{Program: problems.Program{Path: "s.c"}, Expected: problems.PartiallyAccepted}
	every, err := sharedJudge(t).RunEveryTest(t.Context(), problem, solution, nil)
	if err != nil || !every.OK || !slices.Equal(verdicts(every.Tests), want) {
		t.Errorf("on every test: %+v, %v", every, err)
	}
}

func TestAnExamScoresSubtasksOrElseTests(t *testing.T) {
	t.Parallel()
	problem := problemOf("1", "7", "2", "8", "3", "7", "4", "7")
	for i, name := range []string{"secret/large/1", "secret/large/2", "secret/small/1", "secret/small/2"} {
		problem.Tests[i].Name = name
	}
	sevens := judge.Submission{Language: "c", Source: []byte(`int puts(const char*); int main(void) { puts("7"); }`), Terms: judge.Terms{Exam: true}}
	if result := mustJudge(t, problem, sevens); result.Score != 75 || !result.ByTest {
		t.Errorf("without points of its own: %+v", result)
	}
	problem.Scoring, problem.Groups = true, append(scoring.PerTestGroups(100),
		problems.Group{Name: "secret/large", Aggregate: problems.PassFail, MaxScore: new(70.0)},
		problems.Group{Name: "secret/small", Aggregate: problems.PassFail, MaxScore: new(30.0)})
	if result := mustJudge(t, problem, sevens); result.Score != 30 || result.ByTest {
		t.Errorf("with subtasks: %+v", result)
	}
}

func TestSearchTimesOutByTheSubtasksLimit(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "waits for time limits")
	problem := problemOf("0 0", "", "0 0", "")
	problem.Limits.Time = 30 * time.Millisecond
	problem.Tests[0].Name, problem.Tests[1].Name = "secret/tight/1", "secret/wide/1"
	problem.Groups = []problems.Group{{Aggregate: problems.Sum}, {Name: "secret/wide", Limits: problems.OwnLimits{Time: time.Second}}}
	files := problem.Files.(fstest.MapFS)
	files["gen.c"], files["r.c"] = &fstest.MapFile{Data: []byte(`int puts(const char*); int main(void) { puts("90 0"); }`)}, &fstest.MapFile{Data: []byte("int main(void) {}")}
	problem.Generators, problem.Reference = []problems.Program{{Path: "gen.c"}}, &problems.Program{Path: "r.c"}
	candidate := judge.Candidate{Submission: &judge.Submission{Language: "c", Source: []byte(spends)}}
	for group, want := range map[string]judge.Verdict{"tight": judge.TimeLimitExceeded, "wide": "", "": ""} {
		problem.Plan = []problems.PlanRow{{Generator: "gen", Group: group}}
		found, err := sharedJudge(t, "c").Stress(t.Context(), problem, candidate, judge.StressOptions{MaxRuns: 1})
		if err != nil || found.Verdict != want || found.Runs != 1 {
			t.Errorf("in %q: %+v, %v", group, found, err)
		}
	}
}
