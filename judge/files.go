package judge

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// inputRoom is the most that a package can hold. An input file takes only the room that it needs.
const inputRoom = 4 * sandbox.GiB

// onStreams returns the problem as a program sees it that is bound to stdin and stdout: one that talks to an
// interactor, or a function, whose driver does the reading and writing.
func onStreams(problem *problems.Problem, function bool) *problems.Problem {
	if !function && !problem.IsInteractive() || problem.InputFile+problem.OutputFile == "" {
		return problem
	}
	plain := *problem
	plain.InputFile, plain.OutputFile = "", ""
	return &plain
}

// roomForFiles keeps a problem's named files from counting as the program's memory, as stdin and stdout do not.
func roomForFiles(problem *problems.Problem, outputLimit sandbox.Size) (room sandbox.Room, err error) {
	for _, name := range []string{problem.InputFile, problem.OutputFile} {
		if name != "" && !fileio.IsPlainName(name) {
			return room, fmt.Errorf("%q cannot be the name of an input or output file", name)
		}
	}
	if problem.InputFile != "" {
		room.Input = inputRoom
	}
	if problem.OutputFile != "" {
		room.Output = outputLimit
	}
	return room, nil
}

// useNamedFiles moves a run's input and output from the streams to the files that the problem names. What the program
// prints is then dropped.
func (s *runSpec) useNamedFiles(problem *problems.Problem) {
	if problem.InputFile != "" {
		s.filesIn, s.stdin = append(s.filesIn, fileIn{problem.InputFile, s.stdin}), nil
	}
	if problem.OutputFile != "" {
		s.outputFile, s.output, s.Stdout.Writer = problem.OutputFile, s.Stdout.Writer, nil
	}
}

// takeOutput reads the output file, and holds it to the limit of stdout.
func (s runSpec) takeOutput(box *sandbox.Box, exit *toolchain.Exit) error {
	size, found, err := toolchain.SizeOf(box, s.outputFile)
	switch exit.LacksOutput = !found; {
	case size > s.Stdout.Limit:
		// The kernel refuses further writes, so this is also why the program crashed or went on for ever.
		exit.Exceeded = sandbox.StdoutLimit
	case found:
		_, err = toolchain.Take(box, s.outputFile, fileio.CopyTo(s.output))
	}
	return err
}

// madeInstead names a file that a run left in place of its output file, if there is one with a similar name.
func (s runSpec) madeInstead(box *sandbox.Box) message.Message {
	made := slices.DeleteFunc(toolchain.PlainFiles(box), func(name string) bool {
		return slices.ContainsFunc(s.filesIn, func(given fileIn) bool { return given.name == name })
	})
	if near := nearestName(s.outputFile, made); near != "" {
		return message.New("output.other_file", "the program created %q, not %q", near, s.outputFile)
	}
	return message.Message{}
}

// nearestName picks the name that shares the most of its start and end with the wanted one, in any case. It must share
// at least the stem or the extension.
func nearestName(wanted string, names []string) (nearest string) {
	want, best := strings.ToLower(wanted), 0
	extension := len(path.Ext(want))
	for _, name := range names {
		got, start, end := strings.ToLower(strings.TrimSpace(name)), 0, 0
		for start < min(len(got), len(want)) && got[start] == want[start] {
			start++
		}
		for end < min(len(got), len(want)) && got[len(got)-1-end] == want[len(want)-1-end] {
			end++
		}
		stem := strings.TrimSuffix(want, path.Ext(want))
		near := got == stem || strings.HasPrefix(got, stem+".") || extension > 0 && end >= extension
		if near && start+end > best {
			nearest, best = name, start+end
		}
	}
	return nearest
}
