package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/reference/wordgame"
)

const pythonStep = "python"

func measureSecondCore(s *session) error {
	with := func(cores int) contender {
		return func(t *times) error {
			child, err := onCores(s.ctx, cores, pythonStep)
			if err != nil {
				return err
			}
			output, err := child.Output()
			elapsed, parseErr := time.ParseDuration(strings.TrimSpace(string(output)))
			*t = append(*t, elapsed)
			return errors.Join(err, parseErr)
		}
	}
	return compare("A Python word-game submission, 2 cores", "1 core", 3, with(2), with(1))
}

// wordGame returns the problem, and one of its accepted solutions.
func wordGame(solution string) (problem *problems.Problem, source []byte, err error) {
	if problem, err = problems.Generate("word-game", problems.DefaultSeed); err == nil {
		source, err = fs.ReadFile(problem.Files, "submissions/accepted/"+solution)
	}
	return problem, source, err
}

func timePython(s *session) error {
	problem, source, err := wordGame("memo.py")
	if err != nil {
		return err
	}
	if _, err := s.judge.WaitForToolchain(s.ctx, "python3"); err != nil {
		return err
	}
	began := time.Now()
	_, err = s.accept(problem, "python3", string(source), nil)
	fmt.Println(time.Since(began))
	return err
}

func measureSolver(s *session) error {
	tools := problems.BuiltinTools("word-game")
	var words []string
	for index := range 16 {
		row := problems.PlanRow{Generator: "known-hard", Params: map[string]string{"order": []string{"left", "right"}[index%2]}}
		word, err := tools.Generate(s.ctx, row, index)
		if err != nil {
			return err
		}
		words = append(words, strings.TrimSpace(word))
	}
	wins := map[string]bool{}
	return compare("The reference solver, 16 hardest words", "a memo on strings in a map", 9, timed(func() error {
		for _, word := range words {
			outcome, err := wordgame.Solve(word)
			if wins[word] = outcome.FirstWins; err != nil {
				return err
			}
		}
		return nil
	}), timed(func() error {
		for _, word := range words {
			if winsOnStrings(word, map[string]bool{}) != wins[word] {
				return fmt.Errorf("the solvers disagree on %s", word)
			}
		}
		return nil
	}))
}

// winsOnStrings reports whether the player to move wins. An increasing word means that the other just has.
func winsOnStrings(word string, memo map[string]bool) bool {
	if wins, known := memo[word]; known {
		return wins
	}
	increasing, wins := true, false
	for i := 1; i < len(word); i++ {
		increasing = increasing && word[i-1] < word[i]
	}
	for i := 0; i < len(word) && !increasing && !wins; i++ {
		wins = !winsOnStrings(word[:i]+word[i+1:], memo)
	}
	memo[word] = wins
	return wins
}
