// Package sandbox runs one command under limits.
//
// A Sandbox is opened once per process, and finds out what the machine allows. A Box is a set of namespaces (user,
// mount, pid, network, IPC, UTS) with a read-only root, whose process 1 is an agent (see package agent). A box serves
// one program for as many runs as it has tests, and is never shared between programs. For each run the host passes
// three descriptors to the agent, watches the clock and the meter, and gets a reply once every process is gone.
//
// An error is always the sandbox's fault. Whatever the program does wrong is in the Result.
package sandbox

import (
	"io"
	"os"
	"syscall"
	"time"
)

// Folders in every box.
const (
	// WorkDir is writable, and where commands start.
	WorkDir = "/box"
	// TempDir is writable too.
	TempDir = "/tmp"
	// ProgramDir shows Spec.Program, read-only.
	ProgramDir = "/program"
)

// Size is a number of bytes.
type Size int64

const (
	KiB Size = 1 << 10
	MiB Size = 1 << 20
	GiB Size = 1 << 30
)

type Config struct {
	// ScratchParent is the folder in which the sandbox keeps a scratch folder.
	ScratchParent string
	// Hide lists host paths that no box may see, even below a mount.
	Hide []string
	// NoCgroup does without cgroups even where they can be had.
	NoCgroup bool
}

// Mode tells how strong a Sandbox is.
type Mode struct {
	// Cgroup is the cgroup version in use, or 0 for none.
	Cgroup int
	// WhyNoCgroup is the cause when Cgroup is 0.
	WhyNoCgroup string
	// OwnUID is set when each box has a host uid of its own.
	OwnUID bool
	// MaxStack is set where an inherited limit keeps stacks from growing to any memory limit.
	MaxStack Size
}

// UnavailableError says why this machine cannot run a sandbox.
type UnavailableError struct{ Cause, Fix string }

func (e *UnavailableError) Error() string {
	return "no sandbox is possible, so no code is run: " + e.Cause + ". Fix: " + e.Fix
}

// Spec describes a Box.
type Spec struct {
	// Mounts are shown read-only, in addition to the system's programs and libraries.
	Mounts []Mount
	// Program is a host folder whose entries appear, read-only, in WorkDir.
	Program string
	Memory  Size
	// Disk bounds each writable folder. What is written there also counts as memory.
	Disk Size
	Room Room
	// Tasks bounds processes and threads together.
	Tasks int
}

// Room is space beyond Disk, for files that do not count as memory.
type Room struct {
	// Input is for files that are put in before a run, and Output for those that the run writes.
	Input, Output Size
}

// Mount shows the host path Source at Target.
type Mount struct{ Source, Target string }

// Command is one run.
type Command struct {
	// Args[0] is an absolute path, or relative to WorkDir.
	Args []string
	Env  []string
	// Stdin is copied before the run, so that the program holds no descriptor of a host file.
	Stdin          io.Reader
	Stdout, Stderr Output
	// Dialogue, if set, takes the place of Stdin and Stdout.
	Dialogue *Dialogue
	CPU      time.Duration
	// Wall ends a program that waits. One that is ready to run, on a busy machine, gets up to five times as long.
	Wall time.Duration
	// Pause, if set, lets the program be stopped for a while. It is not for a run whose time is measured.
	Pause *Pause
}

// Pause stops a program whenever it is Due, until Wait returns. That time does not count toward its limits.
type Pause struct {
	Due  func() bool
	Wait func()
}

// Output receives a stream, and ends the run when the stream is longer than Limit. A nil Writer discards.
type Output struct {
	Writer io.Writer
	Limit  Size
}

// Dialogue holds the ends of two pipes, from Pipe. They stay the caller's to close.
type Dialogue struct {
	In, Out *os.File
	// HandOver closes Out once the program has it, so that the program can end the stream before it ends itself.
	HandOver bool
}

// Limit names what a run exceeded.
type Limit int

const (
	WithinLimits Limit = iota
	CPULimit
	WallLimit
	MemoryLimit
	StdoutLimit
	StderrLimit
)

// Result tells how a run ended.
type Result struct {
	Exceeded Limit
	// Signal is what killed the program, or 0 if it exited with ExitStatus.
	Signal     syscall.Signal
	ExitStatus int
	// AllocationRefused is set when the program asked for more memory at once than the machine has.
	AllocationRefused bool
	CPU, Wall         time.Duration
	Memory            Size
}

func (r Result) Succeeded() bool {
	return r.Exceeded == WithinLimits && r.Signal == 0 && r.ExitStatus == 0
}

// StartError means that the command could not be executed. The box is still usable.
type StartError struct {
	Path  string
	Errno syscall.Errno
}

func (e *StartError) Error() string { return "cannot start " + e.Path + ": " + e.Errno.Error() }
