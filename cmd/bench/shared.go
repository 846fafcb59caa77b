package main

import (
	"errors"
	"fmt"
	"testing/fstest"

	"github.com/umpire-judge/umpire/problems"
)

// busyEchoInC takes some tens of milliseconds, as a real test does.
const busyEchoInC = `#include <stdio.h>
int main(void) {
    char line[64] = "UNSEEN";
    for (volatile int i = 0; i < 30000000; i++);
    return !fgets(line, sizeof line, stdin) || fputs(line, stdout) < 0;
}
`

// inSubtasks has the same ten tests in each subtask, as copies.
func inSubtasks(subtasks int) *problems.Problem {
	problem := echoProblem(10)
	files, tests := problem.Files.(fstest.MapFS), problem.Tests
	problem.Tests, problem.Scoring, problem.Groups = nil, true, []problems.Group{{Aggregate: problems.Sum, Continue: true, MaxScore: new(100.0)}}
	for subtask := range subtasks {
		group := fmt.Sprint("secret/", subtask)
		problem.Groups = append(problem.Groups, problems.Group{Name: group, Aggregate: problems.PassFail, MaxScore: new(100 / float64(subtasks))})
		for _, test := range tests {
			name := group + "/" + test.Input
			files[name] = files[test.Input]
			problem.Tests = append(problem.Tests, problems.Test{Name: name, Input: name, Answer: name})
		}
	}
	return problem
}

func measureSharedTests(s *session) error {
	judging := func(subtasks int) contender {
		return timed(func() error {
			_, err := s.accept(inSubtasks(subtasks), "c", unseen(busyEchoInC), nil)
			return err
		})
	}
	verifying := func(subtasks int) contender {
		return timed(func() error {
			problem := inSubtasks(subtasks)
			problem.Files.(fstest.MapFS)["main.c"] = &fstest.MapFile{Data: []byte(unseen(busyEchoInC))}
			problem.Limits.Time, problem.Solutions = 0, []problems.Solution{{Program: problems.Program{Path: "main.c"}, Expected: problems.Accepted}}
			report, err := s.judge.Verify(s.ctx, problem, func(string) {})
			if err == nil && !report.OK {
				err = fmt.Errorf("verify reports %+v", report)
			}
			return err
		})
	}
	return errors.Join(
		compare("Judging 10 tests shared by 4 subtasks", "in one subtask", 5, judging(4), judging(1)),
		compare("Inferring their time limit, and verifying", "in one subtask", 5, verifying(4), verifying(1)))
}
