package judge_test

import (
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/judge/internal/testenv"
	"github.com/umpire-judge/umpire/problems"
)

// guessing has an interactor that answers guesses with "low" or "right", as often as it is asked.
func guessing() *problems.Problem {
	problem := checkedBy(problemOf("3\n", "", "1\n", ""), `
		read secret < $1
		while read guess; do
			[ $guess -gt $secret ] && exit 43
			[ $guess -eq $secret ] && echo right && exit 42
			echo low
		done
		exit 43`)
	problem.Checker.Interactive, problem.Limits.Time = true, 500*time.Millisecond
	return problem
}

func TestInteraction(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	t.Parallel()
	const solves = "n = 1\nwhile print(n, flush=True) or input() == 'low': n += 1\n"
	for name, c := range map[string]struct {
		source string
		want   judge.Verdict
	}{
		"solves":                           {solves, judge.Accepted},
		"writes on after the end":          {solves + "print('x' * 200_000)", judge.Accepted},
		"never flushes":                    {"import os\nprint(1)\nos.read(0, 1)", judge.TimeLimitExceeded},
		"exits at once":                    {"pass", judge.WrongAnswer},
		"floods without reading":           {"while True: print(0)", judge.TimeLimitExceeded},
		"crashes first":                    {"raise SystemExit(3)", judge.RunTimeError},
		"crashes because it was rejected":  {"print(9, flush=True)\ninput()", judge.WrongAnswer},
		"loops after it was rejected":      {"print(9, flush=True)\ntry: input()\nexcept EOFError:\n  while True: pass", judge.WrongAnswer},
		"crashes after it was accepted":    {solves + "raise SystemExit(3)", judge.RunTimeError},
		"loops after it was accepted":      {solves + "while True: pass", judge.TimeLimitExceeded},
		"looks for the interactor's input": {"print(open('/data/input').read(), flush=True)", judge.RunTimeError},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantVerdict(t, mustJudge(t, guessing(), inPython(c.source)), c.want)
		})
	}
}

func TestAnInteractorMayEndTheInputAndGoOnListening(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	t.Parallel()
	problem := addFiles(guessing(), "checker/run", `echo 1 2; exec >&-; read sum; [ "$sum" = 3 ] && exit 42; exit 43`)
	wantVerdict(t, mustJudge(t, problem, inPython("print(sum(map(int, open(0).read().split())))")), judge.Accepted)
	wantVerdict(t, mustJudge(t, problem, inPython("open(0).read(); 1 / 0")), judge.RunTimeError)
}

func TestAFailingInteractorIsAJudgeError(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	t.Parallel()
	wantJudgeError(t, addFiles(guessing(), "checker/run", "read guess; kill -SEGV $$"), inPython("print(1, flush=True); input()"), "SIGSEGV")
}

func TestATestlibCheckerFollowsItsInteractor(t *testing.T) {
	testenv.Slow(t, "compiles C++ checkers")
	t.Parallel()
	problem := addFiles(problemOf("5\n", "10\n"), "interactor/run", "cat $1; read reply; echo $reply > $2", "checker/run", "cmp $2 $3")
	problem.Checker = &problems.Checker{Interactive: true, Programs: []problems.Program{{Path: "interactor", Testlib: true}, {Path: "checker", Testlib: true}}}
	wantVerdict(t, mustJudge(t, problem, inPython("print(2 * int(input()))")), judge.Accepted)
	wantVerdict(t, mustJudge(t, problem, inPython("print(input())")), judge.WrongAnswer)
}

func TestAnInteractorAndItsCheckerAreExportedAsOneValidator(t *testing.T) {
	testenv.Slow(t, "builds an exported validator")
	t.Parallel()
	problem := addFiles(problemOf("5\n", "10\n"),
		"talk.py", "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nreply = input()\nopen(sys.argv[2], 'w').write(reply)\nsys.exit(reply == '010')",
		"check.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))")
	problem.Checker = &problems.Checker{Interactive: true, Programs: []problems.Program{{Path: "talk.py", Testlib: true}, {Path: "check.py", Testlib: true}}}
	exported := asOtherToolsRead(t, problem)
	if programs := exported.Checker.Programs; len(programs) != 1 {
		t.Fatalf("the validators are %+v", programs)
	}
	for reply, verdict := range map[string]judge.Verdict{"10": judge.Accepted, "11": judge.WrongAnswer, "010": judge.WrongAnswer} {
		wantVerdict(t, mustJudge(t, exported, inPython("input(); print('"+reply+"')")), verdict)
	}
}
