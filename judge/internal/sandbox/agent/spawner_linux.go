package agent

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// spawner answers the host's requests, on the one confined thread.
type spawner struct {
	setup             *Setup
	messages          receiver
	folders           *writableFolders
	lastPID           int
	allocationRefused atomic.Bool

	// A kill may arrive before its run has started or after it has ended, so both carry a serial.
	mutex           sync.Mutex
	running, doomed uint64
	paused          bool
}

func (s *spawner) serve() error {
	listener, err := confineThread(s.setup)
	if err != nil {
		return err
	}
	if listener >= 0 {
		go func() { exit(watchAllocations(listener, &s.allocationRefused)) }()
	}
	for reply := (Reply{}); ; {
		if err := send(reply); err != nil {
			return err
		}
		var request Request
		fds, err := s.messages.receive(&request)
		if err != nil {
			return err
		}
		if len(request.Args) == 0 {
			reply, err = Reply{}, s.folders.reset()
		} else {
			reply, err = s.run(request, fds)
		}
		if err != nil {
			return err
		}
	}
}

func (s *spawner) run(request Request, fds []int) (Reply, error) {
	s.allocationRefused.Store(false)
	// A pid counter that went on would carry a number from one run to the next.
	_, _ = unix.Pwrite(s.lastPID, []byte("99"), 0)
	began := time.Now()
	pid, err := s.start(request, fds)
	for _, fd := range fds {
		_ = unix.Close(fd)
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return Reply{StartErrno: errno}, nil
	}
	if err != nil {
		return Reply{}, err
	}
	s.setRunning(request.Serial)
	defer s.setRunning(0)
	reply, err := reapAll(pid, began)
	reply.AllocationRefused = s.allocationRefused.Load()
	return reply, err
}

func (s *spawner) start(request Request, fds []int) (int, error) {
	attributes := &syscall.SysProcAttr{Setsid: true}
	if uid := s.setup.UID; uid != 0 {
		attributes.Credential = &syscall.Credential{Uid: uid, Gid: uid}
	}
	if len(fds) == maxPassedFDs {
		attributes.UseCgroupFD, attributes.CgroupFD = true, fds[maxPassedFDs-1]
	}
	return syscall.ForkExec(request.Args[0], request.Args, &syscall.ProcAttr{
		Dir:   s.setup.Writable[0],
		Env:   request.Env,
		Files: []uintptr{uintptr(fds[0]), uintptr(fds[1]), uintptr(fds[2])},
		Sys:   attributes,
	})
}

// reapAll waits for the program, then kills whatever it left behind, and returns when the box is empty.
func reapAll(program int, began time.Time) (Reply, error) {
	var reply Reply
	for {
		var status unix.WaitStatus
		var usage unix.Rusage
		pid, err := unix.Wait4(-1, &status, unix.WALL, &usage)
		switch {
		case errors.Is(err, unix.EINTR):
			continue
		case errors.Is(err, unix.ECHILD):
			return reply, nil
		case err != nil:
			return reply, fmt.Errorf("wait for the program: %w", err)
		}
		reply.CPU += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		reply.MaxRSS = max(reply.MaxRSS, int64(usage.Maxrss)<<10) //nolint:unconvert // 32 bits on some systems
		if pid == program {
			reply.Status, reply.Wall = status, time.Since(began)
			killAll()
		}
	}
}

func (s *spawner) setRunning(serial uint64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.running = serial
	s.signalRun()
}

func (s *spawner) signalRun() {
	if s.running != 0 && s.running == s.doomed {
		killAll()
	} else if s.running != 0 && s.paused {
		_ = unix.Kill(-1, unix.SIGSTOP)
	}
}

// killAll reaches every process in the box's pid namespace but the agent. It fails only when there is none.
func killAll() { _ = unix.Kill(-1, unix.SIGKILL) }
