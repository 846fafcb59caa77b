package judge

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// runSpec describes one run of a program, whether a submission or one of the problem's own.
type runSpec struct {
	// Command has the arguments, the limits, and where stdout goes.
	sandbox.Command
	stdin opener
	// filesIn are put in the working folder before the run, and filesOut are read from there after it.
	filesIn  []fileIn
	filesOut []fileOut
}

type fileIn struct {
	name string
	open opener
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
	return exit, s.takeFiles(runner.Box)
}

func (s runSpec) putFiles(box *sandbox.Box) error {
	for _, file := range s.filesIn {
		if err := read(file.open, func(content io.Reader) error { return toolchain.Put(box, file.name, content) }); err != nil {
			return err
		}
	}
	return nil
}

func (s runSpec) takeFiles(box *sandbox.Box) error {
	for _, file := range s.filesOut {
		if _, err := toolchain.Take(box, file.name, copyTo(file.target)); err != nil {
			return err
		}
	}
	return nil
}

// testCase is a test with the means to read its input and answer as clean text. They need not be among the problem's files.
type testCase struct {
	problems.Test
	input, answer opener
	// savedAnswer is the answer byte for byte.
	savedAnswer opener
}

// storedCase reads a test from the problem's files.
func storedCase(problem *problems.Problem, test problems.Test) testCase {
	return newCase(problem, test, asSaved(problem, test.Input), asSaved(problem, test.Answer))
}

func newCase(problem *problems.Problem, test problems.Test, input, answer opener) testCase {
	return testCase{test, asText(problem, input), asText(problem, answer), answer}
}

// extraFiles lists the files that a test puts beside the program.
func extraFiles(problem *problems.Problem, test problems.Test) (files []fileIn, err error) {
	if test.Extras == "" {
		return nil, nil
	}
	err = fs.WalkDir(problem.Files, test.Extras, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, fileIn{strings.TrimPrefix(name, test.Extras+"/"), asSaved(problem, name)})
		}
		return err
	})
	return files, err
}

// opener reads a file from its start each time that it is called.
type opener = func() (io.ReadCloser, error)

// asSaved opens one of the problem's files byte for byte.
func asSaved(problem *problems.Problem, name string) opener {
	return func() (io.ReadCloser, error) { return problem.Files.Open(name) }
}

// asText turns a file into UTF-8 with plain line ends.
func asText(problem *problems.Problem, open opener) opener {
	return func() (io.ReadCloser, error) { return problem.Encoding.Open(open) }
}

func fromString(content string) opener {
	return func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }
}

func read(open opener, use func(io.Reader) error) error {
	file, err := open()
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}

func copyTo(target io.Writer) func(io.Reader) error {
	return func(content io.Reader) error {
		_, err := io.Copy(target, content)
		return err
	}
}
