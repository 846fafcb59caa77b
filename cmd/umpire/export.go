package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

func newExportCommand() *cobra.Command {
	var c localCommand
	c.define("export PROBLEM DIR", "Write a problem as a package, into a new or empty folder", 2, c.export)
	c.Flags().Uint64Var(&c.builtinSeed, "seed", problems.DefaultSeed, "the seed of a built-in problem's tests")
	c.PreRunE = func(_ *cobra.Command, args []string) error {
		if c.Flags().Changed("seed") && !slices.Contains(problems.Builtins(), args[0]) {
			_, unknown := problems.Generate(args[0], c.builtinSeed)
			return errors.Join(errors.New("--seed applies only to built-in problems"), unknown)
		}
		return nil
	}
	return c.Command
}

func (c *localCommand) export(args []string) (err error) {
	problem, dir := c.problem, args[1]
	if problem.Limits.Time == 0 || problem.Checker != nil && problem.Checker.Detect {
		err = c.withJudge(func(j *judge.Judge) error {
			warnings, err := j.Prepare(c.Context(), problem)
			printWarnings(c.Command, warnings)
			return err
		})
	}
	if err == nil {
		err = pack.WriteDir(problem, dir)
	}
	if err == nil {
		c.Printf("Wrote %s with %d tests to %s\n", problem.ID, len(problem.Tests), dir)
	}
	return err
}
