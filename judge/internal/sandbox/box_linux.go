package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"github.com/umpire-judge/umpire/judge/internal/sandbox/agent"
)

const maxOpenFiles = 512

// stackMargin lets endless recursion meet the memory limit first, so that its verdict does not depend on chance.
const stackMargin = largestRuntimeCode + 16*MiB

// agentThreads is room for the agent's own threads, where they count against the programs' limit.
const agentThreads = 16

// Box runs commands one after another. After an error other than *StartError, it can only be closed.
type Box struct {
	uid     int
	spec    Spec
	scratch string
	agent   *agentProcess
	meter   meter
	serial  uint64
	// inputSize is that of the latest run.
	inputSize Size
	// givenSize is that of the files with which it began. It is measured only in a box with Room.
	givenSize Size
}

func (s *Sandbox) NewBox(spec Spec) (*Box, error) {
	setup, err := s.plan(spec)
	if err != nil {
		return nil, err
	}
	spec.Memory += spec.Room.Output // The kernel charges the program for what it writes. See withoutOutput.
	box := &Box{uid: int(setup.UID), spec: spec, scratch: s.scratch.path}
	var joins []*os.File
	if s.cgroups == nil {
		box.meter = &sampler{box: box}
	} else if box.meter, joins, err = s.cgroups.newMeter(spec); err != nil {
		return nil, fmt.Errorf("make a cgroup: %w", err)
	}
	defer closeAll(joins)
	setup.CgroupCount = len(joins)
	if box.agent, err = startAgent(setup, s.identity, joins); err != nil {
		return nil, errors.Join(err, box.meter.close())
	}
	return box, nil
}

func (s *Sandbox) plan(spec Spec) (setup agent.Setup, err error) {
	setup = agent.Setup{
		Root:      filepath.Join(s.scratch.path, rootFolder),
		DiskBytes: int64(spec.Disk + spec.Room.Input + spec.Room.Output),
		UID:       s.identity.nextUID(),
		Rlimits: map[int]uint64{
			unix.RLIMIT_STACK:  uint64(spec.Memory + stackMargin),
			unix.RLIMIT_FSIZE:  uint64(spec.Disk + spec.Room.Output),
			unix.RLIMIT_NOFILE: maxOpenFiles,
			// Mono must be able to set its scheduling policy, but no program may get ahead of the others.
			unix.RLIMIT_RTPRIO: 0,
			unix.RLIMIT_NICE:   0,
			// The kernel takes 1 to mean no core dump even where dumps are piped to a collector, which 0 does not.
			unix.RLIMIT_CORE: 1,
		},
	}
	if s.cgroups == nil {
		setup.Rlimits[unix.RLIMIT_NPROC] = uint64(spec.Tasks + agentThreads)
	}
	if setup.Filters, err = fixedFilters(); err != nil {
		return setup, err
	}
	if setup.AllocationFilter, err = allocationFilter(spec.Memory); err != nil {
		return setup, err
	}
	return setup, layOut(&setup, spec, s.hidden)
}

// Files opens WorkDir between runs. Links cannot lead out of it, but a program may have left any kind of file.
// Close it before the next Reset.
func (b *Box) Files() (*os.Root, error) { return os.OpenRoot(b.agent.hostPath(WorkDir)) }

// UID is the programs' own user and group on the host, or 0 if they have none.
func (b *Box) UID() int { return b.uid }

// Reset returns the writable folders to their first state.
func (b *Box) Reset() error {
	_, err := b.agent.call(agent.Request{})
	return err
}

// Close ends every process in the box, and removes its cgroups.
func (b *Box) Close() error {
	b.agent.stop()
	return b.meter.close()
}

func closeAll(files []*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
