package panics_test

import (
	"io"
	"log/slog"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/panics"
)

func guarded(work func() error) (err error) {
	defer panics.Recover(&err, "the job")
	return work()
}

func TestOnlyTheLogShowsTheStack(t *testing.T) {
	if err := guarded(func() error { return io.EOF }); err != io.EOF { //nolint:errorlint // It must be the very error.
		t.Errorf("an ordinary error became %v", err)
	}
	err := guarded(func() error { panic("a bug") })
	if err == nil || err.Error() != "the job crashed: a bug" {
		t.Fatalf("got %v", err)
	}
	var log strings.Builder
	slog.New(slog.NewTextHandler(&log, nil)).Error("failed", "error", err)
	if !strings.Contains(log.String(), "panics_test.go") {
		t.Errorf("the log has no stack: %s", &log)
	}
}
