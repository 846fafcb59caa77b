package judge

import (
	"cmp"
	"context"
	"errors"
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

// ownRunner runs one of a problem's own programs in its box.
type ownRunner struct {
	*toolchain.Runner
	program problems.Program
	// convention applies to a checker.
	convention convention.Convention
	testlib    testlibOptions
	time       time.Duration
	release    func()
}

func (j *Judge) openOwn(ctx context.Context, problem *problems.Problem, own problems.Program, mounts ...sandbox.Mount) (*ownRunner, error) {
	program, release, err := j.compileOwn(ctx, problem, own)
	if err != nil {
		return nil, err
	}
	return newOwnRunner(problem, own, program, release, mounts...)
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
		Runner: runner, program: own, convention: follows, testlib: testlib,
		time: cmp.Or(problem.Limits.ValidationTime, time.Minute), release: release,
	}, nil
}

// command has the limits set, and discards stdout.
func (r *ownRunner) command(args ...string) sandbox.Command {
	return sandbox.Command{Args: args, Stdout: sandbox.Output{Limit: maxOwnOutput}, CPU: r.time, Wall: r.time}
}

func (r *ownRunner) close() error {
	defer r.release()
	return r.Close()
}

// failure says how the program went wrong, for organizers.
func (r *ownRunner) failure(outcome toolchain.Outcome, expected string) error {
	message := r.program.Path + " " + outcome.Ending() + expected
	if outcome.Stderr != "" {
		message += "\n" + outcome.Stderr
	}
	return errors.New(message)
}
