package judge_test

import (
	"testing"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

func TestASourceIsNamedAfterTheImportedModuleNotItsFunction(t *testing.T) {
	t.Parallel()
	problem := addFiles(problemOf("", "42"), "include/main.py", "from solution import solve\nprint(solve())", "jury/solve.py", "")
	problem.Include = map[string]string{"python3": "include"}
	problem.Solutions = []problems.Solution{{Program: problems.Program{Path: "jury/solve.py"}}}
	wantVerdict(t, mustJudge(t, problem, inPython("def solve(): return 42")), judge.Accepted)
}

func TestCodeIsPutAroundASubmission(t *testing.T) {
	t.Parallel()
	problem := addFiles(problemOf("", "42"), "include/umpire-prepend", "base = 40", "include/umpire-append", "print(solve())")
	problem.Include = map[string]string{"python3": "include"}
	wantVerdict(t, mustJudge(t, problem, inPython("def solve(): return base + 2")), judge.Accepted)
	wantVerdict(t, mustJudge(t, problem, inPython("def solve(): return base")), judge.WrongAnswer)
}

func TestADriverMayImportASubmissionByTheProblemsID(t *testing.T) {
	t.Parallel()
	problem := addFiles(problemOf("", "42"), "include/grader.py", "import towers\nprint(towers.solve())")
	problem.ID, problem.Include = "towers", map[string]string{"python3": "include"}
	wantVerdict(t, mustJudge(t, problem, inPython("def solve(): return 42")), judge.Accepted)
}
