package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
)

type exportCommand struct {
	local localJudge
	seed  uint64
}

func newExportCommand() *cobra.Command {
	var c exportCommand
	cmd := &cobra.Command{
		Use:   "export PROBLEM DIR",
		Short: "Write a problem as a package, into a new or empty folder",
		Args:  exactArgs(2),
		RunE:  func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0], args[1]) },
	}
	c.local.addFlags(cmd)
	cmd.Flags().Uint64Var(&c.seed, "seed", problems.DefaultSeed, "the seed of a built-in problem's tests")
	return cmd
}

func (c *exportCommand) run(cmd *cobra.Command, problemName, dir string) error {
	loaded, err := c.open(cmd, problemName)
	if err != nil {
		return err
	}
	defer loaded.close()
	if loaded.Limits.Time == 0 || loaded.Checker != nil && loaded.Checker.Detect {
		err = c.local.with(loaded.hide, func(j *judge.Judge) error {
			warnings, err := j.Prepare(cmd.Context(), loaded.Problem)
			printWarnings(cmd, warnings)
			return err
		})
	}
	if err == nil {
		err = pack.WriteDir(loaded.Problem, dir)
	}
	if err == nil {
		cmd.Printf("Wrote %s with %d tests to %s\n", loaded.ID, len(loaded.Tests), dir)
	}
	return err
}

func (c *exportCommand) open(cmd *cobra.Command, name string) (openedProblem, error) {
	if !cmd.Flags().Changed("seed") {
		return c.local.openProblem(cmd, name)
	}
	problem, err := problems.Generate(name, c.seed)
	if errors.Is(err, problems.ErrUnknownBuiltin) {
		err = errors.Join(errors.New("--seed applies only to built-in problems"), err)
	}
	return openedProblem{Problem: problem, close: func() {}}, err
}
