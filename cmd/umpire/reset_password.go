package main

import (
	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/server"
)

func newResetPasswordCommand() *cobra.Command {
	var dataDir string
	var organizer bool
	run := func(command *cobra.Command, args []string) error {
		password, err := server.ResetPassword(command.Context(), dataDir, args[0], organizer)
		if err == nil {
			command.Printf("The password of %s is now: %s\n", printable(args[0]), password)
		}
		return err
	}
	command := newSiteCommand("reset-password USERNAME", "Give an account a new password, and enable it", 1, &dataDir, run)
	command.Flags().BoolVar(&organizer, "organizer", false, "also make the account an organizer")
	return command
}
