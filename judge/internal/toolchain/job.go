package toolchain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// jobLimits bound a compiler.
type jobLimits struct {
	cpu          time.Duration
	memory, disk sandbox.Size
}

var (
	compileLimits = jobLimits{cpu: 30 * time.Second, memory: sandbox.GiB, disk: 256 * sandbox.MiB}
	cacheLimits   = jobLimits{cpu: 5 * time.Minute, memory: 2 * sandbox.GiB, disk: 512 * sandbox.MiB}
)

const (
	// A compiler is stopped after maxCompilerOutput, and keptCompilerOutput of it is shown.
	maxCompilerOutput  = 16 * sandbox.MiB
	keptCompilerOutput = 64 << 10
	maxTasks           = 128
)

// CompileError means that the source is at fault.
type CompileError struct{ Log string }

func (e *CompileError) Error() string { return "it does not compile: " + firstLines(e.Log, 5) }

// A job is a box in which a toolchain's commands run.
type job struct {
	compiler *compiler
	limits   jobLimits
	box      *sandbox.Box
	log      *excerpt
	// extracted counts the bytes that have left the box.
	extracted int64
}

func (c *compiler) inBox(limits jobLimits, mounts []sandbox.Mount, work func(*job) error) error {
	box, err := c.machine.Sandbox.NewBox(sandbox.Spec{
		Mounts: slices.Concat(c.installation.mounts, mounts), Memory: limits.memory, Disk: limits.disk, Tasks: maxTasks,
	})
	if err != nil {
		return err
	}
	err = work(&job{compiler: c, limits: limits, box: box, log: &excerpt{headSize: keptCompilerOutput}})
	return errors.Join(err, box.Close())
}

// run returns a *CompileError if the command fails.
func (j *job) run(ctx context.Context, line language.Command) error {
	command := j.compiler.installation.command(line, j.compiler.spec.Env)
	command.CPU, command.Wall = j.limits.cpu, j.limits.cpu
	command.Stdout = sandbox.Output{Writer: j.log, Limit: maxCompilerOutput}
	command.Stderr = command.Stdout
	result, err := j.compiler.machine.compile(ctx, j.box, command)
	if err != nil || result.Succeeded() {
		return err
	}
	log := j.log.String()
	if result.Exceeded != sandbox.WithinLimits || result.Signal != 0 || log == "" {
		log += fmt.Sprintf("\n%s. Its limits are %v, %d MiB of memory, %d MiB of files and %d MiB of messages.\n",
			Exit{Result: result}.Ending("The compiler"), j.limits.cpu, j.limits.memory/sandbox.MiB, j.limits.disk/sandbox.MiB, maxCompilerOutput/sandbox.MiB)
	}
	return &CompileError{Log: log}
}
