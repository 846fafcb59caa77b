package toolchain

import (
	"strings"
	"syscall"
	"testing"

	"github.com/umpire-judge/umpire/judge/internal/sandbox"
)

func TestAnEndingSaysWhatItsSignalMeans(t *testing.T) {
	formats := map[string]string{"task.signal": "%s: %s", "signal.fpe": "translated"}
	ending := Exit{Result: sandbox.Result{Signal: syscall.SIGFPE}}.Ending("gen.c")
	if got := ending.Translate(ending.Text, func(id string) string { return formats[id] }); got != "gen.c: translated" {
		t.Errorf("%q becomes %q", ending.Text, got)
	}
	if rare := (Exit{Result: sandbox.Result{Signal: syscall.SIGBUS}}).Ending("gen.c"); !strings.HasSuffix(rare.Text, " (bus error)") {
		t.Errorf("a rare signal gives %q", rare.Text)
	}
}
