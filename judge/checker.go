package judge

import (
	"bytes"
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

// checker runs a problem's checking programs. They share a host folder with the current test's files.
type checker struct {
	problem *problems.Problem
	folder  string
	runners []*ownRunner
	// code is empty where no program wrote the output, as in the probe.
	code []byte
}

func (j *Judge) openChecker(ctx context.Context, problem *problems.Problem) (*checker, error) {
	if len(problem.Checker.Programs) == 0 {
		return nil, errors.New("the problem's checker has no program")
	}
	folder, err := os.MkdirTemp(j.machine.Sandbox.Scratch(), "checker")
	if err != nil {
		return nil, err
	}
	c := &checker{problem: problem, folder: folder}
	if err := os.Chmod(folder, 0o755); err != nil {
		return nil, errors.Join(err, c.close())
	}
	for _, program := range problem.Checker.Programs {
		runner, err := j.openOwn(ctx, problem, program, sandbox.Mount{Source: folder, Target: dataMount})
		if err != nil {
			return nil, errors.Join(err, c.close())
		}
		c.runners = append(c.runners, runner)
	}
	if first := c.runners[0]; talks(problem) && !first.convention.Talks() {
		fault := fmt.Errorf("%s follows the %s convention, which has no interactive or multi-pass problems", first.program.Path, first.convention.ID)
		return nil, errors.Join(fault, c.close())
	}
	return c, nil
}

func (c *checker) close() (err error) {
	for _, runner := range c.runners {
		err = errors.Join(err, runner.close())
	}
	return errors.Join(err, os.RemoveAll(c.folder))
}

// begin gives the checker a test, and an empty feedback folder that lasts for all passes.
func (c *checker) begin(test problems.Test) error {
	for _, runner := range c.runners {
		if err := errors.Join(runner.Reset(), toolchain.Put(runner.Box, feedbackFolder, nil)); err != nil {
			return err
		}
	}
	return errors.Join(c.shareText(inputFile, test.Input), c.shareText(answerFile, test.Answer))
}

func (c *checker) shareText(name, file string) error {
	content, err := c.problem.OpenText(file)
	if err != nil {
		return err
	}
	return errors.Join(c.share(name)(content), content.Close())
}

func (c *checker) share(name string) func(io.Reader) error {
	return func(content io.Reader) error { return toolchain.WriteShared(filepath.Join(c.folder, name), content) }
}

// openInput reads the input of the current pass.
func (c *checker) openInput() (io.ReadCloser, error) {
	return os.Open(filepath.Join(c.folder, inputFile))
}

// checkerCommand has the arguments of the program's convention.
func checkerCommand(runner *ownRunner, test problems.Test, output string) sandbox.Command {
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
	return runner.command(args...)
}

// check asks each of the programs about an output, until one rejects it.
func (c *checker) check(ctx context.Context, runners []*ownRunner, test problems.Test, output *spool) (said feedback, err error) {
	for _, runner := range runners {
		latest, err := c.ask(ctx, runner, test, output)
		if said = said.followedBy(latest); err != nil || !said.accepted {
			return said, err
		}
	}
	return said, nil
}

func (c *checker) ask(ctx context.Context, runner *ownRunner, test problems.Test, output *spool) (feedback, error) {
	command := checkerCommand(runner, test, path.Join(dataMount, outputFile))
	if runner.convention.Reply == convention.TestlibStatus {
		command.Args = append(command.Args, runner.testlib.checkerArgs(test)...)
	}
	if slices.Contains(runner.convention.Args, convention.Output) {
		if err := c.share(outputFile)(output.reader()); err != nil {
			return feedback{}, err
		}
	}
	for _, file := range runner.convention.Files {
		put := func(content io.Reader) error { return toolchain.Put(runner.Box, file.Name, content) }
		if err := c.read(file.Holds, output, put); err != nil {
			return feedback{}, err
		}
	}
	var printed strings.Builder
	if runner.convention.Reply == convention.PrintedScore {
		command.Stdout.Writer = &printed
	}
	var outcome toolchain.Outcome
	err := c.read(runner.convention.Stdin, output, func(stdin io.Reader) (err error) {
		command.Stdin = stdin
		outcome, err = runner.Run(ctx, command)
		return err
	})
	if err != nil {
		return feedback{}, err
	}
	return c.readFeedback(runner, test, outcome, printed.String())
}

// read passes the input, the answer, the output or the code to use, and nil for any other value.
func (c *checker) read(value convention.Value, output *spool, use func(io.Reader) error) error {
	name := inputFile
	switch value {
	case convention.Input:
	case convention.Answer:
		name = answerFile
	case convention.Output:
		return use(output.reader())
	case convention.Code:
		return use(bytes.NewReader(c.code))
	default:
		return use(nil)
	}
	file, err := os.Open(filepath.Join(c.folder, name))
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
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
