package main

import (
	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/internal/version"
)

// addVersion gives the root both `version` and --version, which print the same line.
func addVersion(root *cobra.Command) {
	root.Version = version.String()
	root.AddCommand(&cobra.Command{
		Use:   "version",
		Short: "Print Umpire's version",
		Args:  exactArgs(0),
		Run:   func(command *cobra.Command, _ []string) { command.Println("umpire version", root.Version) },
	})
}
