package main

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server"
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
	addBankExport(c.Command)
	return c.Command
}

// addBankExport gives the command its second form, which takes no arguments.
func addBankExport(command *cobra.Command) {
	var file, dataDir string
	command.Flags().StringVar(&file, "bank", "", "in place of one problem, write all of a site's to this new zip `file`")
	command.Flags().StringVar(&dataDir, "data", cmp.Or(os.Getenv("UMPIRE_DATA"), "./umpire-data"), "with --bank, the `folder` that holds the site's data")
	checkOne, prepareOne, exportOne := command.Args, command.PreRunE, command.RunE
	command.PreRunE = nil
	command.Args = func(_ *cobra.Command, args []string) error {
		if file == "" && !command.Flags().Changed("data") {
			return checkOne(command, args)
		} else if file == "" || len(args) > 0 {
			return errors.New("usage: umpire export --bank FILE [--data DIR]")
		}
		return nil
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if file != "" {
			return exportBank(command, dataDir, file)
		} else if err := prepareOne(command, args); err != nil {
			return err
		}
		return exportOne(command, args)
	}
}

func exportBank(command *cobra.Command, dataDir, name string) error {
	file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600) // It holds secret tests.
	if err != nil {
		return err
	}
	written, leftOut, err := server.ExportBank(command.Context(), dataDir, file)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(name))
	}
	command.Printf("Wrote %d problems to %s\n", written, name)
	for _, line := range leftOut {
		command.PrintErrln("left out", line)
	}
	if len(leftOut) > 0 {
		return errRejected
	}
	return nil
}

func (c *localCommand) export(args []string) (err error) {
	problem, dir := c.problem, args[1]
	if problem.Limits.Time == 0 || len(problem.Recipes) > 0 || problem.Checker != nil && problem.Checker.Detect {
		err = c.withJudge(func(j *judge.Judge) error {
			warnings, err := j.Prepare(c.Context(), problem)
			printWarnings(c.Command, warnings)
			return err
		})
	}
	if err != nil {
		return err
	}
	export, err := pack.NewExport(problem)
	if err == nil {
		err = export.WriteDir(dir)
	}
	if err != nil {
		return err
	}
	for _, difference := range export.Differences {
		printWarnings(c.Command, []string{"other tools will judge differently, because a package cannot express " + difference})
	}
	c.Printf("Wrote %s with %d tests to %s\n", problem.ID, len(problem.Tests), dir)
	return nil
}
