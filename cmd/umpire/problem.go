package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

// openedProblem is a command's PROBLEM argument.
type openedProblem struct {
	*problems.Problem
	warnings []string
	// hide is what the sandbox must not show.
	hide  []string
	close func()
}

// openProblem takes a built-in problem's id, or else a package's path, whose warnings it prints.
func (l *localJudge) openProblem(cmd *cobra.Command, name string) (openedProblem, error) {
	if slices.Contains(problems.Builtins(), name) {
		problem, err := problems.Generate(name, problems.DefaultSeed)
		return openedProblem{Problem: problem, close: func() {}}, err
	}
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return openedProblem{}, fmt.Errorf("%q is neither a package's path nor a built-in problem (%s)", name, strings.Join(problems.Builtins(), ", "))
	}
	opened, err := pack.Options{Encoding: l.encoding}.Open(name)
	if err != nil {
		return openedProblem{}, err
	}
	choice, err := checkerChoice(cmd)
	if err = errors.Join(err, choice.Apply(opened.Problem)); err != nil {
		return openedProblem{}, errors.Join(err, opened.Close())
	}
	printWarnings(cmd, opened.Warnings)
	return openedProblem{opened.Problem, opened.Warnings, []string{name}, func() { _ = opened.Close() }}, nil
}
