package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server"
)

func newImportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import problem|accounts|contest PATH",
		Short: "Add to a site, whether or not its server is running",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return fmt.Errorf("usage: %s", command.UseLine()) },
	}
	command.AddCommand(newImportProblemCommand(), newImportAccountsCommand(), newImportContestCommand())
	return command
}

func newImportProblemCommand() *cobra.Command {
	var options server.ImportOptions
	var archive pack.Archive
	run := func(command *cobra.Command, args []string) error {
		if archive.Path = args[0]; archive.HoldsMany(command.Context()) {
			return importArchive(command, archive, options)
		}
		imported, err := server.ImportProblem(command.Context(), args[0], options)
		printWarnings(command, imported.Warnings)
		if err == nil {
			command.Println(describeImport(imported, options.DryRun))
		}
		if imported.KeptTestlib {
			command.Println("Its testlib.h is now the site's.")
		}
		return err
	}
	command := newSiteCommand("problem PATH", "Publish a problem package, or an archive of many, on a site", 1, &options.DataDir, run)
	addLanguagesFlag(command.Flags(), &options.LanguagesFile)
	addEncodingFlag(command.Flags(), &options.Encoding, "the site's")
	command.Flags().BoolVar(&options.DryRun, "dry-run", false, "check the package, and store nothing")
	command.Flags().BoolVar(&options.Hidden, "hidden", false, "keep a new problem out of practice")
	command.Flags().BoolVar(&archive.EachFolder, "each-folder", false, "take each folder in PATH for a problem, even one that holds nothing but tests")
	addCheckerFlags(command.Flags(), &options.CheckerConvention, &options.TrustChecker)
	addTestlibFlag(command.Flags(), &options.Testlib, " (default: the site's)")
	command.Flags().BoolVar(&options.KeepTestlib, "keep-testlib", false, "make the testlib.h that the problem uses the site's, if it has none")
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

func newImportAccountsCommand() *cobra.Command {
	var options server.ImportOptions
	run := func(command *cobra.Command, args []string) error {
		accounts, warnings, err := server.ImportAccounts(command.Context(), args[0], options)
		if err != nil {
			return printableError(err)
		}
		printWarnings(command, warnings)
		return printAccounts(command, accounts, options.DryRun)
	}
	command := newSiteCommand("accounts PATH", "Make accounts from an .xlsx, CSV or TSV file, or ICPC's accounts.tsv", 1, &options.DataDir, run)
	addEncodingFlag(command.Flags(), &options.Encoding, "the site's")
	command.Flags().BoolVar(&options.DryRun, "dry-run", false, "list the accounts, and store nothing")
	return command
}

func printAccounts(command *cobra.Command, accounts []server.ImportedAccount, dryRun bool) error {
	table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
	header := strings.Fields("ACTION USERNAME PASSWORD ROLE NAME TEAM ORGANIZATION")
	// A list without groups keeps the columns that scripts know.
	if slices.ContainsFunc(accounts, func(account server.ImportedAccount) bool { return account.Groups != "" }) {
		header = append(header, "GROUPS")
	}
	_, _ = fmt.Fprintln(table, strings.Join(header, "\t"))
	created, generated := 0, false
	for _, account := range accounts {
		_, _ = fmt.Fprintln(table, strings.Join([]string{
			account.Action, account.Username, cmp.Or(account.GeneratedPassword, "("+account.PasswordSource+")"), account.Role,
			cmp.Or(account.Name, "-"), cmp.Or(account.Team, "-"), cmp.Or(account.Organization, "-"), cmp.Or(account.Groups, "-"),
		}[:len(header)], "\t"))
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

func newImportContestCommand() *cobra.Command {
	var options server.ImportOptions
	run := func(command *cobra.Command, args []string) error {
		contest, err := server.ImportContest(command.Context(), args[0], options)
		if err != nil {
			return printableError(err)
		}
		printWarnings(command, contest.Warnings)
		command.Printf("%s: %d problems, %d teams, %d submissions.\n", contest.ID, contest.Problems, contest.Teams, contest.Submissions)
		if options.DryRun {
			command.Println("It can be imported. Nothing was stored.")
			return nil
		}
		command.Printf("Its leaderboard is at /contests/%s/scoreboard\n", contest.ID)
		if contest.Frozen {
			command.Printf("It is still frozen. Reveal it at /admin/contests/%s/reveal\n", contest.ID)
		}
		return nil
	}
	command := newSiteCommand("contest FEED", "Load a finished contest from a CLICS event feed", 1, &options.DataDir, run)
	command.Flags().StringVar(&options.ContestID, "id", "", "`id` for the contest, instead of the feed's")
	command.Flags().BoolVar(&options.DryRun, "dry-run", false, "check the feed, and store nothing")
	return command
}
