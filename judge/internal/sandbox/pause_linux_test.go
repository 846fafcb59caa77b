package sandbox

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/judge/internal/testenv"
)

func isStopped(box *Box) bool {
	processes := box.processes()
	for _, process := range processes {
		if stat, ok := readStat(process); ok && stat.state != "T" {
			return false
		}
	}
	return len(processes) > 0
}

func awaitStop(t *testing.T, box *Box) {
	for began := time.Now(); !isStopped(box); time.Sleep(time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Error("the program was not stopped")
			return
		}
	}
}

func TestPauseStopsAProgramAndItsWallClock(t *testing.T) {
	testenv.Slow(t, "waits for a wall limit")
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		box := boxForTest(t, s, testSpec())
		command, looks := playing("hang"), 0
		command.Wall = time.Second
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		// The first pause outlasts the wall limit. During the second, the run is cancelled.
		command.Pause = &Pause{
			Due: func() bool { return !isStopped(box) },
			Wait: func() {
				awaitStop(t, box)
				if looks++; looks == 1 {
					time.Sleep(command.Wall)
				} else {
					cancel()
				}
			},
		}
		if result, err := box.Run(ctx, command); !errors.Is(err, context.Canceled) || looks < 2 {
			t.Errorf("after %d pauses, the run ended with %+v and %v", looks, result, err)
		}
		wantExceeded(t, box, playing("exit", 0), WithinLimits)
	})
}
