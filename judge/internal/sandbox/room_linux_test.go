package sandbox

import (
	"errors"
	"testing"

	"github.com/umpire-judge/umpire/judge/internal/testenv"
)

func TestFilesWithinTheRoomAreNoMemory(t *testing.T) {
	testenv.Slow(t, "writes large files")
	inEachMode(t, func(t *testing.T, s *Sandbox) {
		spec := testSpec()
		spec.Memory, spec.Room = 32*MiB, Room{Input: GiB, Output: 48 * MiB}
		box := boxForTest(t, s, spec)
		files := must(box.Files())
		noError(t, errors.Join(files.WriteFile("input", make([]byte, 90*MiB), 0o644), files.Close()))
		if result := wantExceeded(t, box, playing("fill", "output", 40), WithinLimits); !result.Succeeded() {
			t.Errorf("writing the output: %+v", result)
		}
		noError(t, box.Reset())
		wantExceeded(t, box, playing("touch", 40), MemoryLimit)
	})
}
