package wordgame

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/problems/internal/kit"
)

// runOnEachLine runs a solution once for each line of input, all in one process.
const runOnEachLine = `
import sys
program = compile(open(sys.argv[1]).read(), sys.argv[1], "exec")
for word in sys.stdin.read().split():
    exec(program, {"input": lambda: word})
`

func TestTrickyWordsRejectTheirMistakeInAnyLetters(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skip("python3 is not installed")
	}
	for _, row := range kit.TrickyRows(mistakeParam.Choices) {
		row.Count = 100
		cases := mustRun(t, []kit.Row{row}, 1)
		var inputs strings.Builder
		for _, test := range cases {
			inputs.WriteString(test.Input)
		}
		path := "_submissions/wrong_answer/" + strings.ReplaceAll(row.Args["mistake"], "-", "_") + ".py"
		solution := exec.CommandContext(t.Context(), python, "-c", runOnEachLine, path)
		solution.Stdin = strings.NewReader(inputs.String())
		output, err := solution.Output()
		answers := strings.Fields(string(output))
		if err != nil || len(answers) != len(cases) {
			t.Fatalf("%s gave %d answers: %v", path, len(answers), err)
		}
		for i, test := range cases {
			if answers[i]+"\n" == test.Answer {
				t.Errorf("%s passes %q", path, test.Input)
			}
		}
	}
}
