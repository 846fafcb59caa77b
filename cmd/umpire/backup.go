package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/server"
)

func newBackupCommand() *cobra.Command {
	return newArchiveCommand("backup FILE", "Write a site, which may be running, to one archive", server.BackupReporting,
		"Backed up %s to %s. It holds secret tests and password hashes: keep it private.\n")
}

func newRestoreCommand() *cobra.Command {
	return newArchiveCommand("restore FILE", "Check a backup, and make a site of it in a new or empty folder", server.RestoreReporting,
		"Restored %s from %s.\n")
}

type archiveWork func(ctx context.Context, dataDir, file string, report func(server.Finding)) error

// newArchiveCommand prints done with the folder and the file.
func newArchiveCommand(use, short string, work archiveWork, done string) *cobra.Command {
	var dataDir string
	return newSiteCommand(use, short, 1, &dataDir, func(command *cobra.Command, args []string) error {
		err := work(command.Context(), dataDir, args[0], func(finding server.Finding) {
			command.PrintErrf("Warning: %s: %s\n  Fix: %s\n", finding.Subject, finding.Text, finding.Fix)
		})
		if err == nil {
			command.Printf(done, dataDir, args[0])
		}
		return err
	})
}
