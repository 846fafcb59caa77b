package judge_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/umpire-judge/umpire/internal/scoring"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// obeysFile does what the first word of tree.in says.
const obeysFile = `#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
char word[20], block[1 << 16];
#define IS(w) !strcmp(word, w)
void hold(int mib) { volatile char *p = malloc(mib << 20); for (int i = 0; i < mib << 20; i += 4096) p[i] = 1; }
int main(void) {
	if (getchar() != EOF || !access("tree.out", F_OK) || !access("left", F_OK)) return 9;
	fscanf(fopen("tree.in", "r+"), "%19s", word);
	fclose(fopen("left", "w"));
	puts("ok");
	if (IS("prints")) return 0;
	if (IS("crashes")) return 3;
	if (IS("link")) return symlink("tree.in", "tree.out");
	if (IS("fifo")) return mkfifo("tree.out", 0644) && 0;
	if (IS("folder")) return mkdir("tree.out", 0755);
	if (IS("modeless")) return write(open("tree.out", O_CREAT | O_WRONLY, 0), "ok", 2) != 2;
	FILE *out = fopen(IS("case") ? "Tree.out" : "tree.out", "w");
	fputs(IS("wrong") ? "no" : "ok", out);
	memset(block, ' ', sizeof block);
	if (IS("hungry")) hold(20);
	if (IS("large")) { hold(10); for (int i = 0; i < 160; i++) fwrite(block, 1, sizeof block, out); }
	if (IS("sparse")) { fflush(out); ftruncate(fileno(out), 13 << 20); }
	if (IS("endless")) for (;;) fwrite(block, 1, sizeof block, out);
}`

func fileProblem(inputsAndAnswers ...string) *problems.Problem {
	problem := problemOf(inputsAndAnswers...)
	problem.InputFile, problem.OutputFile = "tree.in", "tree.out"
	return problem
}

func TestNamedFiles(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "writes large files")
	cases := []struct {
		input, answer string
		verdict       judge.Verdict
		cause         judge.Cause
	}{
		{"right", "ok", judge.Accepted, ""},
		{"prints", "ok", judge.WrongAnswer, judge.NoOutputFile},
		{"prints nothing", "", judge.WrongAnswer, judge.NoOutputFile},
		{"wrong", "ok", judge.WrongAnswer, ""},
		{"case", "ok", judge.WrongAnswer, judge.NoOutputFile},
		{"crashes", "ok", judge.RunTimeError, judge.Exited},
		{"link", "link", judge.WrongAnswer, judge.NoOutputFile},
		{"fifo", "ok", judge.WrongAnswer, judge.NoOutputFile},
		{"folder", "ok", judge.WrongAnswer, judge.NoOutputFile},
		{"modeless", "ok", judge.Accepted, ""},
		{"sparse", "ok", judge.OutputLimitExceeded, judge.TooMuchOutput},
		{"endless", "ok", judge.OutputLimitExceeded, judge.TooMuchOutput},
		// Neither file counts as memory, and the room for them is no extra memory.
		{"large" + strings.Repeat(" ", 20<<20), "ok", judge.Accepted, ""},
		{"hungry", "ok", judge.MemoryLimitExceeded, judge.OutOfMemory},
		{"again", "ok", judge.Accepted, ""},
	}
	var files []string
	for _, c := range cases {
		files = append(files, c.input, c.answer)
	}
	problem := fileProblem(files...)
	problem.Limits.MemoryMiB, problem.Limits.OutputMiB = 16, 12
	problem.Scoring, problem.Groups = true, scoring.PerTestGroups(100)
	result := mustJudge(t, problem, judge.Submission{Language: "c", Source: []byte(obeysFile)})
	if len(result.Tests) != len(cases) {
		t.Fatalf("got %+v", result)
	}
	for i, c := range cases {
		got := result.Tests[i]
		if got.Verdict != c.verdict || got.Cause != c.cause {
			t.Errorf("%.10s: got %+v, want %s %s", c.input, got, c.verdict, c.cause)
		}
		if c.cause == judge.NoOutputFile && (got.File != "tree.out" || got.Detail != "The program did not create the file tree.out.") {
			t.Errorf("%s: the file is not named: %+v", c.input, got)
		}
		// A program chooses that name, so it goes where only those who may see the test read it.
		if named := strings.Contains(got.Diagnostic, `created "Tree.out"`); named != (c.input == "case") {
			t.Errorf("%.10s: the diagnostic is %q", c.input, got.Diagnostic)
		}
	}
}

func TestKeptResultsDependOnFileNamesAndOwnLimits(t *testing.T) {
	t.Parallel()
	was := fileProblem("right", "ok", "hungry", "ok")
	submission := judge.Submission{Language: "c", Source: []byte(obeysFile)}
	submission.Earlier = judge.Keep(was, mustJudge(t, was, submission))

	tighter := fileProblem("right", "ok", "hungry", "ok")
	tighter.Tests[1].Limits.MemoryMiB = 16
	if result := mustJudge(t, tighter, submission); result.Verdict != judge.MemoryLimitExceeded || result.Kept != 1 {
		t.Errorf("with a tighter test: %+v", result)
	}
	renamed := fileProblem("right", "ok", "hungry", "ok")
	renamed.OutputFile = "forest.out"
	result := mustJudge(t, renamed, submission)
	if result.Verdict != judge.WrongAnswer || result.Kept != 0 || result.Advice.Kind != judge.OtherFile || result.Advice.File != "forest.out" {
		t.Errorf("with another file: %+v", result)
	}
	renamed.OutputFile = "../tree.out"
	if _, err := sharedJudge(t).Run(t.Context(), renamed, submission, nil); err == nil {
		t.Error("a path was taken as a file's name")
	}
}

func TestReferenceMayUseFilesOrStreams(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		`print("noise"); open("tree.out", "w").write(open("tree.in").read() * 2)`: "7\n7\n",
		`print(input() * 2)`: "77\n",
		`input()`:            "",
	} {
		problem := fileProblem()
		problem.Files, problem.Reference = fstest.MapFS{"r.py": {Data: []byte(code)}}, &problems.Program{Path: "r.py"}
		sharedJudge(t, "python3")
		var got strings.Builder
		err := openBench(t, problem).Answer(t.Context(), problems.Test{}, holding("7\n"), &got)
		if got.String() != want || (want == "") != (err != nil && strings.Contains(err.Error(), "did not create the file tree.out")) {
			t.Errorf("%s: got %q, %v", code, got.String(), err)
		}
	}
}
