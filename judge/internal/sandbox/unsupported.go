//go:build !linux

package sandbox

import (
	"context"
	"os"
	"runtime"
	"syscall"
)

var errNotLinux = &UnavailableError{
	Cause: "the sandbox needs Linux, and this is " + runtime.GOOS,
	Fix:   "run Umpire in WSL 2 on Windows, or in a Linux virtual machine on macOS",
}

// Sandbox cannot be opened on this system.
type Sandbox struct{}

// Box cannot be made on this system.
type Box struct{}

func Open(Config) (*Sandbox, error) { return nil, errNotLinux }

func Pipe() (read, write *os.File, err error) { return nil, nil, errNotLinux }

// IsHungUp has no pipe to look at.
func IsHungUp(*os.File) bool { return true }

// FreeSpace is unknown.
func FreeSpace(string) Size { return 0 }

// IsPrivate is false, so that nothing is kept.
func IsPrivate(string) bool { return false }

func SignalName(signal syscall.Signal) string { return signal.String() }

func (*Sandbox) Mode() Mode                { return Mode{} }
func (*Sandbox) Scratch() string           { return "" }
func (*Sandbox) Close() error              { return errNotLinux }
func (*Sandbox) NewBox(Spec) (*Box, error) { return nil, errNotLinux }

func (*Box) Run(context.Context, Command) (Result, error) { return Result{}, errNotLinux }
func (*Box) Files() (*os.Root, error)                     { return nil, errNotLinux }
func (*Box) UID() int                                     { return 0 }
func (*Box) Reset() error                                 { return errNotLinux }
func (*Box) Close() error                                 { return errNotLinux }

// CanMap is never asked, since no program runs.
func CanMap(uint64) bool { return true }
