package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/sandbox/agent"
)

// starvedWallFactor stretches the wall limit for a program that only lacks a free core.
const starvedWallFactor = 5

// Run executes a command, and returns when all its processes are gone.
func (b *Box) Run(ctx context.Context, command Command) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	b.serial++
	if b.spec.Room != (Room{}) {
		b.givenSize = b.filesSize()
	}
	r := &run{box: b, serial: b.serial, command: command}
	defer context.AfterFunc(ctx, func() { r.stop(WithinLimits, nil) })()
	reply, err := r.execute()
	if err != nil {
		b.agent.stop()
	}
	r.drains.Wait()
	closeAll(r.streams)
	used, meterErr := b.meter.end(reply)
	exceeded, fault := r.finish()
	// The program was killed for the cancellation, so only what it used means anything.
	if ctx.Err() != nil {
		return Result{CPU: used.cpu, Wall: reply.Wall, Memory: used.memory}, ctx.Err()
	}
	if err := errors.Join(err, fault, meterErr); err != nil {
		return Result{}, fmt.Errorf("sandbox: %w", err)
	}
	if reply.StartErrno != 0 {
		return Result{}, &StartError{Path: command.Args[0], Errno: reply.StartErrno}
	}
	return conclude(command, reply, b.withoutOutput(used, Size(reply.MaxRSS)), exceeded), nil
}

func conclude(command Command, reply agent.Reply, used usage, exceeded Limit) Result {
	result := Result{
		Exceeded: exceeded, AllocationRefused: reply.AllocationRefused, CPU: used.cpu, Wall: reply.Wall, Memory: used.memory,
	}
	if reply.Status.Signaled() {
		result.Signal = reply.Status.Signal()
	} else {
		result.ExitStatus = reply.Status.ExitStatus()
	}
	switch {
	case used.outOfMemory:
		result.Exceeded = MemoryLimit
	case exceeded == WithinLimits && used.cpu > command.CPU:
		result.Exceeded = CPULimit
	}
	return result
}

// run is a command under way.
type run struct {
	box     *Box
	serial  uint64
	command Command
	streams []*os.File // the host's ends of the output pipes
	drains  sync.WaitGroup

	mutex    sync.Mutex
	stopped  bool
	exceeded Limit
	fault    error
}

func (r *run) execute() (agent.Reply, error) {
	cgroup, err := r.box.meter.begin()
	if err != nil {
		return agent.Reply{}, err
	}
	own, err := r.openStreams()
	if err == nil {
		var passed []*os.File
		if dialogue := r.command.Dialogue; dialogue != nil {
			passed = []*os.File{dialogue.In, dialogue.Out}
		}
		passed = append(passed, own...)
		if cgroup != nil {
			passed = append(passed, cgroup)
		}
		err = r.box.agent.send(agent.Request{Serial: r.serial, Args: r.command.Args, Env: r.command.Env}, passed...)
	}
	if dialogue := r.command.Dialogue; dialogue != nil && dialogue.HandOver {
		own = append(own, dialogue.Out)
	}
	closeAll(own)
	if err != nil {
		return agent.Reply{}, err
	}
	return r.watch()
}

// openStreams returns the program's ends of the standard streams that no dialogue provides.
func (r *run) openStreams() (files []*os.File, err error) {
	if r.command.Dialogue == nil {
		stdin, err := spoolStdin(r.command.Stdin, r.box.scratch)
		if err != nil {
			return nil, fmt.Errorf("copy the input: %w", err)
		}
		if info, err := stdin.Stat(); err == nil {
			r.box.inputSize = Size(info.Size())
		}
		stdout, err := r.capture(r.command.Stdout, StdoutLimit)
		if files = append(files, stdin, stdout); err != nil {
			return files, err
		}
	}
	stderr, err := r.capture(r.command.Stderr, StderrLimit)
	return append(files, stderr), err
}

func (r *run) capture(output Output, limit Limit) (*os.File, error) {
	read, write, err := newPipe(true)
	if err != nil {
		return nil, err
	}
	r.streams = append(r.streams, read)
	r.drains.Go(func() {
		if overflowed, err := drain(read, output); overflowed || err != nil {
			r.stop(limit, err)
		}
	})
	return write, nil
}

// watch waits for the reply, and meanwhile holds the program to its limits.
func (r *run) watch() (agent.Reply, error) {
	began := time.Now()
	for used := (usage{}); ; {
		reply, err := r.box.agent.receive(r.nextLook(used.cpu))
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return reply, err
		}
		used, err = r.box.meter.sample()
		switch wall := time.Since(began); {
		case err != nil:
			r.stop(WithinLimits, err)
		case used.outOfMemory:
			r.stop(MemoryLimit, nil)
		case used.cpu > r.command.CPU:
			r.stop(CPULimit, nil)
		case wall > r.command.Wall*starvedWallFactor, wall > r.command.Wall && r.box.isWaiting():
			r.stop(WallLimit, nil)
		case r.command.Pause != nil && r.command.Pause.Due():
			r.box.agent.kill(agent.Pause)
			r.command.Pause.Wait()
			r.box.agent.kill(agent.Resume)
			began = time.Now().Add(-wall)
			continue
		default:
			continue
		}
		return r.box.agent.receive(agentPatience)
	}
}

// nextLook is about the time in which the program could reach its CPU limit.
func (r *run) nextLook(cpu time.Duration) time.Duration {
	soonest := (r.command.CPU - cpu) / time.Duration(runtime.NumCPU())
	return min(max(soonest, 5*time.Millisecond), r.box.meter.interval())
}

// stop kills the program. The first reason counts.
func (r *run) stop(exceeded Limit, fault error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.stopped {
		r.stopped, r.exceeded = true, exceeded
		r.box.agent.kill(r.serial)
	}
	r.fault = errors.Join(r.fault, fault)
}

// finish returns the limit that the run exceeded, if any. It also keeps a late cancellation from sending a kill
// while the next run is under way.
func (r *run) finish() (Limit, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.stopped = true
	return r.exceeded, r.fault
}
