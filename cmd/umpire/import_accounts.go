package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/server"
)

func newImportAccountsCommand() *cobra.Command {
	var options server.ImportOptions
	command := &cobra.Command{
		Use:     "accounts PATH",
		Short:   "Make accounts from a CSV or TSV file, or ICPC's accounts.tsv",
		Args:    exactArgs(1),
		PreRunE: setFlagsFromEnvironment,
		RunE: func(command *cobra.Command, args []string) error {
			accounts, warnings, err := server.ImportAccounts(command.Context(), args[0], options)
			if err != nil {
				return printableError(err)
			}
			printWarnings(command, warnings)
			return printAccounts(command, accounts, options.DryRun)
		},
	}
	addDataFlag(command, &options.DataDir)
	addEncodingFlag(command, &options.Encoding, "the site's")
	command.Flags().BoolVar(&options.DryRun, "dry-run", false, "list the accounts, and store nothing")
	return command
}

func printAccounts(command *cobra.Command, accounts []server.ImportedAccount, dryRun bool) error {
	table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "ACTION\tUSERNAME\tPASSWORD\tROLE\tNAME\tTEAM\tORGANIZATION")
	created, generated := 0, false
	for _, account := range accounts {
		_, _ = fmt.Fprintln(table, strings.Join([]string{
			account.Action, account.Username, cmp.Or(account.GeneratedPassword, "("+account.PasswordSource+")"), account.Role,
			cmp.Or(account.Name, "-"), cmp.Or(account.Team, "-"), cmp.Or(account.Organization, "-"),
		}, "\t"))
		if account.Action == "create" {
			created++
		}
		generated = generated || account.GeneratedPassword != ""
	}
	summary := fmt.Sprintf("Accounts: %d new, %d existing.", created, len(accounts)-created)
	if dryRun {
		summary += " Nothing was stored."
	} else if generated {
		summary += " Save the passwords now: they cannot be shown again."
	}
	_, _ = fmt.Fprintln(table, summary)
	return table.Flush()
}

// printableError is printable for an error of several lines that quotes a file.
func printableError(err error) error {
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	if clean := strings.Join(lines, "\n"); clean != err.Error() {
		return errors.New(clean)
	}
	return err
}
