package main

import (
	"testing"

	"github.com/umpire-judge/umpire/internal/version"
)

func TestVersion(t *testing.T) {
	want := outcome{stdout: "umpire version " + version.String() + "\n"}
	for _, spelling := range []string{"version", "--version"} {
		if got := umpire(t, spelling); got != want {
			t.Errorf("%s gives %+v, want %+v", spelling, got, want)
		}
	}
}
