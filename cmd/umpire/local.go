package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/problems/text"
)

// localCommand works on this machine, with the problem that its first argument names.
type localCommand struct {
	*cobra.Command
	languageFile string
	encoding     text.Encoding
	testlib      string
	checker      convention.Choice
	builtinSeed  uint64

	problem  *problems.Problem
	warnings []string
	// hide is what the sandbox must not show.
	hide []string
}

// define makes the command. The problem is open while run is called.
func (c *localCommand) define(use, short string, arguments int, run func(args []string) error) {
	c.builtinSeed = problems.DefaultSeed
	c.Command = &cobra.Command{Use: use, Short: short, Args: exactArgs(arguments)}
	c.RunE = func(_ *cobra.Command, args []string) error { return c.withProblem(args, run) }
	addCheckerFlags(c.Flags(), &c.checker.ID, &c.checker.Trust)
	addEncodingFlag(c.Flags(), &c.encoding, "a guess")
	addTestlibFlag(c.Flags(), &c.testlib, "")
	c.Flags().StringVar(&c.languageFile, "languages", os.Getenv("UMPIRE_LANGUAGES"), "a YAML file that adds or changes languages")
}

// withProblem takes a built-in problem's id, or else a package's path, whose warnings it prints.
func (c *localCommand) withProblem(args []string, run func(args []string) error) (err error) {
	name := args[0]
	if slices.Contains(problems.Builtins(), name) {
		if c.problem, err = problems.Generate(name, c.builtinSeed); err != nil {
			return err
		}
		return run(args)
	}
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%q is neither a package's path nor a built-in problem (%s)", name, strings.Join(problems.Builtins(), ", "))
	}
	opened, err := pack.Options{Encoding: c.encoding, Testlib: c.testlib}.Open(name)
	if err != nil {
		return err
	}
	defer opened.Close()
	if err := c.checker.Apply(opened.Problem); err != nil {
		return err
	}
	printWarnings(c.Command, opened.Warnings)
	c.problem, c.warnings, c.hide = opened.Problem, opened.Warnings, []string{name}
	return run(args)
}

// withJudge opens a judge for the length of work.
func (c *localCommand) withJudge(work func(*judge.Judge) error) error {
	languages, err := judge.LoadLanguages(c.languageFile)
	if err != nil {
		return err
	}
	j, err := judge.New(judge.Options{Languages: languages, Hide: c.hide})
	if err != nil {
		return err
	}
	return errors.Join(work(j), j.Close())
}
