package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// MaxStderr is how much a program may write to stderr in one run.
const MaxStderr = 64 * sandbox.MiB

// keptStderr is how much is kept of stderr's start, and of its end.
const keptStderr = 4 << 10

// Program is compiled, and lies on disk until Close.
type Program struct {
	// Log holds the compiler's warnings.
	Log string
	// Size is the bytes that its files take.
	Size     int64
	compiler *compiler
	folder   string
	values   language.Values
}

func (p *Program) Close() error { return os.RemoveAll(p.folder) }

// Runner runs one program, one run at a time.
type Runner struct {
	*sandbox.Box
	program *Program
	memory  sandbox.Size
	command sandbox.Command
}

// Open starts a box for the program.
func (p *Program) Open(memory sandbox.Size, room sandbox.Room, mounts ...sandbox.Mount) (*Runner, error) {
	c := p.compiler
	cache, cached := c.cacheForRuns()
	box, err := c.machine.Sandbox.NewBox(sandbox.Spec{
		Mounts: slices.Concat(c.installation.mounts, cache, mounts), Program: p.folder, Memory: memory, Disk: memory / 4, Room: room, Tasks: maxTasks,
	})
	if err != nil {
		return nil, err
	}
	values := p.values
	values.MemoryMiB, values.Cached = int(memory/sandbox.MiB), cached
	return &Runner{Box: box, program: p, memory: memory, command: c.installation.command(c.spec.Run.Fill(values), c.spec.Env)}, nil
}

// Run waits for a core, and runs the program with command.Args as its arguments.
func (r *Runner) Run(ctx context.Context, command sandbox.Command) (Exit, error) {
	stderr := &excerpt{headSize: keptStderr, tailSize: keptStderr}
	command.Args, command.Env = slices.Concat(r.command.Args, command.Args), r.command.Env
	command.Stderr = sandbox.Output{Writer: stderr, Limit: MaxStderr}
	result, err := r.program.compiler.machine.run(ctx, r.Box, command)
	exit := Exit{Result: result, Stderr: stderr.String()}
	if err == nil && exit.Exceeded == sandbox.WithinLimits && !exit.Succeeded() && r.lackedMemory(exit) {
		exit.Exceeded = sandbox.MemoryLimit
	}
	exit.ThreadFailed = exit.Succeeded() && r.program.compiler.spec.ThreadFailure.Matches(exit.Stderr)
	exit.ThreadLackedMemory = exit.ThreadFailed && r.lackedMemory(exit)
	return exit, err
}

// lackedMemory knows the crashes that come from wanting too much memory without ever touching it.
func (r *Runner) lackedMemory(exit Exit) bool {
	if exit.AllocationRefused || r.program.compiler.spec.OutOfMemory.Matches(exit.Stderr) {
		return true
	}
	executable, compiled := strings.CutPrefix(r.command.Args[0], "./")
	return compiled && exit.Signal == syscall.SIGSEGV && isTooLargeToLoad(filepath.Join(r.program.folder, executable), r.memory)
}
