package agent

import (
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

func init() {
	if len(os.Args) != 1 || os.Args[0] != Name || os.Getpid() != 1 {
		return
	}
	exit(serve())
}

// exit ends the agent, and with it every process in the box.
func exit(err error) {
	if err != nil {
		_ = send(Reply{Fault: err.Error()}) // the host may be gone
	}
	unix.Exit(0)
}

func serve() error {
	messages := newReceiver()
	var setup Setup
	if _, err := messages.receive(&setup); err != nil {
		return fmt.Errorf("read the set-up: %w", err)
	}
	// Descriptors that leaked into the host, from a shell or an editor, must not reach programs either.
	if err := unix.CloseRange(controlFD, ^uint(0), unix.CLOSE_RANGE_CLOEXEC); err != nil {
		return fmt.Errorf("close inherited descriptors: %w", err)
	}
	if err := forbidUserNamespaces(); err != nil {
		return err
	}
	spawner := &spawner{setup: &setup, messages: messages, lastPID: openLastPID(), folders: &writableFolders{setup: &setup}}
	if err := buildRoot(&setup); err != nil {
		return err
	}
	if err := spawner.folders.mount(); err != nil {
		return err
	}
	if _, shared := setup.Rlimits[unix.RLIMIT_NPROC]; shared {
		reserveThreads()
	}
	if err := setRlimits(setup.Rlimits); err != nil {
		return err
	}
	dropSignalHandlers()
	go func() {
		runtime.LockOSThread()
		exit(spawner.serve())
	}()
	return spawner.obeyKills()
}

// forbidUserNamespaces lowers the limit of the box's own user namespace; the host's is untouched.
func forbidUserNamespaces() error {
	if err := os.WriteFile("/proc/sys/user/max_user_namespaces", []byte("0"), 0); err != nil {
		return fmt.Errorf("forbid nested user namespaces: %w", err)
	}
	return nil
}

// openLastPID gives the means to start each run at the same pid, or -1 on kernels without them.
func openLastPID() int {
	fd, _ := unix.Open("/proc/sys/kernel/ns_last_pid", unix.O_WRONLY|unix.O_CLOEXEC, 0)
	return fd
}

// reserveThreads leaves the Go runtime idle threads: it aborts if a fork bomb has used up RLIMIT_NPROC when it needs one.
func reserveThreads() {
	const spare = 6
	var locked, done sync.WaitGroup
	locked.Add(spare)
	for range spare {
		done.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		})
	}
	done.Wait()
}

// setRlimits sets the limits that programs inherit, as far as the hard limits allow.
func setRlimits(limits map[int]uint64) error {
	for resource, value := range limits {
		var current unix.Rlimit
		if err := unix.Getrlimit(resource, &current); err != nil {
			return fmt.Errorf("read rlimit %d: %w", resource, err)
		}
		limit := unix.Rlimit{Cur: min(value, current.Max), Max: min(value, current.Max)}
		if resource == unix.RLIMIT_STACK {
			limit.Max = current.Max // programs raise their stack by habit, and the memory limit still bounds it
		}
		if err := unix.Setrlimit(resource, &limit); err != nil {
			return fmt.Errorf("set rlimit %d: %w", resource, err)
		}
	}
	return nil
}

// dropSignalHandlers makes the agent immune, since process 1 gets from its own namespace only the signals that it
// handles. Programs also stop inheriting whatever the host ignored.
func dropSignalHandlers() {
	const lastSignal, maskSize = 64, 8
	var defaultAction [4]uint64
	for signal := uintptr(1); signal <= lastSignal; signal++ {
		_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION, signal, uintptr(unsafe.Pointer(&defaultAction)), 0, maskSize, 0, 0)
	}
}

// obeyKills returns when the host closes the pipe, or dies.
func (s *spawner) obeyKills() error {
	for {
		var serial [8]byte
		var n int
		err := retry(func() (err error) {
			n, err = unix.Read(killFD, serial[:])
			return err
		})
		if err != nil || n == 0 {
			return err
		}
		s.mutex.Lock()
		switch order := binary.NativeEndian.Uint64(serial[:]); order {
		case Pause:
			s.paused = true
		case Resume:
			s.paused, _ = false, unix.Kill(-1, unix.SIGCONT)
		default:
			s.doomed = order
		}
		s.signalRun()
		s.mutex.Unlock()
	}
}
