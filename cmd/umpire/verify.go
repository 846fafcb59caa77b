package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/judge"
)

type verifyCommand struct {
	localCommand
	asJSON bool
}

func newVerifyCommand() *cobra.Command {
	var c verifyCommand
	c.define("verify PROBLEM", "Validate a problem's inputs, and run its solutions against their expected verdicts", 1, c.run)
	c.Flags().BoolVar(&c.asJSON, "json", false, "print the result as JSON")
	return c.Command
}

func (c *verifyCommand) run([]string) error {
	var report judge.Verification
	err := c.withJudge(func(j *judge.Judge) (err error) {
		report, err = j.Verify(c.Context(), c.problem, func(step string) { c.PrintErrln(printable(step)) })
		return err
	})
	if err != nil {
		return err
	}
	printWarnings(c.Command, report.Warnings)
	if report.Warnings = append(report.Warnings, c.warnings...); c.asJSON {
		err = printJSON(c.Command, report)
	} else {
		err = printVerification(c.Command, report)
	}
	switch {
	case err != nil || report.OK:
		return err
	case slices.ContainsFunc(report.Solutions, func(s judge.SolutionReport) bool { return s.Verdict == judge.JudgeError }):
		return errors.New("the judge failed on some solutions")
	}
	return errRejected
}

func printVerification(cmd *cobra.Command, report judge.Verification) error {
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "SOLUTION\tEXPECTED\tVERDICT\tSCORE\tSLOWEST\tRESULT")
	counts := map[string]int{}
	for _, s := range report.Solutions {
		state, figures := "ok", fmt.Sprintf("%s\t%g\t%d ms", s.Verdict, s.Score, s.CPUMillis)
		if s.Skipped {
			state, figures = "skipped", "-\t-\t-"
		} else if !s.OK {
			state = "FAIL"
		}
		counts[state]++
		if s.Language != "" && !s.Skipped {
			state += " (" + printable(s.Language) + ")"
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", printable(strings.TrimPrefix(s.Path, "submissions/")), printable(string(s.Expected)), figures, state)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, s := range report.Solutions {
		if s.Reason != "" {
			printParagraphs(cmd, "", s.Path+": "+s.Reason)
		}
	}
	for _, invalid := range report.InvalidInputs {
		printParagraphs(cmd, "", fmt.Sprintf("test %s is refused by %s: %s", invalid.Test, invalid.Validator, invalid.Reason))
	}
	for _, failure := range report.Failures {
		printParagraphs(cmd, "", failure)
	}
	cmd.Printf("Time limit %g s. Solutions: %d as expected, %d not, %d skipped. Invalid inputs: %d.\n",
		report.TimeLimit, counts["ok"], counts["FAIL"], counts["skipped"], len(report.InvalidInputs))
	if len(report.Failures) > 0 {
		cmd.Printf("Validation tests that fail: %d.\n", len(report.Failures))
	}
	return nil
}
