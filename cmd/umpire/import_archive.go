package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server"
)

// archiveRow has fixed widths, so that each row can be printed when it is known.
const archiveRow = "%-9s  %-24s  %-7s  %-9s  %s\n"

// importArchive prints a row for each problem. It fails with errRejected if one is refused or judges otherwise.
func importArchive(command *cobra.Command, archive pack.Archive, options server.ImportOptions) error {
	contents, err := archive.List(command.Context())
	if err != nil {
		return printableError(err)
	}
	printWarnings(command, contents.Warnings)
	command.Printf(archiveRow, "RESULT", "ID", "FORMAT", "SOLUTIONS", "PATH")
	outcomes, unproved := map[string]int{}, 0
	err = server.ImportArchive(command.Context(), contents, options, func(row server.ArchiveRow) {
		printArchiveRow(command, row)
		if outcomes[row.Outcome]++; len(row.Faults) > 0 {
			unproved++
		}
	})
	if err != nil {
		return printableError(err)
	}
	command.Printf("Problems: %d new, %d updated, %d unchanged, %d refused.\n", outcomes["new"], outcomes["updated"], outcomes["unchanged"], outcomes["refused"])
	if options.DryRun {
		command.Printf("Problems that do not judge as they should: %d. Nothing was stored.\n", unproved)
	}
	if outcomes["refused"]+unproved > 0 {
		return errRejected
	}
	return nil
}

func printArchiveRow(command *cobra.Command, row server.ArchiveRow) {
	solutions := "-"
	if all := row.Met + row.Unmet + row.Skipped; all > 0 {
		solutions = fmt.Sprintf("%d of %d", row.Met, all)
	}
	command.Printf(archiveRow, row.Outcome, cmp.Or(row.ID, "-"), cmp.Or(row.Format, "-"), solutions, printable(row.Path))
	printParagraphs(command, "    ", row.Refusal)
	if row.WantedID != "" {
		printParagraphs(command, "    ", fmt.Sprintf("another problem has the id %s, so this one has its own", row.WantedID))
	}
	if row.Unpublished {
		printParagraphs(command, "    ", "this version stays unpublished, since a contest that has not ended has the problem")
	}
	printParagraphs(command, "    fault: ", row.Faults...)
	printParagraphs(command, "    warning: ", row.Warnings...)
}
