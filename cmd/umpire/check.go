package main

import (
	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/server"
)

func newCheckCommand() *cobra.Command {
	var options server.CheckOptions
	run := func(command *cobra.Command, _ []string) error {
		failed := false
		err := server.Check(command.Context(), options, func(finding server.Finding) {
			command.Printf("%s: %s\n", finding.Subject, finding.Text)
			if finding.Repaired {
				command.Println("  Repaired. Rejudge any judge errors that it caused.")
				return
			}
			failed = true
			command.Printf("  Fix: %s\n", finding.Fix)
		})
		if err != nil {
			return err
		} else if failed {
			return errRejected
		}
		command.Printf("Nothing is wrong with %s.\n", options.DataDir)
		return nil
	}
	command := newSiteCommand("check", "Examine a site, which may be running, and name the fix for each fault", 0, &options.DataDir, run)
	addLanguagesFlag(command.Flags(), &options.LanguagesFile)
	command.Flags().BoolVar(&options.Repair, "repair", false, "make the damaged files of built-in problems again")
	return command
}
