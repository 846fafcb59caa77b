package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/internal/convention"
)

const (
	conventionFlag = "checker-convention"
	trustFlag      = "trust-checker"
)

func addCheckerFlags(cmd *cobra.Command) {
	cmd.Flags().String(conventionFlag, "", "how the checker is called: "+strings.Join(convention.IDs(), ", ")+" or "+convention.Detect)
	cmd.Flags().Bool(trustFlag, false, "use the checker even if it fails the probe")
}

func checkerChoice(cmd *cobra.Command) (convention.Choice, error) {
	id, idErr := cmd.Flags().GetString(conventionFlag)
	trust, trustErr := cmd.Flags().GetBool(trustFlag)
	return convention.Choice{ID: id, Trust: trust}, errors.Join(idErr, trustErr)
}
