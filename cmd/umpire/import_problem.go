package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/server"
)

func newImportProblemCommand() *cobra.Command {
	var options server.ImportOptions
	command := &cobra.Command{
		Use:     "problem PATH",
		Short:   "Publish a problem package, a folder or a zip, on a site",
		Args:    exactArgs(1),
		PreRunE: setFlagsFromEnvironment,
		RunE: func(command *cobra.Command, args []string) error {
			choice, err := checkerChoice(command)
			if err != nil {
				return err
			}
			options.CheckerConvention, options.TrustChecker = choice.ID, choice.Trust
			imported, err := server.ImportProblem(command.Context(), args[0], options)
			printWarnings(command, imported.Warnings)
			if err == nil {
				command.Println(describeImport(imported, options.DryRun))
			}
			return err
		},
	}
	addDataFlag(command, &options.DataDir)
	command.Flags().StringVar(&options.LanguagesFile, "languages", "", "language table `file` (default: languages.yaml in the data folder, if it exists)")
	addEncodingFlag(command, &options.Encoding, "the site's")
	command.Flags().BoolVar(&options.DryRun, "dry-run", false, "check the package, and store nothing")
	command.Flags().BoolVar(&options.Hidden, "hidden", false, "keep a new problem out of practice")
	addCheckerFlags(command)
	return command
}

func describeImport(imported server.ImportedProblem, dryRun bool) string {
	place := "It is not in practice, so contestants cannot see it."
	if imported.InPractice {
		place = "It is in practice, at /contests/practice/problems/" + imported.ID
	}
	switch {
	case dryRun:
		return imported.ID + " can be imported. Nothing was stored."
	case !imported.Changed:
		return fmt.Sprintf("%s is unchanged: version %d is the same package. %s", imported.ID, imported.Version, place)
	}
	return fmt.Sprintf("Published %s as version %d. %s", imported.ID, imported.Version, place)
}
