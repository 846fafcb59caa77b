package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/compare"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// What a checker finds in its box.
const (
	dataMount      = "/data"
	inputFile      = "input"
	answerFile     = "answer"
	outputFile     = "output"
	feedbackFolder = "feedback"
	nextPassFile   = feedbackFolder + "/nextpass.in"
	// A testlib interactor writes this for the checker that follows it.
	interactorOutput = feedbackFolder + "/output"
	// These are in the feedback folder, for a convention that passes their paths.
	scoreFile   = "score"
	messageFile = "message"
)

// checker decides whether an output is right. It runs the problem's checking programs, or else compares the output with
// the answer.
type checker struct {
	problem *problems.Problem
	// output holds the output to check.
	output *spool
	// runners is empty where outputs are compared. They share folder, which holds the current test's files.
	runners []*ownRunner
	folder  string
	// code is the submission's source. It is empty where no program wrote the output.
	code string
}

func (j *Judge) openChecker(ctx context.Context, problem *problems.Problem) (c *checker, err error) {
	c = &checker{problem: problem, output: &spool{folder: j.machine.Sandbox.Scratch()}}
	if problem.Checker == nil {
		return c, nil
	}
	if len(problem.Checker.Programs) == 0 {
		return nil, errors.New("the problem's checker has no program")
	}
	if c.folder, err = os.MkdirTemp(j.machine.Sandbox.Scratch(), "checker"); err != nil {
		return nil, err
	}
	if err := os.Chmod(c.folder, 0o755); err != nil {
		return nil, errors.Join(err, c.close())
	}
	for _, program := range problem.Checker.Programs {
		runner, err := j.openOwn(ctx, problem, "checker", tools.Tool{Program: program}, sandbox.Mount{Source: c.folder, Target: dataMount})
		if err != nil {
			return nil, errors.Join(err, c.close())
		}
		c.runners = append(c.runners, runner)
	}
	if first := c.runners[0]; tools.CheckerTalks(problem) && !first.convention.Talks() {
		fault := fmt.Errorf("%s follows the %s convention, which has no interactive or multi-pass problems", first.program.Path, first.convention.ID)
		return nil, errors.Join(fault, c.close())
	}
	return c, nil
}

func (c *checker) close() (err error) {
	for _, runner := range c.runners {
		err = errors.Join(err, runner.close())
	}
	return errors.Join(err, c.output.reset(), os.RemoveAll(c.folder))
}

// begin gives the programs a test, and an empty feedback folder that lasts for all passes. It returns the test with an
// input that is always the current pass's.
func (c *checker) begin(test testCase) (testCase, error) {
	if len(c.runners) == 0 {
		return test, nil
	}
	for _, runner := range c.runners {
		if err := errors.Join(runner.Reset(), toolchain.Put(runner.Box, feedbackFolder, nil)); err != nil {
			return test, err
		}
	}
	err := errors.Join(fileio.Read(test.input, c.share(inputFile)), fileio.Read(test.answer, c.share(answerFile)))
	test.input, test.answer = c.shared(inputFile), c.shared(answerFile)
	return test, err
}

func (c *checker) share(name string) func(io.Reader) error {
	return func(content io.Reader) error { return toolchain.WriteShared(filepath.Join(c.folder, name), content) }
}

func (c *checker) shared(name string) fileio.Opener {
	return func() (io.ReadCloser, error) { return os.Open(filepath.Join(c.folder, name)) }
}

// describeCheck returns a run with the arguments of the program's convention. output is a path in its box.
func describeCheck(runner *ownRunner, test problems.Test, output string) runSpec {
	args := runner.convention.Arguments(map[convention.Value]string{
		convention.Input:          path.Join(dataMount, inputFile),
		convention.Answer:         path.Join(dataMount, answerFile),
		convention.Output:         output,
		convention.FeedbackFolder: path.Join(sandbox.WorkDir, feedbackFolder) + "/",
		convention.ScoreFile:      path.Join(sandbox.WorkDir, feedbackFolder, scoreFile),
		convention.MessageFile:    path.Join(sandbox.WorkDir, feedbackFolder, messageFile),
	})
	if runner.convention.Reply == convention.PackageStatus {
		args = append(args, test.CheckerArgs...)
	}
	return runner.describe(args...)
}

// checkFile checks a file as if a program had printed it.
func (c *checker) checkFile(ctx context.Context, test testCase, output fileio.Opener) (said feedback, err error) {
	if err := errors.Join(c.output.reset(), fileio.Read(output, fileio.CopyTo(c.output))); err != nil {
		return said, err
	}
	if test, err = c.begin(test); err != nil {
		return said, err
	}
	return c.check(ctx, test)
}

// check decides about c.output, for a test that begin has returned.
func (c *checker) check(ctx context.Context, test testCase) (said feedback, err error) {
	if len(c.runners) > 0 {
		return c.askEach(ctx, c.runners, test)
	}
	how, err := problems.ParseComparison(test.CheckerArgs)
	if err != nil {
		return said, err
	}
	err = fileio.Read(test.answer, func(answer io.Reader) (err error) {
		said.difference, err = compare.Tokens(c.output.reader(), answer, how)
		return err
	})
	said.forJudges, said.accepted = said.difference.Text, said.difference.Text == ""
	return said, err
}

// askEach asks the programs about the output, until one rejects it.
func (c *checker) askEach(ctx context.Context, runners []*ownRunner, test testCase) (said feedback, err error) {
	for _, runner := range runners {
		latest, err := c.ask(ctx, runner, test)
		if said = said.followedBy(latest); err != nil || !said.accepted {
			return said, err
		}
	}
	return said, nil
}

func (c *checker) ask(ctx context.Context, runner *ownRunner, test testCase) (feedback, error) {
	spec := describeCheck(runner, test.Test, path.Join(dataMount, outputFile))
	if runner.convention.Reply == convention.TestlibStatus {
		spec.Args = append(spec.Args, runner.testlib.checkerArgs(test.Test)...)
	}
	if slices.Contains(runner.convention.Args, convention.Output) {
		if err := c.share(outputFile)(c.output.reader()); err != nil {
			return feedback{}, err
		}
	}
	contents := map[convention.Value]fileio.Opener{
		convention.Input: test.input, convention.Answer: test.answer, convention.Output: c.output.open, convention.Code: fileio.FromString(c.code),
	}
	spec.stdin = contents[runner.convention.Stdin]
	for _, file := range runner.convention.Files {
		spec.filesIn = append(spec.filesIn, fileIn{file.Name, contents[file.Holds]})
	}
	var printed strings.Builder
	if runner.convention.Reply == convention.PrintedScore {
		spec.Stdout.Writer = &printed
	}
	exit, err := spec.run(ctx, runner.Runner)
	if err != nil {
		return feedback{}, err
	}
	return runner.readFeedback(exit, printed.String())
}

// takeNextPass makes the input that the checker left the current one, if it left any.
func (c *checker) takeNextPass() (bool, error) {
	box := c.runners[0].Box
	found, err := toolchain.Take(box, nextPassFile, c.share(inputFile))
	if err != nil || !found {
		return false, err
	}
	files, err := box.Files()
	if err != nil {
		return false, err
	}
	return true, errors.Join(files.Remove(nextPassFile), files.Close())
}
