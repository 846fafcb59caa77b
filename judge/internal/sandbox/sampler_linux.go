package sandbox

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/umpire-judge/umpire/judge/internal/sandbox/agent"
)

// largestRuntimeCode bounds how much of its own code a runtime keeps resident. Node has about 40 MiB.
const largestRuntimeCode = 64 * MiB

// sampler is the meter where there is no cgroup. It adds up what /proc says of the box's processes.
type sampler struct {
	box     *Box
	highest usage
	// mappedFiles is the most that one process was seen to hold of files on disk.
	mappedFiles Size
	// ownCPU keeps each process's last reading, since one that nobody waits for takes its time with it.
	ownCPU map[string]time.Duration
}

func (s *sampler) begin() (*os.File, error) {
	s.highest, s.mappedFiles, s.ownCPU = usage{}, 0, map[string]time.Duration{}
	return nil, nil
}

func (s *sampler) interval() time.Duration { return 10 * time.Millisecond }

func (s *sampler) sample() (usage, error) {
	var withChildren, everSeen time.Duration
	processes := s.box.processes()
	for _, process := range processes {
		if stat, ok := readStat(process); ok {
			s.ownCPU[filepath.Base(process)+"@"+stat.started] = stat.ownCPU
			withChildren += stat.ownCPU + stat.childrenCPU
		}
		s.mappedFiles = max(s.mappedFiles, sumKiB(filepath.Join(process, "status"), []string{"RssFile:"}))
	}
	for _, cpu := range s.ownCPU {
		everSeen += cpu
	}
	files := s.box.writtenSize()
	memory := files + residentMemory(processes, "status", "RssAnon:", "RssShmem:")
	if memory > s.box.spec.Memory && len(processes) > 1 {
		// Forked processes share pages. Counting those once is slow, so it is done only where it matters.
		memory = files + residentMemory(processes, "smaps_rollup", "Pss_Anon:", "Pss_Shmem:")
	}
	return s.note(max(withChildren, everSeen), memory), nil
}

func (s *sampler) end(reply agent.Reply) (usage, error) {
	// The kernel's peak catches what fell between samples. But it includes mapped files, which are not the program's
	// memory, so it counts as past the limit only where no runtime's code and no mapped input could explain it.
	peak := Size(reply.MaxRSS) - s.mappedFiles
	if limit := s.box.spec.Memory; Size(reply.MaxRSS) <= limit+largestRuntimeCode+s.box.inputSize+s.box.givenSize {
		peak = min(peak, limit)
	}
	return s.note(reply.CPU, peak), nil
}

func (s *sampler) note(cpu time.Duration, memory Size) usage {
	s.highest.cpu, s.highest.memory = max(s.highest.cpu, cpu), max(s.highest.memory, memory)
	s.highest.outOfMemory = s.highest.memory > s.box.spec.Memory
	return s.highest
}

func (s *sampler) close() error { return nil }

// processes lists the /proc folders of the programs in the box.
func (b *Box) processes() []string {
	proc := b.agent.hostPath("/proc")
	entries, _ := os.ReadDir(proc)
	var folders []string
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != "1" {
			folders = append(folders, filepath.Join(proc, entry.Name()))
		}
	}
	return folders
}

func threads(process string) []string {
	folders, _ := filepath.Glob(process + "/task/*")
	return folders
}

// isWaiting reports whether there is a program, and none of its threads wants a core or the disk.
func (b *Box) isWaiting() bool {
	waiting := false
	for _, process := range b.processes() {
		for _, thread := range threads(process) {
			stat, ok := readStat(thread)
			if ok && (stat.state == "R" || stat.state == "D") {
				return false
			}
			waiting = waiting || ok && stat.state != "Z"
		}
	}
	return waiting
}

func (b *Box) filesSize() (total Size) {
	for _, folder := range []string{WorkDir, TempDir} {
		var volume unix.Statfs_t
		if unix.Statfs(b.agent.hostPath(folder), &volume) == nil {
			total += Size(volume.Blocks-volume.Bfree) * Size(volume.Bsize)
		}
	}
	return total
}

func residentMemory(processes []string, file string, keys ...string) (total Size) {
	for _, process := range processes {
		memory := sumKiB(filepath.Join(process, file), keys)
		if memory > 0 {
			total += memory
			continue
		}
		// A process whose first thread has exited shows its memory only through the others.
		for _, thread := range threads(process) {
			memory = max(memory, sumKiB(filepath.Join(thread, file), keys))
		}
		total += memory
	}
	return total
}

func sumKiB(file string, keys []string) (total Size) {
	content, _ := os.ReadFile(file)
	for _, key := range keys {
		value, _ := keyedNumber(content, key)
		total += Size(value) * KiB
	}
	return total
}

type processStat struct {
	state, started      string
	ownCPU, childrenCPU time.Duration
}

func readStat(folder string) (processStat, bool) {
	// Positions in proc_pid_stat(5), counted from the field after the name, which may itself hold anything.
	const state, userTime, childrenUserTime, startTime = 0, 11, 13, 19
	const tick = 10 * time.Millisecond
	content, _ := os.ReadFile(folder + "/stat")
	fields := strings.Fields(string(content[bytes.LastIndexByte(content, ')')+1:]))
	if len(fields) <= startTime {
		return processStat{}, false
	}
	userAndSystem := func(at int) time.Duration {
		user, _ := strconv.ParseInt(fields[at], 10, 64)
		system, _ := strconv.ParseInt(fields[at+1], 10, 64)
		return time.Duration(user+system) * tick
	}
	return processStat{fields[state], fields[startTime], userAndSystem(userTime), userAndSystem(childrenUserTime)}, true
}
