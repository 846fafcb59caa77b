package judge

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/clip"
	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

const (
	generatorTime = 10 * time.Second
	// maxTestFile bounds what a generator or a reference prints.
	maxTestFile = 256 * sandbox.MiB
	// quotedOutput is how much of a failed program's output its error shows.
	quotedOutput = 1 << 10
)

// toolRunner runs a validator, a generator or a reference, whether it is uploaded or built in.
type toolRunner interface {
	// validate returns why the input is refused, or nothing.
	validate(ctx context.Context, test testCase) (reason message.Message, err error)
	generate(ctx context.Context, row problems.PlanRow, index int, input io.Writer) error
	answer(ctx context.Context, test testCase, answer io.Writer) error
}

// builtinRunner runs Go code outside the sandbox. Its longer work waits for a core, as a program would.
type builtinRunner struct {
	tools   *problems.Tools
	machine *toolchain.Machine
}

func (r builtinRunner) validate(_ context.Context, test testCase) (reason message.Message, err error) {
	err = fileio.Read(test.input, func(input io.Reader) (err error) {
		reason, err = r.tools.ValidateMessage(input)
		return err
	})
	return reason, err
}

func (r builtinRunner) generate(ctx context.Context, row problems.PlanRow, index int, input io.Writer) error {
	var made string
	err := toolchain.Yielding(ctx, func(ctx context.Context) error {
		return r.machine.OnCore(ctx, func(context.Context) (err error) {
			made, err = r.tools.Generate(ctx, row, index)
			return err
		})
	})
	if err == nil {
		_, err = io.WriteString(input, made)
	}
	return err
}

func (r builtinRunner) answer(ctx context.Context, test testCase, answer io.Writer) error {
	return fileio.Read(test.input, func(input io.Reader) error {
		return r.machine.OnCore(ctx, func(context.Context) error {
			solved, err := r.tools.Answer(input)
			if err == nil {
				_, err = io.WriteString(answer, solved)
			}
			return err
		})
	})
}

func (r *ownRunner) generate(ctx context.Context, row problems.PlanRow, index int, input io.Writer) error {
	// The seed has 31 bits, so that it fits the int of every language.
	sum := sha256.Sum256(fmt.Appendf(nil, "umpire generator %d %d", row.Seed, index))
	seed := strconv.Itoa(int(binary.BigEndian.Uint32(sum[:]) >> 1))
	spec := r.describeGenerating(append(slices.Clone(row.Args), seed))
	spec.CPU, spec.Wall = generatorTime, generatorTime
	return r.produce(ctx, "generator", spec, input)
}

func (r *ownRunner) answer(ctx context.Context, test testCase, answer io.Writer) error {
	spec := r.describe(test.Args...)
	spec.stdin = test.input
	// A reference may use the problem's files or the streams, so that it still works when a problem is given files.
	if name := r.problem.InputFile; name != "" {
		spec.filesIn = []fileIn{{name, test.input}}
	}
	if r.problem.OutputFile == "" {
		return r.produce(ctx, "reference", spec, answer)
	}
	printed := &spool{folder: r.scratch}
	defer func() { _ = printed.reset() }()
	if err := r.produce(ctx, "reference", spec, printed); err != nil {
		return err
	}
	size, found, err := toolchain.SizeOf(r.Box, r.problem.OutputFile)
	switch {
	case err != nil:
	case size > maxTestFile:
		err = programFailure("reference", toolchain.Exit{Result: sandbox.Result{Exceeded: sandbox.StdoutLimit}}.Ending(r.program.Path), "")
	case found:
		_, err = toolchain.Take(r.Box, r.problem.OutputFile, fileio.CopyTo(answer))
	case len(printed.start)+int(printed.restSize) == 0:
		err = programFailure("reference", message.New("task.no_file", "%s did not create the file %s", r.program.Path, r.problem.OutputFile), "")
	default:
		_, err = io.Copy(answer, printed.reader())
	}
	return err
}

// produce runs a program that prints a test's file.
func (r *ownRunner) produce(ctx context.Context, role string, spec runSpec, file io.Writer) error {
	if err := r.Reset(); err != nil {
		return err
	}
	start := &head{size: quotedOutput}
	spec.Stdout = sandbox.Output{Writer: io.MultiWriter(start, file), Limit: maxTestFile}
	exit, err := spec.run(ctx, r.Runner)
	if err != nil || exit.Succeeded() && !exit.ThreadFailed {
		return err
	}
	ending := exit.Ending(r.program.Path)
	var limit string
	switch exit.Exceeded {
	case sandbox.CPULimit, sandbox.WallLimit:
		limit = spec.CPU.String()
	case sandbox.StdoutLimit:
		limit = fmt.Sprintf("%d MiB", maxTestFile/sandbox.MiB)
	}
	if limit != "" {
		ending = message.New("task.limit", "%v (the limit is %s)", ending, limit)
	}
	if len(spec.Args) > 0 {
		ending = message.New("task.arguments", "%v, given the arguments %s", ending, strings.Join(spec.Args, " "))
	}
	exit.Stderr = strings.TrimSpace(exit.Stderr)
	if printed := start.String(); printed != "" {
		exit.Stderr = strings.TrimSpace(exit.Stderr + "\nIts output starts:\n" + printed)
	}
	return programFailure(role, ending, exit.Stderr)
}

// head keeps the start of what is written to it.
type head struct {
	size int
	kept []byte
}

func (h *head) Write(data []byte) (int, error) {
	h.kept = append(h.kept, data[:min(len(data), h.size-len(h.kept))]...)
	return len(data), nil
}

func (h *head) String() string { return clip.Start(string(h.kept), h.size) }
