package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/judge"
)

const (
	maxStressSeconds = 24 * 60 * 60
	// shownBytes is how much of an input or an output a terminal gets. The JSON has the whole input.
	shownBytes = 2000
)

type stressCommand struct {
	judgeCommand
	seconds float64
	seed    uint64
}

func newStressCommand() *cobra.Command {
	var c stressCommand
	c.define("stress PROBLEM FILE", "Search for a small input on which a source file fails", 2, c.run)
	c.addSearchFlags()
	return c.Command
}

func (c *stressCommand) addSearchFlags() {
	c.addFlags()
	c.Flags().Float64Var(&c.seconds, "seconds", 30, "how long to search")
	c.Flags().Uint64Var(&c.seed, "seed", 0, "try the inputs of an earlier search again (default: fresh ones)")
	c.PreRunE = func(*cobra.Command, []string) error {
		if !(c.seconds >= 0.001 && c.seconds <= maxStressSeconds) {
			return fmt.Errorf("--seconds is %g, not from 0.001 to %d", c.seconds, maxStressSeconds)
		}
		if !c.Flags().Changed("seed") {
			c.seed = uint64(rand.Uint32())
		}
		return nil
	}
}

func (c *stressCommand) run(args []string) error {
	submission, err := c.readSubmission(args[1])
	if err != nil {
		return err
	}
	var result judge.Counterexample
	options := judge.StressOptions{Duration: time.Duration(c.seconds * float64(time.Second)), Seed: c.seed, AllTests: true}
	err = c.withJudge(func(j *judge.Judge) error {
		warnings, err := j.ProbeChecker(c.Context(), c.problem)
		if err != nil {
			return err
		}
		printWarnings(c.Command, warnings)
		ctx, end := progress.Begin(c.Context(), "searching", int64(options.Duration))
		defer end()
		options.Progress = countTime(ctx)
		result, err = j.Stress(c.Context(), c.problem, judge.Candidate{Submission: &submission}, options)
		return err
	})
	if err != nil {
		return explainStressFault(c.Command, args[0], args[1], err)
	}
	if err = c.print(result); err == nil && result.Found {
		return errRejected
	}
	return err
}

// countTime counts a search's progress in time, from its first run.
func countTime(ctx context.Context) func(runs int) {
	var last time.Time
	return func(int) {
		now := time.Now()
		if !last.IsZero() {
			progress.Add(ctx, int64(now.Sub(last)))
		}
		last = now
	}
}

func explainStressFault(cmd *cobra.Command, problemName, file string, err error) error {
	if failure, ok := errors.AsType[*judge.NotCompiledError](err); ok {
		for line := range strings.Lines(failure.Log) {
			cmd.PrintErrln(printable(strings.TrimRight(line, "\r\n")))
		}
		return fmt.Errorf("%s does not compile", file)
	}
	if errors.Is(err, judge.ErrNoGenerators) {
		return fmt.Errorf("%s has no generators, and deriving inputs from its tests needs an input validator and an accepted solution, "+
			"or else two accepted solutions: `umpire judge` runs its tests", problemName)
	}
	return err
}

func (c *stressCommand) print(result judge.Counterexample) error {
	if c.asJSON {
		return printJSON(c.Command, result)
	}
	c.printDoubt(result.Doubt)
	if !result.Found {
		c.Printf("No failure in %d runs (seed %d)\n", result.Runs, c.seed)
		return nil
	}
	c.Printf("%s after %d runs (seed %d)\n", result.Verdict, result.Runs, c.seed)
	printParagraphs(c.Command, "    ", result.Detail, result.Diagnostic)
	c.printFailure(result)
	return nil
}

func (c *stressCommand) printDoubt(doubt judge.Doubt) {
	if doubt.Count > 0 {
		c.Printf("Passed over %d of the inputs, because a program of the problem is at fault:\n", doubt.Count)
		printParagraphs(c.Command, "    ", doubt.Reason)
		c.printPart("The smallest of them", doubt.Input)
	}
}

func (c *stressCommand) printFailure(result judge.Counterexample) {
	title := "Input"
	if result.Unvalidated {
		title += " (unvalidated: the problem has no input validator)"
	} else if result.Group != "" {
		title += " (valid in " + printable(result.Group) + ")"
	}
	c.printPart(title, result.Input)
	c.printPart("Expected", result.Expected)
	c.printPart("Got", result.Got)
}

func (c *stressCommand) printPart(title, content string) {
	if len(content) > shownBytes {
		content = content[:shownBytes] + "\n(cut short: see --json)"
	}
	c.Println(title + ":")
	printParagraphs(c.Command, "    ", cmp.Or(content, "(nothing)"))
}
