package judge

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// runSpec describes one run of a program, whether a submission or one of the problem's own.
type runSpec struct {
	// Command has the arguments, the limits, and where stdout goes.
	sandbox.Command
	stdin fileio.Opener
	// filesIn are put in the working folder before the run, and filesOut are read from there after it.
	filesIn  []fileIn
	filesOut []fileOut
	// outputFile, if set, is a file that the program must create. It goes to output, within the limit of stdout.
	outputFile string
	output     io.Writer
}

type fileIn struct {
	name string
	open fileio.Opener
}

// fileOut counts as empty if the program does not write it.
type fileOut struct {
	name   string
	target io.Writer
}

// run waits for a core, and runs the program as described.
func (s runSpec) run(ctx context.Context, runner *toolchain.Runner) (exit toolchain.Exit, err error) {
	if err := s.putFiles(runner.Box); err != nil {
		return exit, err
	}
	if s.stdin != nil {
		stdin, err := s.stdin()
		if err != nil {
			return exit, err
		}
		defer func() { _ = stdin.Close() }()
		s.Stdin = stdin
	}
	if exit, err = runner.Run(ctx, s.Command); err != nil {
		return exit, err
	}
	if s.outputFile != "" {
		err = s.takeOutput(runner.Box, &exit)
	}
	return exit, errors.Join(err, s.takeFiles(runner.Box))
}

func (s runSpec) putFiles(box *sandbox.Box) error {
	for _, file := range s.filesIn {
		if err := fileio.Read(file.open, func(content io.Reader) error { return toolchain.Put(box, file.name, content) }); err != nil {
			return err
		}
	}
	return nil
}

func (s runSpec) takeFiles(box *sandbox.Box) error {
	for _, file := range s.filesOut {
		if _, err := toolchain.Take(box, file.name, fileio.CopyTo(file.target)); err != nil {
			return err
		}
	}
	return nil
}

// testCase is a test with the means to read its input and answer as clean text. They need not be among the problem's files.
type testCase struct {
	problems.Test
	input, answer fileio.Opener
	// savedAnswer is the answer byte for byte.
	savedAnswer fileio.Opener
}

// storedCase reads a test from the problem's files.
func storedCase(problem *problems.Problem, test problems.Test) testCase {
	return newCase(problem, test, fileio.In(problem.Files, test.Input), fileio.In(problem.Files, test.Answer))
}

func newCase(problem *problems.Problem, test problems.Test, input, answer fileio.Opener) testCase {
	return testCase{test, asText(problem, input), asText(problem, answer), answer}
}

// extraFiles lists the files that a test puts beside the program.
func extraFiles(problem *problems.Problem, test problems.Test) (files []fileIn, err error) {
	if test.Extras == "" {
		return nil, nil
	}
	err = walkFiles(problem.Files, test.Extras, func(_, fullName string) error {
		files = append(files, fileIn{strings.TrimPrefix(fullName, test.Extras+"/"), fileio.In(problem.Files, fullName)})
		return nil
	})
	return files, err
}

// asText turns a file into UTF-8 with plain line ends.
func asText(problem *problems.Problem, open fileio.Opener) fileio.Opener {
	return func() (io.ReadCloser, error) { return problem.Encoding.Open(open) }
}
