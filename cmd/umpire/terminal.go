package main

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// printable keeps text from programs and packages from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// printParagraphs prints each line of the texts, indented.
func printParagraphs(cmd *cobra.Command, indent string, texts ...string) {
	for _, text := range texts {
		for line := range strings.Lines(strings.TrimRight(text, "\n")) {
			cmd.Println(indent + printable(strings.TrimRight(line, "\r\n")))
		}
	}
}

func printWarnings(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		cmd.PrintErrln("warning:", printable(warning))
	}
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

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
