package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/internal/tools"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
	"github.com/umpire-judge/umpire/judge/internal/toolchain"
	"github.com/umpire-judge/umpire/problems"
)

// The exit statuses of the package format's validators.
const (
	statusAccept = 42
	statusReject = 43
)

// maxOwnOutput bounds what a checker or a validator prints.
const maxOwnOutput = 8 * sandbox.MiB

// ownRunner runs one of a problem's own programs (a checker, validator, generator or reference) in its box.
type ownRunner struct {
	*toolchain.Runner
	problem *problems.Problem
	program problems.Program
	// convention applies to a checker.
	convention convention.Convention
	testlib    testlibOptions
	time       time.Duration
	release    func()
	// crashed is set if a validator's last run passed a limit, threw an ownFault, or got a signal other than that of a
	// failed assertion.
	crashed bool
	// scratch is a folder on the host.
	scratch string
	// script is set for a Checktestdata validator, which has no Runner.
	script *scriptRunner
}

// compileOwn names the program's role in its errors. A compile error is no verdict here.
func (j *Judge) compileOwn(ctx context.Context, problem *problems.Problem, role string, own tools.Tool) (program *toolchain.Program, release func(), err error) {
	source, err := j.readOwn(problem, own)
	if err == nil {
		program, release, err = j.compileAndKeep(ctx, source)
	}
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		err = programFailure(role, tools.DoesNotCompile(own.Program.Path, failure.Log), "")
	} else if err != nil {
		err = programFailure(role, message.Errorf("task.named", "%s: %w", own.Program.Path, err), "")
	}
	return program, release, err
}

func (j *Judge) readOwn(problem *problems.Problem, own tools.Tool) (source buildable, err error) {
	if own.Solution == nil {
		source, err = j.readProgram(problem, own.Program)
		mendTestlib(source.source.Files)
	} else if source, err = j.readSolution(problem, *own.Solution); err == nil {
		err = include(&source.source, problem, source.toolchain.Spec)
	}
	return source, err
}

func (j *Judge) checkCompiles(ctx context.Context, problem *problems.Problem, role string, programs []problems.Program) (faults error) {
	for _, program := range programs {
		if isScript(role, program) {
			_, err := j.openScript(problem, program)
			faults = errors.Join(faults, err)
			continue
		}
		_, release, err := j.compileOwn(ctx, problem, role, tools.Tool{Program: program})
		if faults = errors.Join(faults, err); err == nil {
			release()
		}
	}
	return faults
}

func (j *Judge) openOwn(ctx context.Context, problem *problems.Problem, role string, own tools.Tool, mounts ...sandbox.Mount) (*ownRunner, error) {
	if isScript(role, own.Program) {
		script, err := j.openScript(problem, own.Program)
		if err != nil {
			return nil, err
		}
		return &ownRunner{problem: problem, program: own.Program, script: script}, nil
	}
	program, release, err := j.compileOwn(ctx, problem, role, own)
	if err != nil {
		return nil, err
	}
	r := &ownRunner{problem: problem, program: own.Program, time: cmp.Or(problem.Limits.ValidationTime, time.Minute), release: release}
	r.scratch = j.machine.Sandbox.Scratch()
	if r.convention, err = convention.Of(own.Program); err == nil {
		r.testlib, err = testlibOptionsOf(problem, own.Program)
	}
	var room sandbox.Room
	if err == nil && role == "reference" {
		room, err = roomForFiles(problem, maxTestFile)
	}
	if err == nil {
		r.Runner, err = program.Open(sandbox.Size(cmp.Or(problem.Limits.ValidationMemoryMiB, 2048))*sandbox.MiB, room, mounts...)
	}
	if err != nil {
		release()
		return nil, fmt.Errorf("%w %w", tools.Roles[role], err)
	}
	return r, nil
}

// describe returns a run that has the limits set, and discards stdout.
func (r *ownRunner) describe(args ...string) runSpec {
	return runSpec{Command: sandbox.Command{Args: args, Stdout: sandbox.Output{Limit: maxOwnOutput}, CPU: r.time, Wall: r.time}}
}

func (r *ownRunner) close() error {
	if r.script != nil {
		return nil
	}
	defer r.release()
	return r.Close()
}

// programFailure says how a program went wrong, for organizers.
func programFailure(role string, ending error, stderr string) error {
	if stderr != "" {
		stderr = "\n" + stderr
	}
	return fmt.Errorf("%w %w%s", tools.Roles[role], ending, stderr)
}

func (r *ownRunner) checkerFailure(exit toolchain.Exit, expected string) error {
	return programFailure("checker", fmt.Errorf("%w%s", exit.Ending(r.program.Path), expected), exit.Stderr)
}
