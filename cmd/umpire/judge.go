package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/progress"
	"github.com/umpire-judge/umpire/judge"
)

type judgeCommand struct {
	localCommand
	language string
	function bool
	asJSON   bool
}

func newJudgeCommand() *cobra.Command {
	var c judgeCommand
	c.define("judge PROBLEM FILE", "Judge a source file on a problem's tests", 2, c.run)
	c.addFlags()
	return c.Command
}

func (c *judgeCommand) addFlags() {
	c.Flags().StringVar(&c.language, "lang", "", "the language's id (default: by the file's extension)")
	c.Flags().BoolVar(&c.function, "function", false, "the file holds only the problem's function, not a whole program")
	c.Flags().BoolVar(&c.asJSON, "json", false, "print the result as JSON")
}

func (c *judgeCommand) run(args []string) error {
	submission, err := c.readSubmission(args[1])
	if err != nil {
		return err
	}
	var result judge.Result
	err = c.withJudge(func(j *judge.Judge) error {
		warnings, err := j.Prepare(c.Context(), c.problem)
		if err != nil {
			return err
		}
		printWarnings(c.Command, warnings)
		ctx, end := progress.Begin(c.Context(), "judging", int64(len(c.problem.Tests)))
		defer end()
		result, err = j.Run(ctx, c.problem, submission, c.progress())
		return err
	})
	if err != nil && c.Context().Err() == nil {
		result = judge.Result{Verdict: judge.JudgeError, Tests: []judge.TestResult{}}
		return errors.Join(err, c.print(result))
	}
	if err == nil {
		err = c.print(result)
	}
	if err == nil && result.Verdict != judge.Accepted {
		return errRejected
	}
	return err
}

func (c *judgeCommand) readSubmission(name string) (submission judge.Submission, err error) {
	submission = judge.Submission{Encoding: c.encoding, Function: c.function}
	open := func() (io.ReadCloser, error) { return os.Open(name) }
	if submission.Source, err = fileio.Head(open, judge.MaxSourceSize+1); err != nil {
		return submission, err
	}
	if _, guessed, err := submission.Code(); err != nil {
		return submission, fmt.Errorf("%s: %w", name, err)
	} else if guessed != "" {
		printWarnings(c.Command, []string{fmt.Sprintf("%s: not UTF-8, and read as %s by a guess: if that is wrong, give --encoding", name, guessed)})
	}
	languages, err := judge.LoadLanguages(c.languageFile)
	if err != nil {
		return submission, err
	}
	language, err := chooseLanguage(languages, c.language, name)
	if _, offered := language.Driver(c.problem); err == nil && c.function && !offered {
		err = fmt.Errorf("%s takes no function-style submissions in %s: leave out --function", c.problem.ID, language.ID)
	}
	submission.Language = language.ID
	return submission, err
}

// chooseLanguage checks the id that was given, or else finds one by the file's name.
func chooseLanguage(languages []judge.Language, id, file string) (judge.Language, error) {
	if language, ok := judge.LanguageOfFile(languages, file); ok && id == "" {
		return language, nil
	}
	var ids []string
	for _, language := range languages {
		if strings.EqualFold(language.ID, id) {
			return language, nil
		}
		ids = append(ids, language.ID)
	}
	if id == "" {
		return judge.Language{}, fmt.Errorf("the extension of %s names no language: give --lang with one of %s", file, strings.Join(ids, ", "))
	}
	return judge.Language{}, fmt.Errorf("unknown language %q: the languages are %s", id, strings.Join(ids, ", "))
}

func (c *judgeCommand) progress() judge.Progress {
	if c.asJSON {
		return nil
	}
	return func(test judge.TestResult) {
		c.Printf("%-24s %-3s %6d ms %8d KiB\n", printable(test.Name), test.Verdict, test.CPUMillis, test.MemoryKiB)
		printParagraphs(c.Command, "    ", test.Detail, test.Diagnostic)
	}
}

func (c *judgeCommand) print(result judge.Result) error {
	if c.asJSON {
		return printJSON(c.Command, result)
	}
	printParagraphs(c.Command, "", result.CompileOutput, result.Hint)
	for _, group := range result.Groups {
		c.Printf("%s: score %g\n", printable(group.Name), group.Score)
	}
	passed := 0
	for _, test := range result.Tests {
		if test.Verdict == judge.Accepted {
			passed++
		}
	}
	c.Printf("%s: %d of %d tests passed, score %g\n", result.Verdict, passed, len(c.problem.Tests), result.Score)
	return nil
}
