package sandbox

import (
	"math"
	"os"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/sandbox/agent"
)

// A meter limits and measures the runs of one box: through cgroup v1, cgroup v2, or by sampling /proc.
type meter interface {
	// begin starts counting. It returns the cgroup for the program to be born in, if the agent needs one.
	begin() (*os.File, error)
	// sample measures a run under way, at least every interval.
	sample() (usage, error)
	interval() time.Duration
	end(agent.Reply) (usage, error)
	close() error
}

type usage struct {
	cpu         time.Duration
	memory      Size
	outOfMemory bool
}

// programMemory estimates a program's memory from two figures that can each be wrong. A cgroup's peak includes page cache, and the largest
// resident set misses other processes and is never below the agent's, from which the program was forked.
func programMemory(peak, largestResident Size, pageCache func() Size) Size {
	if peak <= largestResident {
		return peak
	}
	return max(largestResident, peak-pageCache())
}

// CanMap reports whether the kernel lets a program reserve this much memory at once, whatever its limit.
func CanMap(size uint64) bool { return size <= math.MaxInt && agent.IsGranted(uintptr(size)) }
