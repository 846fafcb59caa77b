package sandbox

import (
	"bytes"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/testenv"
)

func TestCPULimitCoversThreadsAndChildren(t *testing.T) {
	testenv.Slow(t, "waits for time limits")
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		box := boxForTest(t, s, testSpec())
		// No single thread or child burns as much as the limit.
		for _, command := range []Command{
			playing("burn", "1h"),
			playing("burn-in-threads", 3, "250ms"),
			playing("children", 3, "burn-and-hang", "250ms"),
		} {
			command.CPU = 500 * time.Millisecond
			if result := wantExceeded(t, box, command, CPULimit); result.CPU <= command.CPU {
				t.Errorf("%v was stopped after only %v", command.Args, result.CPU)
			}
		}
		wantClean(t, box)
	})
}

func TestCPUTimeIsThatOfOneRun(t *testing.T) {
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		box := boxForTest(t, s, testSpec())
		const burnt = 300 * time.Millisecond
		if result := wantExceeded(t, box, playing("burn", burnt), WithinLimits); result.CPU < burnt {
			t.Errorf("burning %v was reported as %v", burnt, result.CPU)
		}
		// The program has one busy thread at a time, so more CPU than wall time can only come from the run before.
		if result := wantClean(t, box); result.CPU > result.Wall+burnt/2 {
			t.Errorf("the next run took %v of CPU in %v", result.CPU, result.Wall)
		}
	})
}

func TestWallLimitEndsASleeper(t *testing.T) {
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		box := boxForTest(t, s, testSpec())
		command := playing("hang")
		command.Wall = 200 * time.Millisecond
		began := time.Now()
		wantExceeded(t, box, command, WallLimit)
		if took := time.Since(began); took < command.Wall {
			t.Errorf("ended after only %v", took)
		}
		wantClean(t, box)
	})
}

func TestMemoryLimit(t *testing.T) {
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		spec := testSpec()
		box := boxForTest(t, s, spec)
		for _, command := range []Command{playing("touch", 100), playing("children", 3, "touch-and-hang", 30)} {
			if result := wantExceeded(t, box, command, MemoryLimit); result.Memory < spec.Memory {
				t.Errorf("%v is over the limit with only %d bytes", command.Args, result.Memory)
			}
		}
		wantClean(t, box)
	})
}

func TestMemoryFigureIsThePeakOfOneRun(t *testing.T) {
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		box := boxForTest(t, s, testSpec())
		const touched, goRuntime = 36 * MiB, 20 * MiB
		result := wantExceeded(t, box, playing("touch", touched/MiB), WithinLimits)
		if result.Memory < touched || result.Memory > touched+goRuntime {
			t.Errorf("touching %d KiB was reported as %d KiB", touched/KiB, result.Memory/KiB)
		}
		if result := wantClean(t, box); result.Memory <= 0 || result.Memory > goRuntime {
			t.Errorf("the next run, which does nothing, was reported as %d KiB", result.Memory/KiB)
		}
	})
}

func TestTaskLimit(t *testing.T) {
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		spec := testSpec()
		spec.Tasks, spec.Memory = 16, 256*MiB
		most := spec.Tasks - 1
		if s.Mode().Cgroup == 0 {
			most += agentThreads
		}
		box := boxForTest(t, s, spec)
		const goThreads = 8
		result := wantExceeded(t, box, playing("fork", 100), WithinLimits)
		if children := result.ExitStatus; children < spec.Tasks-goThreads || children > most {
			t.Errorf("got %d children with a limit of %d tasks: %+v", children, spec.Tasks, result)
		}
		wantClean(t, box)
	})
}

func TestOutputLimits(t *testing.T) {
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		box := boxForTest(t, s, testSpec())
		const stdout, stderr, limit = 1, 2, 10_000
		for _, c := range []struct {
			stream, size int
			want         Limit
		}{
			{stdout, limit, WithinLimits},
			{stdout, limit + 1, StdoutLimit},
			{stdout, 1 << 30, StdoutLimit},
			{stderr, limit, WithinLimits},
			{stderr, 1 << 30, StderrLimit},
		} {
			var kept [3]bytes.Buffer
			command := playing("print", c.stream, c.size)
			command.Stdout, command.Stderr = Output{&kept[stdout], limit}, Output{&kept[stderr], limit}
			wantExceeded(t, box, command, c.want)
			if got := kept[c.stream].Len(); got != limit {
				t.Errorf("%+v: kept %d bytes, want %d", c, got, limit)
			}
		}
	})
}
