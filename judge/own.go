package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/umpire-judge/umpire/internal/convention"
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
}

// compileOwn names the program's role in its errors. A compile error is no verdict here.
func (j *Judge) compileOwn(ctx context.Context, problem *problems.Problem, role string, own problems.Program) (program *toolchain.Program, release func(), err error) {
	source, err := j.readProgram(problem, own)
	if err == nil {
		mendTestlib(source.source.Files)
		program, release, err = j.compiled.compile(ctx, source)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the %s %w", role, buildFailure(own, err))
	}
	return program, release, nil
}

func buildFailure(program problems.Program, err error) error {
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return fmt.Errorf("%s does not compile:\n%s", program.Path, failure.Log)
	}
	return fmt.Errorf("%s: %w", program.Path, err)
}

func (j *Judge) checkCompiles(ctx context.Context, problem *problems.Problem, role string, programs []problems.Program) (faults error) {
	for _, program := range programs {
		_, release, err := j.compileOwn(ctx, problem, role, program)
		if faults = errors.Join(faults, err); err == nil {
			release()
		}
	}
	return faults
}

func (j *Judge) openOwn(ctx context.Context, problem *problems.Problem, role string, own problems.Program, mounts ...sandbox.Mount) (*ownRunner, error) {
	program, release, err := j.compileOwn(ctx, problem, role, own)
	if err != nil {
		return nil, err
	}
	runner, err := newOwnRunner(problem, own, program, release, mounts...)
	if err != nil {
		return nil, fmt.Errorf("the %s %w", role, err)
	}
	return runner, nil
}

// openSolution runs a solution as a reference, under the limits of the problem's own programs.
func (j *Judge) openSolution(ctx context.Context, problem *problems.Problem, solution problems.Solution) (*ownRunner, error) {
	source, err := j.readSolution(problem, solution)
	if err == nil {
		err = include(&source.source, problem, source.toolchain.Spec)
	}
	if err != nil {
		return nil, buildFailure(solution.Program, err)
	}
	program, release, err := j.compiled.compile(ctx, source)
	if err != nil {
		return nil, buildFailure(solution.Program, err)
	}
	return newOwnRunner(problem, solution.Program, program, release)
}

func newOwnRunner(problem *problems.Problem, own problems.Program, program *toolchain.Program, release func(), mounts ...sandbox.Mount) (*ownRunner, error) {
	follows, unknown := convention.Of(own)
	testlib, unread := testlibOptionsOf(problem, own)
	if err := errors.Join(unknown, unread); err != nil {
		release()
		return nil, err
	}
	runner, err := program.Open(sandbox.Size(cmp.Or(problem.Limits.ValidationMemoryMiB, 2048))*sandbox.MiB, mounts...)
	if err != nil {
		release()
		return nil, err
	}
	return &ownRunner{
		Runner: runner, problem: problem, program: own, convention: follows, testlib: testlib,
		time: cmp.Or(problem.Limits.ValidationTime, time.Minute), release: release,
	}, nil
}

// describe returns a run that has the limits set, and discards stdout.
func (r *ownRunner) describe(args ...string) runSpec {
	return runSpec{Command: sandbox.Command{Args: args, Stdout: sandbox.Output{Limit: maxOwnOutput}, CPU: r.time, Wall: r.time}}
}

func (r *ownRunner) close() error {
	defer r.release()
	return r.Close()
}

// failure says how the program went wrong, for organizers.
func (r *ownRunner) failure(exit toolchain.Exit, expected string) error {
	message := r.program.Path + " " + exit.Ending() + expected
	if exit.Stderr != "" {
		message += "\n" + exit.Stderr
	}
	return errors.New(message)
}
