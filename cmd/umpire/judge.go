package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
)

type judgeCommand struct {
	local    localJudge
	language string
	function bool
	asJSON   bool
}

func newJudgeCommand() *cobra.Command {
	var c judgeCommand
	cmd := &cobra.Command{
		Use:   "judge PROBLEM FILE",
		Short: "Judge a source file on a problem's tests",
		Args:  exactArgs(2),
		RunE:  func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0], args[1]) },
	}
	c.addFlags(cmd)
	return cmd
}

func (c *judgeCommand) addFlags(cmd *cobra.Command) {
	c.local.addFlags(cmd)
	cmd.Flags().StringVar(&c.language, "lang", "", "the language's id (default: by the file's extension)")
	cmd.Flags().BoolVar(&c.function, "function", false, "the file holds only the problem's function, not a whole program")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print the result as JSON")
}

func (c *judgeCommand) run(cmd *cobra.Command, problemName, file string) error {
	loaded, err := c.local.openProblem(cmd, problemName)
	if err != nil {
		return err
	}
	defer loaded.close()
	problem := loaded.Problem
	submission, err := c.submissionFor(cmd, problem, file)
	if err != nil {
		return err
	}
	var result judge.Result
	err = c.local.with(loaded.hide, func(j *judge.Judge) error {
		warnings, err := j.Prepare(cmd.Context(), problem)
		if err != nil {
			return err
		}
		printWarnings(cmd, warnings)
		result, err = j.Run(cmd.Context(), problem, submission, c.progress(cmd))
		return err
	})
	if err != nil && cmd.Context().Err() == nil {
		result = judge.Result{Verdict: judge.JudgeError, Tests: []judge.TestResult{}}
		return errors.Join(err, c.print(cmd, problem, result))
	}
	if err == nil {
		err = c.print(cmd, problem, result)
	}
	if err == nil && result.Verdict != judge.Accepted {
		return errRejected
	}
	return err
}

func (c *judgeCommand) submissionFor(cmd *cobra.Command, problem *problems.Problem, file string) (judge.Submission, error) {
	submission, err := c.readSubmission(cmd, file)
	if submission.Function = c.function; err != nil || !c.function {
		return submission, err
	}
	languages, err := judge.LoadLanguages(c.local.languageFile)
	for _, language := range languages {
		if _, offered := language.Driver(problem); language.ID == submission.Language && !offered {
			err = fmt.Errorf("%s takes no function-style submissions in %s: leave out --function", problem.ID, language.ID)
		}
	}
	return submission, err
}

func (c *judgeCommand) readSubmission(cmd *cobra.Command, name string) (submission judge.Submission, err error) {
	file, err := os.Open(name)
	if err != nil {
		return submission, err
	}
	defer func() { _ = file.Close() }()
	if submission.Source, err = io.ReadAll(io.LimitReader(file, judge.MaxSourceSize+1)); err != nil {
		return submission, err
	}
	submission.Encoding = c.local.encoding
	if _, guessed, err := submission.Code(); err != nil {
		return submission, fmt.Errorf("%s: %w", name, err)
	} else if guessed != "" {
		printWarnings(cmd, []string{fmt.Sprintf("%s: not UTF-8, and read as %s by a guess: if that is wrong, give --encoding", name, guessed)})
	}
	submission.Language, err = c.local.chooseLanguage(c.language, name)
	return submission, err
}

func (c *judgeCommand) progress(cmd *cobra.Command) judge.Progress {
	if c.asJSON {
		return nil
	}
	return func(test judge.TestResult) {
		cmd.Printf("%-24s %-3s %6d ms %8d KiB\n", printable(test.Name), test.Verdict, test.CPUMillis, test.MemoryKiB)
		printParagraphs(cmd, "    ", test.Detail, test.Diagnostic)
	}
}

func (c *judgeCommand) print(cmd *cobra.Command, problem *problems.Problem, result judge.Result) error {
	if c.asJSON {
		return printJSON(cmd, result)
	}
	printParagraphs(cmd, "", result.CompileOutput, result.Hint)
	for _, group := range result.Groups {
		cmd.Printf("%s: score %g\n", printable(group.Name), group.Score)
	}
	passed := 0
	for _, test := range result.Tests {
		if test.Verdict == judge.Accepted {
			passed++
		}
	}
	cmd.Printf("%s: %d of %d tests passed, score %g\n", result.Verdict, passed, len(problem.Tests), result.Score)
	return nil
}
