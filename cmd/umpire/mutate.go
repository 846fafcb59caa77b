package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/internal/mutant"
	"github.com/umpire-judge/umpire/judge"
)

type mutateCommand struct{ stressCommand }

func newMutateCommand() *cobra.Command {
	var c mutateCommand
	c.define("mutate PROBLEM FILE", "Make slips in a right solution, and find those that the tests miss", 2, c.run)
	c.addSearchFlags()
	return c.Command
}

// mutantJSON has every field, whatever the status.
type mutantJSON struct {
	Line        int           `json:"line"`
	Change      string        `json:"change"`
	Status      mutant.Status `json:"status"`
	Input       string        `json:"input"`
	Expected    string        `json:"expected"`
	Got         string        `json:"got"`
	Unvalidated bool          `json:"unvalidated,omitempty"`
}

func (c *mutateCommand) run(args []string) error {
	submission, err := c.readSubmission(args[1])
	if err != nil {
		return err
	}
	options := judge.MutationOptions{Duration: time.Duration(c.seconds * float64(time.Second)), Seed: c.seed}
	// The kept results only save time, so a file that cannot be read or written is no fault.
	keptIn := keptMutantsFile(args)
	if kept, err := os.ReadFile(keptIn); err == nil && json.Unmarshal(kept, &options.Known) != nil {
		options.Known = mutant.Known{}
	}
	var report judge.Mutation
	err = c.withJudge(func(j *judge.Judge) error {
		warnings, err := j.Prepare(c.Context(), c.problem)
		if err != nil {
			return err
		}
		printWarnings(c.Command, warnings)
		report, err = j.Mutate(c.Context(), c.problem, judge.Candidate{Submission: &submission}, options)
		return err
	})
	if err != nil {
		return printableError(explainStressFault(c.Command, args[0], args[1], err))
	}
	if kept, err := json.Marshal(report.Known); err == nil && keptIn != "" {
		_ = os.WriteFile(keptIn, kept, 0o600)
	}
	if report.Obstacle.Text != "" {
		printWarnings(c.Command, []string{"no survivor could be proved wrong: " + report.Obstacle.Text})
	}
	if report.Doubt.Count > 0 && c.asJSON {
		printWarnings(c.Command, []string{"some inputs were passed over: " + report.Doubt.Reason})
	}
	if err = c.print(report); err == nil && len(report.Cover) > 0 {
		return errRejected
	}
	return err
}

// keptMutantsFile names the file that has the last results for a problem and a solution, or is "" if there is no place for it.
func keptMutantsFile(args []string) string {
	cache, err := os.UserCacheDir()
	folder := filepath.Join(cache, "umpire", "mutants")
	if err != nil || os.MkdirAll(folder, 0o700) != nil {
		return ""
	}
	here, _ := os.Getwd()
	return filepath.Join(folder, fmt.Sprintf("%x.json", sha256.Sum256(fmt.Appendf(nil, "%q %q", here, args))))
}

func (c *mutateCommand) print(report judge.Mutation) error {
	all, counts := []mutantJSON{}, map[mutant.Status]int{}
	for _, m := range report.Mutants {
		all = append(all, mutantJSON{m.Line, m.Change(), m.Status, m.Proof.Input, m.Proof.Expected, m.Proof.Got, m.Proof.Unvalidated})
		counts[m.Status]++
	}
	if c.asJSON {
		return printJSON(c.Command, map[string]any{"mutants": all})
	}
	for _, m := range report.Mutants {
		switch m.Status {
		case mutant.Survived:
			c.Printf("line %d: %s: survives, and may be right\n", m.Line, printable(m.Change()))
		case mutant.ProvedWrong:
			c.Printf("line %d: %s: passes the tests, but gets %s\n", m.Line, printable(m.Change()), m.Proof.Verdict)
			c.printFailure(m.Proof)
			c.Println()
		}
	}
	for i, test := range report.Cover {
		c.printPart(fmt.Sprintf("Test to add, %d of %d (mutants that it rejects: %d)", i+1, len(report.Cover), len(test.Mutants)), test.Input)
	}
	c.printDoubt(report.Doubt)
	rejected, proved := counts[mutant.Rejected], counts[mutant.ProvedWrong]
	c.Printf("%d mutants: %d rejected, %d proved wrong, %d survived, %d not compiled (%d inputs, seed %d)\n",
		len(all), rejected, proved, counts[mutant.Survived], counts[mutant.NotCompiled], report.Inputs, c.seed)
	if wrong := rejected + proved; wrong > 0 && report.Obstacle.Text == "" {
		c.Printf("The tests reject %d of the %d that are provably wrong (%d%%)\n", rejected, wrong, 100*rejected/wrong)
	}
	return nil
}
