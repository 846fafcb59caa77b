package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/umpire-judge/umpire/internal/message"
	"github.com/umpire-judge/umpire/judge/internal/language"
	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

// recheckAfter is how long a failed check stands. A full disk must not cost a language until the next start.
const recheckAfter = 30 * time.Second

// Toolchain is a language on this machine.
type Toolchain struct {
	Spec    *language.Spec
	machine *Machine

	mutex    sync.Mutex
	compiler *compiler // set once the self-test has passed
	// untested is a compiler that has told its version, and whose self-test waits for its first use.
	untested *compiler
	fault    error
	checked  time.Time
	checking chan struct{} // closed when the check under way ends
}

// Status is what is known of a toolchain. With neither Ready nor Fault, it has not been tested yet.
type Status struct {
	Ready   bool
	Fault   error
	Version string
	// Flags is the choice that passed the self-test.
	Flags []string
}

// UnavailableError says why a language cannot be used.
type UnavailableError struct {
	Language string
	Cause    error
	Fix      string
}

func (e *UnavailableError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error's message, and not its Cause.
func (e *UnavailableError) Unwrap() error {
	return message.New("task.unavailable", "%s is not available: %v. Fix: %s", e.Language, e.Cause, e.Fix)
}

// New only looks for the tools on PATH. They are tested at the first Wait.
func New(machine *Machine, spec *language.Spec) *Toolchain {
	t := &Toolchain{Spec: spec, machine: machine}
	if _, err := t.candidates(); err != nil {
		t.fault, t.checked = t.unavailable(err), time.Now()
	}
	return t
}

// Status does not wait.
func (t *Toolchain) Status() Status {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	// A missing language is not offered, so no submission would have it tested again once there is room.
	if unavailable, ok := errors.AsType[*UnavailableError](t.fault); ok && errors.Is(unavailable.Cause, syscall.ENOSPC) {
		t.checkIfDue()
	}
	known := cmp.Or(t.compiler, t.untested)
	if known == nil || t.fault != nil {
		return Status{Fault: t.fault, Flags: t.Spec.FlagChoices[0]}
	}
	return Status{Ready: true, Version: known.version, Flags: known.flags}
}

// answers asks the first copy of the tools for its version. If it replies, the language counts as ready until it is tested.
func (t *Toolchain) answers(ctx context.Context) bool {
	candidates, err := t.candidates()
	if err != nil {
		return false
	}
	found, err := t.find(ctx, candidates[0])
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.untested = found
	return err == nil
}

// Wait returns nil once the toolchain has passed its self-test, and an *UnavailableError if it cannot.
func (t *Toolchain) Wait(ctx context.Context) error {
	t.mutex.Lock()
	t.checkIfDue()
	checking := t.checking
	t.mutex.Unlock()
	if checking != nil {
		select {
		case <-checking:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return t.Status().Fault
}

// Identity changes with the language's entry in the table, its tools, their version and the flags.
func (t *Toolchain) Identity(ctx context.Context) (string, error) {
	if err := t.Wait(ctx); err != nil {
		return "", err
	}
	return fmt.Sprintf("%q", []any{t.Spec.Definition(), t.compiler.version, t.compiler.flags, t.compiler.toolStamps()}), nil
}

// toolStamps changes when a tool is replaced.
func (c *compiler) toolStamps() (stamps string) {
	for _, tool := range c.spec.Tools() {
		if info, err := os.Stat(c.installation.tools[tool]); err == nil {
			stamps += fmt.Sprint(c.installation.tools[tool], info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamps
}

// Retest returns an *UnavailableError if a toolchain that once worked has stopped working.
func (t *Toolchain) Retest(ctx context.Context) error {
	if err := t.Wait(ctx); err != nil {
		return err
	}
	err := t.compiler.selfTest(ctx)
	if t.Spec.SelfTest == "" {
		err = t.compiler.buildNothing(ctx)
	}
	if err == nil || ctx.Err() != nil {
		return nil
	}
	return &UnavailableError{Language: t.Spec.Name, Cause: fmt.Errorf("it has stopped working: %w", err), Fix: "mend the machine, and restart Umpire on it"}
}

// buildNothing tries the compiler of a language that has no self-test. It may well refuse an empty source.
func (c *compiler) buildNothing(ctx context.Context) error {
	program, err := c.build(ctx, Source{Files: map[string][]byte{c.spec.Source: nil}})
	if _, refused := errors.AsType[*CompileError](err); refused {
		return nil
	} else if err != nil {
		return err
	}
	return program.Close()
}

// checkIfDue starts a test in the background. The caller holds the mutex.
func (t *Toolchain) checkIfDue() {
	if t.compiler == nil && t.checking == nil && time.Since(t.checked) > recheckAfter {
		t.checking = make(chan struct{})
		t.machine.background.Go(t.check)
	}
}

func (t *Toolchain) check() {
	working, err := t.findWorking(t.machine.lifetime)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.compiler, t.fault, t.checked = working, t.unavailable(err), time.Now()
	close(t.checking)
	t.checking = nil
}

func (t *Toolchain) unavailable(cause error) error {
	if cause == nil {
		return nil
	}
	install := cmp.Or(t.Spec.Install, "install "+strings.Join(t.Spec.Tools(), " and "))
	return &UnavailableError{Language: t.Spec.Name, Cause: cause, Fix: install}
}

// candidates lists the copies of the first tool, provided that every tool is there.
func (t *Toolchain) candidates() ([]string, error) {
	candidates := []string{""}
	for i, tool := range t.Spec.Tools() {
		found := onPath(tool)
		if len(found) == 0 {
			return nil, fmt.Errorf("%s is not installed, or not on PATH", tool)
		}
		if i == 0 {
			candidates = found
		}
	}
	return candidates, nil
}

// findWorking takes the first copy of the tools that passes the self-test, or reports why the first one did not.
func (t *Toolchain) findWorking(ctx context.Context) (*compiler, error) {
	candidates, firstFault := t.candidates()
	for _, candidate := range candidates {
		working, err := t.try(ctx, candidate)
		if err == nil {
			return working, nil
		}
		firstFault = cmp.Or(firstFault, err)
	}
	return nil, firstFault
}

// find locates a copy of the tools, and asks it for its version.
func (t *Toolchain) find(ctx context.Context, candidate string) (*compiler, error) {
	installed, err := locate(ctx, t.Spec, candidate)
	if err != nil {
		return nil, err
	}
	c := &compiler{machine: t.machine, spec: t.Spec, installation: installed, flags: t.Spec.FlagChoices[0]}
	if len(t.Spec.Version) == 0 {
		return c, nil
	}
	err = c.inBox(compileLimits, nil, func(job *job) error {
		err := job.run(ctx, t.Spec.Version)
		c.version = firstLines(job.log.String(), 1)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("`%s` failed: %w", t.Spec.Version, err)
	}
	return c, nil
}

func (t *Toolchain) try(ctx context.Context, candidate string) (*compiler, error) {
	c, err := t.find(ctx, candidate)
	if err != nil {
		return nil, err
	}
	c.inUse = t.Spec.TestOnUse
	for _, c.flags = range t.Spec.FlagChoices {
		if err = c.selfTest(ctx); err == nil {
			c.inUse = true
			return c, nil
		}
	}
	return nil, fmt.Errorf("the test program failed with %s: %w", candidate, err)
}

func (c *compiler) selfTest(ctx context.Context) (err error) {
	if c.spec.SelfTest == "" {
		return nil
	}
	name := c.spec.FileName(c.spec.SelfTest, c.spec.Source)
	program, err := c.build(ctx, Source{Files: map[string][]byte{name: []byte(c.spec.SelfTest)}})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, program.Close()) }()
	runner, err := program.Open(256*sandbox.MiB, sandbox.Room{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, runner.Close()) }()
	var output strings.Builder
	exit, err := runner.Run(ctx, sandbox.Command{
		Stdin: strings.NewReader("6\n"), Stdout: sandbox.Output{Writer: &output, Limit: sandbox.KiB},
		CPU: 10 * time.Second, Wall: 30 * time.Second,
	})
	if err == nil && (!exit.Succeeded() || strings.TrimSpace(output.String()) != "7") {
		err = fmt.Errorf("given 6, it printed %q instead of 7, %w: %s", output.String(), exit.Ending("and"), firstLines(exit.Stderr, 3))
	}
	return err
}
